import { assert, assertEquals } from "@std/assert";
import type { Scene } from "../../lib/shell/scene.ts";
import { pause } from "../support/pty.ts";
import { MemoryTerminal } from "./memory_terminal.ts";

/** Well over a beat. */
const QUIET_MS = 450;

function sea(moves = true) {
  const scene = {
    saves: 0,
    commands: [],
    save: () => void scene.saves++,
    draw(screen) {
      screen.picture.moves = moves;
      screen.write(0, 0, `beat ${screen.look.beat}.`);
    },
  } satisfies Scene & { saves: number };
  return scene;
}

async function standsStill(terminal: MemoryTerminal): Promise<boolean> {
  const before = await terminal.text();
  await pause(QUIET_MS);
  return before === await terminal.text();
}

Deno.test("art moves only while the window has the focus, and nothing is saved for it", async () => {
  const scene = sea();
  const terminal = new MemoryTerminal(scene);
  await terminal.waitFor("beat 1.");
  const { saves } = scene;
  await terminal.waitFor("beat 2.");
  assertEquals([scene.saves, terminal.reports.focus], [saves, true]);
  terminal.send({ type: "focus", hasFocus: false });
  assert(await standsStill(terminal));
  terminal.send({ type: "focus", hasFocus: true });
  await terminal.waitFor("beat 3.");
  await terminal.stop();
});

Deno.test("there is no beat for still art, without animation, or while the terminal lags", async () => {
  const terminals = [
    new MemoryTerminal(sea(false)),
    new MemoryTerminal(sea(), 0),
    new MemoryTerminal(sea()),
  ];
  terminals[2]!.caughtUp = () => new Promise(() => {});
  await terminals[2]!.waitFor("beat");
  assertEquals(await Promise.all(terminals.map(standsStill)), [true, true, true]);
  for (const terminal of terminals) await terminal.stop();
});
