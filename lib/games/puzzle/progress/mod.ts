/** What the player has won, for commands. */
export { checkedName, levelsToExport, needsName, prepareExport } from "./export.ts";
export { areSigned, type Imported, importSolutions, importSummary } from "./import.ts";
export { type Best, bestText, PackProgress } from "./pack_progress.ts";
