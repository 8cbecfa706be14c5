import { assert, assertEquals } from "@std/assert";
import {
  type BackgroundOptions,
  solveInBackground,
  type SolverUpdate,
} from "../../../../lib/games/puzzle/solver/background.ts";
import { play } from "../rules/scene.ts";
import { HOPELESS } from "./samples.ts";

/** So long that a test which waited for it would never end. */
const FOR_EVER = { seconds: 100_000 };

async function updatesOf(
  picture: string,
  options: BackgroundOptions = FOR_EVER,
  signal = new AbortController().signal,
): Promise<SolverUpdate[]> {
  const updates: SolverUpdate[] = [];
  for await (const update of solveInBackground(play(picture), options, signal)) {
    updates.push(update);
  }
  return updates;
}

Deno.test("solveInBackground ends with the best solution when nothing can beat it", async () => {
  const last = (await updatesOf("T%F")).at(-1);
  assertEquals(last, { status: "solved", keys: "RFRR", moves: 2, shots: 1 });
});

Deno.test("solveInBackground says impossible after a complete search", async () => {
  assertEquals((await updatesOf("T.~F")).at(-1), { status: "impossible" });
});

Deno.test("solveInBackground gives up when the time is spent", async () => {
  assertEquals((await updatesOf(HOPELESS, { seconds: 0.05 })).at(-1), { status: "gave-up" });
});

Deno.test("solveInBackground reports progress, and nothing after an abort", async () => {
  const controller = new AbortController();
  const updates: SolverUpdate[] = [];
  for await (const update of solveInBackground(play(HOPELESS), FOR_EVER, controller.signal)) {
    updates.push(update);
    controller.abort();
  }
  assertEquals(updates.length, 1);
  assert(updates[0]!.status === "searching" && updates[0]!.nodes > 0);
});

Deno.test("solveInBackground frees its worker when the loop is left", async () => {
  for await (const _ of solveInBackground(play(HOPELESS), FOR_EVER, new AbortController().signal)) {
    break;
  }
  assertEquals((await updatesOf("TF")).at(-1)?.status, "solved");
});

Deno.test("solveInBackground answers the last of many searches that replace each other", async () => {
  for (let restart = 0; restart < 100; restart++) {
    const controller = new AbortController();
    const abandoned = updatesOf(HOPELESS, FOR_EVER, controller.signal);
    await new Promise((resolve) => setTimeout(resolve));
    controller.abort();
    assert((await abandoned).every(({ status }) => status === "searching"));
  }
  assertEquals((await updatesOf("TF")).at(-1)?.status, "solved");
});

Deno.test("solveInBackground starts from the best given solution, and announces a proof", async () => {
  const given = ["UU", "RFFFRR", "RFFRR"];
  const updates = await updatesOf("T%F", { ...FOR_EVER, given, announceProof: true });
  assertEquals(updates.filter(({ status }) => status !== "searching"), [
    { status: "solved", keys: "RFFRR", moves: 2, shots: 2 },
    { status: "solved", keys: "RFRR", moves: 2, shots: 1 },
    { status: "shortest" },
  ]);
});
