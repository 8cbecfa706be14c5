/** Harm done to Klingons. */
import type { Turn } from "../events.ts";
import {
  adjacent,
  courseBetween,
  distance,
  least,
  type Position,
  round,
  track,
} from "../geometry.ts";
import { efficiency } from "../hazards.ts";
import { type Klingon, type Mission, UNIT } from "../model.ts";
import { enemies, foeOf, here, klingonAt, occupant } from "../status.ts";
import { coverFrom } from "./sight.ts";

/** In a war, before range takes its share. */
export const TORPEDO_FORCE = 1000 * UNIT;

export interface Blow {
  readonly klingon: Klingon;
  readonly hit: number;
  /** The commander that it was meant for. */
  readonly meantFor?: Klingon;
}

/** The Klingons that phasers can reach: by the book, all. */
export function inSight(mission: Mission): Klingon[] {
  return enemies(mission).filter(({ phase, sector }) =>
    !mission.war || (phase !== "cloaked" && !coverFrom(mission, sector))
  );
}

/** The first sector of `path` that holds something. All passes through a cloak. */
export function firstStruck(mission: Mission, path: readonly Position[]): Position | undefined {
  return path.find((sector) => (occupant(mission, sector) ?? "cloaked") !== "cloaked");
}

/** The Klingon beside a commander that takes its hits. */
export function escortOf(mission: Mission, klingon: Klingon): Klingon | undefined {
  if (!klingon.commander) return undefined;
  const beside = enemies(mission).filter(({ sector, commander, phase }) =>
    !commander && phase !== "cloaked" && adjacent(sector, klingon.sector)
  );
  if (beside.length === 0) return undefined;
  return least(beside, ({ sector }) => distance(sector, klingon.sector));
}

function blowAt(mission: Mission, target: Klingon, force: number): Blow {
  const hit = round(force * efficiency(mission, target.sector));
  const escort = escortOf(mission, target);
  return escort ? { klingon: escort, hit, meantFor: target } : { klingon: target, hit };
}

/** `energy` is shared among `targets`. An escort's own share and its commander's are one blow. */
export function phaserBlows(mission: Mission, energy: number, targets = inSight(mission)): Blow[] {
  const blows = new Map<Klingon, Blow>();
  for (const target of targets) {
    const blow = blowAt(mission, target, energy / targets.length);
    const earlier = blows.get(blow.klingon);
    blows.set(blow.klingon, { ...earlier, ...blow, hit: blow.hit + (earlier?.hit ?? 0) });
  }
  return [...blows.values()];
}

/** What our torpedo does on that path, in a war. */
export function torpedoBlow(mission: Mission, path: readonly Position[]): Blow | undefined {
  const struck = firstStruck(mission, path);
  const target = struck && klingonAt(mission, struck);
  return target && blowAt(mission, target, TORPEDO_FORCE);
}

export function aimedTorpedoBlow(mission: Mission, sector: Position): Blow | undefined {
  const { sector: from } = mission.ship;
  return torpedoBlow(mission, track(from, courseBetween(from, sector)));
}

export function tellOfEscort({ events }: Turn, { klingon, meantFor }: Blow): void {
  if (meantFor) {
    events.push({ kind: "shielded", commander: meantFor.sector, escort: klingon.sector });
  }
}

/** A blow that leaves no chance to surrender. */
export function wound(turn: Turn, blow: Blow): void {
  const { klingon, hit } = blow;
  tellOfEscort(turn, blow);
  const left = klingon.energy = Math.max(0, klingon.energy - hit);
  turn.events.push({ kind: "klingon hit", who: foeOf(klingon), sector: klingon.sector, hit, left });
  if (left === 0) removeKlingon(turn.mission, klingon, "destroyed");
}

export function removeKlingon(
  mission: Mission,
  klingon: Klingon,
  how: "destroyed" | "captured",
): void {
  const { klingons } = here(mission)!;
  klingons.splice(klingons.indexOf(klingon), 1);
  mission[how]++;
  if (klingon.commander && mission.war) mission.war.commandersBeaten++;
}
