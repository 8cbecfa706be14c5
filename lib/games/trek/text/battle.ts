/** A war's battle in words: what each Klingon will do, and what it did. Lines fit 40 columns. */
import { forecast } from "../rules/battle/forecast.ts";
import { type Plan, plansOf } from "../rules/battle/plans.ts";
import { forceOf } from "../rules/battle/round.ts";
import { coverFrom } from "../rules/battle/sight.ts";
import type { BattleEvent, Weapon } from "../rules/events.ts";
import { label, type Position, same } from "../rules/geometry.ts";
import { type Foe, type Mission, UNIT } from "../rules/model.ts";
import { foeOf, works } from "../rules/status.ts";
import { headed, type Line, line } from "./line.ts";

/** Each begins with its letter on the scan. */
export const FOE_NAMES: Record<Foe, string> = {
  klingon: "Klingon",
  commander: "Commander",
  rammer: "Rammer",
  sniper: "Sniper",
  ghost: "Ghost",
};

const ATTACKS: Record<Weapon, string> = { beam: "Beam", torpedo: "Torpedo", ram: "Ram" };

/** Rounded up, so that nothing alive shows 0. */
export function units(energy: number): number {
  return Math.ceil(energy / UNIT);
}

export function foeAt(who: Foe, sector: Position): string {
  return `${FOE_NAMES[who]} at ${label(sector)}`;
}

/** One row for each plan. */
export function planRows(mission: Mission, plans: readonly Plan[]): string[] {
  return plans.map((plan) => {
    const { klingon } = plan;
    return `${FOE_NAMES[foeOf(klingon)].padEnd(10)}${label(klingon.sector)}` +
      `${String(units(klingon.energy)).padStart(5)}  ${describePlan(mission, plan)}`;
  });
}

function describePlan(mission: Mission, plan: Plan): string {
  const { klingon, isEscort } = plan;
  const force = (weapon: Weapon) => units(forceOf(mission, klingon, weapon));
  switch (plan.act) {
    case "beam": {
      const verb = klingon.phase === "cloaked" ? "uncloaks, " : isEscort ? "escorts, " : "";
      return `${verb}beam ${coverFrom(mission, klingon.sector) ? "blocked" : force("beam")}`;
    }
    case "torpedo":
      return `torpedo at ${label(mission.ship.sector)}: ${force("torpedo")}`;
    case "ram":
      return `rams ${label(mission.ship.sector)}: ${force("ram")}`;
    case "move":
      return `${isEscort ? "escorts," : "moves"} to ${label(plan.to)}`;
    case "cloak":
      return "cloaks and closes";
    case "flee":
      return "flees the quadrant";
    case "hold":
      return isEscort ? "escorts, waits" : klingon.kind === "rammer" ? "comes about" : "waits";
  }
}

export function plansDisplay(mission: Mission): Line[] {
  const plans = plansOf(mission);
  const { taken } = forecast(mission, {}, plans);
  const total = `If we stay, and stop none, we take ${units(taken)}`;
  return [
    ...headed("AFTER OUR NEXT ORDER (: is under a beam, x in a lane)", planRows(mission, plans)),
    taken > 0 && taken >= mission.shields ? line(`${total}: FATAL.`, "alarm") : line(`${total}.`),
  ];
}

/** `mission` is the state after the round. */
export function battleNews(mission: Mission, event: BattleEvent): Line[] {
  switch (event.kind) {
    case "braced":
      return [line(`We brace, with shields at ${units(event.shields)}.`)];
    case "phasers wasted":
      return [line("No Klingon is in sight of the phasers.", "warning")];
    case "shielded":
      return [line(`The escort at ${label(event.escort)} takes the hit.`, "warning")];
    case "klingon hit": {
      const victim = foeAt(event.who, event.sector);
      if (event.left === 0) return [line(`${victim} destroyed!`, "good")];
      const isRead = works(mission, "SHORT RANGE SENSORS");
      return [line(`${victim} is hit${isRead ? `: ${units(event.left)} left` : ""}.`)];
    }
    case "crashed":
      return [line("The rammer crashes, and is destroyed!", "good")];
    case "attack": {
      const { weapon, from, hit, shields } = event;
      const source = `${ATTACKS[weapon]} from ${label(from)}`;
      if (hit !== null) {
        return [line(`${source} hits ${units(hit)}: shields ${units(shields)}.`, "bad")];
      }
      return [line(`${source} ${weapon === "beam" ? "strikes our cover" : "misses us"}.`)];
    }
    case "manoeuvred": {
      const { who, from, to, cloaks } = event;
      if (!works(mission, "SHORT RANGE SENSORS")) return [];
      const deed = cloaks ? "cloaks" : same(from, to) ? "is blocked" : `moves to ${label(to)}`;
      return [line(`${foeAt(who, from)} ${deed}.`)];
    }
    case "fled":
      return [
        line(
          `${foeAt(event.who, event.from)} flees to quadrant ${label(event.quadrant)}.`,
          "warning",
        ),
      ];
  }
}
