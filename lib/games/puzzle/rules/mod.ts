/** What a command needs in order to describe levels, positions and scores. */
export { pointOf } from "./board.ts";
export { DIFFICULTIES, difficultyName, letterRows, type LevelInfo } from "./level.ts";
export { better, compareScores, type Score } from "./score.ts";
export { Position } from "./position.ts";
export type { Win } from "./score.ts";
