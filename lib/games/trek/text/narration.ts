/** Events in words. Most lines fit the console's log without wrapping. */
import type { Event, KlingonFate, TorpedoFate } from "../rules/events.ts";
import { label } from "../rules/geometry.ts";
import type { Mission } from "../rules/model.ts";
import { exactDays, showEnergy } from "../rules/status.ts";
import { battleNews, foeAt } from "./battle.ts";
import { debriefing, verdict } from "./briefing.ts";
import { dispatch } from "./dispatches.ts";
import { longRangeDisplay, shortRangeDisplay, showCode } from "./displays.ts";
import { type Line, line, type Tone } from "./line.ts";

type EventOf<Kind> = Extract<Event, { kind: Kind }>;

const KLINGON_FATES: Record<Exclude<KlingonFate, "fights">, string> = {
  "destroyed": "destroyed!",
  "surrendered": "surrenders and is boarded!",
  "self-destructed": "self-destructs!",
};

const TORPEDO_FATES: Record<
  Exclude<TorpedoFate, "missed" | "dodged" | "struck">,
  [string, string, Tone]
> = {
  klingon: ["Klingon", "destroyed!", "good"],
  absorbed: ["The star", "absorbs the torpedo.", "warning"],
  deflected: ["The star", "deflects the torpedo.", "warning"],
  base: ["Our own starbase", "is destroyed!", "bad"],
  disarmed: ["Back at the ship", "the torpedo disarms.", "warning"],
};

/** `mission` is the state after the order that caused `event`. */
export function narrate(mission: Mission, event: Event): Line[] {
  switch (event.kind) {
    case "moved": {
      const { quadrant, sector } = event.to;
      return [line(`Now in quadrant ${label(quadrant)}, sector ${label(sector)}.`)];
    }
    case "scanned":
      return shortRangeDisplay(mission);
    case "long scan":
      return longRangeDisplay(mission, event.codes);
    case "shields set":
      return [line(`Shields ${showEnergy(event.shields)}, energy ${showEnergy(event.energy)}.`)];
    case "phaser hit":
      return phaserHit(event);
    case "torpedo":
      if (event.track.length === 0) return torpedoFate(event);
      return [line(`TRACK ${event.track.map(label).join(" ")}`), ...torpedoFate(event)];
    case "mine":
      return [hitOnShip("A mine", event.hit, event.shields)];
    case "enemy fire": {
      const weapon = `${event.weapon === "phaser" ? "Phaser" : "Torpedo"} from ${
        label(event.from)
      }`;
      if (event.hit === null) return [line(`${weapon} misses us.`, "warning")];
      return [hitOnShip(weapon, event.hit, event.shields)];
    }
    case "damaged":
      return [line(`${event.system} DAMAGED: ${exactDays(event.time)} to repair.`, "bad")];
    case "repaired":
      return [
        ...(event.ordered ? [] : [line("DAMAGE CONTROL REPORTING", "heading")]),
        ...event.systems.map((system) => line(`${system} REPAIRED`, "good")),
      ];
    case "repair stop":
      return [
        ...(event.shortened ? [line("Spock finds a way to halve the time.", "good")] : []),
        line(`The crew works for ${exactDays(event.time)}.`),
      ];
    case "docked":
      return [line("Docked: refuelled, rearmed and repaired.", "good")];
    case "landed":
      return [landing(event)];
    case "probe report": {
      const source = event.slot === null ? "" : `LRP ${event.slot} FROM QUADRANT `;
      return [line(`${source}${label(event.quadrant)} = ${showCode(event.code)}`)];
    }
    case "probe lost":
      return [line(event.slot === null ? "PROBE LOST" : `LRP ${event.slot} LOST`, "warning")];
    case "probe launched":
      return [
        line(`LRP ${event.slot} LAUNCHED`),
        ...(event.shotDown ? [line(`LRP ${event.slot} LOST to Klingon fire`, "warning")] : []),
      ];
    case "probe out of range":
      return [line("PROBE OUT OF RANGE")];
    case "ended":
      return [verdict(event.ending), ...debriefing(mission)];
    case "braced":
    case "phasers wasted":
    case "shielded":
    case "klingon hit":
    case "crashed":
    case "attack":
    case "manoeuvred":
    case "fled":
      return battleNews(mission, event);
    default:
      return dispatch(mission, event);
  }
}

function hitOnShip(source: string, hit: number, shields: number): Line {
  return line(`${source} hits for ${showEnergy(hit)}: shields ${showEnergy(shields)}.`, "bad");
}

function phaserHit({ sector, who, fate, reading }: EventOf<"phaser hit">): Line[] {
  const klingon = foeAt(who, sector);
  const outcome = fate === "fights" ? [] : [line(`${klingon} ${KLINGON_FATES[fate]}`, "good")];
  if (!reading) {
    return fate === "fights" ? [line("A hit, but the sensors cannot read it.")] : outcome;
  }
  const text = `${klingon} hit for ${showEnergy(reading.hit)}: ${showEnergy(reading.left)} left.`;
  return [line(text), ...outcome];
}

function torpedoFate({ track, fate }: EventOf<"torpedo">): Line[] {
  const last = track.at(-1);
  if (fate === "missed" || !last) {
    return [line("Missed: the torpedo leaves the quadrant.", "warning")];
  }
  if (fate === "struck") return [];
  if (fate === "dodged") return [line(`Klingon at ${label(last)} dodges.`, "warning")];
  const [subject, outcome, tone] = TORPEDO_FATES[fate];
  return [line(`${subject} at ${label(last)} ${outcome}`, tone)];
}

function landing({ found, stay, gain }: EventOf<"landed">): Line {
  if (found === "nothing") return line("The landing party finds nothing of use.", "warning");
  if (stay === 0) return line("The landing party comes straight back.");
  const haul = found === "dilithium" ? `mines ${showEnergy(gain)} energy` : "gathers parts";
  return line(`The party ${haul} in ${exactDays(stay)}.`, "good");
}
