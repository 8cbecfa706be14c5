/** All that is on a field besides walls: for the picture, the legend and the page that explains it. */
import type { FieldPicture } from "../../art/picture.ts";
import type { TankKind, Tile } from "../../art/tile.ts";
import { type Battle, ENEMY_KINDS } from "../rules/battle.ts";
import type { Round } from "../rules/generator.ts";
import { findIn, type Run } from "../rules/run.ts";
import { nextArrival } from "../rules/turn.ts";
import { capitalized, ENEMIES, type Entry, GADGET_USES, MARKS, PIECES } from "./glossary.ts";

export interface LegendEntry extends Entry {
  readonly name: string;
  readonly tile: Partial<Tile>;
}

export function figureOf({ rules: { build } }: Battle): TankKind {
  return build.tank === "standard" ? "player" : build.tank;
}

export function marksOf(battle: Battle, find?: Round["find"]): NonNullable<FieldPicture["marks"]> {
  const { rules: { goal }, shells, arrivalIn } = battle;
  const arrival = nextArrival(battle);
  return [
    ...find ? [{ cell: find.cell, find: find.gadget }] : [],
    ...shells.map(({ cell }) => ({ cell, hasShell: true })),
    ...arrival ? [{ cell: arrival.cell, arrival: arrivalIn as 1 | 2 }] : [],
    ...goal.kind === "flag" ? [{ cell: goal.cell, hasFlag: true }] : [],
  ];
}

/** The most needed first. It has all that the round can bring, so that it does not jump about. */
export function legendOf(run: Run): LegendEntry[] {
  const { round: { start }, battle } = run.attempt;
  const { goal, arrivals } = battle.rules;
  const kinds = new Set([...start.enemies.map(({ kind }) => kind), ...arrivals?.kinds ?? []]);
  const enemies = ENEMY_KINDS.filter((kind) => kinds.has(kind)).reverse().map((kind) => ({
    name: kind,
    tile: { tank: { kind, facing: "right" as const } },
    ...ENEMIES[kind],
  }));
  const present = [...new Set(start.field.pieces.concat(battle.field.pieces))];
  const pieces = Object.entries(PIECES).flatMap(([name, entry]) => {
    const piece = present.find((each) => each.startsWith(name));
    return piece ? [{ name, tile: { piece }, ...entry }] : [];
  });
  const mark = (name: keyof typeof MARKS, tile: Partial<Tile>, isThere: unknown) =>
    isThere ? [{ name, tile, ...MARKS[name] }] : [];
  const find = findIn(run)?.gadget;
  return [
    ...enemies,
    ...mark("flag", { hasFlag: true }, goal.kind === "flag"),
    ...pieces,
    ...mark("arrival", { arrival: 1 }, arrivals),
    ...mark("shell", { hasShell: true }, kinds.has("mortar") || kinds.has("battery")),
    ...mark("gadget", { find }, find).map((entry) => ({
      ...entry,
      full: `${entry.full}. ${capitalized(find!)}: ${GADGET_USES[find!]}`,
    })),
  ];
}
