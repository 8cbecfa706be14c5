/** The duel's binary on a pty, beside an empty program that is compiled the same way. */
import { HAS_PTY, pause, Pty } from "../../tests/support/pty.ts";
import { makeBundle } from "../bundle.ts";
import { compile } from "../compile.ts";
import { projectPath } from "../packages.ts";
import {
  atMost,
  type Benchmark,
  binary,
  type Figure,
  figure,
  median,
  peakMegabytes,
  respond,
  skipped,
  timeUntil,
} from "./benchmark.ts";

const EXAMPLE = "10 20 1 1 w 5 10 n".split(" ");
const FIRST_FRAME = "action:";
const IDLE_MS = 2000;

export const benchmark: Benchmark = async function* ({ full }) {
  if (!HAS_PTY) return yield skipped("everything", "needs Linux and its script command");
  const duel = await binary();
  const empty = await compileEmptyProgram();

  const ours: Start[] = [];
  const theirs: Start[] = [];
  for (let round = 0; round < (full ? 60 : 15); round++) {
    theirs.push(await start(empty));
    ours.push(await start(duel));
  }
  yield* compared("start to first frame", "ms", ours, theirs, 1.7);
  yield* compared("memory", "MB", ours, theirs, 1.3);

  const pty = new Pty(EXAMPLE, { command: [duel] });
  await pty.waitFor("line of fire");
  yield* moves(pty, full, "with the large field", { ms: 3, bytes: 400 });
  await pause(500);
  const before = cpuTicks(pty);
  await pause(IDLE_MS);
  yield atMost("CPU in 2 s of waiting for a key", cpuTicks(pty) - before, 0, "ticks");
  await pty.send("vv");
  await pause(500);
  yield* moves(pty, full, "letters alone", { ms: 2, bytes: 100 });
  await pty.close();
};

async function* moves(
  pty: Pty,
  full: boolean,
  view: string,
  most: { ms: number; bytes: number },
): AsyncGenerator<Figure> {
  const all = [];
  for (const key of "ddddddaaaaaa".repeat(full ? 40 : 8)) all.push(await respond(pty, key));
  const ms = median(all.map(({ lastMs }) => lastMs));
  yield atMost(`key to finished frame, median, ${view}`, ms, most.ms, "ms");
  const bytes = Math.max(...all.map(({ bytes }) => bytes));
  yield atMost(`bytes written for one move, most, ${view}`, bytes, most.bytes);
}

type Start = Readonly<Record<"ms" | "MB", number>>;

/** The ratio is taken round by round, since a shared machine's speed drifts. */
function compared(
  what: string,
  unit: keyof Start,
  ours: Start[],
  theirs: Start[],
  most: number,
): Figure[] {
  const ratios = ours.map((start, round) => start[unit] / theirs[round]![unit]);
  return [
    figure(`${what}, median`, median(ours.map((start) => start[unit])), unit),
    figure("  the empty program", median(theirs.map((start) => start[unit])), unit),
    atMost("  ratio", median(ratios), most),
  ];
}

/** A shell waits on the pty first, since the time to make one would flatter the ratio. */
async function start(program: string): Promise<Start> {
  const launcher = ["sh", "-c", 'echo ready; read line; exec "$0" "$@"'];
  const pty = new Pty(EXAMPLE, { command: [...launcher, program] });
  await pty.waitFor("ready");
  const [ms] = await Promise.all([timeUntil(pty, FIRST_FRAME), pty.send("\n")]);
  await pause(50);
  const megabytes = peakMegabytes(pty);
  await pty.close();
  return { ms, MB: megabytes };
}

/** It prints one word and waits, so that it can be timed and weighed. */
async function compileEmptyProgram(): Promise<string> {
  const output = projectPath(".cache/bench/empty");
  const source = `Deno.stdout.writeSync(new TextEncoder().encode("${FIRST_FRAME}"));
await Deno.stdin.read(new Uint8Array(1));`;
  await Deno.mkdir(projectPath(".cache/bench"), { recursive: true });
  await Deno.writeTextFile(`${output}.js`, source);
  await compile(await makeBundle({ main: `${output}.js`, workers: [] }), output);
  return output;
}

function cpuTicks(pty: Pty): number {
  const fields = Deno.readTextFileSync(`/proc/${pty.pid}/stat`).split(") ")[1]!.split(" ");
  return Number(fields[11]) + Number(fields[12]);
}
