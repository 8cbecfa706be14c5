import { assert, assertEquals } from "@std/assert";
import * as fc from "fast-check";
import { InputDecoder, LONGEST_PASTE } from "../../lib/terminal/decoder.ts";
import { typedCharacter } from "../../lib/terminal/keys.ts";
import { cut, CUTS, nameOf, STREAMS } from "./streams.ts";

/** Each argument is the `sequence` of one event of the keypress library. */
function decode(...sequences: string[]): string[] {
  const decoder = new InputDecoder();
  return [...sequences.flatMap((sequence) => decoder.push(sequence)), ...decoder.flush()].map(
    nameOf,
  );
}

Deno.test("InputDecoder reads a third quick left arrow as left, not as d", () => {
  assertEquals(decode("\x1b[D", "\x1b[D", "\x1b[undefined", "D"), ["left", "left", "left"]);
  assertEquals(decode("\x1b[D", "\x1b[D", "\x1b", "[", "D"), ["left", "left", "left"]);
});

Deno.test("InputDecoder rejoins a sequence wherever the library padded it", () => {
  assertEquals(decode("\x1bOundefined", "A"), ["up"]);
  assertEquals(decode("\x1b[3undefined", "~"), ["delete"]);
  assertEquals(decode("\x1b[1;undefined", "5", "D"), ["ctrl+left"]);
  assertEquals(decode("\x1b[1;5undefined", "C", "x"), ["ctrl+right", "x"]);
  assertEquals(decode(..."undefined").join(""), "undefined");
});

Deno.test("InputDecoder rejoins a mouse report that comes a character at a time", () => {
  const report = (rest: string): string[] => decode("\x1b[<", ...rest);
  assertEquals(report("0;112;5Mw"), ["left press 111,4", "w"]);
  assertEquals(report("2;1;1m"), ["right release 0,0"]);
  assertEquals(report("32;3;4M"), ["left drag 2,3"]);
  assertEquals(report("81;3;4M"), ["wheel-down press 2,3"]);
  assertEquals(report("35;3;4M"), []);
});

Deno.test("InputDecoder makes nothing of unknown sequences, and keeps the key after", () => {
  const unknown = ["[20~", "OP", "[1;2P", "[[A", "[2~", "[1;3A", "[I", "[M wd", "[7$"];
  for (const rest of unknown) assertEquals(decode("\x1b", ...rest, "w"), ["w"], rest);
  assertEquals(decode("\x1bd", "w"), ["w"], "Alt-d");
});

Deno.test("InputDecoder drops zero bytes and the remains of a split character", () => {
  assertEquals(decode(..."\0".repeat(8), "\ufffd", "\ufffd", "é"), ["é"]);
  assertEquals(decode("\ud83d", "\ude42", "\ud83d", "a"), ["🙂", "a"]);
});

Deno.test("InputDecoder holds a lone Escape briefly, and half a sequence for longer", () => {
  const decoder = new InputDecoder();
  assertEquals(decoder.push("\x1b"), []);
  const escapeWait = decoder.waitMs!;
  assertEquals(decoder.flush().map(nameOf), ["escape"]);
  assertEquals(decoder.waitMs, undefined);
  decoder.push("\x1b[1undefined");
  assert(decoder.waitMs! > escapeWait);
  assertEquals([...decoder.flush(), ...decoder.push("A")].map(nameOf), ["A"]);
});

Deno.test("InputDecoder tells Escape from the sequence or control key after it", () => {
  assertEquals(decode("\x1b\x1b[A"), ["escape", "up"]);
  assertEquals(decode("\x1b\x03"), ["escape", "ctrl+c"]);
  assertEquals(decode("\x1b[\x03"), ["ctrl+c"]);
});

Deno.test("InputDecoder takes a pasted CR LF for one Enter", () => {
  assertEquals(decode(..."a\r\n\r\r\n\n"), ["a", "enter", "enter", "enter", "enter"]);
});

Deno.test("InputDecoder tells Alt and a key from Escape and then that key", () => {
  for (const key of ["x", "]", "[", "P", "\r"]) {
    const decoder = new InputDecoder();
    decoder.push("\x1b");
    decoder.notePause();
    const typed = [...decoder.push(key), ...decoder.flush()].map(nameOf);
    assertEquals([typed, decode("\x1b", key)], [["escape", ...decode(key)], []]);
  }
});

Deno.test("InputDecoder reads the keypad in application mode", () => {
  const keys = decode(...[..."pqrstuvwxyjkmnoXM"].map((last) => `\x1bO${last}`));
  assertEquals(keys, [..."0123456789*+-./=", "enter"]);
});

Deno.test("InputDecoder gives a paste its lines, a limit, and an end if none comes", () => {
  assertEquals(decode("\x1b[200~a\rb\r\nc\x1b[201~"), ["paste:a\nb\nc"]);
  assertEquals(decode("\x1b[200~", "cut short"), ["paste:cut short"]);
  const [huge, after] = decode("\x1b[200~", "x".repeat(LONGEST_PASTE + 9), "\x1b[201~w");
  assertEquals([huge!.length, after], ["paste:".length + LONGEST_PASTE, "w"]);
});

Deno.test("InputDecoder lets Ctrl-C break off a reply that never ends", () => {
  assertEquals(decode("\x1b]11;rgb\x03w").slice(1), ["ctrl+c", "w"]);
});

Deno.test("InputDecoder gives the same keys, pastes, clicks and replies however they are cut", () => {
  fc.assert(
    fc.property(STREAMS, CUTS, ({ text, names }, sizes) => {
      assertEquals(decode(...cut(text, sizes)), names);
    }),
    { seed: 3, numRuns: 500 },
  );
});

Deno.test("typedCharacter gives characters and the space, but no named key", () => {
  const typed = ["a", "space", "🙂", "up"].map((key) => typedCharacter({ type: "key", key }));
  assertEquals(typed, ["a", " ", "🙂", undefined]);
});
