import type { Place, Position } from "./geometry.ts";
import type { Ending, Mission, System } from "./model.ts";

export type KlingonFate = "fights" | "destroyed" | "surrendered" | "self-destructed";

export type TorpedoFate =
  | "missed"
  | "klingon"
  | "dodged"
  | "absorbed"
  | "deflected"
  | "base"
  | "disarmed";

/** Something that happened, holding only what the crew could know of it. */
export type Event =
  | { kind: "moved"; from: Place; to: Place; path: Position[]; cost: number }
  | { kind: "scanned" }
  | { kind: "shields set"; shields: number; energy: number }
  | {
    kind: "phaser hit";
    sector: Position;
    fate: KlingonFate;
    /** Absent when the short range sensors are out. */
    reading?: { hit: number; left: number };
  }
  /** One straight run of a torpedo, which ends in the last sector of `track`. */
  | { kind: "torpedo"; track: Position[]; fate: TorpedoFate; dodgedTo?: Position }
  | { kind: "mine"; hit: number; shields: number }
  /** A `hit` of null is a miss. */
  | {
    kind: "enemy fire";
    weapon: "phaser" | "torpedo";
    from: Position;
    hit: number | null;
    shields: number;
  }
  | { kind: "damaged"; system: System; time: number }
  | { kind: "repaired"; systems: System[]; ordered: boolean }
  | { kind: "repair stop"; time: number; shortened: boolean }
  | { kind: "docked" }
  | { kind: "landed"; found: "nothing" | "dilithium" | "planet"; stay: number; gain: number }
  /** `slot` is null in the instant model, and `code` is null outside the galaxy. */
  | { kind: "probe report"; slot: number | null; quadrant: Position; code: number | null }
  | { kind: "probe lost"; slot: number | null }
  | { kind: "probe launched"; slot: number; shotDown: boolean }
  | { kind: "probe out of range" }
  | { kind: "ended"; ending: Ending };

/** An order being carried out. */
export interface Turn {
  readonly mission: Mission;
  readonly events: Event[];
}

export function end({ mission, events }: Turn, ending: Ending): void {
  mission.ending = ending;
  events.push({ kind: "ended", ending });
}
