import { assertEquals } from "@std/assert";
import type { Scene } from "../../lib/shell/scene.ts";
import type { TerminalEvent } from "../../lib/terminal/terminal.ts";
import { MemoryTerminal } from "./memory_terminal.ts";
import { Toy } from "./toy.ts";

const DOWN: TerminalEvent = { type: "key", key: "a", willRelease: true };
const REPEAT: TerminalEvent = { ...DOWN, isRepeat: true };
const UP: TerminalEvent = { type: "release", key: "a" };
const AWAY: TerminalEvent = { type: "focus", hasFocus: false };
const ASK: TerminalEvent = { type: "key", key: "?" };

async function play(...events: TerminalEvent[]) {
  const calls: string[] = [];
  const scene: Scene = {
    help: { title: "Help", about: [] },
    commands: [{
      name: "a",
      keys: "a",
      run: () => void calls.push("run"),
      hold: (isDown) => calls.push(isDown ? "down" : "up"),
    }],
    focus: (hasFocus) => void calls.push(hasFocus ? "back" : "away"),
    draw() {},
  };
  const terminal = new MemoryTerminal(scene);
  for (const event of events) {
    terminal.send(event);
    await terminal.text();
  }
  await terminal.stop();
  return { calls: calls.join(" "), reports: terminal.reports };
}

Deno.test("a command that can be held runs once, and hears its key go up", async () => {
  assertEquals(await play(DOWN, REPEAT, { type: "release", key: "b" }, REPEAT, UP, UP), {
    calls: "run down up",
    reports: { focus: true, releases: true },
  });
});

Deno.test("nothing is held where the terminal reports no releases", async () => {
  const tap: TerminalEvent = { type: "key", key: "a" };
  assertEquals((await play(tap, tap)).calls, "run run");
});

Deno.test("a held key is let go when it can no longer be followed", async () => {
  assertEquals((await play(DOWN, { type: "suspend" })).calls, "run down up");
  assertEquals((await play(DOWN, AWAY, AWAY, REPEAT)).calls, "run down up away back run down");
  assertEquals(await play(DOWN, ASK, UP), {
    calls: "run down up",
    reports: { focus: true, releases: false },
  });
});

Deno.test("a scene that asks for neither gets no release and no focus", async () => {
  const toy = new Toy();
  const terminal = new MemoryTerminal(toy);
  for (const event of [DOWN, UP, AWAY]) terminal.send(event);
  await terminal.waitFor("toy:a");
  await terminal.stop();
  assertEquals([toy.played, terminal.reports], ["a", { focus: false, releases: false }]);
});
