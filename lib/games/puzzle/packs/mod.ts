/** Packs and solutions, for commands that show no screen. */
export { textProblem } from "../formats/fields.ts";
export { type HighScore, type HighScores, highScoreText } from "../formats/high_scores.ts";
export { lpbFileName } from "../formats/lpb.ts";
export { LEVEL_FIELDS } from "../formats/lvl.ts";
export { makeMoves, type Solution } from "../formats/moves.ts";
export { MAX_LEVELS, type Pack } from "../formats/pack.ts";
export { isHelp, resigned, UNSIGNED } from "../formats/signature.ts";
export { MAX_TICKS } from "../rules/engine.ts";
export { Archive } from "./archive/archive.ts";
export { searchFor } from "./level_filter.ts";
export { BUILTIN, openPack, packFormatOf } from "./pack_files.ts";
export { packOfRecording } from "./recorded_pack.ts";
export { readScoresBeside, savePack } from "./score_files.ts";
export type { SignedWin } from "./signed_win.ts";
export {
  type Findings,
  findSolutions,
  type FoundSolution,
  readRecording,
  recordingBytes,
} from "./solution_files.ts";
export { failureOf, judge, toEnd, type Verdict } from "./verdict.ts";
