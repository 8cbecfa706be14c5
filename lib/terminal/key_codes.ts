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

// deno-fmt-ignore
const SEQUENCE_KEYS: Record<string, string> = {
  A: "up", B: "down", C: "right", D: "left", H: "home", F: "end", Z: "shift+tab",
  "1~": "home", "7~": "home", "4~": "end", "8~": "end", "3~": "delete",
  "5~": "pageup", "6~": "pagedown",
};
const MODIFIERS: Record<string, string> = { "1": "", "2": "shift+", "5": "ctrl+" };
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
  const [, number = "1", modifier = "1", last] =
    /^\x1b[[O](\d+)?(?:;(\d+))?([A-Z~])$/.exec(sequence) ?? [];
  const name = last === "~"
    ? SEQUENCE_KEYS[`${number}~`]
    : number === "1" && SEQUENCE_KEYS[last ?? ""];
  const prefix = MODIFIERS[modifier];
  return name && prefix !== undefined ? key(prefix + name) : undefined;
}

export function decodeMouse(sequence: string): Mouse | undefined {
  const report = /^\x1b\[<(\d+);(\d+);(\d+)([Mm])$/.exec(sequence);
  if (!report) return undefined;
  const code = Number(report[1]);
  const motionBit = 32;
  const modifierBits = 4 | 8 | 16;
  const button = BUTTONS[code & ~(motionBit | modifierBits)];
  if (!button) return undefined;
  const action = report[4] === "m" ? "release" : code & motionBit ? "drag" : "press";
  return { type: "mouse", action, button, x: Number(report[2]) - 1, y: Number(report[3]) - 1 };
}
