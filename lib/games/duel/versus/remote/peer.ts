/** What a host and a guest have in common: they trade keys and hashes, and keep the timeline. */
import { VERSION } from "../../../../core/version.ts";
import { otherSide, type Side, TICK_MS } from "../rules/round.ts";
import type { Timeline } from "../rules/timeline.ts";
import type { Link } from "./link.ts";
import {
  FAREWELLS,
  LinkError,
  makeTicks,
  type Message,
  outOfTurn,
  parseTicks,
} from "./messages.ts";

/** Neither side gets further ahead of the other than plain mode does in skipping a count. */
const MOST_TICKS_AHEAD = 200;
/** A backlog goes out at this many ticks a message, and a message a tick. */
export const TICKS_A_MESSAGE = 160;
const PING_MS = 1000;
const PINGS_KEPT = 3;
const NEWS_KEPT = 20;

/** How far along the two sides' keys a link has come. */
export interface Progress {
  /** Of this side's ticks. */
  sent: number;
  /** No hash is sent for this tick or an earlier one. */
  hashed: number;
}

export abstract class Peer {
  readonly side: Side;
  readonly name: string;
  timeline: Timeline;
  /** Unset until the two have met. It may be empty. */
  otherName?: string;
  isOtherPaused = false;
  /** Why nothing more will come of it. */
  ending?: string;
  /** That is a fault, and not the other player's leaving. */
  isFailure = false;
  /** A sentence on how the last link ended. */
  loss?: string;
  /** The round trip. */
  delayMs?: number;
  readonly #news: string[] = [];
  #current?: { readonly link: Link; readonly progress: Progress };
  #backlog?: ReturnType<typeof setTimeout>;
  #isPaused = false;
  #changed = Promise.withResolvers<void>();

  constructor(side: Side, name: string, timeline: Timeline) {
    this.side = side;
    this.name = name;
    this.timeline = timeline;
  }

  abstract close(): Promise<void>;

  get isLinked(): boolean {
    return this.#current !== undefined;
  }

  /** The other player, in a sentence. */
  get other(): string {
    return this.otherName || (this.side === 0 ? "Your guest" : "Your host");
  }

  /** How many ticks this side has played for which it lacks the other's keys. */
  get lead(): number {
    return this.timeline.ticksOf(this.side) - this.timeline.ticksOf(otherSide(this.side));
  }

  /** Resolves at the next message or news. */
  get changed(): Promise<void> {
    return this.#changed.promise;
  }

  get isPaused(): boolean {
    return this.#isPaused;
  }

  set isPaused(isPaused: boolean) {
    if (isPaused !== this.#isPaused) this.#current?.link.send({ type: "pause", isPaused });
    this.#isPaused = isPaused;
  }

  /** Sentences on what has happened since the last call. */
  takeNews(): string[] {
    return this.#news.splice(0);
  }

  /** The letters of this side's next ticks. */
  play(ticks: readonly string[]): void {
    this.timeline.add(this.side, ticks);
    this.#flush();
  }

  protected tell(sentence: string): void {
    if (this.#news.at(-1) !== sentence) this.#news.push(sentence);
    if (this.#news.length > NEWS_KEPT) this.#news.shift();
    this.#notify();
  }

  protected lose(why: string): void {
    this.loss = why === FAREWELLS.left ? `${this.other} has left.` : `The link is lost: ${why}.`;
    this.tell(this.loss);
  }

  /** Throws a `LinkError` unless the other side is this release. */
  protected async greet(link: Link): Promise<void> {
    await link.opened();
    link.send({ type: "version", version: VERSION });
    const { version } = await expect(link, "version");
    if (version === VERSION) return;
    throw new LinkError(`the other side has laserTank ${version}, and this is ${VERSION}`);
  }

  /** Trades keys until the link ends, and then throws a `LinkError`. */
  protected async converse(link: Link, progress: Progress): Promise<never> {
    const current = this.#current = { link, progress };
    let delays: number[] = [];
    const ping = () => link.send({ type: "ping", at: Math.floor(performance.now()) });
    const pinger = setInterval(ping, PING_MS);
    try {
      this.isOtherPaused = false;
      this.#flush();
      link.send({ type: "pause", isPaused: this.#isPaused });
      ping();
      while (true) {
        this.#notify();
        const message = await link.receive();
        if (this.#current !== current) throw new LinkError("the connection was replaced", true);
        if (message.type !== "pong") this.#take(link, message);
        else {
          const delay = Math.max(0, Math.floor(performance.now()) - message.at);
          delays = [...delays.slice(1 - PINGS_KEPT), delay];
          this.delayMs = Math.min(...delays);
        }
      }
    } finally {
      clearInterval(pinger);
      if (this.#current === current) this.#current = this.delayMs = undefined;
    }
  }

  #take(link: Link, message: Message): void {
    if (message.type === "ping") link.send({ type: "pong", at: message.at });
    else if (message.type === "pause") this.isOtherPaused = message.isPaused;
    else if (message.type === "keys") {
      const ticks = parseTicks(message.ticks);
      if (ticks.length - this.lead > MOST_TICKS_AHEAD) {
        throw new LinkError("the other side ran ahead of the clock");
      }
      this.timeline.add(otherSide(this.side), ticks);
      this.#flush();
    } else if (message.type === "hash") {
      if (this.timeline.hashes.get(message.tick) === message.hash) return;
      link.hangUp("differs");
      throw new LinkError(FAREWELLS.differs);
    } else throw outOfTurn(message);
  }

  /** Sends what the other side lacks: a message now, and any more a tick later. */
  #flush(): void {
    if (!this.#current || this.#backlog !== undefined) return;
    const { link, progress } = this.#current;
    const { timeline, side } = this;
    const ticks = timeline.keysOf(side, progress.sent, progress.sent + TICKS_A_MESSAGE);
    if (ticks.length > 0) link.send({ type: "keys", ticks: makeTicks(ticks) });
    progress.sent += ticks.length;
    this.#sendHash(link, progress);
    if (progress.sent >= timeline.ticksOf(side)) return;
    this.#backlog = setTimeout(() => {
      this.#backlog = undefined;
      this.#flush();
    }, TICK_MS);
  }

  /** The latest, once the other side has all the keys that lead to it. */
  #sendHash(link: Link, progress: Progress): void {
    const [tick, hash] = this.timeline.latestHash ?? [];
    if (!tick || tick <= progress.hashed || tick > progress.sent) return;
    link.send({ type: "hash", tick, hash: hash! });
    progress.hashed = tick;
  }

  #notify(): void {
    this.#changed.resolve();
    this.#changed = Promise.withResolvers();
  }
}

/** The next message, which must be of that type. */
export async function expect<Type extends Message["type"]>(
  link: Link,
  type: Type,
): Promise<Extract<Message, { type: Type }>> {
  const message = await link.receive();
  if (message.type !== type) throw outOfTurn(message);
  return message as Extract<Message, { type: Type }>;
}
