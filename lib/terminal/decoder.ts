// deno-lint-ignore-file no-control-regex -- escape sequences are made of control characters
/** Turns what a terminal sends, cut at any points, into whole keys, clicks, pastes and replies. */
import { decodeCharacter, decodeKeySequence, decodeMouse, key } from "./key_codes.ts";
import { decodeFocus, decodeKeyEvent } from "./key_events.ts";
import type { Focus, Input, Release } from "./keys.ts";

/** What a terminal says of itself, asked or not. It is never a key. */
export interface TerminalReply {
  readonly type: "reply";
  readonly text: string;
}

export type Decoded = Input | Release | Focus | TerminalReply;

/** Of a longer paste or reply, the rest is dropped. It is more than anything accepts. */
export const LONGEST_PASTE = 2_000_000;
export const PASTE_END = "\x1b[201~";
const PASTE_START = "\x1b[200~";
const ESCAPE = "\x1b";

/** How long a lone Escape waits to see whether it begins a sequence that a slow link has split. */
const ESCAPE_WAIT_MS = 120;
/** The same for the start of an arrow key, which is also Alt and `[`, or Alt and `O`. */
const SEQUENCE_WAIT_MS = 1000;
/** After this silence in a paste, Ctrl-C alone, or an undoubted Esc, is the player's way out. */
const STALLED_PASTE_MS = 1000;

// Besides CSI and SS3: old-style mouse reports, the Linux console's function keys, and rxvt's `$`.
// A minus sign is no part of a CSI parameter, but terminals send it in mouse reports.
const WHOLE_SEQUENCE =
  /^\x1b(?:\[M[^]{3}|\[\[[A-E]|\[\d+\$|\[(?![M[])[-0-?]{0,999}[ -/]{0,2}[@-~]|O[0-9;]{0,4}[@-~])/;
const SEQUENCE_START = /^\x1b(?:\[M[^]{0,2}|\[\[|\[[-0-?]{0,999}[ -/]{0,2}|O[0-9;]{0,4})/;
/** APC, OSC and DCS. Only their third character tells them from Alt and a key. */
const STRING_START = /^\x1b(?:_G|\]\d|P[\d>!$+=|])/;
const UNDECIDED = /^\x1b[_\]P]?$/;
/** What a player can type. Only a terminal sends a longer start, so its rest is sure to come. */
const TYPABLE = /^\x1b{1,2}[_\]P[O]?$/;
/** A control character other than the terminator breaks a string off, so Ctrl-C still works. */
const STRING_END = /\x07|\x1b\\|(?=[\0-\x1a]|\x1b[^\\])/;
const ALT_KEY = /^\x1b[\t\r\b -\u{10ffff}]/u;
/** rxvt and others send Alt and an arrow or a function key as an Escape before its sequence. */
const ALT_SEQUENCE = /^\x1b\x1b(?:\[(?!200~)[\d;]*[A-H~$^@a-d]|O[A-Sa-d])/;

export class InputDecoder {
  #pending = "";
  /** The paste or the reply that has begun, and its text so far. */
  #long?: { readonly type: "paste" | "reply"; text: string; isStalled?: boolean };
  #afterReturn = false;
  #isEscapeAlone = false;

  get isInPaste(): boolean {
    return this.#long?.type === "paste";
  }

  get holdsBareEscape(): boolean {
    return this.#pending.endsWith(ESCAPE);
  }

  /** How long to wait for more before calling `flush`, if time can settle anything. */
  get waitMs(): number | undefined {
    if (this.#long) return this.isInPaste && !this.#long.isStalled ? STALLED_PASTE_MS : undefined;
    if (!TYPABLE.test(this.#pending)) return undefined;
    return /[[O]$/.test(this.#pending) ? SEQUENCE_WAIT_MS : ESCAPE_WAIT_MS;
  }

  /** Takes the next piece, and returns what it completes. */
  push(piece: string): Decoded[] {
    if (this.#long?.isStalled) {
      const name = (piece.length === 1 ? decodeCharacter(piece) : decodeKeySequence(piece))?.key;
      if (name === "ctrl+c" || name === "escape") this.#pending += PASTE_END;
      this.#long.isStalled = false;
    }
    // Where a read ends inside a sequence, the keypress library pads it with this word.
    this.#pending += piece.replace(/^(\x1b[^]{1,7}?)(?:undefined)+$/, "$1");
    return this.#takeWhile(() => !this.#isUnfinished());
  }

  /** Nothing has followed at once, so a key that comes after an Escape is not Alt and that key. */
  notePause(): void {
    this.#isEscapeAlone ||= !this.#long && this.#pending === ESCAPE;
  }

  /** Stops waiting: a lone Escape was the key itself, and Alt and a key is nothing. */
  flush(): Decoded[] {
    if (this.waitMs === undefined) return [];
    if (this.#long) {
      this.#long.isStalled = true;
      return [];
    }
    // Escape and then `[`, typed one after the other.
    if (this.#isEscapeAlone && /^\x1b[[O]$/.test(this.#pending)) {
      this.#isEscapeAlone = false;
      return [key("escape"), key(this.#cut(2)[1]!)];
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
    let pending = this.#pending;
    if (this.isInPaste) return pending !== PASTE_END && PASTE_END.startsWith(pending);
    if (this.#long) return pending === ESCAPE;
    if (!this.#isEscapeAlone && pending.startsWith(ESCAPE + ESCAPE)) pending = pending.slice(1);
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
    const alt = this.#isEscapeAlone ? null : ALT_KEY.exec(pending) ?? ALT_SEQUENCE.exec(pending);
    this.#isEscapeAlone = false;
    const [sequence = ESCAPE] = WHOLE_SEQUENCE.exec(pending) ?? SEQUENCE_START.exec(pending) ??
      STRING_START.exec(pending) ?? alt ?? [];
    this.#cut(sequence.length);
    if (sequence === ESCAPE) return key("escape");
    if (sequence === PASTE_START) this.#long = { type: "paste", text: "" };
    else if (STRING_START.test(sequence)) this.#long = { type: "reply", text: sequence };
    else if (/^\x1b\[(?:[^]*[cnty]|[^]+R|\?[^]*S|\?\d*u)$/.test(sequence)) {
      return { type: "reply", text: sequence };
    }
    return decodeMouse(sequence) ?? decodeFocus(sequence) ?? decodeKeyEvent(sequence);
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
