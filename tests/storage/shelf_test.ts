import { assertEquals, assertStringIncludes } from "@std/assert";
import { Kept, Shelf } from "../../lib/storage/shelf.ts";
import type { Store } from "../../lib/storage/store.ts";
import { testContext } from "../support/scenes.ts";
import { keep, newNotes, NOTES, recordText } from "./notes.ts";

function stored(store: Store, group = "draft"): string[] {
  return [...Kept.stored(store, NOTES, group)].flatMap(({ value }) => value);
}

/** Two copies that have both resumed one draft. */
function resumedTwice(): [Store, Kept<string[]>, Kept<string[]>] {
  const { store, home } = testContext();
  keep(newNotes(store), "start");
  const resume = () => Kept.stored(testContext({ home }).store, NOTES, "draft").next().value!;
  return [store, resume(), resume()];
}

Deno.test("Kept replaces its own record, and no other", () => {
  const { store } = testContext();
  keep(newNotes(store), "older");
  const draft = newNotes(store);
  keep(draft, "one");
  keep(draft, "two");
  assertEquals(stored(store).sort(), ["older", "two"]);
  draft.discard();
  assertEquals(stored(store), ["older"]);
  keep(draft, "again");
  assertEquals(stored(store).sort(), ["again", "older"]);
});

Deno.test("Kept.stored lists one group, the last saved first", () => {
  const { store, home } = testContext();
  for (const [key, seconds] of Object.entries({ a_1: 20, a_2: 30, a_3: 10, a_b_1: 40 })) {
    store.save(NOTES, key, [key]);
    Deno.utimeSync(`${home}/${NOTES.name}/${key}.json`, seconds, seconds);
  }
  assertEquals([stored(store, "a"), stored(store, "a_b")], [["a_2", "a_1", "a_3"], ["a_b_1"]]);
});

Deno.test("Kept forks when two copies carry on the same one", () => {
  const [store, first, second] = resumedTwice();
  for (const round of [1, 2]) {
    keep(first, `first ${round}`);
    keep(second, `second ${round}`);
  }
  assertEquals(stored(store).sort(), ["first 2", "second 2"]);
});

Deno.test("Kept.discard spares what another copy has carried on, before or after", () => {
  for (const discardsFirst of [true, false]) {
    const [store, first, second] = resumedTwice();
    if (discardsFirst) second.discard();
    keep(first, "carried on");
    second.discard();
    assertEquals(stored(store), ["carried on"]);
  }
});

Deno.test("Kept.stored passes over damaged and newer records, and keeps them", () => {
  const { store, home, warnings } = testContext();
  store.save(NOTES, "draft_1", ["sound"]);
  Deno.writeTextFileSync(`${home}/${NOTES.name}/draft_2.json`, "{");
  Deno.writeTextFileSync(`${home}/${NOTES.name}/draft_3.json`, recordText(9, []));
  const draft = Kept.stored(store, NOTES, "draft").next().value!;
  draft.discard();
  assertEquals([draft.value, store.keys(NOTES)], [["sound"], ["draft_2", "draft_3"]]);
  assertStringIncludes(warnings[0]!, "newer");
  assertStringIncludes(warnings[1]!, "damaged");
});

Deno.test("Kept is stored once it changes, and removed once it ends", () => {
  const shelf = new Shelf(testContext().store, "screen", NOTES);
  const kept = shelf.begin(["start"]);
  kept.save();
  assertEquals(shelf.resume(), undefined);
  keep(kept, "moved");
  assertEquals(shelf.resume()?.value, ["moved"]);
  keep(kept);
  assertEquals(shelf.resume(), undefined);
});

Deno.test("Kept is saved by a retry, once the folder can be written", async () => {
  const { store, home, warnings } = testContext();
  Deno.writeTextFileSync(`${home}/test`, "a file where the folder should be");
  keep(newNotes(store), "late");
  assertStringIncludes(warnings[0]!, "Cannot write");
  Deno.removeSync(`${home}/test`);
  await store.finish();
  assertEquals(stored(testContext({ home }).store), ["late"]);
});

Deno.test("Shelf keeps only the latest games of scripts, and every one that a person has played", () => {
  for (const person of ["screen", "typed"] as const) {
    const { store } = testContext();
    const [scripts, own] = [new Shelf(store, "plain", NOTES), new Shelf(store, person, NOTES)];
    keep(scripts.begin([]), "begun by a script");
    keep(own.resume()!, "carried on");
    keep(own.begin([]), "own");
    for (let count = 0; count < 25; count++) keep(scripts.begin([]), "script");
    const games = [...own.stored()].flatMap(({ value }) => value);
    assertEquals(games.sort(), ["carried on", "own", ...Array(20).fill("script")]);
  }
});

Deno.test("Kept.stored does not put first for a year what a clock that was ahead has saved", () => {
  const { store, home } = testContext();
  for (const key of ["draft_ahead", "draft_today"]) store.save(NOTES, key, [key]);
  const nextYear = new Date(Date.now() + 365 * 86_400_000);
  Deno.utimeSync(`${home}/${NOTES.name}/draft_ahead.json`, nextYear, nextYear);
  assertEquals(stored(store), ["draft_today", "draft_ahead"]);
});
