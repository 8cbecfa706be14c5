/** The duel's binary on a pty, beside an empty program that is compiled the same way. */
import { HAS_PTY, pause, Pty } from "../../tests/support/pty.ts";
import { compile } from "../compile.ts";
import { projectPath } from "../packages.ts";
import {
  atMost,
  type Benchmark,
  binary,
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
  for (
    const [what, unit, field] of [["start to first frame", "ms", "ms"], [
      "memory",
      "MB",
      "megabytes",
    ]] as const
  ) {
    const [mine, base] = [ours, theirs].map((starts) => median(starts.map((each) => each[field])));
    yield figure(`${what}, median`, mine!, unit);
    yield figure("  the empty program", base!, unit);
    yield atMost("  ratio", mine! / base!, 1.3);
  }

  const pty = new Pty(EXAMPLE, { command: [duel] });
  await pty.waitFor(FIRST_FRAME);
  const moves = [];
  for (const key of "ddddddaaaaaa".repeat(full ? 40 : 8)) moves.push(await respond(pty, key));
  yield atMost("key to finished frame, median", median(moves.map(({ lastMs }) => lastMs)), 2, "ms");
  yield atMost(
    "bytes written for one move, most",
    Math.max(...moves.map(({ bytes }) => bytes)),
    100,
  );
  await pause(500);
  const before = cpuTicks(pty);
  await pause(IDLE_MS);
  yield atMost("CPU in 2 s of waiting for a key", cpuTicks(pty) - before, 0, "ticks");
  await pty.close();
};

interface Start {
  readonly ms: number;
  readonly megabytes: number;
}

async function start(program: string): Promise<Start> {
  const pty = new Pty(EXAMPLE, { command: [program] });
  const ms = await timeUntil(pty, FIRST_FRAME);
  await pause(50);
  const megabytes = peakMegabytes(pty);
  await pty.close();
  return { ms, megabytes };
}

/** It prints one word and waits, so that it can be timed and weighed. */
async function compileEmptyProgram(): Promise<string> {
  const output = projectPath(".cache/bench/empty");
  const source = `Deno.stdout.writeSync(new TextEncoder().encode("${FIRST_FRAME}"));
await Deno.stdin.read(new Uint8Array(1));`;
  await Deno.mkdir(projectPath(".cache/bench"), { recursive: true });
  await Deno.writeTextFile(`${output}.js`, source);
  await compile({ entry: `${output}.js`, output });
  return output;
}

function cpuTicks(pty: Pty): number {
  const fields = Deno.readTextFileSync(`/proc/${pty.pid}/stat`).split(") ")[1]!.split(" ");
  return Number(fields[11]) + Number(fields[12]);
}
