/** Turning a plan into keys, which the engine then has to accept. */
import type { Heading } from "../rules/board.ts";
import { playKeys, pressKey } from "../rules/engine.ts";
import { type Key, KEY_LETTERS } from "../rules/keys.ts";
import type { Position } from "../rules/position.ts";
import type { Win } from "../rules/score.ts";
import { cellOf, facingOf, keyOf, type Plan } from "./actions.ts";
import { Driving } from "./driving.ts";

/** Replays keys on the engine. Gives nothing unless they win. */
export function replay(start: Position, keys: string): Win | undefined {
  const position = start.clone();
  const used = playKeys(position, keys);
  if (position.outcome !== "won") return undefined;
  const { moves, shots } = position;
  return { keys: keys.slice(0, used), moves: moves - start.moves, shots: shots - start.shots };
}

export function winOf(start: Position, plan: Plan): Win {
  const win = replay(start, keysOf(start, plan));
  if (win === undefined) throw new Error("The solver made a plan that does not win");
  return win;
}

function keysOf(start: Position, plan: Plan): string {
  const position = start.clone();
  const driving = new Driving();
  let keys = "";
  function press(key: Key): void {
    pressKey(position, key);
    keys += KEY_LETTERS[key];
  }
  function face(heading: Heading): void {
    if (position.facing !== heading) press(heading);
  }
  for (const action of plan.actions) {
    driving.survey(position);
    for (const heading of driving.pathTo(cellOf(action))) {
      face(heading);
      press(heading);
    }
    face(facingOf(action));
    press(keyOf(action));
  }
  return keys;
}
