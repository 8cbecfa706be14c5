// deno-lint-ignore-file no-control-regex -- escape sequences are made of control characters
/** Turns what a terminal sends, cut at any points, into whole keys, clicks, pastes and replies. */
import { decodeCharacter, decodeKeySequence, decodeMouse, key } from "./key_codes.ts";
import type { Input } from "./keys.ts";

/** What a terminal says of itself, asked or not. It is never a key. */
export interface TerminalReply {
  readonly type: "reply";
  readonly text: string;
}

export type Decoded = Input | TerminalReply;

/** Of a longer paste or reply, the rest is dropped. It is more than anything accepts. */
export const LONGEST_PASTE = 2_000_000;
export const PASTE_END = "\x1b[201~";
const PASTE_START = "\x1b[200~";
const ESCAPE = "\x1b";

/** How long a lone Escape waits to see whether it begins a sequence that a slow link has split. */
const ESCAPE_WAIT_MS = 120;
const SEQUENCE_WAIT_MS = 1000;
const PASTE_WAIT_MS = 5000;

// Besides CSI and SS3: old-style mouse reports, the Linux console's function keys, and rxvt's `$`.
const WHOLE_SEQUENCE =
  /^\x1b(?:\[M[^]{3}|\[\[[A-E]|\[\d+\$|\[(?![M[])[0-?]{0,999}[ -/]{0,2}[@-~]|O[0-9;]{0,4}[@-~])/;
const SEQUENCE_START = /^\x1b(?:\[M[^]{0,2}|\[\[|\[[0-?]{0,999}[ -/]{0,2}|O[0-9;]{0,4})/;
/** APC, OSC and DCS. Only their third character tells them from Alt and a key. */
const STRING_START = /^\x1b(?:_G|\]\d|P[\d>!$+=|])/;
const UNDECIDED = /^\x1b[_\]P]?$/;
/** A control character other than the terminator breaks a string off, so Ctrl-C still works. */
const STRING_END = /\x07|\x1b\\|(?=[\0-\x1a]|\x1b[^\\])/;
const ALT_KEY = /^\x1b[\t\r\b -\u{10ffff}]/u;

export class InputDecoder {
  #pending = "";
  /** The paste or the reply that has begun, and its text so far. */
  #long?: { readonly type: "paste" | "reply"; text: string };
  #afterReturn = false;
  #isEscapeAlone = false;

  get isInPaste(): boolean {
    return this.#long?.type === "paste";
  }

  /** How long to wait for more before calling `flush`, if anything is unfinished. */
  get waitMs(): number | undefined {
    if (this.#long) return this.isInPaste ? PASTE_WAIT_MS : SEQUENCE_WAIT_MS;
    if (this.#pending === "") return undefined;
    return UNDECIDED.test(this.#pending) ? ESCAPE_WAIT_MS : SEQUENCE_WAIT_MS;
  }

  /** Takes the next piece, and returns what it completes. */
  push(piece: string): Decoded[] {
    // Where a read ends inside a sequence, the keypress library pads it with this word.
    this.#pending += piece.replace(/^(\x1b[^]{1,7}?)(?:undefined)+$/, "$1");
    return this.#takeWhile(() => !this.#isUnfinished());
  }

  /** Nothing has followed at once, so a key that comes after an Escape is not Alt and that key. */
  notePause(): void {
    this.#isEscapeAlone ||= this.#pending === ESCAPE;
  }

  /** Stops waiting: a lone Escape was the key itself, and half a sequence is nothing. */
  flush(): Decoded[] {
    if (this.#long) this.#pending += this.isInPaste ? PASTE_END : "\x07";
    else if (!UNDECIDED.test(this.#pending)) {
      // Escape and then `[`, typed one after the other.
      const wasTyped = this.#isEscapeAlone && this.#pending.length === 2;
      const keys = wasTyped ? [key("escape"), key(this.#pending[1]!)] : [];
      this.#pending = "";
      this.#isEscapeAlone = false;
      return keys;
    }
    return this.#takeWhile(() => true);
  }

  #takeWhile(mayTake: () => boolean): Decoded[] {
    const decoded: Decoded[] = [];
    while (this.#pending !== "" && mayTake()) {
      const next = this.#take();
      if (next) decoded.push(next);
    }
    return decoded;
  }

  #isUnfinished(): boolean {
    const pending = this.#pending;
    if (this.isInPaste) return pending !== PASTE_END && PASTE_END.startsWith(pending);
    if (this.#long) return pending === ESCAPE;
    if (UNDECIDED.test(pending) || /^\x1b?[\ud800-\udbff]$/.test(pending)) return true;
    return SEQUENCE_START.exec(pending)?.[0] === pending && !WHOLE_SEQUENCE.test(pending);
  }

  #take(): Decoded | undefined {
    if (this.#long) return this.#takeLong(this.#long);
    const afterReturn = this.#afterReturn;
    this.#afterReturn = this.#pending.startsWith("\r");
    if (this.#pending.startsWith(ESCAPE)) return this.#takeSequence();
    const character = this.#cut(String.fromCodePoint(this.#pending.codePointAt(0)!).length);
    return character === "\n" && afterReturn ? undefined : decodeCharacter(character);
  }

  #takeSequence(): Decoded | undefined {
    const pending = this.#pending;
    const alt = this.#isEscapeAlone ? null : ALT_KEY.exec(pending);
    this.#isEscapeAlone = false;
    const [sequence = ESCAPE] = WHOLE_SEQUENCE.exec(pending) ?? SEQUENCE_START.exec(pending) ??
      STRING_START.exec(pending) ?? alt ?? [];
    this.#cut(sequence.length);
    if (sequence === ESCAPE) return key("escape");
    if (sequence === PASTE_START) this.#long = { type: "paste", text: "" };
    else if (STRING_START.test(sequence)) this.#long = { type: "reply", text: sequence };
    else if (/^\x1b\[[^]*[cntyRS]$/.test(sequence)) return { type: "reply", text: sequence };
    return decodeMouse(sequence) ?? decodeKeySequence(sequence);
  }

  /** Takes up to the next Escape, which may begin the end, or else takes the end. */
  #takeLong(long: { type: "paste" | "reply"; text: string }): Decoded | undefined {
    const isPaste = long.type === "paste";
    const end = (isPaste ? /\x1b\[201~/ : STRING_END).exec(this.#pending);
    if (end?.index !== 0) {
      const nextEscape = this.#pending.indexOf(ESCAPE, 1);
      const part = this.#cut(end?.index ?? (nextEscape < 0 ? Infinity : nextEscape));
      long.text += part.slice(0, LONGEST_PASTE - long.text.length);
      return undefined;
    }
    this.#long = undefined;
    const ending = this.#cut(end[0].length);
    const text = isPaste ? long.text.replace(/\r\n?/g, "\n") : long.text + ending;
    return { type: long.type, text };
  }

  #cut(length: number): string {
    const taken = this.#pending.slice(0, length);
    this.#pending = this.#pending.slice(taken.length);
    return taken;
  }
}
