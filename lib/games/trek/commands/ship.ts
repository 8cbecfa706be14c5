import { InputError } from "../../../core/input_error.ts";
import { parseChoice } from "../../../core/parse.ts";
import { quote } from "../../../core/text.ts";
import { round } from "../rules/geometry.ts";
import { checkLanding, land, localResource, longestStay, type Vehicle } from "../rules/landing.ts";
import {
  DAY,
  FULL_SHIELDS,
  type Mission,
  STANDING_ORDERS,
  type StandingOrder,
  UNIT,
} from "../rules/model.ts";
import { brace, checkShields, resign, setShields, stopForRepairs } from "../rules/ship.ts";
import {
  exactDays,
  inBattle,
  inWarBattle,
  longestRepair,
  requirePeace,
  showEnergy,
} from "../rules/status.ts";
import { requireSurvivable } from "../rules/time.ts";
import { warOf } from "../rules/war/situation.ts";
import { bestShieldLevel } from "../rules/war/standing_orders.ts";
import { units } from "../text/battle.ts";
import { damageDisplay, describeResource } from "../text/displays.ts";
import { headed, line } from "../text/line.ts";
import { type Dialogue, type Order, type Preview, showing, type TypedCommand } from "./command.ts";
import { askNumber, BadAnswer } from "./dialogue.ts";
import { describeLoss } from "./move_preview.ts";
import { previewRound } from "./round_preview.ts";

export const SHE: TypedCommand = {
  name: "SHE",
  summary: "Set the shields",
  help:
    "Moves energy to or from the shields, for free and in no time, even in battle. A hit that " +
    "takes them to zero destroys the ship, so top them up before and during a fight.",
  examples: [["SHE 1000", "set the shields to 1000"], ["SHE 0", "lower them for a landing party"]],
  atWar: {
    help: "Moves energy to or from the shields, which hold up to 1000. A hit that empties them " +
      "destroys the ship. Between battles the crew keeps them up: see ORDERS. In battle, " +
      "lowering them is free, but raising them takes the round, as BRACE does.",
    examples: [["SHE 400", "free the rest for the phasers or the engines"]],
  },
  *start(mission): Dialogue {
    const total = mission.energy + mission.shields;
    const allowed = `from 0 to less than ${showEnergy(total)}`;
    const asked = yield* askNumber(
      { prompt: "SHIELD LEVEL", hint: `The new level of the shields, ${allowed}.` },
      { min: 0, max: (total - 1) / UNIT, allowed },
    );
    const most = mission.war ? Math.max(FULL_SHIELDS, mission.shields) : Infinity;
    const level = Math.min(most, round(asked * UNIT));
    checkShields(mission, level);
    if (inWarBattle(mission) && level > mission.shields) return bracing(mission, level);
    const warning = level === 0 ? " Any hit will destroy us." : "";
    return {
      run: () => setShields(mission, level),
      preview: () => ({
        text: `Leaves us ${showEnergy(total - level)} energy.${warning}`,
        risky: level === 0,
      }),
    };
  },
};

export const BRACE: TypedCommand = {
  name: "BRACE",
  summary: "Refill and hold shields",
  help: "Gives this round of a battle to the shields. They are refilled from the ship's energy, " +
    "and every hit is halved, which also spares the systems. Nothing else raises them under fire.",
  examples: [["BRACE", "stay put, and weather what comes"]],
  onlyAtWar: true,
  start(mission) {
    if (!inBattle(mission)) throw new InputError("Cannot brace: no Klingons in this quadrant");
    return bracing(mission, Math.max(mission.shields, bestShieldLevel(mission)));
  },
};

function bracing(mission: Mission, level: number): Order {
  const deed = `Braces for the round, with shields at ${units(level)}.`;
  return {
    run: () => brace(mission, level),
    preview: () => previewRound(mission, deed, { braced: true }, level),
  };
}

const DUTIES: Record<StandingOrder, string> = {
  shields: "refill between battles",
  scan: "LRS after every move",
};

export const ORDERS: TypedCommand = {
  name: "ORDERS",
  summary: "Standing orders",
  help: "Lists what the crew does unasked, or turns it off or on. SHIELDS keeps them full " +
    "between battles, as far as the energy allows, and opens them for a landing party. SCAN " +
    "maps the quadrants around the ship. They last for this war.",
  examples: [["ORDERS", "list them"], ["ORDERS SHIELDS OFF", "set the shields yourself"]],
  onlyAtWar: true,
  *start(mission): Dialogue {
    const { standing } = warOf(mission);
    const word = yield { optional: true };
    const changed = { ...standing };
    if (word) {
      const order = parseChoice("A standing order", word, STANDING_ORDERS);
      const state = yield { ask: { prompt: "ON OR OFF", hint: "ON or OFF." } };
      changed[order] = parseChoice("Its state", state, ["on", "off"]) === "on";
    }
    return showing(() => {
      Object.assign(standing, changed);
      const rows = STANDING_ORDERS.map((order) =>
        `${order.padEnd(8)}${standing[order] ? "on   " : "off  "}`.toUpperCase() + DUTIES[order]
      );
      return headed("STANDING ORDERS", rows);
    });
  },
  completions: () =>
    STANDING_ORDERS.flatMap((order) => [`${order} on`, `${order} off`])
      .map((answer) => answer.toUpperCase()),
};

export const DAM: TypedCommand = {
  name: "DAM",
  summary: "Damage report and repairs",
  help: "Lists the damaged systems with the days each needs (ETR) and, outside battle, offers a " +
    "stop for repairs. All systems mend at once, and as any time passes. A starbase mends all.",
  examples: [["DAM", "list the damage"], ["DAM 1.5", "stop for a day and a half"]],
  *start(mission) {
    const longest = longestRepair(mission);
    if (longest === 0 || inBattle(mission)) {
      yield { optional: true };
      return showing(() => damageDisplay(mission));
    }
    yield { say: damageDisplay(mission) };
    const days = yield* askNumber(
      { prompt: "DAYS FOR REPAIRS", hint: `Everything is mended in ${exactDays(longest)}.` },
      { min: -Infinity, max: Infinity, allowed: `days from 0 to ${longest / DAY}` },
    );
    const time = Math.min(round(days * DAY), longest);
    if (time > 0) requireSurvivable(mission, time);
    return {
      run: () => stopForRepairs(mission, time),
      preview: () => previewRepairs(mission, time),
    };
  },
};

function previewRepairs(mission: Mission, time: number): Preview {
  if (time <= 0) return { text: "Makes no stop." };
  const stop = `Stops for ${exactDays(time)}.`;
  const loss = describeLoss(mission, time);
  return loss ? { text: `${stop} ${loss}.`, risky: true } : { text: stop };
}

const LANDING_HELP =
  "A landing party mines dilithium for energy, or gets parts from an inhabited " +
  "planet to speed repairs. COM 4 tells what is here. The shields must be down.";

export const TRA: TypedCommand = {
  name: "TRA",
  summary: "Beam down a landing party",
  help: `${LANDING_HELP} The transporter costs 100 energy.`,
  examples: [["TRA", "see what is there, then choose the days"], ["TRA 2", "stay two days"]],
  secretive: true,
  start: (mission) => landing(mission, "TRANSPORTER"),
};

export const SHU: TypedCommand = {
  name: "SHU",
  summary: "Fly down a landing party",
  help: `${LANDING_HELP} The shuttlecraft takes 0.3 day.`,
  examples: [["SHU", "see what is there, then choose the days"], ["SHU 2", "stay two days"]],
  secretive: true,
  start: (mission) => landing(mission, "SHUTTLECRAFT"),
};

export const RES: TypedCommand = {
  name: "RES",
  summary: "Resign",
  help: "Ends the mission and scores it. You cannot resign in battle. To stop for now and come " +
    "back later, use QUIT.",
  examples: [["RES", "give up, after a last question"]],
  *start(mission) {
    requirePeace(mission, "resign");
    const answer = yield {
      ask: { prompt: "RESIGN (Y/N)", hint: "Y ends the mission for good.", halts: true },
    };
    if (/^y(es)?$/i.test(answer)) return { run: () => resign(mission) };
    if (/^no?$/i.test(answer)) return showing(() => [line("The mission goes on.")]);
    throw new BadAnswer(`${quote(answer)} is not an answer: use Y or N`);
  },
};

function* landing(mission: Mission, vehicle: Vehicle): Dialogue {
  checkLanding(mission, vehicle);
  const { kind } = localResource(mission);
  const longest = longestStay(mission);
  if (kind !== "nothing") yield { say: [line(`Spock: ${describeResource(mission)}`)] };
  if (kind === "planet") {
    const need = longest > 0 ? `${exactDays(longest)} would mend everything` : "Nothing needs them";
    yield { say: [line(`Spock: ${need}.`)] };
  }
  if (longest === 0) {
    yield { optional: true };
    return { run: () => land(mission, vehicle, 0) };
  }
  const days = yield* askNumber(
    { prompt: "DAYS TO STAY", hint: `The party can stay up to ${exactDays(longest)}.` },
    { min: 0, max: longest / DAY, allowed: `days from 0 to ${longest / DAY}` },
  );
  return { run: () => land(mission, vehicle, round(days * DAY)) };
}
