/** The side that joins: it drives Blue, and calls again when the link breaks. */
import { rest } from "../../../../shell/slices.ts";
import { Timeline } from "../rules/timeline.ts";
import type { Link } from "./link.ts";
import { FAREWELLS, LinkError, parseTicks } from "./messages.ts";
import { expect, Peer, type Progress } from "./peer.ts";
import { connect } from "./sockets.ts";

/** How often it calls again, and for how long. */
const RETRY = { everyMs: 1000, forMs: 120_000 };

/** In ticks: a match of nearly three hours. */
const LONGEST_PAST = 200_000;

export class Guest extends Peer {
  readonly url: URL;
  readonly #closing = new AbortController();
  readonly #running: Promise<void>;
  #link?: Link;
  #ticket?: string;
  /** When it last lost a link that had worked. */
  #lostAt = -Infinity;

  constructor(name: string, url: URL) {
    super(1, name, new Timeline({ seed: 0, tick: 0 }));
    this.url = url;
    this.#running = this.#run();
  }

  async close(): Promise<void> {
    this.#closing.abort();
    await Promise.all([this.#link?.hangUp("left"), this.#running]);
  }

  async #run(): Promise<void> {
    const { signal } = this.#closing;
    while (!signal.aborted) {
      const { message, mayPass } = await this.#call(signal);
      if (signal.aborted) return;
      if (!mayPass || performance.now() > this.#lostAt + RETRY.forMs) return this.#end(message);
      this.lose(message);
      await rest(RETRY.everyMs, signal);
    }
  }

  #end(why: string): void {
    const failure = this.otherName === undefined
      ? `Cannot join ${this.url.host}`
      : "The link is lost";
    this.isFailure = why !== FAREWELLS.left;
    this.ending = this.isFailure ? `${failure}: ${why}` : `${this.other} has left`;
    this.tell(`${this.ending}.`);
  }

  /** Returns why the link ended. */
  async #call(signal: AbortSignal): Promise<LinkError> {
    try {
      const link = this.#link = await connect(this.url, signal);
      await this.greet(link);
      const progress = await this.#sayHello(link);
      return await this.converse(link, progress).finally(() => this.#lostAt = performance.now());
    } catch (error) {
      if (!(error instanceof LinkError)) throw error;
      await this.#link?.hangUp("refused");
      return error;
    }
  }

  async #sayHello(link: Link): Promise<Progress> {
    const back = this.#ticket
      ? { ticket: this.#ticket, have: this.timeline.ticksOf(0) }
      : undefined;
    link.send({ type: "hello", name: this.name, back });
    const { name, ticket, have, origin } = await expect(link, "welcome");
    const timeline = origin ? new Timeline(origin) : this.timeline;
    while (origin && timeline.ticksOf(1) < have && have - origin.tick <= LONGEST_PAST) {
      timeline.add(1, parseTicks((await expect(link, "past")).ticks));
      link.send({ type: "pause", isPaused: true });
    }
    if (!origin && !back || have > timeline.ticksOf(1)) {
      throw new LinkError("the other side has lost count of the match");
    }
    this.timeline = timeline;
    this.#ticket = ticket;
    this.otherName = name;
    this.tell(back ? "The link is back." : `You have joined ${name || "the match"}.`);
    return { sent: have, hashed: have };
  }
}
