import { assertEquals } from "@std/assert";
import { rest } from "../../lib/shell/slices.ts";

Deno.test("rest never sets a timer of no length, which would starve Escape and signals", async () => {
  const real = globalThis.setTimeout;
  const lengths: number[] = [];
  const noting = (action: () => void, ms: number) => (lengths.push(ms), real(action, ms));
  Object.assign(globalThis, { setTimeout: noting });
  const rests = [rest(), rest(0), rest(5)];
  Object.assign(globalThis, { setTimeout: real });
  await Promise.all(rests);
  assertEquals(lengths, [1, 1, 5]);
});

Deno.test("rest ends with its signal", async () => {
  const controller = new AbortController();
  const rests = [rest(3_600_000, controller.signal), rest(3_600_000, AbortSignal.abort())];
  controller.abort();
  assertEquals(await Promise.all(rests), [undefined, undefined]);
});
