/** The solver, for the command line. Screens use `background.ts`. */
export {
  Batch,
  type BatchOptions,
  type BatchProgress,
  type Result,
  type Task,
} from "./threads/batch.ts";
