/** The mission in hand, and the saves that a player can reach from it by name. */
import { InputError } from "../../../core/input_error.ts";
import { quote } from "../../../core/text.ts";
import type { GameContext } from "../../../shell/definition.ts";
import type { GameInHand } from "../../../shell/keeping.ts";
import { makeRecord } from "../../../storage/record_format.ts";
import type { Kept } from "../../../storage/shelf.ts";
import type { SavedGames, SaveSummary } from "../commands/command.ts";
import { newMission } from "../rules/galaxy.ts";
import type { Mission, RuleSet, Setup } from "../rules/model.ts";
import { shortRangeScan } from "../rules/sensors.ts";
import { lengthFor } from "../rules/terms.ts";
import { AUTOSAVE_FORMAT } from "../saves.ts";
import { isSameGalaxy, NamedSaves, noSuchSave, numberedName } from "./named_saves.ts";
import { summarize } from "./scores.ts";

/** The mission that the command line asks for. */
export interface TrekOptions extends Partial<Setup> {
  readonly rules?: RuleSet;
}

const AUTOMATIC_NAME = /^(auto|plain)-\d/;

export class Missions implements SavedGames {
  readonly hand: GameInHand<Mission>;
  readonly #named: NamedSaves;

  constructor(context: GameContext, asked: TrekOptions) {
    const { level = "normal", probeModel = "instant" } = asked;
    this.#named = new NamedSaves(context.store);
    this.hand = context.keep({
      format: AUTOSAVE_FORMAT,
      fits: (mission) => isAsAsked(mission, asked),
      begin(seed) {
        const mission = newMission({ seed, level, probeModel, length: lengthFor(asked) });
        shortRangeScan(mission); // The opening's scan maps a quadrant, which must not count as play.
        return mission;
      },
    });
  }

  save(name: string, mission: Mission): string | undefined {
    if (AUTOMATIC_NAME.test(name)) {
      throw new InputError(`Cannot save as ${quote(name)}: such names are for automatic saves`);
    }
    return this.#named.save(name, mission);
  }

  /** Takes it in hand. The mission that is left keeps its automatic save. */
  load(name: string): Mission {
    if (AUTOMATIC_NAME.test(name)) this.hand.switchTo(this.#automaticNamed(name));
    else this.#loadNamed(name);
    return this.hand.value;
  }

  /** Deletes any save but the automatic one of the present mission, which would only come back. */
  remove(name: string): void {
    if (!AUTOMATIC_NAME.test(name)) return this.#named.remove(name);
    const kept = this.#automaticNamed(name);
    if (name === this.keptAs(this.hand.value)) {
      throw new InputError(`Cannot delete ${quote(name)} while you play it: first start a NEW one`);
    }
    kept.discard();
  }

  /** The named saves, and then the automatic ones. */
  list(): SaveSummary[] {
    const automatic = [...this.#automatic()]
      .map(([name, { value }]) => ({ name, summary: summarize(value) }));
    return [...this.#named.list(), ...automatic];
  }

  /** The name of the automatic save that holds the mission as it stands, if one does. */
  keptAs(mission: Mission): string | undefined {
    const wanted = makeRecord(AUTOSAVE_FORMAT, mission);
    for (const [name, { value }] of this.#automatic()) {
      if (makeRecord(AUTOSAVE_FORMAT, value) === wanted) return name;
    }
  }

  /** It gets no automatic save of its own until it is played on, so loads push none off the shelf. */
  #loadNamed(name: string): void {
    const left = this.hand.value;
    const isMereCopy = this.#named.holds(left) && this.keptAs(left) !== undefined;
    const mission = this.#named.load(name);
    if (isMereCopy && isSameGalaxy(mission, left)) this.hand.value = mission;
    else this.hand.begin(mission);
  }

  #automaticNamed(wanted: string): Kept<Mission> {
    for (const [name, kept] of this.#automatic()) if (name === wanted) return kept;
    noSuchSave(wanted);
  }

  /** By where each was begun and its seed, as in `auto-1701`, and `auto-1701-2` for an older one. */
  *#automatic(): Generator<[name: string, kept: Kept<Mission>]> {
    const counts = new Map<string, number>();
    for (const kept of this.hand.stored()) {
      const stem = `${kept.group === "screen" ? "auto" : "plain"}-${kept.value.seed}`;
      const count = (counts.get(stem) ?? 0) + 1;
      counts.set(stem, count);
      yield [numberedName(stem, count), kept];
    }
  }
}

function isAsAsked(mission: Mission, asked: TrekOptions): boolean {
  const actual = { ...mission, rules: mission.length ? "war" : "book" };
  return (["level", "probeModel", "length", "rules"] as const)
    .every((key) => asked[key] === undefined || asked[key] === actual[key]);
}
