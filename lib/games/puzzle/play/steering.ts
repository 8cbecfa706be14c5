/** The keys that a click stands for. */
import { type Cell, DOWN, HEADINGS, LEFT, pointOf, RIGHT, UP } from "../rules/board.ts";
import { pressKey } from "../rules/engine.ts";
import { KEY_LETTERS } from "../rules/keys.ts";
import type { Position } from "../rules/position.ts";

/** In ticks: four times round the whole board. Longer rides are machines that change it. */
const LONGEST_SAFE_KEY = 1024;

/** The fewest moves to a cell that neither lose the tank nor change the board, if there are any. */
export function safeRoute(start: Position, target: Cell): string | undefined {
  const seen = new Set<string>();
  let reached = [{ position: start, keys: "" }];
  while (reached.length > 0) {
    const oneMoveFurther: typeof reached = [];
    for (const { position, keys } of reached) {
      const identity = `${position.hash(0)} ${position.hash(1)}`;
      if (seen.has(identity)) continue;
      seen.add(identity);
      if (position.tank === target) return keys;
      for (const heading of position.isOver ? [] : HEADINGS) {
        const next = position.clone();
        pressKey(next, heading, LONGEST_SAFE_KEY);
        if (!next.isAtRest || next.boardChanged || next.isOver && next.outcome !== "won") continue;
        // Turning is free, so it joins the list that is being walked.
        const list = next.moves === position.moves ? reached : oneMoveFurther;
        list.push({ position: next, keys: keys + KEY_LETTERS[heading] });
      }
    }
    reached = oneMoveFurther;
  }
  return undefined;
}

/** Turns toward a cell, if the tank must, and fires. */
export function shotToward(position: Position, target: Cell): string {
  if (target === position.tank) return "F";
  const [from, to] = [pointOf(position.tank), pointOf(target)];
  const [across, down] = [to.x - from.x, to.y - from.y];
  const heading = Math.abs(across) > Math.abs(down)
    ? across > 0 ? RIGHT : LEFT
    : down > 0
    ? DOWN
    : UP;
  return heading === position.facing ? "F" : `${KEY_LETTERS[heading]}F`;
}
