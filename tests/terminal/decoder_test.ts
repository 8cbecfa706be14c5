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
  const unknown = ["[24~", "[1;3P", "[2~", "[1;3A", "[M wd", "[7$"];
  for (const rest of unknown) assertEquals(decode("\x1b", ...rest, "w"), ["w"], rest);
  assertEquals(decode("\x1bd", "w"), ["w"], "Alt-d");
});

Deno.test("InputDecoder drops zero bytes and the remains of a split character", () => {
  assertEquals(decode(..."\0".repeat(8), "\ufffd", "\ufffd", "é"), ["é"]);
  assertEquals(decode("\ud83d", "\ude42", "\ud83d", "a"), ["🙂", "a"]);
});

Deno.test("InputDecoder holds a lone Escape briefly, and Alt and [ for longer", () => {
  const decoder = new InputDecoder();
  assertEquals(decoder.push("\x1b"), []);
  const escapeWait = decoder.waitMs!;
  assertEquals(decoder.flush().map(nameOf), ["escape"]);
  assertEquals(decoder.waitMs, undefined);
  decoder.push("\x1b[undefined");
  assert(decoder.waitMs! > escapeWait);
  assertEquals([...decoder.flush(), ...decoder.push("A")].map(nameOf), ["A"]);
});

Deno.test("InputDecoder tells Escape from the sequence or control key after it", () => {
  const decoder = new InputDecoder();
  decoder.push("\x1b");
  decoder.notePause();
  assertEquals(decoder.push("\x1b[A").map(nameOf), ["escape", "up"]);
  assertEquals(decode("\x1b\x1b"), ["escape", "escape"]);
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

Deno.test("InputDecoder gives a paste its lines and a limit", () => {
  assertEquals(decode("\x1b[200~a\rb\r\nc\x1b[201~"), ["paste:a\nb\nc"]);
  const [huge, after] = decode("\x1b[200~", "x".repeat(LONGEST_PASTE + 9), "\x1b[201~w");
  assertEquals([huge!.length, after], ["paste:".length + LONGEST_PASTE, "w"]);
});

/** A silence of any length follows each piece. */
function decodeSlowly(...pieces: string[]): string[] {
  const decoder = new InputDecoder();
  return pieces.flatMap((piece) => {
    const decoded = decoder.push(piece);
    decoder.notePause();
    return [...decoded, ...decoder.flush()];
  }).map(nameOf);
}

Deno.test("InputDecoder makes no keys of what a terminal has begun, however long it stalls", () => {
  const sent = ["\x1b[?62;4;22c", "\x1bP>|kitty(0.26.5)\x1b\\", "\x1b[<32;-5;20M", "\x1b[1;5D"];
  for (const text of [...sent, "\x1b[200~quit\x1b[201~"]) {
    assertEquals(decodeSlowly(text.slice(0, 3), ...text.slice(3), "w"), decode(text, "w"));
  }
});

Deno.test("InputDecoder lets Ctrl-C or Esc end a paste that has stalled", () => {
  assertEquals(decodeSlowly("\x1b[200~cut", "\x03"), ["paste:cut", "ctrl+c"]);
  assertEquals(decodeSlowly("\x1b[200~cut", "\x1b[27u", "w"), ["paste:cut", "escape", "w"]);
  assertEquals(decodeSlowly("\x1b[200~a", "\x03b", "\x1b[201~"), ["paste:a\x03b"]);
});

Deno.test("InputDecoder reads kitty's keyboard protocol as the keys of any terminal", () => {
  const keys = {
    "27;129u": "escape",
    "91;5u": "escape",
    "122;69u": "ctrl+z",
    "115:83;6u": "ctrl+s",
    "99::106;5u": "ctrl+c",
    "1103::122;5u": "ctrl+z",
    "104;5u": "backspace",
    "127;2u": "backspace",
    "13;2u": "enter",
    "32;2u": "space",
    "9;2u": "shift+tab",
    "1;129A": "up",
    "1;194A": "shift+up",
    "3;65~": "delete",
    "57407;129u": "8",
    "57414u": "enter",
    "57417u": "left",
    "57426u": "delete",
  };
  for (const [rest, name] of Object.entries(keys)) {
    assertEquals(decode(`\x1b[${rest}`), [name], rest);
  }
  for (const rest of ["100;3u", "99;9u", "49;5u", "57376u", "57425u", "99999999999u", "u"]) {
    assertEquals(decode(`\x1b[${rest}`), [], rest);
  }
});

Deno.test("InputDecoder reads function keys as each terminal sends them", () => {
  const firstFive = {
    xterm: "OP OQ OR OS [15~",
    rxvt: "[11~ [12~ [13~ [14~ [15~",
    linux: "[[A [[B [[C [[D [[E",
    kitty: "[P [Q [13~ [S [15~",
    "kitty 0.26": "[P [Q [R [S [15~",
    "kitty with Num Lock": "[1;129P [1;129Q [13;129~ [1;129S [15;129~",
  };
  for (const [terminal, codes] of Object.entries(firstFive)) {
    const sent = `${codes} [17~ [18~ [19~ [20~`.split(" ").map((code) => `\x1b${code}`).join("");
    assertEquals(decode(sent).join(" "), "f1 f2 f3 f4 f5 f6 f7 f8 f9", terminal);
  }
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
