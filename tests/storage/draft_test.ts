import { assertEquals, assertStringIncludes } from "@std/assert";
import { Draft } from "../../lib/storage/draft.ts";
import type { Store } from "../../lib/storage/store.ts";
import { testContext } from "../support/scenes.ts";
import { NOTES, recordText } from "./notes.ts";

function stored(store: Store, group?: string): string[] {
  return [...Draft.stored(store, NOTES, group)].flatMap(({ value }) => value);
}

/** Two copies that have both resumed one draft. */
function resumedTwice(): [Store, Draft<string[]>, Draft<string[]>] {
  const { store, home } = testContext();
  new Draft(store, NOTES).save(["start"]);
  const resume = () => Draft.newest(testContext({ home }).store, NOTES)!.draft;
  return [store, resume(), resume()];
}

Deno.test("Draft replaces its own record, and no other", () => {
  const { store } = testContext();
  new Draft(store, NOTES).save(["older"]);
  const draft = new Draft(store, NOTES);
  draft.save(["one"]);
  draft.save(["two"]);
  assertEquals(stored(store).sort(), ["older", "two"]);
  draft.discard();
  assertEquals(stored(store), ["older"]);
  draft.save(["again"]);
  assertEquals(stored(store).sort(), ["again", "older"]);
});

Deno.test("Draft.stored lists one group, the last saved first", () => {
  const { store, home } = testContext();
  for (const [key, seconds] of Object.entries({ a_1: 20, a_2: 30, a_3: 10, a_b_1: 40 })) {
    store.save(NOTES, key, [key]);
    Deno.utimeSync(`${home}/${NOTES.name}/${key}.json`, seconds, seconds);
  }
  assertEquals([stored(store, "a"), stored(store, "a_b")], [["a_2", "a_1", "a_3"], ["a_b_1"]]);
});

Deno.test("Draft forks when two copies carry on the same one", () => {
  const [store, first, second] = resumedTwice();
  for (const round of [1, 2]) {
    first.save([`first ${round}`]);
    second.save([`second ${round}`]);
  }
  assertEquals(stored(store).sort(), ["first 2", "second 2"]);
});

Deno.test("Draft.discard spares what another copy has carried on, before or after", () => {
  for (const discardsFirst of [true, false]) {
    const [store, first, second] = resumedTwice();
    if (discardsFirst) second.discard();
    first.save(["carried on"]);
    second.discard();
    assertEquals(stored(store), ["carried on"]);
  }
});

Deno.test("Draft.newest passes over damaged and newer records, and keeps them", () => {
  const { store, home, warnings } = testContext();
  store.save(NOTES, "draft_1", ["sound"]);
  Deno.writeTextFileSync(`${home}/${NOTES.name}/draft_2.json`, "{");
  Deno.writeTextFileSync(`${home}/${NOTES.name}/draft_3.json`, recordText(9, []));
  const { draft, value } = Draft.newest(store, NOTES)!;
  draft.discard();
  assertEquals([value, store.keys(NOTES)], [["sound"], ["draft_2", "draft_3"]]);
  assertStringIncludes(warnings[0]!, "newer");
  assertStringIncludes(warnings[1]!, "damaged");
});
