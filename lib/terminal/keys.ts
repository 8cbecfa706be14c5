// deno-lint-ignore-file no-control-regex -- escape sequences are made of control characters
/** Turns the pieces that the keypress library delivers into whole keys and clicks. */
import type { Point } from "../core/grid.ts";

export interface Key {
  readonly type: "key";
  /**
   * The character typed, or one of: space, enter, escape, tab, backspace, delete, up, down, left,
   * right, home, end, pageup, pagedown. `shift+` or `ctrl+` may come first: `ctrl+r`, `shift+tab`.
   */
  readonly key: string;
}

export interface Mouse extends Point {
  readonly type: "mouse";
  readonly action: "press" | "drag" | "release";
  readonly button: "left" | "middle" | "right" | "wheel-up" | "wheel-down";
}

/** Text that was pasted, with `\n` between its lines. It is never taken for keys. */
export interface Paste {
  readonly type: "paste";
  readonly text: string;
}

export type Input = Key | Mouse | Paste;

/** A key or a button going down. */
export function isPress(input: Input): boolean {
  return input.type === "mouse" ? input.action === "press" : input.type === "key";
}

/** The character that a key types, if it types one. */
export function typedCharacter(input: Input): string | undefined {
  if (input.type !== "key") return undefined;
  if (input.key === "space") return " ";
  return [...input.key].length === 1 ? input.key : undefined;
}

const ESCAPE = "\x1b";

/** How long a lone Escape waits to see whether it begins a sequence that a slow link has split. */
const ESCAPE_WAIT_MS = 120;
const SEQUENCE_WAIT_MS = 1000;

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

// Besides CSI and SS3: old-style mouse reports, and the Linux console's function keys.
const WHOLE_SEQUENCE = /^\x1b(?:\[M[^]{3}|\[\[[A-E]|\[(?![M[])[0-?]{0,32}[$@-~]|O[0-9;]{0,4}[@-~])/;
const SEQUENCE_START = /^\x1b(?:\[M[^]{0,2}|\[\[|\[[0-?]{0,32}|O[0-9;]{0,4})?/;

/**
 * The library reads eight bytes at a time and keeps no remainder, so its key names cannot be
 * trusted in a burst. This rejoins the raw `sequence` of its events, and decodes that.
 */
export class InputDecoder {
  #pending = "";
  #afterReturn = false;

  /** Takes the `sequence` of one event, and returns the inputs that it completes. */
  push(sequence: string): Input[] {
    if (sequence.startsWith(ESCAPE)) {
      // Where a read ends inside a sequence, the library pads it with this word.
      sequence = sequence.replace(/(?:undefined)+$/, "");
      const isAltKey = /^\x1b[^\0-\x1f[O]$/u.test(sequence);
      if (isAltKey) return this.flush();
    }
    this.#pending += sequence;
    const inputs: Input[] = [];
    while (this.#pending !== "" && !this.#isUnfinished()) {
      const input = this.#pending.startsWith(ESCAPE) ? this.#takeSequence() : this.#takeCharacter();
      if (input) inputs.push(input);
    }
    return inputs;
  }

  /** How long to wait for more before calling `flush`, if anything is unfinished. */
  get waitMs(): number | undefined {
    if (this.#pending === "") return undefined;
    return this.#pending === ESCAPE ? ESCAPE_WAIT_MS : SEQUENCE_WAIT_MS;
  }

  /** Stops waiting: a lone Escape was the key itself, and half a sequence is nothing. */
  flush(): Input[] {
    const wasEscape = this.#pending === ESCAPE;
    this.#pending = "";
    return wasEscape ? [key("escape")] : [];
  }

  #isUnfinished(): boolean {
    const isHalfCharacter = /^[\ud800-\udbff]$/.test(this.#pending);
    return isHalfCharacter || SEQUENCE_START.exec(this.#pending)?.[0] === this.#pending;
  }

  #takeSequence(): Input | undefined {
    const [sequence] = WHOLE_SEQUENCE.exec(this.#pending) ?? SEQUENCE_START.exec(this.#pending)!;
    this.#pending = this.#pending.slice(sequence.length);
    this.#afterReturn = false;
    if (sequence === ESCAPE) return key("escape");
    return decodeMouse(sequence) ?? decodeKeySequence(sequence);
  }

  #takeCharacter(): Input | undefined {
    const character = String.fromCodePoint(this.#pending.codePointAt(0)!);
    this.#pending = this.#pending.slice(character.length);
    const endsPastedLine = character === "\n" && this.#afterReturn;
    this.#afterReturn = character === "\r";
    return endsPastedLine ? undefined : decodeCharacter(character);
  }
}

function key(name: string): Key {
  return { type: "key", key: name };
}

function decodeCharacter(character: string): Key | undefined {
  const name = CONTROL_KEYS[character];
  if (name) return key(name);
  const code = character.codePointAt(0)!;
  if (code >= 1 && code <= 26) return key(`ctrl+${String.fromCharCode(code + 96)}`);
  // U+FFFD is what is left of a character that was split between two reads.
  return /[\0-\x1f\x80-\x9f\ud800-\udfff\ufffd]/u.test(character) ? undefined : key(character);
}

function decodeKeySequence(sequence: string): Key | undefined {
  if (sequence === "\x1bOM") return key("enter");
  const [, number = "1", modifier = "1", last] =
    /^\x1b[[O](\d+)?(?:;(\d+))?([A-Z~])$/.exec(sequence) ?? [];
  const name = last === "~"
    ? SEQUENCE_KEYS[`${number}~`]
    : number === "1" && SEQUENCE_KEYS[last ?? ""];
  const prefix = MODIFIERS[modifier];
  return name && prefix !== undefined ? key(prefix + name) : undefined;
}

function decodeMouse(sequence: string): Mouse | undefined {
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
