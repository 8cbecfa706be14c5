/** The Klingons' half of a round: those that are left carry out their plans, attacks first. */
import type { Turn, Weapon } from "../events.ts";
import { type Position, round, same } from "../geometry.ts";
import { efficiency, shieldsAfter, takeHit } from "../hazards.ts";
import { type Foe, type Klingon, type Level, type Mission, UNIT } from "../model.ts";
import { foeOf, here, klingonAt, occupant } from "../status.ts";
import { flee } from "../war/fleets.ts";
import { firstStruck, removeKlingon, wound } from "./blows.ts";
import type { Plan } from "./plans.ts";
import { coverFrom } from "./sight.ts";

/** A beam's force, before range takes its share. Torpedoes and rams lose none. */
const BEAMS: Partial<Record<Foe, number>> = { commander: 360, ghost: 340 };
const FORCES: Record<Weapon, number> = { beam: 220, torpedo: 300, ram: 400 };
const FEROCITY: Record<Level, number> = { easy: 0.8, normal: 1, hard: 1.1 };
const BRACED_SHARE = 0.5;
/** A hit of this much damages a system. */
export const HEAVY_HIT = 250 * UNIT;

/** Rams come last, since they alone move the attacker. */
const ORDER: readonly Weapon[] = ["beam", "torpedo", "ram"];

export interface Round {
  /** As they were before the ship's order. */
  readonly plans: readonly Plan[];
  readonly braced?: boolean;
}

/** What the attack does to whatever it strikes. A beam is measured to where the ship is. */
export function forceOf(mission: Mission, klingon: Klingon, weapon: Weapon): number {
  const force = weapon === "beam"
    ? (BEAMS[foeOf(klingon)] ?? FORCES.beam) * efficiency(mission, klingon.sector)
    : FORCES[weapon];
  return round(force * FEROCITY[mission.level]) * UNIT;
}

export function attack(turn: Turn, { plans, braced }: Round): void {
  const { mission } = turn;
  for (const weapon of ORDER) {
    for (const plan of plans) {
      if (plan.act !== weapon || mission.ending || !survives(mission, plan)) continue;
      const hit = forceOf(mission, plan.klingon, weapon);
      const onShip = braced ? round(hit / UNIT * BRACED_SHARE) * UNIT : hit;
      if ("lane" in plan) sweep(turn, plan, hit, onShip);
      else fireBeam(turn, plan.klingon, onShip);
    }
  }
}

export function manoeuvre(turn: Turn, { plans }: Round): void {
  const { mission, events } = turn;
  for (const plan of plans.filter((plan) => survives(mission, plan))) {
    const { klingon, act } = plan;
    const [who, from] = [foeOf(klingon), klingon.sector];
    klingon.phase = "lane" in plan ? "spent" : act === "cloak" ? "cloaked" : undefined;
    if ("to" in plan) {
      if (!occupant(mission, plan.to)) klingon.sector = plan.to;
      events.push({ kind: "manoeuvred", who, from, to: klingon.sector, cloaks: act === "cloak" });
    } else if (plan.act === "flee") {
      flee(mission, klingon, plan.quadrant);
      events.push({ kind: "fled", who, from, quadrant: plan.quadrant });
    }
  }
}

function survives(mission: Mission, { klingon }: Plan): boolean {
  return here(mission)!.klingons.includes(klingon);
}

function fireBeam(turn: Turn, klingon: Klingon, hit: number): void {
  const cover = coverFrom(turn.mission, klingon.sector);
  const to = cover ?? turn.mission.ship.sector;
  land(turn, klingon, { weapon: "beam", to, hit: cover ? null : hit });
}

/** A torpedo or a ram runs down its lane, and spares nothing in it but a starbase. */
function sweep(
  turn: Turn,
  plan: Extract<Plan, { lane: unknown }>,
  hit: number,
  onShip: number,
): void {
  const { mission, events } = turn;
  const { klingon, lane, act: weapon } = plan;
  const struck = firstStruck(mission, lane);
  const run = struck ? lane.slice(0, lane.indexOf(struck)) : lane;
  const stop = weapon === "ram"
    ? run.findLast((sector) => !occupant(mission, sector)) ?? klingon.sector
    : undefined;
  const hitsShip = !!struck && same(struck, mission.ship.sector);
  land(turn, klingon, { weapon, to: struck ?? lane.at(-1)!, stop, hit: hitsShip ? onShip : null });
  klingon.sector = stop ?? klingon.sector;
  if (!struck || hitsShip) return;
  const victim = klingonAt(mission, struck);
  if (victim) wound(turn, { klingon: victim, hit });
  else if (stop) {
    removeKlingon(mission, klingon, "destroyed");
    events.push({ kind: "crashed", sector: stop });
  }
}

function land(
  turn: Turn,
  klingon: Klingon,
  shot: { weapon: Weapon; to: Position; stop?: Position; hit: number | null },
): void {
  const { hit } = shot;
  const shields = shieldsAfter(turn.mission, hit ?? 0);
  turn.events.push({ kind: "attack", who: foeOf(klingon), from: klingon.sector, shields, ...shot });
  if (hit !== null) takeHit(turn, hit, hit >= HEAVY_HIT ? 1 : 0);
}
