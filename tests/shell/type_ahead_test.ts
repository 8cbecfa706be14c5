import { assertEquals, assertStringIncludes } from "@std/assert";
import { TypeAhead } from "../../lib/shell/type_ahead.ts";
import { MemoryTerminal } from "./memory_terminal.ts";
import { playToy, Toy } from "./toy.ts";

/** Halts after `q`, and returns the keys that count, each given with its delay after the last. */
async function admitted(keys: [key: string, delayMs: number][]): Promise<string> {
  const typeAhead = new TypeAhead();
  const admits = (key: string, at: number) =>
    typeAhead.admits({ type: "key", key }, at, () => key !== "x");
  admits("q", 0);
  typeAhead.halt(performance.now());
  await typeAhead.drawn(() => Promise.resolve());
  let at = performance.now();
  return keys.filter(([key, delayMs]) => admits(key, at += delayMs)).map(([key]) => key).join("");
}

Deno.test("TypeAhead admits an answer that is sent once the question is drawn", async () => {
  assertEquals(await admitted([["n", 1], ["q", 1], ["x", 1]]), "nqx");
});

Deno.test("TypeAhead drops a stream that began before the question, until it pauses", async () => {
  assertEquals(await admitted([["n", -50], ["n", 100], ["n", 100], ["y", 300]]), "y");
});

Deno.test("TypeAhead takes a key that is no answer for the start of a stream", async () => {
  assertEquals(await admitted([["x", 900], ["n", 80], ["y", 300]]), "y");
});

Deno.test("TypeAhead drops the repeats of a held key, however long it is held", async () => {
  const repeats = Array<[string, number]>(200).fill(["q", 30]);
  assertEquals(await admitted([["q", 500], ...repeats, ["q", 300]]), "q");
});

Deno.test("TypeAhead never holds back Escape", async () => {
  assertEquals(await admitted([["n", -50], ["escape", 1]]), "escape");
});

function asking(): Toy {
  const yes = { name: "yes", keys: "a", label: "do it", run: () => toy.run("z") };
  const toy: Toy = new Toy({
    q: { question: { title: "Sure?", text: "It is for good.", answers: [yes] } },
    d: { halts: true },
  });
  return toy;
}

Deno.test("runFullScreen lets no key of a burst answer a question that the burst raised", async () => {
  const toy = asking();
  const terminal = new MemoryTerminal(toy);
  terminal.press(..."bqa");
  assertStringIncludes(await terminal.text(), "Sure?");
  await terminal.stop();
  assertEquals(toy.played, "bq");
});

Deno.test("runFullScreen takes the answer to a question that is on the screen", async () => {
  const toy = asking();
  const terminal = new MemoryTerminal(toy);
  terminal.press("q");
  await terminal.waitFor("Sure?");
  terminal.press("a");
  await terminal.stop();
  assertEquals(toy.played, "qz");
});

Deno.test("runFullScreen drops the keys that were waiting at a halt", async () => {
  const terminal = new MemoryTerminal(asking());
  terminal.press(..."bdddc");
  assertEquals(await terminal.text(), "toy:bd");
  await terminal.stop();
});

Deno.test("PlainMode drops the rest of a line at a halt, and says so only if there was any", async () => {
  assertEquals((await playToy(asking(), ["bdd c", "d", "e"])).output, [
    "toy:",
    "toy:b",
    "toy:bd",
    "The rest of the line was not played.",
    "toy:bdd",
    "toy:bdde",
  ]);
});

Deno.test("PlainMode lets no line answer a question after one of its words was refused", async () => {
  const toy = asking();
  await playToy(toy, ["! q yes", "q yes"]);
  assertEquals(toy.played, "qqz");
});

Deno.test("runFullScreen plays no key in a window that is too small to show it", async () => {
  const toy = asking();
  const terminal = new MemoryTerminal(toy);
  terminal.resize(60, 10);
  terminal.press("b");
  await terminal.stop();
  assertEquals(toy.played, "");
});
