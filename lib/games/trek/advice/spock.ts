/** When Spock speaks, and when a mission owes him enough to count as assisted. */
import type { Settings } from "../../../shell/settings.ts";
import { splitWords } from "../commands/dialogue.ts";
import type { Mission } from "../rules/model.ts";
import { advise } from "./advise.ts";
import type { Advice } from "./judgement.ts";
import { SPOCK_SETTING } from "../settings.ts";

/** Any captain agrees with him for a few orders. Only a copyist does so for this many in a row. */
const COPIED_ORDERS = 8;

export class Spock {
  readonly #settings: Settings;
  /** The order that he was last asked for, until the captain gives one. */
  #requested?: string;
  #copied = 0;

  constructor(settings: Settings) {
    this.#settings = settings;
  }

  /** What he says unasked, if the setting lets him. */
  volunteer(mission: Mission): Advice | undefined {
    const spock = this.#settings.choice(SPOCK_SETTING);
    const isOn = spock === "auto" ? mission.level !== "hard" : spock === "on";
    return isOn ? advise(mission) : undefined;
  }

  ask(mission: Mission): Advice {
    const advice = advise(mission);
    this.#requested = advice.command;
    return advice;
  }

  /** Whether the order `text` would make the mission assisted, while his own is `shown`. */
  wouldAssist(mission: Mission, text: string, shown?: string): boolean {
    if (mission.assisted || mission.ending) return false;
    return isOrder(text, this.#requested) ||
      (this.#copied + 1 >= COPIED_ORDERS && isOrder(text, shown));
  }

  /** Takes note of an order that is about to be given. */
  hear(mission: Mission, text: string, shown?: string): void {
    if (text.trim() === "") return;
    mission.assisted ||= this.wouldAssist(mission, text, shown);
    this.#copied = isOrder(text, shown) ? this.#copied + 1 : 0;
    this.#requested = undefined;
  }
}

function isOrder(text: string, order: string | undefined): boolean {
  return splitWords(text.toUpperCase()).join(" ") === order;
}
