/** The puzzle's screens, for commands. */
export { recordingOf } from "./found_recording.ts";
export { PuzzleGame } from "./game.ts";
export { Replay } from "./play/replay.ts";
