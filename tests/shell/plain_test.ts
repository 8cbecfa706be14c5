import { assertEquals } from "@std/assert";
import { Autosave } from "../../lib/shell/autosave.ts";
import { FOR_EVER_MS, frame, playToy, Toy } from "./toy.ts";

Deno.test("PlainMode prints the position after each command, and goes on after a refusal", async () => {
  const toy = new Toy({ t: { text: ["Told"] } });
  assertEquals(await playToy(toy, ["a ! t", "", "b"]), {
    output: ["toy:", "toy:a", "Told", "toy:at", "toy:atb"],
    errors: ["Refused"],
  });
  assertEquals(toy.saved, "atb");
});

Deno.test("PlainMode runs a job to its end, and never sleeps", async () => {
  const steps = [{ text: ["1"], restMs: FOR_EVER_MS }, { text: ["2"], done: true }];
  const toy = new Toy({ t: { frames: [frame("flying", FOR_EVER_MS)], job: () => steps.values() } });
  assertEquals((await playToy(toy, ["t a", "b"])).output, ["toy:", "1", "2", "toy:t"]);
});

Deno.test("PlainMode prompts once a line, and prints no position after quit", async () => {
  const toy = new Toy({ quit: { done: true } });
  const { output } = await playToy(toy, ["a b", "quit", "c"], () => "> ");
  assertEquals(output, ["toy:", ">", "toy:a", "toy:ab", ">"]);
});

Deno.test("Autosave saves a first change at once, and the last of a burst later", async () => {
  const savedLast = Promise.withResolvers<void>();
  const saved: number[] = [];
  let state = 0;
  const session = {
    isUnsaved: false,
    save() {
      saved.push(state);
      if (state === 1000) savedLast.resolve();
    },
  };
  const autosave = new Autosave(session, { isBehind: false, finish: () => Promise.resolve(true) });
  autosave.saveSoon();
  while (state < 1000) {
    state++;
    session.isUnsaved = true;
    autosave.saveSoon();
  }
  await savedLast.promise;
  assertEquals([saved[0], saved.length < 100], [1, true]);
});
