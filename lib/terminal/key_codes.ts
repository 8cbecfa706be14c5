// deno-lint-ignore-file no-control-regex -- escape sequences are made of control characters
/** What one whole character or escape sequence means. */
import type { Key, Mouse } from "./keys.ts";

const CONTROL_KEYS: Record<string, string> = {
  "\r": "enter",
  "\n": "enter",
  "\t": "tab",
  "\b": "backspace",
  "\x7f": "backspace",
  " ": "space",
};

const SEQUENCE_KEYS: Record<string, string> = {
  A: "up",
  B: "down",
  C: "right",
  D: "left",
  H: "home",
  F: "end",
  Z: "shift+tab",
  "1~": "home",
  "7~": "home",
  "4~": "end",
  "8~": "end",
  "3~": "delete",
  "5~": "pageup",
  "6~": "pagedown",
  ...functionKeys("P Q R S"),
  // rxvt numbers the first four too, and kitty the third.
  ...functionKeys("11~ 12~ 13~ 14~ 15~ 17~ 18~ 19~ 20~"),
};
const LINUX_CONSOLE_KEYS = functionKeys("\x1b[[A \x1b[[B \x1b[[C \x1b[[D \x1b[[E");

const SHIFT = 1, CTRL = 4, CAPS_LOCK = 64, NUM_LOCK = 128;
const MODIFIERS: Record<number, string> = { 0: "", [SHIFT]: "shift+", [CTRL]: "ctrl+" };

/** kitty's keyboard protocol numbers the keypad's keys in this order. */
const NUMBERED_KEYPAD = [
  ..."0123456789./*-+",
  ..."enter = , left right up down pageup pagedown home end".split(" "),
  undefined,
  "delete",
];
const FIRST_KEYPAD_NUMBER = 57399;
const BUTTONS: Record<number, Mouse["button"]> = {
  0: "left",
  1: "middle",
  2: "right",
  64: "wheel-up",
  65: "wheel-down",
};

/** In application mode, a key of the keypad sends its character plus this. */
const KEYPAD_OFFSET = 0x40;

export function key(name: string): Key {
  return { type: "key", key: name };
}

export function decodeCharacter(character: string): Key | undefined {
  const name = CONTROL_KEYS[character];
  if (name) return key(name);
  const code = character.codePointAt(0)!;
  if (code >= 1 && code <= 26) return key(`ctrl+${String.fromCharCode(code + 96)}`);
  // U+FFFD stands for bytes that were not UTF-8.
  return /[\0-\x1f\x80-\x9f\ud800-\udfff\ufffd]/u.test(character) ? undefined : key(character);
}

export function decodeKeySequence(sequence: string): Key | undefined {
  if (sequence === "\x1bOX") return key("=");
  if (/^\x1bO[Mj-y]$/.test(sequence)) {
    const character = String.fromCharCode(sequence.charCodeAt(2) - KEYPAD_OFFSET);
    return { ...decodeCharacter(character)!, isKeypad: true };
  }
  if (sequence in LINUX_CONSOLE_KEYS) return key(LINUX_CONSOLE_KEYS[sequence]!);
  const [, number = "1", latin, modifier = "1", last] =
    /^\x1b[[O](?:(\d+)(?::\d*(?::(\d+))?)?)?(?:;(\d+))?([A-Zu~])$/.exec(sequence) ?? [];
  const held = (Number(modifier) - 1) & ~(CAPS_LOCK | NUM_LOCK);
  if (last === "u" && number !== "1") {
    return decodeNumberedKey(Number(number), Number(latin ?? number), held);
  }
  if (last === "~") return modified(SEQUENCE_KEYS[`${number}~`], held);
  return number === "1" ? modified(SEQUENCE_KEYS[last ?? ""], held) : undefined;
}

/** From F1 on. */
function functionKeys(codes: string): Record<string, string> {
  return Object.fromEntries(codes.split(" ").map((code, index) => [code, `f${index + 1}`]));
}

function modified(name: string | undefined, held: number): Key | undefined {
  return name && held in MODIFIERS ? key(MODIFIERS[held] + name) : undefined;
}

/**
 * A key of kitty's keyboard protocol means what it does in any other terminal. `latin` is what a
 * US keyboard has in its place, so that Ctrl-C works in every script.
 */
function decodeNumberedKey(code: number, latin: number, held: number): Key | undefined {
  if (held & ~(SHIFT | CTRL)) return undefined;
  const onKeypad = NUMBERED_KEYPAD[code - FIRST_KEYPAD_NUMBER];
  if (onKeypad) return modified(onKeypad, onKeypad.length === 1 || onKeypad === "enter" ? 0 : held);
  const ascii = code < 0x80 ? code : held & CTRL ? latin : undefined;
  if (ascii === undefined || ascii >= 0x80) return undefined;
  const character = String.fromCharCode(
    held & CTRL && ascii < 0x7f && ascii >= 0x40 ? ascii & 0x1f : ascii,
  );
  if (character === "\x1b") return key("escape");
  if (character === "\t" && held & SHIFT) return key("shift+tab");
  return held & CTRL && /[ -~]/.test(character) ? undefined : decodeCharacter(character);
}

/** A drag that has left the window is reported with negative coordinates. */
export function decodeMouse(sequence: string): Mouse | undefined {
  const report = /^\x1b\[<(\d+);(-?\d+);(-?\d+)([Mm])$/.exec(sequence);
  if (!report) return undefined;
  const code = Number(report[1]);
  const motionBit = 32;
  const modifierBits = 4 | 8 | 16;
  const button = BUTTONS[code & ~(motionBit | modifierBits)];
  if (!button) return undefined;
  const action = report[4] === "m" ? "release" : code & motionBit ? "drag" : "press";
  return { type: "mouse", action, button, x: Number(report[2]) - 1, y: Number(report[3]) - 1 };
}
