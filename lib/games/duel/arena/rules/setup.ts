/** A battle at its start. */
import type { Field, Tank } from "../../rules/field.ts";
import type { Arrivals, Battle, Enemy, Goal } from "./battle.ts";
import { type Build, capacityOf, PLAIN_BUILD, traitsOf } from "./builds.ts";

export interface Position {
  readonly field: Field;
  readonly player: Tank;
  readonly enemies: readonly Enemy[];
}

/** A round with none of these is a fight to the last enemy, with free shots. */
export interface Terms {
  readonly goal?: Goal;
  readonly arrivals?: Arrivals;
  /** The gun has charges only if this is given. */
  readonly build?: Build;
}

export function startBattle({ field, player, enemies }: Position, terms: Terms = {}): Battle {
  const { goal = { kind: "destroy" }, arrivals, build = PLAIN_BUILD } = terms;
  const capacity = terms.build && capacityOf(build);
  const traits = traitsOf(build);
  return {
    rules: { goal, arrivals, capacity, build, traits },
    field,
    player,
    enemies,
    state: traits.has("aegis") ? "shielded" : "alive",
    charges: capacity ?? 1,
    turn: 0,
    kills: 0,
    shells: [],
    arrived: 0,
    arrivalIn: arrivals?.first ?? 0,
  };
}

export function withBuild(start: Battle, build: Build): Battle {
  return startBattle(start, { ...start.rules, build });
}
