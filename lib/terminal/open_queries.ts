/** Every terminal answers this, and in order, so its reply says that all before it has been read. */
export const LAST_QUERY = "\x1b[c";
// deno-lint-ignore no-control-regex
const LAST_REPLY = /\x1b\[\?[\d;]*c/g;

/** Only a terminal that never answers takes this long. */
const PATIENCE_MS = 1000;
/** One that has answered before gets longer, and the time that a modem would need for the output. */
const LINK_PATIENCE_MS = 2000;
const SLOWEST_BYTES_A_MS = 5;
/** A terminal that has never answered is not expected to, after this. */
const LATEST_REPLY_MS = 5000;
/** How long Esc waits meanwhile, in case it is the start of the first reply. */
const FIRST_REPLY_GAP_MS = 500;

interface Query {
  /** Written since the query before it. */
  readonly bytes: number;
  onReply(): void;
}

/** The queries whose replies are still on their way. */
export class OpenQueries {
  wasEverAnswered = false;
  readonly #open: Query[] = [];
  /** When the wait for the oldest began. */
  #since = 0;
  #onProgress: (() => void)[] = [];

  /** Resolves with the reply, if one ever comes. */
  add(bytes: number): Promise<void> {
    if (this.#open.length === 0) this.#since = performance.now();
    return new Promise((onReply) => this.#open.push({ bytes, onReply }));
  }

  /** Returns the rest of the text. A multiplexer may answer in the middle of a paste. */
  take(text: string): string {
    return text.replace(LAST_REPLY, () => {
      this.wasEverAnswered = true;
      this.#open.shift()?.onReply();
      this.renew();
      return "";
    });
  }

  /** Starts the wait afresh. */
  renew(): void {
    this.#since = performance.now();
    this.#onProgress.splice(0).forEach((call) => call());
  }

  /** After a hang-up nothing more will come, and during Ctrl-Z it goes to the shell. */
  abandon(): void {
    this.#open.length = 0;
    this.renew();
  }

  /** The output before them, which the terminal is not known to have read. */
  get unreadBytes(): number {
    return this.#open.reduce((sum, { bytes }) => sum + bytes, 0);
  }

  /** A terminal that is known to answer owes a reply, and has not been given up. */
  get isAwaited(): boolean {
    return this.wasEverAnswered && this.#patienceLeft() > 0;
  }

  /** How long the start of a sequence may yet prove to be a reply. A bare Escape may be Esc. */
  doubtMs(isBareEscape: boolean): number {
    const isDue = this.#open.length > 0 && performance.now() < this.#since + LATEST_REPLY_MS;
    if (!isDue) return 0;
    return isBareEscape && !this.wasEverAnswered ? FIRST_REPLY_GAP_MS : LATEST_REPLY_MS;
  }

  /** Resolves with the next reply, or when it is given up. */
  progress(): Promise<void> {
    return new Promise((resolve) => {
      const timer = setTimeout(resolve, Math.ceil(this.#patienceLeft()));
      this.#onProgress.push(() => {
        clearTimeout(timer);
        resolve();
      });
    });
  }

  async answered(): Promise<void> {
    while (this.#patienceLeft() > 0) await this.progress();
  }

  #patienceLeft(): number {
    const [oldest] = this.#open;
    if (!oldest) return 0;
    const ms = this.wasEverAnswered
      ? LINK_PATIENCE_MS + oldest.bytes / SLOWEST_BYTES_A_MS
      : PATIENCE_MS;
    return this.#since + ms - performance.now();
  }
}
