import type { Input } from "../terminal/keys.ts";

/** Keys that follow each other faster than this are one stream: a paste, a held key, blind typing. */
const PAUSE_MS = 250;
/** The longest that keyboards usually wait before a held key repeats. */
const FIRST_REPEAT_MS = 700;

/** Since a halt: what was on its way must not land on what the player has yet to see. */
interface Halt {
  /** The key that led to it, which may still be held. */
  readonly key?: string;
  readonly at: number;
  /** When the terminal had drawn it. Unset until it is sent, and endless until it has arrived. */
  seenAt?: number;
  lastDroppedAt?: number;
}

/** Tells keys that answer a question or follow a death from keys that were already on their way. */
export class TypeAhead {
  #halt?: Halt;
  #lastKey?: string;

  halt(now: number): void {
    this.#halt = { key: this.#lastKey, at: now };
  }

  /** Call it after drawing the scene at rest. `caughtUp` resolves when the player can see that. */
  async drawn(caughtUp: () => Promise<void>): Promise<void> {
    const halt = this.#halt;
    if (!halt || halt.seenAt !== undefined) return;
    halt.seenAt = Infinity;
    await caughtUp();
    halt.seenAt = performance.now();
  }

  /** Whether an input that came at that time counts. `isMeant` says if it fits what is shown. */
  admits(input: Input, at: number, isMeant: () => boolean): boolean {
    if (input.type === "mouse" && input.action !== "press") return true;
    const key = input.type === "key" ? input.key : undefined;
    const halt = this.#halt;
    // Escape destroys nothing, and must always be a way out.
    if (halt && key !== "escape" && (wasOnItsWay(halt, key, at) || !isMeant())) {
      halt.lastDroppedAt = at;
      return false;
    }
    this.#halt = undefined;
    this.#lastKey = key;
    return true;
  }
}

function wasOnItsWay(halt: Halt, key: string | undefined, at: number): boolean {
  const { seenAt = Infinity, lastDroppedAt = -Infinity } = halt;
  const isHeld = key !== undefined && key === halt.key && at - halt.at < FIRST_REPEAT_MS;
  return at <= seenAt || at - lastDroppedAt < PAUSE_MS || isHeld;
}
