/** Painting on the binary, in a small pack and a huge one, while the solver is busy. */
import { grouped } from "../../lib/core/text.ts";
import { emptyBoard } from "../../lib/games/puzzle/editor/painting/transforms.ts";
import { writePack } from "../../lib/games/puzzle/packs/pack_files.ts";
import { cellAt } from "../../lib/games/puzzle/rules/board.ts";
import type { Level } from "../../lib/games/puzzle/rules/level.ts";
import { BLOCK, FLAG, WATER } from "../../lib/games/puzzle/rules/pieces.ts";
import { scratchFolder } from "../../tests/support/program.ts";
import { HAS_PTY, Pty } from "../../tests/support/pty.ts";
import {
  atMost,
  type Benchmark,
  binary,
  type Figure,
  figure,
  median,
  respond,
  skipped,
  timeUntil,
} from "./benchmark.ts";

const HUGE_PACK = 20_000;
const TARGET_MS = 5;
const SOLVER_IS_BUSY = "tried";
const CTRL_S = "\x13";

export const benchmark: Benchmark = async function* ({ full }) {
  if (!HAS_PTY) return yield skipped("everything", "needs Linux and its script command");
  const rounds = full ? 30 : 6;
  yield* measure("lvl", 1, rounds);
  yield* measure("lvl", HUGE_PACK, rounds);
  if (full) yield* measure("ltp", HUGE_PACK, rounds);
};

async function* measure(format: string, count: number, rounds: number): AsyncGenerator<Figure> {
  const path = `${scratchFolder()}/bench.${format}`;
  writePack(path, Array<Level>(count).fill(hardLevel()));
  const pty = new Pty(["edit", path], { command: [await binary()] });
  try {
    const startMs = await timeUntil(pty, "Level editor");
    yield figure(`.${format} of ${grouped(count)}: start to first frame`, startMs, "ms");
    await pty.send("%");
    const interrupting: number[] = [];
    const following: number[] = [];
    for (let round = 0; round < rounds; round++) {
      await pty.waitFor(SOLVER_IS_BUSY);
      interrupting.push((await respond(pty, " ")).firstMs);
      for (const key of "x x x") following.push((await respond(pty, key)).firstMs);
    }
    const what = "  painting as the solver runs";
    yield atMost(`${what}, median`, median(interrupting), TARGET_MS, "ms");
    yield figure(`${what}, slowest`, Math.max(...interrupting), "ms");
    yield atMost("  the strokes that follow, median", median(following), TARGET_MS, "ms");
    yield figure("  saving", (await respond(pty, CTRL_S)).firstMs, "ms");
  } finally {
    await pty.close();
  }
}

/** A wide lake with too few blocks to bridge it: the solver has millions of pushes to try. */
function hardLevel(): Level {
  const cells = emptyBoard().fill(WATER, cellAt(0, 1), cellAt(0, 7));
  cells[cellAt(7, 0)] = FLAG;
  for (const x of [2, 5, 8, 11, 13]) cells[cellAt(x, 11)] = BLOCK;
  return { name: "Benchmark", author: "", hint: "", difficulty: 0, cells };
}
