// deno-lint-ignore-file no-control-regex -- escape sequences are made of control characters
/** What a terminal sends only when asked: changes of focus, and keys that repeat or go up. */
import { decodeCharacter, decodeKeySequence } from "./key_codes.ts";
import type { Focus, Key, Release } from "./keys.ts";

/** kitty's keyboard protocol: the key's numbers, its modifiers, the event, and the text it types. */
const KEY_EVENT = /^\x1b\[([\d:]+);(\d*)(?::([123]))?(?:;(\d{1,7})[\d:]*)?([A-Zu~])$/;
const REPEAT = "2", RELEASE = "3";
/** Keys that type nothing are numbered from here. */
const FIRST_PRIVATE_CODE = 0xe000;
const LAST_CODE = 0x10ffff;

export function decodeFocus(sequence: string): Focus | undefined {
  if (sequence !== "\x1b[I" && sequence !== "\x1b[O") return undefined;
  return { type: "focus", hasFocus: sequence.endsWith("I") };
}

/** Any key's sequence, with or without an event in it. */
export function decodeKeyEvent(sequence: string): Key | Release | undefined {
  const [, numbers, modifiers, event, text, last] = KEY_EVENT.exec(sequence) ?? [];
  if (!numbers) return decodeKeySequence(sequence);
  if (event === RELEASE) {
    // Modifiers may have changed since it went down.
    const code = parseInt(numbers);
    const isLetter = last === "u" && code >= 0x80 && code < FIRST_PRIVATE_CODE;
    const key = isLetter ? typed(code) : decodeKeySequence(`\x1b[${numbers};1${last}`);
    return key && { type: "release", key: key.key };
  }
  const key = text
    ? typed(Number(text))
    : decodeKeySequence(`\x1b[${numbers};${modifiers || 1}${last}`);
  return key && event === REPEAT ? { ...key, isRepeat: true } : key;
}

function typed(code: number): Key | undefined {
  return code <= LAST_CODE ? decodeCharacter(String.fromCodePoint(code)) : undefined;
}
