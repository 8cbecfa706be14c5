/** Levels and damaged files for the tests of the formats. */
import * as fc from "fast-check";
import { InputError } from "../../../../lib/core/input_error.ts";
import { CELL_COUNT } from "../../../../lib/games/puzzle/rules/board.ts";
import type { Level } from "../../../../lib/games/puzzle/rules/level.ts";
import { cellsOf } from "../rules/scene.ts";

export function readFixture(name: string): string {
  return Deno.readTextFileSync(new URL(`../../../fixtures/puzzle/${name}`, import.meta.url));
}

export function sampleLevel(changes: Partial<Level> = {}): Level {
  const cells = cellsOf("T.F");
  return { name: "Sample", author: "Tester", hint: "Go.", difficulty: 2, cells, ...changes };
}

/** Any text that fits a field of `size` bytes, with plenty of the characters that cause trouble. */
export function anyFieldText(size: number): fc.Arbitrary<string> {
  const anyByte = fc.integer({ min: 1, max: 255 }).map((byte) => [byte]);
  const awkward = fc.constantFrom([13, 10], [10], [32], [34], [35], [92]);
  return fc.array(fc.oneof(anyByte, awkward), { maxLength: size, size: "max" }).map((parts) =>
    new TextDecoder("windows-1252").decode(Uint8Array.from(parts.flat().slice(0, size - 1)))
  );
}

/** Anything that a `.lvl` holds. */
export const anyLevel: fc.Arbitrary<Level> = fc.record({
  name: anyFieldText(31),
  author: anyFieldText(31),
  hint: anyFieldText(256),
  difficulty: fc.oneof(fc.constantFrom(0, 1, 2, 4, 8, 16), fc.nat(255)),
  cells: fc.uint8Array({ minLength: CELL_COUNT, maxLength: CELL_COUNT }),
}).map((level) => ({ ...level }));

/** `good` with a few stretches replaced, added or cut, or else bytes that never were a file. */
export function anyDamageTo(good: Uint8Array): fc.Arbitrary<Uint8Array> {
  const edit = fc.tuple(fc.nat(good.length), fc.nat(3), fc.array(fc.nat(255), { maxLength: 3 }));
  const edited = fc.array(edit, { maxLength: 4 }).map((edits) => {
    const bytes = [...good];
    for (const [start, removed, added] of edits) bytes.splice(start, removed, ...added);
    return Uint8Array.from(bytes);
  });
  const cut = fc.nat(good.length).map((length) => good.slice(0, length));
  return fc.oneof(edited, edited, cut, fc.uint8Array({ maxLength: 700, size: "max" }));
}

/** `undefined` if `read` refuses its input properly. Any other error fails the test. */
export function unlessRefused<T>(read: () => T): T | undefined {
  try {
    return read();
  } catch (error) {
    if (error instanceof InputError && /^[^\p{Cc}]+$/u.test(error.message)) return undefined;
    throw error;
  }
}
