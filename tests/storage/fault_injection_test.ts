/** Two copies play three games on one data folder, while its writes fail and recover at random. */
import { assert, assertEquals } from "@std/assert";
import { Random } from "../../lib/core/random.ts";
import { DRAFT_FORMAT } from "../../lib/games/puzzle/editor/saves.ts";
import { editPack } from "../../lib/games/puzzle/editor/scene.ts";
import { PuzzleGame } from "../../lib/games/puzzle/scene.ts";
import { readPack, writePack } from "../../lib/games/puzzle/packs/pack_files.ts";
import { PackProgress } from "../../lib/games/puzzle/progress/pack_progress.ts";
import { cellAt } from "../../lib/games/puzzle/rules/board.ts";
import { FLAG, GROUND, TANK_START } from "../../lib/games/puzzle/rules/pieces.ts";
import { BestScores, GAME_FORMAT } from "../../lib/games/twos/saves.ts";
import { sampleLevel } from "../games/puzzle/formats/samples.ts";
import { scratchFolder } from "../support/program.ts";
import { Driver, testContext } from "../support/scenes.ts";
import { TwosScene } from "../../lib/games/twos/scene.ts";

const LEVELS = 12;

/** Makes each kind of call that a write needs fail, by spells. Returns what ends that. */
function injectFaults(random: Random): () => void {
  const { openSync, renameSync, mkdirSync, removeSync } = Deno;
  const { writeSync } = Deno.FsFile.prototype;
  let isFailing = false;
  function faulty<T extends (...args: never[]) => unknown>(call: T): T {
    return function (this: unknown, ...args: never[]) {
      if (random.chance(0.05)) isFailing = !isFailing;
      if (isFailing && random.chance(0.7)) throw new Error("No space left on device (os error 28)");
      return call.apply(this, args);
    } as T;
  }
  const calls = { openSync, renameSync, mkdirSync, removeSync };
  for (const [name, call] of Object.entries(calls)) Object.assign(Deno, { [name]: faulty(call) });
  Deno.FsFile.prototype.writeSync = faulty(writeSync);
  return () => {
    Object.assign(Deno, calls);
    Deno.FsFile.prototype.writeSync = writeSync;
  };
}

/** Level n is won by n moves up. */
function corridors(): string {
  const path = `${scratchFolder()}/corridors.lvl`;
  const levels = Array.from({ length: LEVELS }, (_, index) => {
    const cells = new Uint8Array(256).fill(GROUND);
    cells[cellAt(0, 0)] = FLAG;
    cells[cellAt(0, index + 1)] = TANK_START;
    return sampleLevel({ cells });
  });
  writePack(path, levels);
  return path;
}

async function startCopy(home: string, pack: string, seed: number) {
  const context = testContext({ home, randomSeed: seed });
  return {
    context,
    puzzle: new Driver(new PuzzleGame(context, readPack(pack))),
    twos: new Driver(new TwosScene(context)),
    editor: await new Driver(await editPack(context, pack)).settled(),
    strokes: 0,
  };
}

for (const seed of [1, 2, 3, 4]) {
  Deno.test(`every win, best score, game and draft outlives failing writes (seed ${seed})`, async () => {
    const random = new Random(seed);
    const [home, pack] = [scratchFolder(), corridors()];
    const copies = [await startCopy(home, pack, 1), await startCopy(home, pack, 2)];
    const mend = injectFaults(random);
    try {
      for (let level = 1; level <= LEVELS; level++) {
        random.pick(copies).puzzle.run("level", String(level)).type("w".repeat(level));
        for (let move = 0; move < 6; move++) {
          random.pick(copies).twos.type(random.pick([..."wasd"]));
        }
        const author = copies[level % 2]!;
        author.editor.press("space", "right");
        author.strokes++;
      }
    } finally {
      mend();
    }
    assert(copies.every(({ context }) => context.warnings.length > 0));
    for (const { context } of copies) assert(await context.store.finish());

    const { store, warnings } = testContext({ home });
    const scores = copies.map(({ twos }) => (twos.scene as TwosScene).games.present.position.score);
    const games = store.keys(GAME_FORMAT).map((key) => store.load(GAME_FORMAT, key)!);
    const painted = store.keys(DRAFT_FORMAT).map((key) =>
      store.load(DRAFT_FORMAT, key)!.parts.flatMap((part) =>
        "level" in part ? [...part.level.cells] : []
      )
        .filter((piece) => ![GROUND, FLAG, TANK_START].includes(piece)).length
    );
    assertEquals(new PackProgress(store, readPack(pack)).solvedCount(), LEVELS);
    assertEquals(new BestScores(store, 4).best.unassisted, Math.max(...scores));
    assertEquals(games.map(({ position }) => position.score).sort(), scores.toSorted());
    assertEquals([painted, warnings], [copies.map(({ strokes }) => strokes), []]);
  });
}
