/** The help page, and the page about the round in hand. */
import { counted } from "../../../../core/text.ts";
import type { CommandTable, Help, PageLine, Reply } from "../../../../shell/scene.ts";
import { ENEMY_KINDS, type EnemyKind } from "../rules/battle.ts";
import { TANKS, UPGRADES } from "../rules/builds.ts";
import { GADGETS } from "../rules/gadgets.ts";
import { buildOf, type Run } from "../rules/run.ts";
import { adviceOn, goalInWords, twistInWords } from "./briefing.ts";
import {
  ENEMIES,
  GADGET_USES,
  MARKS,
  PIECES,
  TANK_ENTRIES,
  TIER_NOTES,
  UPGRADE_USES,
} from "./glossary.ts";
import { legendOf } from "./legend.ts";

const WAYS_EXPLAINED = "A bank shot is one that a mirror has turned. A lured shot is an enemy's: " +
  "get the boss between it and you.";

export type Thing = EnemyKind | keyof typeof PIECES | keyof typeof MARKS;

/** `termOf` gives what an enemy, a piece or a mark is listed under. */
export function helpPage(termOf: (thing: Thing) => string = (name) => name): Help {
  return {
    title: "The arena",
    about: [
      "Meet each round's goal. You move first; then each enemy that sees you fires; then the " +
      "others do as their arrows show. Nothing is left to chance.",
      "",
      "A shot takes a charge, and only driving restores one. Ending a turn on a crossed cell is " +
      "death. The other marked cells are covered next turn.",
    ],
    more: [
      { heading: "Enemies" },
      "Each sees along the line that it faces, through all but walls and crates. Its laser hits " +
      "what comes first, so lure it into shooting a barrel or another enemy. A boss is never " +
      "hurt the same way twice.",
      ...ENEMY_KINDS.map((kind): PageLine => [termOf(kind), ENEMIES[kind].full]),
      "",
      { heading: "Pieces" },
      ...Object.entries({ ...PIECES, ...MARKS })
        .map(([name, { full }]): PageLine => [termOf(name as Thing), full]),
      "",
      { heading: "A run" },
      "15 rounds and three lives. Par is the shortest win that the computer found for your tank. " +
      "Par or better earns three stars, and within half as much again two. A boss beaten at the " +
      "first attempt wins back a life. After every other round you pick an upgrade:",
      ...UPGRADES.map((upgrade): PageLine => [upgrade, UPGRADE_USES[upgrade]]),
      "",
      { heading: "Gadgets, each used once" },
      ...GADGETS.map((gadget): PageLine => [gadget, GADGET_USES[gadget]]),
      "",
      { heading: "Tanks" },
      ...TANKS.map((tank): PageLine => [tank, TANK_ENTRIES[tank].use]),
    ],
  };
}

export function askRound(run: Run, table: CommandTable): Reply {
  const { tank, upgrades } = buildOf(run);
  const { battle, round } = run.attempt;
  const { arrivals, goal } = battle.rules;
  const lines: PageLine[] = [
    `${goalInWords(battle)}. ${adviceOn(run, table)}`,
    ...goal.kind === "boss" ? [WAYS_EXPLAINED] : [],
    ...arrivals
      ? [
        `One more enemy arrives in ${
          counted(battle.arrivalIn, "turn")
        }, and each wait is shorter than the last.`,
      ]
      : [],
    ...[twistInWords(run.course) ?? []].flat(),
    ...TIER_NOTES.slice(1, run.course.tier).map((note, index) => `Tier ${index + 2}: ${note}.`),
    "",
    { heading: "On the field" },
    ...legendOf(run).map(({ name, full }): PageLine => [name, full]),
    "",
    { heading: "Your tank" },
    [tank, battle.rules.capacity === undefined ? "shots are free" : TANK_ENTRIES[tank].use],
    ...upgrades.map((upgrade): PageLine => [upgrade, UPGRADE_USES[upgrade]]),
    ...run.gadgets.flatMap((gadget): PageLine[] => gadget ? [[gadget, GADGET_USES[gadget]]] : []),
  ];
  return { question: { title: round.title ?? "This round", lines } };
}
