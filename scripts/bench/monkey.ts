/** Random input into every screen of the binary: no crash, no hang, no growth, nothing left behind. */
import { rampage, SCREENS } from "../../tests/support/monkey.ts";
import { HAS_PTY, Pty, type PtyOptions } from "../../tests/support/pty.ts";
import { type Benchmark, binary, median, skipped } from "./benchmark.ts";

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
    const quarter = megabytes.length / 4;
    const quarters = [0, 1, 2, 3].map((n) =>
      median(megabytes.slice(n * quarter, (n + 1) * quarter))
    );
    yield {
      what: `${screen}: ${inputs} inputs, MB in each quarter`,
      value: [quarters.map(Math.round).join(" "), ...faults].join("; "),
      target: "no fault",
      met: faults.length === 0,
    };
  }
};
