/** What there is to see of a round, and to hear, at each tick. */
import type { Sound } from "../../../../sound/effects.ts";
import type { BeamPicture, FieldPicture } from "../../art/picture.ts";
import { BLAST_STAGES, type Tile } from "../../art/tile.ts";
import type { Cell } from "../../rules/field.ts";
import type { Match } from "../rules/match.ts";
import { closingTick, outcomeOf, type Round, type Strike, ticksAnAction } from "../rules/round.ts";
import { countOf } from "./wording.ts";

export const TANK_KINDS = ["player", "rival"] as const;

const PICKUP_FINDS = { shield: "shield", speed: "sidestep" } as const;

/** The cell of a pick-up is lit this long before it comes. */
const NOTICE_TICKS = 40;
const FADING = ["bright", "dim", "faint"] as const;
const TICKS_A_STAGE = 3;
/** A ring of the border is marked this long before it closes. */
const WARNING_TICKS = { next: 60, now: 20 };

export function pictureOf(round: Round, ticksSinceEnd = 0): FieldPicture {
  const { field, fighters, strikes, pickups, tick } = round;
  const stageOf = (at: number) => Math.floor((tick + ticksSinceEnd - at) / TICKS_A_STAGE);
  const isOver = outcomeOf(round) !== undefined;
  const isFatal = ({ end, blast }: Strike) =>
    fighters.some(({ cell, fate }) => fate && (cell === end || blast.includes(cell)));

  // The head of a laser is all that can harm, so it stands out from the tail.
  const flying = fighters.flatMap(({ laser }, side) =>
    FADING.map((strength, age): BeamPicture => ({
      shooter: TANK_KINDS[side]!,
      strength,
      path: isOver ? [] : laser?.path.slice(-age - 1, -age || undefined) ?? [],
    })).reverse()
  );
  // The shot that ended the round stays, to show how it came.
  const fatal = strikes.filter((strike) => strike.tick === tick && isFatal(strike))
    .map(({ side, path }): BeamPicture => ({
      shooter: TANK_KINDS[side],
      strength: stageOf(tick) === 0 ? "bright" : "dim",
      path,
    }));

  const explosions: (readonly [tick: number, cells: readonly Cell[]])[] = [
    ...strikes.map(({ tick, end, blast }) =>
      [tick, blast.length > 0 || field.at(end) !== "floor" ? blast : [end]] as const
    ),
    [tick, fighters.flatMap(({ cell, fate }) => fate ? [cell] : [])],
  ];
  function dangerAt(cell: Cell): Tile["danger"] {
    const left = closingTick(field, cell) - tick;
    if (left <= 0 || left > WARNING_TICKS.next) return undefined;
    return left <= WARNING_TICKS.now ? "now" : "next";
  }
  return {
    field,
    marks: pickups.filter((pickup) => pickup.tick <= tick)
      .map(({ cell, kind }) => ({ cell, find: PICKUP_FINDS[kind] })),
    glow: {
      kind: "victory",
      cells: pickups.filter((pickup) => pickup.tick > tick && pickup.tick <= tick + NOTICE_TICKS)
        .map(({ cell }) => cell),
    },
    tanks: fighters.map(({ cell, facing, fate, isShielded }, side) => ({
      cell,
      facing,
      kind: TANK_KINDS[side]!,
      state: fate ? "wrecked" : isShielded ? "shielded" : undefined,
    })),
    glides: fighters.flatMap((fighter) => {
      const { cell, cameFrom = cell, readyAt } = fighter;
      const progress = 1 - (readyAt - tick - 1) / ticksAnAction(fighter, tick);
      return progress < 1 && cameFrom !== cell && !isOver
        ? { from: cameFrom, to: cell, progress }
        : [];
    }),
    dangers: field.cells().map(dangerAt),
    scorched: strikes.flatMap(({ blast }) => blast),
    beams: [...flying, ...fatal],
    blasts: explosions.flatMap(([at, cells]) => {
      const stage = BLAST_STAGES[stageOf(at)];
      return stage ? [{ cells, stage }] : [];
    }),
  };
}

/** Of the step from one frame to the next. After a rollback, that may be several ticks. */
export function soundOf(earlier: Match, match: Match): Sound | undefined {
  const [before, after] = [earlier.round, match.round];
  if (match.countTicks > 0) return countOf(match) === countOf(earlier) ? undefined : "count";
  if (!earlier.isUnderWay || after.tick <= before.tick) return undefined;
  const struck = after.strikes.slice(before.strikes.length);
  if (outcomeOf(after) !== undefined || struck.some(({ blast }) => blast.length > 0)) {
    return "blast";
  }
  const borderIn = (cell: Cell) => closingTick(after.field, cell) - after.tick;
  if (after.field.cells().some((cell) => borderIn(cell) === WARNING_TICKS.now)) return "alert";
  if (struck.length > 0) return "hit";
  if (after.fighters.some(({ laser }, side) => laser && !before.fighters[side]!.laser)) {
    return "fire";
  }
  return after.pickups.length < before.pickups.length ? "reward" : undefined;
}
