import { assert, assertEquals } from "@std/assert";
import { rejects } from "node:assert/strict";
import type { Position } from "../../../../lib/games/puzzle/rules/position.ts";
import type { Win } from "../../../../lib/games/puzzle/rules/score.ts";
import {
  Batch,
  type BatchOptions,
  type Listener,
  type Result,
  type Task,
} from "../../../../lib/games/puzzle/solver/threads/batch.ts";
import { play } from "../rules/scene.ts";
import { CROSSING, HOPELESS } from "./samples.ts";

/** With no limit, a search of `HOPELESS` ends only if something ends it. */
const ENDLESS = { seconds: Infinity, nodes: Infinity, first: false, megabytes: 64, jobs: 2 };
const DEAF: Listener = { onWin() {}, onResult() {}, onProgress() {} };

function task(level: number, picture: string, given?: Win): Task {
  return { level, start: () => play(picture), given };
}

function run(tasks: Task[], options: Partial<BatchOptions>, listener: Partial<Listener> = {}) {
  return new Batch(tasks, { ...ENDLESS, ...options }).run({ ...DEAF, ...listener });
}

function summary({ level, win, complete, interrupted }: Result) {
  return [level, win?.keys, complete ? "complete" : interrupted ? "interrupted" : "spent"];
}

Deno.test("Batch holds results back until those of all earlier tasks are in", async () => {
  const batch = new Batch([task(9, HOPELESS), task(2, "T.~F"), task(5, "T%F")], ENDLESS);
  const told: Result[] = [];
  const results = await batch.run({
    ...DEAF,
    onResult: (result) => told.push(result),
    onProgress({ done, solved, total, current }) {
      if (done < 2) return;
      assertEquals([told, solved, total, current.level], [[], 1, 3, 9]);
      batch.stop();
    },
  });
  assertEquals(results.map(summary), [
    [9, undefined, "interrupted"],
    [2, undefined, "complete"],
    [5, "RFRR", "complete"],
  ]);
  assertEquals(told, results);
});

Deno.test("Batch.stop keeps what was found, and begins no other level", async () => {
  const given = { keys: "RRR", moves: 2, shots: 0 };
  const tasks = [task(1, "TF"), task(2, CROSSING), task(3, "T.F", given)];
  const batch = new Batch(tasks, { ...ENDLESS, jobs: 1 });
  const wins = new Map<number, Win>();
  const results = await batch.run({
    ...DEAF,
    onWin(level, win) {
      wins.set(level, win);
      if (level === 2) batch.stop();
    },
  });
  assertEquals([...wins.keys()], [1, 2]);
  assertEquals(results.map(({ win }) => win), [...wins.values()]);
  assertEquals(results.map(({ interrupted }) => interrupted), [false, true]);
});

Deno.test("Batch gives no result if it has no task, or is stopped before it runs", async () => {
  assertEquals(await run([], {}), []);
  const batch = new Batch([task(1, HOPELESS)], ENDLESS);
  batch.stop();
  assertEquals(await batch.run(DEAF), []);
});

Deno.test("Batch shares spare jobs out evenly, each with the whole budget", async () => {
  const results = await run([task(1, HOPELESS), task(2, HOPELESS)], { jobs: 5, nodes: 50 });
  assertEquals(results.map(summary), [[1, undefined, "spent"], [2, undefined, "spent"]]);
  assertEquals(results.map(({ nodes }) => nodes), [100, 100]);
});

Deno.test("Batch tells of a given solution once, then only of better ones", async () => {
  const given = { keys: "RFFRR", moves: 2, shots: 2 };
  const wins: string[] = [];
  const results = await run([task(1, "T%F", given)], { jobs: 2 }, {
    onWin: (_, { keys }) => wins.push(keys),
  });
  assertEquals(wins, ["RFFRR", "RFRR"]);
  assertEquals(results.map(summary), [[1, "RFRR", "complete"]]);
  assertEquals(results[0]!.given, given);
});

Deno.test("Batch ends a level's other searches when one has a proof", async () => {
  const pictures = [HOPELESS, "T.~F"];
  const results = await run([{ level: 1, start: () => play(pictures.shift()!) }], { jobs: 2 });
  assertEquals(results.map(summary), [[1, undefined, "complete"]]);
});

Deno.test("Batch ends a level's other searches at its first solution, if asked to", async () => {
  const pictures = [HOPELESS, "T%F"];
  const tasks = [{ level: 1, start: () => play(pictures.shift()!) }];
  const [result] = await run(tasks, { jobs: 2, first: true });
  assert(result!.win && !result!.interrupted);
});

Deno.test("Batch fails when a worker does, and ends the other searches", async () => {
  const tooLarge = { bytes: new Uint8Array(100_000) } as Position;
  const tasks = [task(1, HOPELESS), { level: 2, start: () => tooLarge }, task(3, HOPELESS)];
  const { promise: ended, resolve: onResult } = Promise.withResolvers<Result>();
  await rejects(run(tasks, {}, { onResult }), /The solver failed: .*RangeError/);
  assertEquals(summary(await ended), [1, undefined, "interrupted"]);
});

Deno.test("Batch fails with the error of a listener, such as a failed write", async () => {
  function onWin(): never {
    throw new Error("No space left");
  }
  await rejects(run([task(1, CROSSING)], { jobs: 1 }, { onWin }), /No space left/);
});
