import { assert, assertEquals, assertThrows } from "@std/assert";
import * as fc from "fast-check";
import { InputError } from "../../../../lib/core/input_error.ts";
import { PackDocument } from "../../../../lib/games/puzzle/editor/document.ts";
import { MAX_LEVELS } from "../../../../lib/games/puzzle/formats/pack.ts";
import { sampleLevel } from "../formats/samples.ts";

const ACTIONS: readonly ((document: PackDocument, n: number) => void)[] = [
  (document, n) => document.select(n % document.count),
  (document, n) => document.edit({ ...document.level, hint: `${n % 3}` }, n % 2 === 0),
  (document, n) => document.add(sampleLevel({ name: `new ${n}` })),
  (document) => document.count > 1 && document.remove(),
  (document, n) => document.moveTo(n % document.count),
  (document) => document.splitFromOriginal(),
  (document) => document.undo(),
];

Deno.test("PackDocument undoes any run of changes to the very same entries, and redoes it", async () => {
  const anyActions = fc.array(fc.tuple(fc.constantFrom(...ACTIONS), fc.nat(99)), { maxLength: 30 });
  await fc.assert(
    fc.property(anyActions, (actions) => {
      const start = ["a", "b", "c"].map((name) => sampleLevel({ name }));
      const document = new PackDocument(start);
      for (const [act, n] of actions) act(document, n);
      const end = [...document.entries];
      let steps = 0;
      while (document.undo()) steps++;
      assert(!document.isChanged && start.every((entry, i) => entry === document.entries[i]));
      while (steps-- > 0) assert(document.redo());
      assertEquals(document.entries, end);
    }),
    { seed: 1 },
  );
});

Deno.test("PackDocument counts a level that was edited back by hand as unchanged", () => {
  const document = new PackDocument([sampleLevel()]);
  document.edit(sampleLevel({ name: "Other" }));
  assert(document.isChanged);
  document.edit(sampleLevel());
  assert(!document.isChanged);
});

Deno.test("PackDocument undoes past a save, and is then changed again", () => {
  const document = new PackDocument([sampleLevel()]);
  document.edit(sampleLevel({ name: "Other" }));
  document.markSaved();
  assert(!document.isChanged);
  document.undo();
  assertEquals([document.level.name, document.isChanged], ["Sample", true]);
});

Deno.test("PackDocument keeps between one level and the most that a pack holds", () => {
  assertThrows(() => new PackDocument([sampleLevel()]).remove(), InputError, "only level");
  const full = new PackDocument(Array(MAX_LEVELS).fill(sampleLevel()));
  assertThrows(() => full.add(sampleLevel()), InputError, "at most 65,535");
});
