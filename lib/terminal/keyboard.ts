// deno-lint-ignore-file no-control-regex -- escape sequences are made of control characters
/** Reading input through `@cliffy/keypress`, around its faults. */
import { Keypress, type KeyPressEvent } from "@cliffy/keypress";
import { type Decoded, InputDecoder, PASTE_END } from "./decoder.ts";

const WAIT_SLICE_MS = 20;
const READ_BYTES = 16 * 1024;

/**
 * The library drops a whole read in which an Escape is followed by one of these. And a `c` may end
 * the reply that tells keys that were typed ahead from those after it.
 */
const LAST_OF_A_READ = /\x1b(?=[\x1b\x80-\uffff])|c/;

/** Ends of input that follow each other faster than this are no key's, nor are so many in a row. */
const KEY_REPEAT_MS = 5;
const MOST_ENDS = 100;
const CTRL_Z = "\x1a";

const encoder = new TextEncoder();

export interface KeyboardOptions {
  onInput(decoded: Decoded): void;
  onEnd(): void;
  /** The least time for which what could be a key may still prove to be the start of a sequence. */
  doubtMs?(isBareEscape: boolean): number;
  /** The system turns a read that starts with Ctrl-Z into an end of input. */
  readonly endsAtCtrlZ?: boolean;
}

export class Keyboard {
  readonly #options: KeyboardOptions;
  readonly #decoder = new InputDecoder();
  readonly #utf8 = new TextDecoder();
  readonly #buffer = new Uint8Array(READ_BYTES);
  readonly #readStdin = Deno.stdin.read.bind(Deno.stdin);
  readonly #keypress = new Keypress();
  /** Read from the terminal, and not yet given to the library. */
  #unread = "";
  #lastEndAt = -Infinity;
  #timer?: ReturnType<typeof setTimeout>;

  /** A read stays pending until the input ends, so the program must exit explicitly. */
  constructor(options: KeyboardOptions) {
    this.#options = options;
    // The library leaves raw mode after every read, and keys that come just then would echo.
    Deno.stdin.setRaw = () => {};
    Deno.stdin.read = async (buffer) => {
      const count = await this.#read(buffer).catch(() => null);
      if (count !== null) return count;
      // It would parse its empty buffer without end.
      this.#keypress.dispose();
      options.onEnd();
      return null;
    };
    // A listener gets every key of a burst, whereas `for await` stalls after the first. The names
    // in its events are wrong in a burst too, so only their raw text is used.
    this.#keypress.addEventListener("keydown", (event: KeyPressEvent) => {
      this.#deliver(this.#decoder.push(event.sequence ?? ""));
    });
  }

  get hasUnread(): boolean {
    return this.#unread !== "";
  }

  stopWaiting(): void {
    clearTimeout(this.#timer);
  }

  /** Fills the library's eight bytes with whole characters, since it keeps no remainder. */
  async #read(buffer: Uint8Array): Promise<number | null> {
    while (this.#unread === "" || this.#decoder.isInPaste) {
      if (this.#unread !== "") this.#passPaste();
      else {
        const text = await this.#readText();
        if (text === undefined) return null;
        this.#unread = text;
      }
    }
    const start = this.#unread.slice(0, buffer.length + 1);
    const safe = start.slice(0, (LAST_OF_A_READ.exec(start)?.index ?? Infinity) + 1);
    // Not `encodeInto`: once it is hot, Deno 1.41's miscounts what it has read of accented text.
    const characters = [...safe];
    while (encoder.encode(characters.join("")).length > buffer.length) characters.pop();
    const piece = characters.join("");
    const bytes = encoder.encode(piece);
    this.#unread = this.#unread.slice(piece.length);
    buffer.set(bytes);
    return bytes.length;
  }

  /** Returns nothing at the end of input. */
  async #readText(): Promise<string | undefined> {
    for (let ends = 0; ends < MOST_ENDS; ends++) {
      const count = await this.#readStdin(this.#buffer);
      if (count !== null) {
        return this.#utf8.decode(this.#buffer.subarray(0, count), { stream: true });
      }
      if (!this.#options.endsAtCtrlZ) break;
      const isKey = performance.now() > this.#lastEndAt + KEY_REPEAT_MS;
      this.#lastEndAt = performance.now();
      if (isKey) return CTRL_Z;
    }
  }

  /** At eight bytes a turn of the event loop, a long paste would keep Ctrl-C waiting for minutes. */
  #passPaste(): void {
    const end = this.#unread.indexOf(PASTE_END);
    const text = this.#unread.slice(0, end < 0 ? Infinity : end + PASTE_END.length);
    this.#unread = this.#unread.slice(text.length);
    this.#deliver(this.#decoder.push(text));
  }

  #deliver(decoded: readonly Decoded[]): void {
    this.stopWaiting();
    if (this.#decoder.waitMs !== undefined) this.#awaitRest(0);
    for (const each of decoded) this.#options.onInput(each);
  }

  /**
   * Waits in slices. After a stall, such as a slow disk, one long timer would fire before the read
   * that holds the rest of a sequence, and an arrow key would become Escape.
   */
  #awaitRest(waitedMs: number): void {
    this.#timer = setTimeout(() => {
      if (this.#unread !== "") return this.#awaitRest(waitedMs);
      this.#decoder.notePause();
      const { isInPaste, holdsBareEscape, waitMs = 0 } = this.#decoder;
      const doubtMs = isInPaste ? 0 : this.#options.doubtMs?.(holdsBareEscape) ?? 0;
      const waited = waitedMs + WAIT_SLICE_MS;
      if (waited >= Math.max(waitMs, doubtMs)) this.#deliver(this.#decoder.flush());
      else if (doubtMs < Infinity) this.#awaitRest(waited);
    }, WAIT_SLICE_MS);
  }
}
