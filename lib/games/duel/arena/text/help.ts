import type { PageLine, Scene } from "../../../../shell/scene.ts";
import { ENEMY_KINDS } from "../rules/battle.ts";
import { GADGETS } from "../rules/gadgets.ts";
import { ENEMY_LETTERS, PIECE_MARKS } from "../rules/notation.ts";
import { ENEMIES, GADGET_USES, PIECES } from "./glossary.ts";

const PIECE_SIGNS = {
  mirror: "/ \\",
  swivel: "/o \\o",
  barrel: PIECE_MARKS.barrel,
  bricks: PIECE_MARKS.bricks,
};

/** Plain mode's letters are explained too, where they are what the player sees. */
export function helpOf(withSigns: boolean): Scene["help"] {
  const row = (sign: string, name: string, text: string): PageLine => [
    withSigns ? `${sign.trim()} ${name}` : name,
    text,
  ];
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
      ...ENEMY_KINDS.map((kind) => row(ENEMY_LETTERS[kind], kind, ENEMIES[kind].full)),
      "",
      { heading: "Pieces" },
      ...Object.entries(PIECES).map(([name, { full }]) =>
        row(PIECE_SIGNS[name as keyof typeof PIECES], name, full)
      ),
      "",
      { heading: "A run" },
      "15 rounds and three lives. Par is the shortest win that the computer found. Par or better " +
      "earns three stars, and a life if it was your first attempt; within half as much again " +
      "earns two. After every third round you pick a gadget, to use once:",
      ...GADGETS.map((gadget): PageLine => [gadget, GADGET_USES[gadget]]),
    ],
  };
}
