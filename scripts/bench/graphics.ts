/** Bitmap boards of 640 pixels: the first picture, and a tank's step. */
import { answer, type Protocol, repliesOf } from "../../tests/support/pixels.ts";
import { levelOf, packFile } from "../../tests/games/puzzle/play/table.ts";
import { HAS_PTY, pause, Pty } from "../../tests/support/pty.ts";
import { atMost, type Benchmark, binary, figure, median, respond, skipped } from "./benchmark.ts";

const WINDOW = { width: 120, height: 40 };
const CELL = { width: 10, height: 20 };
/** Every piece, and room to drive about in. */
const BOARD = `
  T...............
  ................
  ................
  ................
  ................
  ################
  ~~~~F%%%B*B*=-=-
  ^>v<qeczQECZwdsa
  01234567~~~~~~~~
`;
const LEVEL = levelOf("Everything", BOARD.trim().split(/\s+/));
const LIMITS = { kitty: { ms: 3, bytes: 1000 }, sixel: { ms: 8, bytes: 20_000 } };
/** Longer than the time between the frames of a step. */
const QUIET_MS = 40;

export const benchmark: Benchmark = async function* ({ full }) {
  if (!HAS_PTY) return yield skipped("graphics", "needs Linux and its script command");
  const command = [await binary()];
  for (const protocol of ["kitty", "sixel"] as const) {
    const starts: number[] = [];
    for (let round = 0; round < (full ? 15 : 3); round++) {
      const { pty, firstBitmapMs } = await open(command, protocol);
      starts.push(firstBitmapMs);
      await pty.close();
    }
    yield atMost(`${protocol}: reply to first bitmap, median`, median(starts), 150, "ms");

    const { pty } = await open(command, protocol);
    const times: number[] = [];
    const steps: number[] = [];
    const turns: number[] = [];
    for (const [index, key] of [..."ssssddddwwwwaaaa".repeat(full ? 10 : 2)].entries()) {
      const start = pty.output.length;
      const { firstMs } = await respond(pty, key, QUIET_MS);
      const isTurn = index % 4 === 0;
      (isTurn ? turns : steps).push(pty.output.length - start);
      if (!isTurn) times.push(firstMs);
    }
    await pty.close();
    const { ms, bytes } = LIMITS[protocol];
    yield atMost(`${protocol}: key to first frame of a step, median`, median(times), ms, "ms");
    yield atMost(`${protocol}: bytes for all frames of a step, median`, median(steps), bytes);
    yield figure(`${protocol}: bytes for a turn to a new facing, most`, Math.max(...turns));
  }
};

async function open(
  command: string[],
  protocol: Protocol,
): Promise<{ pty: Pty; firstBitmapMs: number }> {
  const pty = new Pty([packFile([LEVEL])], { command, ...WINDOW });
  let repliedAt = 0;
  let firstBitmapMs = 0;
  answer(pty, () => {
    if (repliedAt) return repliesOf(protocol, CELL);
    repliedAt = performance.now();
    // A frame is one write, so its first bytes come when all of it is ready.
    pty.onOutput = (bytes) => {
      if (!/_Ga=t|P0;1;q/.test(new TextDecoder().decode(bytes))) return;
      firstBitmapMs ||= performance.now() - repliedAt;
    };
    return repliesOf(protocol, CELL);
  });
  await pty.waitFor(() => firstBitmapMs > 0);
  await pause(200);
  return { pty, firstBitmapMs };
}
