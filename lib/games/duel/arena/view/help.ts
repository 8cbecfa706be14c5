import type { Help, PageLine } from "../../../../shell/scene.ts";
import { ENEMY_KINDS, type EnemyKind } from "../rules/battle.ts";
import { GADGETS } from "../rules/gadgets.ts";
import { ENEMIES, GADGET_USES, PIECES } from "./glossary.ts";

type PieceName = keyof typeof PIECES;
export type Thing = EnemyKind | PieceName;

/** `termOf` gives what an enemy or a piece is listed under. */
export function helpPage(termOf: (thing: Thing) => string = (name) => name): Help {
  return {
    title: "The arena",
    about: [
      "Destroy every enemy. You move first; then each enemy that sees you fires; then the " +
      "others do as their arrows show. Nothing is left to chance.",
      "",
      "Ending a turn on a crossed cell is death. The other marked cells are covered next turn.",
    ],
    more: [
      { heading: "Enemies" },
      "Each sees along the line that it faces, through everything but a wall. Its laser hits " +
      "what comes first, so lure it into shooting a barrel or another enemy.",
      ...ENEMY_KINDS.map((kind): PageLine => [termOf(kind), ENEMIES[kind].full]),
      "",
      { heading: "Pieces" },
      ...Object.entries(PIECES).map((
        [name, { full }],
      ): PageLine => [termOf(name as PieceName), full]),
      "",
      { heading: "A run" },
      "15 rounds and three lives. Par is the shortest win that the computer found. Par or better " +
      "earns three stars, and a life if it was your first attempt; within half as much again " +
      "earns two. After every third round you pick a gadget, to use once:",
      ...GADGETS.map((gadget): PageLine => [gadget, GADGET_USES[gadget]]),
    ],
  };
}
