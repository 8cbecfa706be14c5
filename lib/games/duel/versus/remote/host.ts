/** The side that waits: it drives Green, and lets in one guest at a time. */
import { rest } from "../../../../shell/slices.ts";
import { TICK_MS } from "../rules/round.ts";
import { Timeline } from "../rules/timeline.ts";
import { type Address, makeAddress, newCode } from "./addresses.ts";
import type { Link } from "./link.ts";
import { FAREWELLS, LinkError, makeTicks } from "./messages.ts";
import { expect, Peer, type Progress, TICKS_A_MESSAGE } from "./peer.ts";
import { Door } from "./sockets.ts";

/** Strangers who are turned away for one reason get a line at most this often. */
const REPEAT_MS = 1000;

export class Host extends Peer {
  /** One for each address that a friend could use. */
  readonly urls: readonly string[];
  readonly #door: Door;
  readonly #toldAt = new Map<string, number>();
  /** The latest guest's link until it ends, and the ticket with which that guest comes back. */
  #seat?: { link?: Link; readonly ticket: string };

  /** Throws an `InputError` if it cannot listen. */
  constructor(name: string, seed: number, address?: Address) {
    super(0, name, new Timeline({ seed, tick: 0 }));
    const code = newCode();
    const door = this.#door = new Door(address, code, {
      onLink: (link) => this.#receive(link),
      onRefusal: (why) => this.#turnAway(why),
    });
    const { port } = door.address;
    this.urls = door.hostnames.map((hostname) => `ws://${makeAddress({ hostname, port })}/${code}`);
  }

  close(): Promise<void> {
    return this.#door.close();
  }

  #turnAway(why: string): void {
    const now = performance.now();
    if (now < (this.#toldAt.get(why) ?? -Infinity) + REPEAT_MS) return;
    this.#toldAt.set(why, now);
    // To a host, the other side is its guest, who is not the one meant.
    this.tell(`Turned a connection away: ${why.replace(/^the other side/, "it")}.`);
  }

  async #receive(link: Link): Promise<void> {
    try {
      await this.greet(link);
      const { name, back } = await expect(link, "hello");
      const isBack = back !== undefined && back.ticket === this.#seat?.ticket;
      if (this.#seat?.link && !isBack) {
        link.hangUp("full");
        throw new LinkError(FAREWELLS.full);
      }
      // A guest may notice a broken link before its host does.
      this.#seat?.link?.cut(new LinkError("the connection broke", true));
      this.#seat = { link, ticket: isBack ? back.ticket : crypto.randomUUID() };
      this.otherName = name;
      const progress = isBack ? this.#welcomeBack(link, back.have) : await this.#welcome(link);
      this.tell(`${this.other} ${isBack ? "is back" : "has joined"}.`);
      await this.converse(link, progress);
    } catch (error) {
      if (!(error instanceof LinkError)) throw error;
      link.hangUp("refused");
      this.#part(link, error.message);
    }
  }

  #part(link: Link, why: string): void {
    if (this.#seat?.link !== link) return this.#turnAway(why);
    this.#seat.link = undefined;
    this.lose(why);
  }

  #welcomeBack(link: Link, have: number): Progress {
    const { name, timeline } = this;
    if (have > timeline.ticksOf(0)) throw new LinkError("the other side ran ahead of the clock");
    link.send({ type: "welcome", name, ticket: this.#seat!.ticket, have: timeline.ticksOf(1) });
    return { sent: have, hashed: have };
  }

  /** A guest that starts afresh first gets its own tank's keys, from the start of this match. */
  async #welcome(link: Link): Promise<Progress> {
    const { name, timeline, timeline: { origin } } = this;
    const have = timeline.ticksOf(1);
    link.send({ type: "welcome", name, ticket: this.#seat!.ticket, have, origin });
    for (let from = origin.tick; from < have; from += TICKS_A_MESSAGE) {
      const ticks = timeline.keysOf(1, from, from + TICKS_A_MESSAGE);
      link.send({ type: "past", ticks: makeTicks(ticks) });
      await rest(TICK_MS);
    }
    return { sent: origin.tick, hashed: origin.tick };
  }
}
