/** What a command needs in order to play keys and to describe levels and scores. */
export { cellName, pointOf } from "./board.ts";
export { playKeys } from "./engine.ts";
export { DIFFICULTIES, difficultyName, letterRows, type LevelInfo } from "./level.ts";
export { type Outcome, Position } from "./position.ts";
export { compareScores, type Score } from "./score.ts";
