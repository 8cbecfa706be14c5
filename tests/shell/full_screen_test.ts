import { assert, assertEquals, assertMatch, assertStringIncludes } from "@std/assert";
import { InputError } from "../../lib/core/input_error.ts";
import type { Reply } from "../../lib/shell/scene.ts";
import { MemoryTerminal } from "./memory_terminal.ts";
import { FOR_EVER_MS, frame, Toy } from "./toy.ts";

Deno.test("runFullScreen plays a burst in order, with one write", async () => {
  const toy = new Toy();
  const terminal = new MemoryTerminal(toy);
  await terminal.waitFor("toy:");
  terminal.press(..."abcd".repeat(250), "pagedown");
  await terminal.waitFor("abcd");
  terminal.press("pagedown");
  await terminal.stop();
  assertEquals([toy.played, terminal.writes.length], ["abcd".repeat(250), 2]);
});

Deno.test("runFullScreen misses no key, whenever it comes in a turn of the loop", async () => {
  for (let ticks = 0; ticks < 12; ticks++) {
    const terminal = new MemoryTerminal(new Toy());
    for (let tick = 0; tick < ticks; tick++) await Promise.resolve();
    terminal.press("a");
    assertEquals(await terminal.text(), "toy:a");
    await terminal.stop();
  }
});

Deno.test("runFullScreen shows text and refusals until the next command", async () => {
  const terminal = new MemoryTerminal(new Toy({ t: { text: ["One.", "Two."] } }));
  const screens = {
    t: "toy:t\nOne. Two.",
    "!": "toy:t\nRefused",
    up: "toy:t\nRefused",
    a: "toy:ta",
  };
  for (const [key, text] of Object.entries(screens)) {
    terminal.press(key);
    assertEquals(await terminal.text(), text);
  }
  await terminal.stop();
});

Deno.test("runFullScreen saves and restores on leaving, on a stop and on a crash", async () => {
  const bug = new RangeError("bug");
  const endings: [(terminal: MemoryTerminal) => void, unknown, string][] = [
    [(terminal) => terminal.press("q", "z"), 0, "aq"],
    [(terminal) => terminal.send({ type: "stop", exitCode: 143 }), 143, "a"],
    [(terminal) => terminal.press("o"), bug, "ao"],
    [(terminal) => terminal.press("t"), bug, "at"],
  ];
  const fail = (): never => {
    throw bug;
  };
  for (const [end, outcome, saved] of endings) {
    const toy = new Toy({ q: { done: true }, o: { open: fail }, t: { job: fail } });
    const terminal = new MemoryTerminal(toy);
    terminal.press("a");
    end(terminal);
    assertEquals(await terminal.exitCode.catch((error: unknown) => error), outcome);
    assertEquals([terminal.isClosed, toy.saved], [true, saved]);
    await terminal.text();
  }
});

Deno.test("runFullScreen lets the next key cut an animation short", async () => {
  const terminal = new MemoryTerminal(new Toy({ f: { frames: [frame("flying", FOR_EVER_MS)] } }));
  terminal.press("f");
  await terminal.waitFor("flying");
  terminal.press("a");
  await terminal.waitFor("toy:fa");
  await terminal.stop();
});

Deno.test("runFullScreen queues keys behind an animation that must finish", async () => {
  const toy = new Toy({
    f: { frames: [frame("1", 1), frame("2", 1)] },
    g: { frames: [frame("held", FOR_EVER_MS)] },
  });
  toy.finishesAnimations = true;
  const terminal = new MemoryTerminal(toy);
  terminal.press("f", "a", "g", "b");
  await terminal.waitFor("held");
  assertEquals(terminal.writes.map((write) => write.at(-1)), ["1", "2", "d"]);
  assertEquals([await terminal.stop(), toy.played], [130, "fag"]);
});

Deno.test("runFullScreen skips frames when animation is off", async () => {
  const toy = new Toy({ f: { frames: [frame("flying", FOR_EVER_MS)], done: true } });
  const terminal = new MemoryTerminal(toy, 0);
  terminal.press("f");
  assertEquals([await terminal.exitCode, terminal.writes], [0, []]);
});

Deno.test("runFullScreen shows a job's steps, and lets no stale one land", async () => {
  const late = Promise.withResolvers<void>();
  let wasAborted = false;
  async function* job(signal: AbortSignal): AsyncGenerator<Reply> {
    yield { text: ["first"] };
    await late.promise;
    wasAborted = signal.aborted;
    yield { text: ["stale"] };
  }
  const terminal = new MemoryTerminal(new Toy({ t: { job } }));
  terminal.press("t");
  await terminal.waitFor("first");
  await terminal.text();
  terminal.press("a");
  await terminal.waitFor("toy:ta");
  late.resolve();
  assertEquals([await terminal.text(), wasAborted], ["toy:ta", true]);
  await terminal.stop();
});

Deno.test("runFullScreen lets a job go on while its key stays the same", async () => {
  const late = Promise.withResolvers<void>();
  async function* job(): AsyncGenerator<Reply> {
    yield { text: ["first"] };
    await late.promise;
    yield { text: ["second"] };
  }
  const terminal = new MemoryTerminal(new Toy({ t: { job }, k: { keepsJob: true } }));
  terminal.press("t");
  await terminal.waitFor("first");
  terminal.press("k");
  await terminal.waitFor("toy:tk");
  late.resolve();
  await terminal.waitFor("toy:tk\nsecond");
  await terminal.stop();
});

Deno.test("runFullScreen takes keys during an endless job, and shows a job's refusal", async () => {
  function* endless(): Generator<Reply> {
    while (true) yield { text: ["working"] };
  }
  const refused = (): never => {
    throw new InputError("No way");
  };
  const terminal = new MemoryTerminal(new Toy({ e: { job: endless }, r: { job: refused } }));
  terminal.press("e");
  await terminal.waitFor("working");
  terminal.press("r");
  await terminal.waitFor("toy:er\nNo way");
  await terminal.stop();
});

Deno.test("runFullScreen gives a dialog every key until it closes", async () => {
  const answers = [{ name: "yes", keys: "y", label: "yes", run: (): Reply => toy.run("Y") }];
  const toy = new Toy({ d: { question: { title: "Sure", text: "Really?", answers } } });
  const terminal = new MemoryTerminal(toy);
  terminal.press("d");
  await terminal.waitFor("Really?");
  terminal.press("y", "d", "a", "escape", "b");
  assertEquals(await terminal.text(), "toy:dYdb");
  await terminal.stop();
});

Deno.test("runFullScreen has an opening question in its first frame", async () => {
  const answers = [{ name: "yes", keys: "y", label: "yes", run: (): Reply => toy.run("Y") }];
  const start = (): Reply => ({ question: { title: "Resume", text: "Go on?", answers } });
  const toy: Toy = Object.assign(new Toy(), { start });
  const terminal = new MemoryTerminal(toy);
  await terminal.waitFor("Go on?");
  assertStringIncludes(terminal.writes[0]!, "Resume");
  terminal.press("y", "a");
  await terminal.waitFor("toy:Ya");
  await terminal.stop();
});

Deno.test("runFullScreen keeps keys for a page that was asked for before the first frame", async () => {
  const toy = new Toy({ d: { question: { title: "Page", lines: ["Reading"] } } });
  const terminal = new MemoryTerminal(toy);
  terminal.press("d", "a", "b");
  await terminal.waitFor("toy:db");
  await terminal.stop();
});

Deno.test("runFullScreen opens a scene on top, and resumes the one under it", async () => {
  const inner = new Toy({ q: { done: true } }, "inner");
  inner.usesMouse = true;
  const outer = new Toy({ o: { open: () => Promise.resolve(inner) } }, "outer");
  const terminal = new MemoryTerminal(outer);
  terminal.press("o", "a");
  await terminal.waitFor("inner:a");
  assertEquals([terminal.reportsMouse, outer.saved], [true, "o"]);
  terminal.press("q");
  await terminal.waitFor("outer:o\nBack again");
  assertEquals([terminal.reportsMouse, inner.saved], [false, "aq"]);
  await terminal.stop();
});

Deno.test("runFullScreen says when the window is too small, and recovers", async () => {
  const terminal = new MemoryTerminal(new Toy());
  terminal.resize(60, 10);
  assertMatch(await terminal.text(), /too small\.\s+It is 60 x 10, and this needs 80 x 24/);
  terminal.resize(2, 1);
  await terminal.text();
  terminal.resize(80, 24);
  assertEquals(await terminal.text(), "toy:");
  await terminal.stop();
});

Deno.test("runFullScreen shows a warning once, until the next key", async () => {
  const terminal = new MemoryTerminal(new Toy());
  terminal.warnings.add("Disk full");
  assertStringIncludes(await terminal.text(), "Warning: Disk full");
  terminal.press("a");
  await terminal.text();
  terminal.warnings.add("Disk full");
  assert(!(await terminal.text()).includes("Warning"));
  await terminal.stop();
});

Deno.test("runFullScreen ticks a scene, and pauses it for a dialog, a small window and Ctrl-Z", async () => {
  const question = { title: "Page", lines: ["Reading"] };
  const interruptions: ((terminal: MemoryTerminal) => void)[] = [
    (terminal) => terminal.press("d"),
    (terminal) => terminal.resize(60, 10),
    (terminal) => terminal.send({ type: "suspend" }),
  ];
  for (const interrupt of interruptions) {
    const toy = Object.assign(new Toy({ d: { question } }), {
      tickMs: 1 as number | undefined,
      tick: () => void (toy.played += "."),
      pause: () => toy.tickMs = undefined,
    });
    const terminal = new MemoryTerminal(toy);
    await terminal.waitFor("toy:...");
    interrupt(terminal);
    await terminal.text();
    assertEquals(toy.tickMs, undefined);
    await terminal.stop();
  }
});

Deno.test("runFullScreen says so when a key or a paste is of no use, and runs none of it", async () => {
  const toy = new Toy();
  const terminal = new MemoryTerminal(toy);
  terminal.press("#");
  assertEquals(await terminal.text(), 'toy:\nUnknown key "#"');
  terminal.send({ type: "paste", text: "abc" });
  assertEquals(await terminal.text(), "toy:\nNothing here takes pasted text");
  await terminal.stop();
});
