/** One connection to the other machine, with the limits on what may come over it. */
import { within } from "../../../../storage/file_lock.ts";
import { type Farewell, FAREWELLS, LinkError, type Message, parseMessage } from "./messages.ts";

export const SILENCE_MS = 5000;
/** Play takes under 1 KB a second, and catching up with a match up to 17. */
const RATE = { bytesASecond: 20_000, burst: 64_000 };
const FAREWELL_MS = 500;

/** What a link needs of a TCP connection. */
export interface Wire {
  read(buffer: Uint8Array): Promise<number | null>;
  write(bytes: Uint8Array): Promise<number>;
  closeWrite(): Promise<void>;
  close(): void;
}

export function silence(): LinkError {
  return new LinkError(`the other side was silent for ${SILENCE_MS / 1000} seconds`, true);
}

export async function writeAll(wire: Wire, bytes: Uint8Array): Promise<void> {
  for (let at = 0; at < bytes.length;) at += await wire.write(bytes.subarray(at));
}

export function closeQuietly(closable: { close(): void }): void {
  try {
    closable.close();
  } catch {
    // It was closed already.
  }
}

/**
 * The runtime's WebSocket collects a message of any size, and goes on reading after it is closed.
 * So it only ever talks to `inner`, on loopback, and this carries the bytes to and from `outer`,
 * counts them, and can cut them off.
 */
export class Link {
  readonly #socket: WebSocket;
  readonly #wires: readonly Wire[];
  readonly #inbox: unknown[] = [];
  readonly #closed = Promise.withResolvers<void>();
  #wake?: () => void;
  #failure?: LinkError;
  #hasOuterEnded = false;
  #watchdog?: ReturnType<typeof setTimeout>;
  #allowance = RATE.burst;
  #countedAt = performance.now();

  constructor(socket: WebSocket, inner: Wire, outer: Wire) {
    this.#socket = socket;
    this.#wires = [inner, outer];
    socket.onopen = () => this.#wake?.();
    socket.onmessage = ({ data }) => {
      if (this.#failure) return;
      this.#inbox.push(data);
      this.#watch();
      this.#wake?.();
    };
    socket.onerror = socket.onclose = (event: Event) => {
      const hasBroken = this.#hasOuterEnded || (event as CloseEvent).wasClean;
      const junk = "the other side sent bytes that are no WebSocket's";
      this.cut(hasBroken ? new LinkError("the connection broke", true) : new LinkError(junk));
    };
    this.#watch();
    // What came before the end is still delivered.
    this.#carry(outer, inner, (bytes) => this.#count(bytes)).then(() => {
      this.#hasOuterEnded = true;
      return inner.closeWrite();
    }).catch(() => {});
    this.#carry(inner, outer);
  }

  get closed(): Promise<void> {
    return this.#closed.promise;
  }

  /** Resolves once messages can be sent, or never will be. */
  async opened(): Promise<void> {
    while (this.#socket.readyState === WebSocket.CONNECTING && !this.#failure) await this.#news();
  }

  send(message: Message): void {
    if (this.#socket.readyState === WebSocket.OPEN && !this.#failure) {
      this.#socket.send(JSON.stringify(message));
    }
  }

  /** Throws a `LinkError` once the link has ended, or for a message that ends it. */
  async receive(): Promise<Message> {
    while (this.#inbox.length === 0) {
      if (this.#failure) throw this.#failure;
      await this.#news();
    }
    const message = parseMessage(this.#inbox.shift());
    if (message.type !== "bye") return message;
    const farewell = new LinkError(FAREWELLS[message.why], message.why === "full");
    this.cut(farewell);
    throw farewell;
  }

  /** Says why, and gives that a moment to arrive. */
  async hangUp(why: Farewell): Promise<void> {
    this.send({ type: "bye", why });
    this.#inbox.length = 0;
    this.#failure ??= new LinkError(FAREWELLS[why]);
    this.#wake?.();
    await within(FAREWELL_MS, this.closed);
    this.cut(this.#failure);
  }

  cut(failure: LinkError): void {
    this.#failure ??= failure;
    clearTimeout(this.#watchdog);
    this.#wires.forEach(closeQuietly);
    this.#closed.resolve();
    this.#wake?.();
  }

  #news(): Promise<void> {
    return new Promise((resolve) => this.#wake = resolve);
  }

  /** Only a whole message counts as a sign of life. */
  #watch(): void {
    clearTimeout(this.#watchdog);
    this.#watchdog = setTimeout(() => this.cut(silence()), SILENCE_MS);
  }

  #count(bytes: number): void {
    const now = performance.now();
    const earned = (now - this.#countedAt) * RATE.bytesASecond / 1000;
    this.#allowance = Math.min(RATE.burst, this.#allowance + earned) - bytes;
    this.#countedAt = now;
    if (this.#allowance >= 0) return;
    this.#inbox.length = 0;
    this.cut(new LinkError(`the other side sent over ${RATE.bytesASecond / 1000} KB a second`));
  }

  async #carry(from: Wire, to: Wire, count?: (bytes: number) => void): Promise<void> {
    const buffer = new Uint8Array(4096);
    try {
      for (let size; (size = await from.read(buffer)) !== null;) {
        count?.(size);
        await writeAll(to, buffer.subarray(0, size));
      }
    } catch {
      // A wire that fails has ended.
    }
  }
}
