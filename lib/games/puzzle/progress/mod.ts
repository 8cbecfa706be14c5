/** What the player has won, for commands. */
export { type Best, bestText, PackProgress } from "./pack_progress.ts";
