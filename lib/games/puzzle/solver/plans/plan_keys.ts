/** Between plans and keys. A plan is only a claim, until the engine has accepted its keys. */
import type { Heading } from "../../rules/board.ts";
import { FIRE, type Key, KEY_LETTERS, keyOfLetter } from "../../rules/keys.ts";
import type { Position } from "../../rules/position.ts";
import type { Win } from "../../rules/score.ts";
import {
  type Action,
  cellOf,
  facingOf,
  keyOf,
  makeAction,
  touchedLayout,
} from "../moves/actions.ts";
import type { KeyPlayer } from "../moves/key_player.ts";
import type { PlanPlayer } from "./plan_player.ts";

/** Plays every key of a plan on the engine, its drives too. Gives nothing unless they win. */
export function winOf(
  start: Position,
  actions: readonly Action[],
  planPlayer: PlanPlayer,
): Win | undefined {
  const position = start.clone();
  let keys = "";
  function press(key: Key): void {
    planPlayer.keyPlayer.press(position, key);
    keys += KEY_LETTERS[key];
  }
  function face(heading: Heading): void {
    if (position.facing !== heading) press(heading);
  }
  for (const action of actions) {
    const path = position.isOver ? undefined : planPlayer.pathFrom(position, cellOf(action));
    if (path === undefined) return undefined;
    for (const heading of path) {
      face(heading);
      press(heading);
    }
    face(facingOf(action));
    press(keyOf(action));
  }
  return scored(start, position, keys);
}

/** The keys of a solution that do more than steer the tank. Gives nothing unless they win. */
export function actionsOf(
  start: Position,
  keys: string,
  startsCalm: boolean,
  keyPlayer: KeyPlayer,
): { win: Win; actions: Action[] } | undefined {
  const position = start.clone();
  const before = start.clone();
  const actions: Action[] = [];
  let used = 0;
  for (; used < keys.length && !position.isOver; used++) {
    const key = keyOfLetter(keys[used]!);
    before.copyFrom(position);
    keyPlayer.press(position, key);
    // Somebody has seen this key end, so it is worth more ticks.
    while (keyPlayer.hasDroppedKey && keyPlayer.raiseTickLimit()) {
      position.copyFrom(before);
      keyPlayer.press(position, key);
    }
    const isEventful = position.isOver || touchedLayout(before, position) ||
      (key === FIRE && position.tank !== before.tank) || (used === 0 && !startsCalm);
    if (isEventful) actions.push(makeAction(before.tank, before.facing, key));
  }
  const win = scored(start, position, keys.slice(0, used));
  return win && { win, actions };
}

function scored(start: Position, end: Position, keys: string): Win | undefined {
  if (end.outcome !== "won") return undefined;
  return { keys, moves: end.moves - start.moves, shots: end.shots - start.shots };
}
