import { assert, assertEquals, assertThrows } from "@std/assert";
import { Random } from "../../lib/core/random.ts";
import { BUILTIN, openPack } from "../../lib/games/puzzle/packs/pack_files.ts";
import { Position } from "../../lib/games/puzzle/rules/position.ts";
import { builtInModel, modelOf } from "../../lib/games/puzzle/solver/learned/trained_model.ts";
import { collect } from "../../scripts/train/collect.ts";
import { Journal } from "../../scripts/train/journal.ts";
import { lessonsOf } from "../../scripts/train/lessons.ts";
import { trainingLevels } from "../../scripts/train/levels.ts";
import { train } from "../../scripts/train/rounds.ts";
import { play } from "../games/puzzle/rules/scene.ts";
import { scratchFolder } from "../support/program.ts";
import { testWithSharedData } from "../support/shared_data.ts";

const PLAN = {
  rounds: [{ nodes: 300, share: 1 }, { nodes: 300, share: 1, isEasing: true }],
  trials: 0,
};

async function someLevels() {
  const pack = await openPack(BUILTIN);
  return Array.from(
    { length: 20 },
    (_, index) => ({ name: `${index}`, cells: pack.level(4 * index + 2).cells }),
  );
}

Deno.test("a training run that is stopped goes on to the same model, which has learned", async () => {
  const levels = await someLevels();
  const whole = train(levels, PLAN, new Journal(scratchFolder(), 1), () => {});
  const folder = scratchFolder();
  const stop = () => {
    throw new Error("stopped");
  };
  assertThrows(() => train(levels, PLAN, new Journal(folder, 1), stop), Error, "stopped");
  assertEquals(train(levels, PLAN, new Journal(folder, 1), () => {}), whole);

  const blank = train([], PLAN, new Journal(scratchFolder(), 1), () => {});
  const [before, after] = [blank, whole].map(modelOf).map((model) =>
    levels.reduce(
      (sum, level) => sum + collect(Position.of(level), 300, model, new Random(0)).nodes,
      0,
    )
  );
  assert(after! < before!, `${after} nodes, and ${before} before training`);
});

Deno.test("a lesson allows any action of the solution that could as well come first", () => {
  const start = play("T%%F %### .###");
  const keys = "DFRFFRRR";
  const [first] = lessonsOf(start, keys, builtInModel(), new Random(0));
  assertEquals([first!.right.length, first!.also.length], [1, 2]);
});

testWithSharedData("the benchmark's levels are held out from training", () => {
  const names = new Set(trainingLevels(["Special-I"]).map(({ name }) => name));
  assertEquals([1, 2, 25, 26, 41].map((number) => names.has(`Special-I-${number}`)), [
    false,
    true,
    true,
    false,
    false,
  ]);
});
