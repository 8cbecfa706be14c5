/** The vocabulary of the command line. */
import type { Advice } from "../advice/judgement.ts";
import type { Event } from "../rules/events.ts";
import type { Position } from "../rules/geometry.ts";
import type { Mission } from "../rules/model.ts";
import { type Line, line, type Tone } from "../text/line.ts";
import type { SpockSetting } from "../settings.ts";

/** Something to tell the player. */
export type Report =
  | Event
  /** A page is too long for the console's log, so it is laid over the panels instead. */
  | { kind: "text" | "page"; lines: readonly Line[] }
  | { kind: "map" }
  | { kind: "unknown"; word: string }
  /** Another mission takes this one's place. */
  | { kind: "switched"; mission: Mission }
  | { kind: "quit" };

/** What an order would do, shown while it is typed. */
export interface Preview {
  readonly text: string;
  readonly risky?: boolean;
  /** What a screen asks first, of an order that would lose something for good. */
  readonly doubt?: string;
  /** Sectors to mark on the scan, and a quadrant to mark on the map. */
  readonly path?: readonly Position[];
  readonly quadrant?: Position;
}

export interface Order {
  /** Throws an `InputError`, and changes nothing, if the order is refused. */
  run(): readonly Report[];
  preview?(): Preview;
}

export interface Prompt {
  readonly prompt: string;
  readonly hint: string;
  /** Printed only if the player has to be asked. */
  readonly menu?: readonly Line[];
  readonly wantsCourse?: boolean;
  readonly zeroCancels?: boolean;
  /** An answer that was typed ahead must not count. */
  readonly halts?: boolean;
}

export type Step =
  | { readonly ask: Prompt }
  /** Takes the next word on the line, or "" if there is none. */
  | { readonly optional: true }
  | { readonly say: readonly Line[] };

/**
 * A command's questions, in order. It must change nothing, because it is run again from the start
 * for each answer and each preview.
 */
export type Dialogue<Result = Order> = Generator<Step, Result, string>;

export interface SaveSummary {
  readonly name: string;
  readonly summary: string;
}

/** A failure throws an error meant for the player. */
export interface SavedGames {
  /** If that name held another mission, returns the name that this has now. */
  save(name: string, mission: Mission): string | undefined;
  load(name: string): Mission;
  remove(name: string): void;
  list(): SaveSummary[];
}

/** What outlasts a mission. */
export interface Records {
  readonly saves: SavedGames;
  scoreTable(): string[];
  /** The seed of another mission. */
  nextSeed(): number;
  askSpock(mission: Mission): Advice;
  setSpock(setting: SpockSetting): void;
}

export interface TypedCommand {
  readonly name: string;
  readonly summary: string;
  readonly help: string;
  readonly examples: readonly (readonly [typed: string, meaning: string])[];
  /** What is said instead in a war. */
  readonly atWar?: Partial<Pick<TypedCommand, "help" | "examples">>;
  /** The book's game knows nothing of it. */
  readonly onlyAtWar?: boolean;
  /** Its questions give away what the player has to pay to learn, so they are never previewed. */
  readonly secretive?: boolean;
  /** It may be used after the mission has ended. */
  readonly anyTime?: boolean;
  start(mission: Mission, records: Records): Dialogue | Order;
  /** Whole answers that Tab may offer. */
  completions?(mission: Mission, records: Records): string[];
}

export function saying(text: string, tone?: Tone): Report {
  return { kind: "text", lines: [line(text, tone)] };
}

/** An order that only prints. */
export function showing(lines: () => readonly Line[]): Order {
  return { run: () => [{ kind: "text", lines: lines() }] };
}
