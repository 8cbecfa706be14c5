/** Levels, positions and scores in words, for the screen, plain mode and `verify`. */
import { counted, truncate } from "../../core/text.ts";
import { cellName } from "./rules/board.ts";
import type { Death } from "./rules/events.ts";
import type { Level, LevelInfo } from "./rules/level.ts";
import { isTunnel, tunnelColour } from "./rules/pieces.ts";
import type { Position } from "./rules/position.ts";
import { compareScores, type Score } from "./rules/score.ts";

/** Authors' hints go by these, as the original shows no digits. */
export const TUNNEL_COLOUR_NAMES = [
  "red",
  "green",
  "blue",
  "cyan",
  "yellow",
  "magenta",
  "white",
  "grey",
];

const LONGEST_KEYS_SHOWN = 56;

export function tunnelColoursOf({ cells }: Level): number[] {
  return [...new Set(cells.filter(isTunnel).map(tunnelColour))].sort();
}

export function keysText(keys: string): string {
  return truncate(keys.slice(0, LONGEST_KEYS_SHOWN + 1), LONGEST_KEYS_SHOWN);
}

export function levelTitle({ name }: Pick<LevelInfo, "name">): string {
  return name.trim() || "Untitled";
}

export function scoreText({ moves, shots }: Score): string {
  return `${counted(moves, "move")}, ${counted(shots, "shot")}`;
}

/** `4 moves fewer`, `1 shot more` or `the same`. */
export function differenceText(score: Score, other: Score): string {
  const order = compareScores(score, other);
  if (order === 0) return "the same";
  return order < 0 ? `${excessOver(score, other)} fewer` : `${excessOver(other, score)} more`;
}

/** By how much a worse score is worse: `3 moves`, or `1 shot` if the moves are equal. */
export function excessOver(target: Score, { moves, shots }: Score): string {
  if (moves > target.moves) return counted(moves - target.moves, "move");
  return counted(shots - target.shots, "shot");
}

export function killer(death: Death): string {
  if (death.cause === "anti-tank") return `the anti-tank at ${cellName(death.from)}`;
  return {
    "water": "water",
    "black hole": "a black hole",
    "own laser": "its own laser",
  }[death.cause];
}

/** How the game ended, if it has. */
export function endingText(position: Position): string | undefined {
  const { death, outcome } = position;
  const place = cellName(position.tank);
  if (outcome === "won") return `You reached the flag in ${scoreText(position)}.`;
  if (outcome === "endless") return "The tank is caught in a loop that never comes to rest.";
  if (!death) return undefined;
  if (death.cause === "water") return `The tank sank in the water at ${place}.`;
  if (death.cause !== "black hole") return `The tank was shot by ${killer(death)}.`;
  return `The tank fell into a black hole at ${place}: that tunnel has no exit.`;
}
