/** Gadgets, each of which bends the rules once. */
import { type Direction, DIRECTIONS } from "../../../../core/grid.ts";
import { opposite, type Tank } from "../../rules/field.ts";
import { type BeamStep, headingPast, isWedge, traceBeam } from "../../rules/laser.ts";
import { type Action, ACTIONS, type Battle, isFree, withPlayer } from "./battle.ts";
import { plansOf } from "./enemies.ts";
import { piercingLaser, type Shot } from "./shots.ts";
import { charge, finishTurn, takeTurn, type Turn } from "./turn.ts";

export const GADGETS = ["shield", "sidestep", "mirror", "pierce"] as const;
export type Gadget = typeof GADGETS[number];

/** All that a player can do. A mirror's direction is where it sends the player's shot. */
export type Move = Action | "shield" | "pierce" | `${"sidestep" | "mirror"} ${Direction}`;

export const MOVES: readonly Move[] = [
  ...ACTIONS,
  "shield",
  "pierce",
  ...DIRECTIONS.flatMap((way) => [`sidestep ${way}`, `mirror ${way}`] as const),
];

export function gadgetOf(move: Move): Gadget | undefined {
  return GADGETS.find((gadget) => move.startsWith(gadget));
}

/** Raising the shield is the only move that is no turn: the enemies do not answer it. */
export function takesATurn(move: Move): boolean {
  return move !== "shield";
}

/** Nothing, if the move cannot be made. */
export function makeMove(battle: Battle, move: Move): Turn | undefined {
  const finish = (acted: Battle, ...shots: Shot[]) =>
    finishTurn(battle, acted, plansOf(battle), shots);
  const { field, player } = battle;
  const way = move.split(" ")[1] as Direction;
  switch (gadgetOf(move)) {
    case undefined:
      return takeTurn(battle, move as Action);
    case "shield":
      return battle.state === "alive"
        ? { battle: { ...battle, state: "shielded" }, shots: [] }
        : undefined;
    case "pierce": {
      const shot = piercingShot(battle);
      return finish(shot.after, shot);
    }
    case "sidestep": {
      const cell = field.next(player.cell, way);
      if (!isFree(battle, cell)) return undefined;
      const acted = withPlayer(battle, { ...player, cell });
      charge(acted);
      return finish(acted);
    }
    case "mirror": {
      const cell = field.next(player.cell, player.facing);
      const isSideways = way !== player.facing && way !== opposite(player.facing);
      if (!isSideways || !isFree(battle, cell)) return undefined;
      const piece = headingPast("mirror/", player.facing) === way ? "mirror/" : "mirror\\";
      return finish({ ...battle, field: field.with([cell], piece) });
    }
  }
}

/** It needs no charge, and only the border, a barrel, a core, a wedge or the player stops it. */
export function piercingShot(battle: Battle): Shot {
  const { field, player } = battle;
  const path: BeamStep[] = [];
  for (let from: Tank = player;;) {
    const beam = traceBeam(field, from, (cell) => cell === player.cell);
    path.push(...beam.path);
    const isStopped = ["barrel", "core"].includes(field.at(beam.end)) ||
      isWedge(field.at(beam.end)) || beam.end === player.cell;
    if (isStopped || field.isBorder(beam.end)) {
      const isBanked = path.some(({ heading }) => heading !== player.facing);
      return piercingLaser(battle, { ...beam, path }, isBanked);
    }
    path.push({ cell: beam.end, heading: beam.heading });
    from = { cell: beam.end, facing: beam.heading };
  }
}
