import type { Place, Position } from "./geometry.ts";
import type { Ending, Foe, Mission, Prize, System } from "./model.ts";

export type KlingonFate = "fights" | "destroyed" | "surrendered" | "self-destructed";

export type TorpedoFate =
  | "missed"
  | "klingon"
  /** In a war, where a `klingon hit` follows. */
  | "struck"
  | "dodged"
  | "absorbed"
  | "deflected"
  | "base"
  | "disarmed";

/** What the galaxy does in a war. `deadline` and `due` are times used. */
export type WarEvent =
  /** An end of the move that is not on the map is null. */
  | { kind: "fleet moved"; from: Position | null; to: Position | null }
  | { kind: "fleet arrived"; ships: number }
  | { kind: "distress"; prize: Prize; quadrant: Position; klingons: number; deadline: number }
  | { kind: "relieved"; prize: Prize; quadrant: Position; timeGained: number }
  | { kind: "fallen"; prize: Prize; quadrant: Position; built: number; timeLost: number }
  | { kind: "hunted"; quadrant: Position }
  | { kind: "commander arrived" }
  | { kind: "returned"; who: Foe }
  | { kind: "unstable star"; quadrant: Position; due: number }
  | { kind: "supernova"; quadrant: Position; klingons: number }
  | { kind: "thrown clear"; quadrant: Position; shields: number }
  | { kind: "tracked" }
  /** An alarm has cut a stop short. */
  | { kind: "interrupted" };

export type Weapon = "beam" | "torpedo" | "ram";

/** What happens in a round of a war's battle. */
export type BattleEvent =
  | { kind: "braced"; shields: number }
  | { kind: "phasers wasted" }
  /** An escort takes what was meant for its commander. */
  | { kind: "shielded"; commander: Position; escort: Position }
  /** By a torpedo or a ram, of either side. */
  | { kind: "klingon hit"; who: Foe; sector: Position; hit: number; left: number }
  | { kind: "crashed"; sector: Position }
  /** It ends at `to`, and a `hit` of null is none on the ship. A rammer comes to rest at `stop`. */
  | {
    kind: "attack";
    who: Foe;
    weapon: Weapon;
    from: Position;
    to: Position;
    stop?: Position;
    hit: number | null;
    shields: number;
  }
  /** `to` is `from` if its sector was taken. */
  | { kind: "manoeuvred"; who: Foe; from: Position; to: Position; cloaks: boolean }
  | { kind: "fled"; who: Foe; from: Position; quadrant: Position };

/** Something that happened, holding only what the crew could know of it. */
export type Event =
  | WarEvent
  | BattleEvent
  | { kind: "long scan"; codes: (number | null)[][] }
  | { kind: "moved"; from: Place; to: Place; path: Position[]; cost: number }
  | { kind: "scanned" }
  | { kind: "shields set"; shields: number; energy: number }
  | {
    kind: "phaser hit";
    sector: Position;
    who: Foe;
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
  | { kind: "docked"; shieldsBefore: number }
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
