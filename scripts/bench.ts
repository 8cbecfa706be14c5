/** `deno task bench` runs a quick round of every benchmark, and `bench NAME` runs one in full. */
import type { Benchmark } from "./bench/benchmark.ts";

const BENCHMARKS: Record<string, () => Promise<{ benchmark: Benchmark }>> = {
  duel: () => import("./bench/duel.ts"),
  arena: () => import("./bench/arena.ts"),
  versus: () => import("./bench/versus.ts"),
  twos: () => import("./bench/twos.ts"),
  trek: () => import("./bench/trek.ts"),
  engine: () => import("./bench/engine.ts"),
  solver: () => import("./bench/solver.ts"),
  puzzle: () => import("./bench/puzzle.ts"),
  library: () => import("./bench/library.ts"),
  editor: () => import("./bench/editor.ts"),
  graphics: () => import("./bench/graphics.ts"),
  monkey: () => import("./bench/monkey.ts"),
};

const [chosen, ...words] = Deno.args;
if (chosen !== undefined && !Object.hasOwn(BENCHMARKS, chosen)) {
  console.error(`Unknown benchmark "${chosen}": use ${Object.keys(BENCHMARKS).join(", ")}`);
  Deno.exit(2);
}

for (const name of chosen ? [chosen] : Object.keys(BENCHMARKS)) {
  console.log(`\n${name}${chosen ? "" : " (quick round)"}`);
  const { benchmark } = await BENCHMARKS[name]!();
  for await (
    const { what, value, target, met } of benchmark({ full: chosen !== undefined, words })
  ) {
    const verdict = met === undefined ? "" : met ? ", met" : ", MISSED";
    console.log(`  ${what.padEnd(52)} ${value}${target ? `  (target ${target}${verdict})` : ""}`);
  }
}
