/** Random input into every screen of the binary: no crash, no hang, no growth, nothing left behind. */
import { rampage, SCREENS } from "../../tests/support/monkey.ts";
import { HAS_PTY, Pty, type PtyOptions } from "../../tests/support/pty.ts";
import { type Benchmark, binary, skipped } from "./benchmark.ts";

export const benchmark: Benchmark = async function* ({ full, words }) {
  if (!HAS_PTY) return yield skipped("everything", "needs Linux and its script command");
  const command = [await binary()];
  const inputs = full ? 20_000 : 800;
  for (const screen of words.length > 0 ? words : Object.keys(SCREENS)) {
    const started: Pty[] = [];
    const start = (args: readonly string[], options?: PtyOptions): Pty =>
      started[started.push(new Pty(args, { ...options, command })) - 1]!;
    const { faults, megabytes } = await rampage(start, screen, inputs);
    for (const pty of started) await pty.close();
    yield {
      what: `${screen}: ${inputs} inputs, most memory`,
      value: [`${Math.round(Math.max(...megabytes))} MB`, ...faults].join("; "),
      target: "no fault",
      met: faults.length === 0,
    };
  }
};
