/** The solver, for the command line. Screens use `background.ts`. */
export { Batch, type Result, type Settings, type Status, type Task } from "./threads/batch.ts";
