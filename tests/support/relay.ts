/** A slow, uneven and breakable link between two programs, all on loopback. */
import { Random } from "../../lib/core/random.ts";
import { closeQuietly, writeAll } from "../../lib/games/duel/versus/remote/link.ts";

const LOOPBACK = "127.0.0.1";

export class Relay {
  /** The host's URL, by way of this. */
  readonly url: string;
  /** Carried so far: to the host, and to the guest. */
  readonly bytes = [0, 0];
  /** While set, it hangs up on whoever calls. */
  isDown = false;
  readonly #listener = Deno.listen({ hostname: LOOPBACK, port: 0 });
  readonly #open = new Set<Deno.Conn>();
  readonly #random: Random;
  readonly #delayMs: readonly [least: number, most: number];

  /** Each piece is held for a time within `delayMs`, each way, and none overtakes another. */
  constructor(hostUrl: string, delayMs: readonly [number, number] = [0, 0], seed = 1) {
    const url = new URL(hostUrl);
    const port = Number(url.port);
    url.port = String(this.#listener.addr.port);
    this.url = url.href;
    this.#delayMs = delayMs;
    this.#random = new Random(seed);
    this.#serve(port).catch(() => {});
  }

  /** Breaks every connection, and loses what was on its way. */
  cut(): void {
    this.#open.forEach(closeQuietly);
    this.#open.clear();
  }

  close(): void {
    this.isDown = true;
    this.#listener.close();
    this.cut();
  }

  async #serve(port: number): Promise<void> {
    for await (const guest of this.#listener) {
      const host = await Deno.connect({ hostname: LOOPBACK, port }).catch(() => undefined);
      for (const end of host ? [guest, host] : [guest]) {
        this.#open.add(end);
        end.setNoDelay();
      }
      if (!host || this.isDown) this.cut();
      else {
        this.#carry(guest, host, 0);
        this.#carry(host, guest, 1);
      }
    }
  }

  async #carry(from: Deno.Conn, to: Deno.Conn, way: number): Promise<void> {
    const buffer = new Uint8Array(4096);
    let sent = Promise.resolve();
    for (let count; (count = await from.read(buffer).catch(() => null)) !== null;) {
      const piece = buffer.slice(0, count);
      const due = new Promise((go) => setTimeout(go, this.#random.integer(...this.#delayMs)));
      sent = Promise.all([sent, due]).then(() => writeAll(to, piece)).catch(() => {});
      this.bytes[way]! += count;
    }
    await sent;
    closeQuietly(to);
    this.#open.delete(to);
  }
}
