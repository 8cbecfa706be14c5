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
  readonly #hasScreen: boolean;
  /** The order that he was last asked for, until the captain gives one. */
  #requested?: string;
  #copied = 0;

  constructor(settings: Settings, hasScreen: boolean) {
    this.#settings = settings;
    this.#hasScreen = hasScreen;
  }

  /** What he says unasked, which only a console has room for. */
  volunteer(mission: Mission): Advice | undefined {
    const spock = this.#settings.choice(SPOCK_SETTING);
    const isOn = spock === "auto" ? mission.level !== "hard" : spock === "on";
    return this.#hasScreen && isOn ? advise(mission) : undefined;
  }

  ask(mission: Mission): Advice {
    const advice = advise(mission);
    this.#requested = advice.command;
    return advice;
  }

  /** Whether giving the order `text` would make the mission an assisted one. */
  wouldAssist(mission: Mission, text: string): boolean {
    if (mission.assisted || mission.ending) return false;
    return isOrder(text, this.#requested) ||
      (this.#copied + 1 >= COPIED_ORDERS && isOrder(text, this.volunteer(mission)?.command));
  }

  /** Takes note of an order that is about to be given. */
  hear(mission: Mission, text: string): void {
    if (text.trim() === "") return;
    mission.assisted ||= this.wouldAssist(mission, text);
    this.#copied = isOrder(text, this.volunteer(mission)?.command) ? this.#copied + 1 : 0;
    this.#requested = undefined;
  }
}

function isOrder(text: string, order: string | undefined): boolean {
  return splitWords(text.toUpperCase()).join(" ") === order;
}
