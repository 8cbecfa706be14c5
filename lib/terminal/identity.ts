/** The first questions to a terminal, which harm none: who it is, and how it treats text and keys. */
import { type KnownTerminal, type Quirk, recognize } from "./known_terminals.ts";
import type { Terminal } from "./terminal.ts";

const VERSION_QUERY = "\x1b[>0q";
const KEYBOARD_QUERY = "\x1b[?u";
/** One of each kind of sign that we draw. East Asian terminals may give them two columns. */
const SAMPLE = "─▀·→";
const WIDTH_QUERY = `\r${SAMPLE}\x1b[6n`;
/** In a narrower window, the sample may wrap. */
const FEWEST_COLUMNS = 16;
const WIPE_LINE = "\r\x1b[K";
const LONGEST_VERSION = 60;

/** How our signs come out. They are garbled in a terminal that does not read UTF-8. */
export type Signs = "narrow" | "wide" | "garbled";

export class Identity {
  isAnswered = false;
  /** Its name and release, in its own words. */
  version?: string;
  /** Its level as a DEC terminal, and then its features. */
  attributes: readonly number[] = [];
  known?: KnownTerminal;
  signs?: Signs;
  readonly #variable: (name: string) => string | undefined;
  #hasKeyboardProtocol = false;
  #isMeasuring = false;

  constructor(variable: (name: string) => string | undefined) {
    this.#variable = variable;
  }

  /** It stays the same from one release of the terminal to the next. */
  get name(): string {
    return this.known?.name ?? this.version?.replace(/[ (]*\d.*/, "") ??
      `${this.#variable("TERM") ?? "unnamed"} ${this.attributes.join(";")}`.trim();
  }

  /** A multiplexer offers it even inside a terminal that lacks it, and then Esc comes bare. */
  get hasNumberedKeys(): boolean {
    return this.#hasKeyboardProtocol && !this.has("multiplexer");
  }

  has(quirk: Quirk): boolean {
    return this.known?.quirks?.includes(quirk) ?? false;
  }

  /** `frame` goes in the same write. A terminal that never answers never resolves this. */
  async ask(terminal: Terminal, { isAscii = false, frame = "" }): Promise<void> {
    this.#isMeasuring = !isAscii && terminal.size().width >= FEWEST_COLUMNS;
    const width = this.#isMeasuring ? WIDTH_QUERY : "";
    await terminal.ask(VERSION_QUERY + KEYBOARD_QUERY + width + WIPE_LINE + frame);
    const { version, attributes } = this;
    this.known = recognize({ version, attributes, variable: this.#variable });
    this.isAnswered = true;
  }

  take(reply: string): void {
    if (this.isAnswered) return;
    const form = reply.slice(1);
    const numbers = form.match(/\d+/g)?.map(Number) ?? [];
    if (form.startsWith("P>|")) this.version = /[ -~]*/.exec(form.slice(3, LONGEST_VERSION))![0];
    else if (/^\[\?\d*u/.test(form)) this.#hasKeyboardProtocol = true;
    else if (/^\[\?[\d;]*c/.test(form)) this.attributes = numbers;
    else if (/^\[\d+;\d+R/.test(form) && this.#isMeasuring) {
      const each = (numbers[1]! - 1) / SAMPLE.length;
      this.signs = each <= 1 ? "narrow" : each <= 2 ? "wide" : "garbled";
    }
  }
}
