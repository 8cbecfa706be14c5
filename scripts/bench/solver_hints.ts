/** From asking for a hint to seeing it, in a program that has yet to start its solver. */
import { HAS_PTY, pause, Pty } from "../../tests/support/pty.ts";
import { packPath } from "../train/levels.ts";
import { atMost, type Figure, figure, median, skipped, timeUntil } from "./benchmark.ts";

/** Of `Beginner-I.lvl`. */
const LEVELS = [1, 26, 51, 76, 101];
const REPEATS = 5;
const START_UP_MS = 200;

export async function* firstHints(programs: readonly string[]): AsyncGenerator<Figure> {
  if (!HAS_PTY) return yield skipped("the first hint", "needs Linux and its script command");
  const times: number[][] = programs.map(() => []);
  for (let repeat = 0; repeat < REPEATS; repeat++) {
    for (const level of LEVELS) {
      for (const [index, program] of programs.entries()) {
        times[index]!.push(await hintMs(program, level));
      }
    }
  }
  const [ours, theirs] = times.map(median);
  const what = "the first hint on an easy level, median";
  yield theirs === undefined ? figure(what, ours!, "ms") : atMost(what, ours!, theirs + 20, "ms");
}

async function hintMs(program: string, level: number): Promise<number> {
  const pty = new Pty([packPath("Beginner-I"), "--level", `${level}`], { command: [program] });
  await pty.waitFor("Moves");
  await pty.send("i");
  await pty.waitFor("Ask the solver?");
  await pause(START_UP_MS);
  const shown = timeUntil(pty, "Next");
  await pty.send("y");
  const ms = await shown;
  await pty.close();
  return ms;
}
