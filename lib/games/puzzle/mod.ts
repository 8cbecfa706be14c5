/** The puzzle's screens, for commands. */
export { PuzzleGame } from "./game.ts";
export { type Recording, Replay } from "./play/replay.ts";
export { scoreRows } from "./play/standing.ts";
