import { assertEquals } from "@std/assert";
import * as fc from "fast-check";
import { Keyboard } from "../../lib/terminal/keyboard.ts";
import { pause } from "../support/pty.ts";
import { cut, CUTS, nameOf, STREAMS } from "./streams.ts";

/** Through the keypress library, with each piece as one read of standard input. */
async function typed(pieces: (Uint8Array | null)[], endsAtCtrlZ = false): Promise<string[]> {
  const { read, setRaw } = Deno.stdin;
  const names: string[] = [];
  Deno.stdin.read = async (buffer) => {
    const piece = pieces.shift();
    if (piece === null) await pause(20);
    buffer.set(piece ?? []);
    return piece?.length ?? null;
  };
  await new Promise<void>((onEnd) =>
    new Keyboard({ onInput: (decoded) => names.push(nameOf(decoded)), onEnd, endsAtCtrlZ })
  );
  await pause(2);
  Object.assign(Deno.stdin, { read, setRaw });
  return names;
}

Deno.test("Keyboard gives the same keys, pastes, clicks and replies wherever bytes are cut", async () => {
  await fc.assert(
    fc.asyncProperty(STREAMS, CUTS, async ({ text, names }, sizes) => {
      assertEquals(await typed(cut(new TextEncoder().encode(text), sizes)), names);
    }),
    { seed: 5, numRuns: 30 },
  );
});

Deno.test("Keyboard takes a paste of a million characters whole", async () => {
  const text = "Привет, мир! ".repeat(80_000);
  const bytes = new TextEncoder().encode(`a\x1b[200~${text}\x1b[201~b`);
  assertEquals(await typed(cut(bytes, [4095])), ["a", `paste:${text}`, "b"]);
});

Deno.test("Keyboard reads on where an end of input is Ctrl-Z, until the ends never stop", async () => {
  const reads = () => [null, null, new TextEncoder().encode("w")];
  assertEquals((await typed(reads(), true)).slice(0, 3), ["ctrl+z", "ctrl+z", "w"]);
  assertEquals(await typed(reads()), []);
});
