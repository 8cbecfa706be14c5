/** Playing the puzzle: a key's first frame, opening large packs, and very long attempts. */
import { keptLevels } from "../../lib/games/puzzle/formats/pack.ts";
import { PuzzleGame } from "../../lib/games/puzzle/scene.ts";
import { BUILTIN, openPack, readPack, writePack } from "../../lib/games/puzzle/packs/pack_files.ts";
import { safeRoute } from "../../lib/games/puzzle/play/steering.ts";
import { OFF_BOARD } from "../../lib/games/puzzle/rules/board.ts";
import { Position } from "../../lib/games/puzzle/rules/position.ts";
import { levelOf, packFile } from "../../tests/games/puzzle/play/table.ts";
import { scratchFolder } from "../../tests/support/program.ts";
import { HAS_PTY, pause, Pty } from "../../tests/support/pty.ts";
import { Driver, testContext } from "../../tests/support/scenes.ts";
import { hasSharedData, sharedDataPath } from "../../tests/support/shared_data.ts";
import {
  atMost,
  type Benchmark,
  binary,
  type Figure,
  figure,
  median,
  respond,
  skipped,
  timed,
  timeUntil,
} from "./benchmark.ts";

const LARGEST_ART = { width: 180, height: 72 };
const LONG_ATTEMPT = 50_000;

export const benchmark: Benchmark = async function* ({ full }) {
  yield* longAttempt();
  yield* await browsing();
  yield hasSharedData() ? rides() : skipped("rides", "no community data");
  if (!HAS_PTY) return yield skipped("the rest", "needs Linux and its script command");
  const command = [await binary()];
  yield await firstFrame(command, full ? 60 : 15);
  yield hasSharedData()
    ? await opening(command, full ? 40 : 10)
    : skipped("opening a pack", "no community data");
};

function run(game: PuzzleGame, name: string): void {
  game.commands.find((command) => command.name === name)!.run("");
}

function* longAttempt(): Iterable<Figure> {
  const context = testContext();
  const pack = readPack(packFile());
  const before = Deno.memoryUsage().rss;
  const play = new PuzzleGame(context, pack);
  const commands = ["down", "down", "fire", "up", "up"];
  for (let key = 0; key < LONG_ATTEMPT; key++) run(play, commands[key % commands.length]!);
  yield atMost("50,000 keys: memory added", (Deno.memoryUsage().rss - before) / 2 ** 20, 50, "MB");
  yield figure("50,000 keys: save", timed(() => (play.save(), context.saveGames()))[1], "ms");
  const restarted = testContext({ home: context.home });
  const [resumed, resumeMs] = timed(() => {
    const game = new PuzzleGame(restarted, pack);
    const catchingUp = game.job!.run(new AbortController().signal) as Iterator<unknown>;
    while (!catchingUp.next().done);
    return game;
  });
  yield figure("50,000 keys: resume", resumeMs, "ms");
  const undos = Array.from({ length: 1000 }, () => timed(() => run(resumed, "undo"))[1]);
  yield figure("50,000 keys: slowest of 1,000 undos", Math.max(...undos), "ms");
}

/** Every key on every level of the pack with the longest rides, and a click that has no route. */
function rides(): Figure {
  const pack = readPack(sharedDataPath("puzzle/packs/No_HS-LPB.lvl"));
  const driver = new Driver(new PuzzleGame(testContext(), pack));
  const times: number[] = [];
  for (let level = 1; level <= pack.count; level++) {
    times.push(timed(() => safeRoute(Position.of(pack.level(level)), OFF_BOARD))[1]);
    for (const key of "wwuUrddrssraarffr]") times.push(timed(() => driver.press(key).screen())[1]);
  }
  return figure("No_HS-LPB.lvl: slowest key or click", Math.max(...times), "ms");
}

async function browsing(): Promise<Figure[]> {
  const levels = keptLevels(await openPack(BUILTIN));
  const path = `${scratchFolder()}/large.lvl`;
  const first = levelOf("One step", ["F", "T"]);
  writePack(path, [
    first,
    ...Array.from({ length: 19_999 }, (_, index) => levels[index % levels.length]!),
  ]);
  // With a win on record, the filter for unsolved levels has to identify every level.
  const driver = new Driver(new PuzzleGame(testContext(), readPack(path))).press(
    "up",
  );
  const steps = {
    "open the list": "l",
    "first letter of a search": "e",
    "next letter": "r",
    "unsolved only": "tab",
  };
  return Object.entries(steps).map(([what, key]) => {
    if (key === "tab") driver.press("ctrl+u");
    return figure(`20,000 levels: ${what}`, timed(() => driver.press(key).screen())[1], "ms");
  });
}

async function firstFrame(command: string[], rounds: number): Promise<Figure> {
  const pty = new Pty([packFile()], { command, ...LARGEST_ART });
  await pty.waitFor("Your best");
  const times: number[] = [];
  // There and back, since a key against a wall draws nothing to wait for.
  for (const key of "sssdddaaawww".repeat(rounds)) times.push((await respond(pty, key)).firstMs);
  await pty.close();
  return atMost("key to first frame at the largest art, median", median(times), 3, "ms");
}

async function opening(command: string[], rounds: number): Promise<Figure> {
  const large = sharedDataPath("puzzle/packs/LaserTank.lvl");
  const small = packFile([readPack(large).level(1)]);
  const added: number[] = [];
  async function startMs(path: string): Promise<number> {
    const pty = new Pty([path], { command });
    const ms = await timeUntil(pty, "Moves");
    await pause(20);
    await pty.close();
    return ms;
  }
  for (let round = 0; round < rounds; round++) {
    added.push(await startMs(large) - await startMs(small));
  }
  return atMost("2,030 levels add to the start, median", median(added), 30, "ms");
}
