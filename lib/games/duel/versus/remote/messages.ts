/** All that two machines say to each other: one JSON object a message. */
import * as v from "valibot";
import { MAX_SEED } from "../../../../core/random.ts";
import { wholeNumber } from "../../../../core/shape.ts";
import { grouped, printable } from "../../../../core/text.ts";
import { MAX_NAME_LENGTH } from "../../../../shell/settings.ts";
import { LETTERS, MOST_KEYS_A_TICK } from "../rules/timeline.ts";

const LONGEST_MESSAGE = 1000;

/** Why a link has ended, in words that follow a colon. They never quote the other side freely. */
export class LinkError extends Error {
  override name = "LinkError";

  /** If it may pass, the guest tries again. */
  constructor(message: string, readonly mayPass = false) {
    super(message);
  }
}

/** What a side can give as its reason for hanging up. */
export const FAREWELLS = {
  left: "the other player has left",
  full: "the match already has a guest",
  refused: "the other side refused what this one sent",
  differs: "the two machines differ on the state of the match",
} as const;
export type Farewell = keyof typeof FAREWELLS;

const COUNT = wholeNumber({ min: 0, max: MAX_SEED });
const NAME = v.pipe(v.string(), v.maxLength(MAX_NAME_LENGTH), v.transform(printable), v.trim());
const TICKET = v.pipe(v.string(), v.uuid());
/** Each tick is its letters and a full stop. */
const TICKS = v.pipe(
  v.string(),
  v.regex(new RegExp(`^([${Object.values(LETTERS).join("")}]{0,${MOST_KEYS_A_TICK}}\\.)+$`)),
);

const MESSAGE = v.variant("type", [
  // Each side's first. It must stay as it is in every release, so that any two can name each other.
  v.object({
    type: v.literal("version"),
    version: v.pipe(v.string(), v.regex(/^\d[\w.+-]{0,29}$/)),
  }),
  // A guest that comes back has its ticket, and says how many of the host's ticks it has.
  v.object({
    type: v.literal("hello"),
    name: NAME,
    back: v.optional(v.object({ ticket: TICKET, have: COUNT })),
  }),
  // With an origin, the guest starts from there, and its tank's ticks so far follow as `past`.
  v.object({
    type: v.literal("welcome"),
    name: NAME,
    ticket: TICKET,
    have: COUNT,
    origin: v.optional(v.object({ seed: COUNT, tick: COUNT })),
  }),
  v.object({ type: v.literal("past"), ticks: TICKS }),
  v.object({ type: v.literal("keys"), ticks: TICKS }),
  v.object({ type: v.literal("hash"), tick: COUNT, hash: COUNT }),
  v.object({ type: v.literal("pause"), isPaused: v.boolean() }),
  v.object({ type: v.literal("ping"), at: COUNT }),
  v.object({ type: v.literal("pong"), at: COUNT }),
  v.object({ type: v.literal("bye"), why: v.picklist(Object.keys(FAREWELLS) as Farewell[]) }),
]);
export type Message = v.InferOutput<typeof MESSAGE>;

/** Throws only a `LinkError`. */
export function parseMessage(data: unknown): Message {
  if (typeof data !== "string") {
    throw new LinkError("the other side sent a message that is no text");
  }
  if (data.length > LONGEST_MESSAGE) {
    throw new LinkError(
      `the other side sent a message of over ${grouped(LONGEST_MESSAGE)} characters`,
    );
  }
  try {
    return v.parse(MESSAGE, JSON.parse(data));
  } catch {
    throw new LinkError("the other side sent a message that is none of this game's");
  }
}

export function parseTicks(text: string): string[] {
  return text.split(".").slice(0, -1);
}

export function makeTicks(ticks: readonly string[]): string {
  return ticks.map((letters) => `${letters}.`).join("");
}

export function outOfTurn({ type }: Message): LinkError {
  return new LinkError(`the other side sent "${type}" out of turn`);
}
