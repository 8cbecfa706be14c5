import { InputError } from "../../../core/input_error.ts";
import { parseChoice } from "../../../core/parse.ts";
import { displayWidth, padded, quote } from "../../../core/text.ts";
import { newMission } from "../rules/galaxy.ts";
import { LENGTHS, LEVELS, type Mission, RULE_SETS, type Setup } from "../rules/model.ts";
import { shortRangeScan } from "../rules/sensors.ts";
import { lengthFor } from "../rules/terms.ts";
import { alert } from "../text/briefing.ts";
import { headed, line } from "../text/line.ts";
import {
  type Dialogue,
  type Order,
  type Records,
  type Report,
  saying,
  showing,
  type TypedCommand,
} from "./command.ts";
import { restOfLine, splitWords } from "./dialogue.ts";

const DEFAULT_NAME = "default";
const LONGEST_NAME = 24;
const NAME = /^[\p{L}\p{N}][\p{L}\p{M}\p{N} ._-]*$/u;
const MISSION_WORDS = [...LEVELS, ...RULE_SETS, ...LENGTHS];

export const SAV: TypedCommand = {
  name: "SAV",
  summary: "Save the game",
  help: "Stores the mission under a name, in place of its earlier save of that name. Another " +
    "mission's save is renamed. It works in battle. The game also saves itself after every order.",
  examples: [["SAV", `save as "${DEFAULT_NAME}"`], ["SAV ambush", 'save as "ambush"']],
  *start(mission, records) {
    const name = yield* saveName();
    return showing(() => {
      const movedTo = records.saves.save(name, mission);
      const news = movedTo ? [line(`The mission that it held is now ${quote(movedTo)}.`)] : [];
      return [line(`Saved as ${quote(name)}.`, "good"), ...news];
    });
  },
  completions: savedNames,
};

export const LSG: TypedCommand = {
  name: "LSG",
  summary: "Load a saved game",
  help: "Carries on from a save, exactly as the game would have gone. SAVES lists them. What " +
    "you leave keeps its automatic save.",
  examples: [["LSG", `load "${DEFAULT_NAME}"`], ["LSG ambush", 'load "ambush"']],
  anyTime: true,
  *start(_mission, records): Dialogue {
    const name = yield* saveName();
    return {
      run: () => [
        { kind: "switched", mission: records.saves.load(name) },
        saying(`Loaded ${quote(name)}.`, "good"),
      ],
    };
  },
  completions: savedNames,
};

export const DEL: TypedCommand = {
  name: "DEL",
  summary: "Delete a saved game",
  help: "Removes a save for good: one made by SAV, or the automatic save of a mission that you " +
    "have left. SAVES lists them.",
  examples: [["DEL ambush", 'delete "ambush"']],
  anyTime: true,
  *start(_mission, records): Dialogue {
    const first = yield { ask: { prompt: "SAVE TO DELETE", hint: "Its name. Tab lists them." } };
    const name = checkedName(`${first} ${yield* restOfLine()}`.trimEnd());
    return {
      ...showing(() => {
        records.saves.remove(name);
        return [line(`Deleted ${quote(name)}.`)];
      }),
      preview: () => ({
        text: `Deletes ${quote(name)} for good.`,
        risky: true,
        doubt: `Delete ${quote(name)} for good?`,
      }),
    };
  },
  completions: savedNames,
};

export const NEW: TypedCommand = {
  name: "NEW",
  summary: "Start another mission",
  help: "Starts in a new galaxy, by the book or in a war, where fleets move and lay siege. What " +
    "you do not name stays as it is. A mission that is not over keeps its automatic save.",
  examples: [
    ["NEW", "another mission"],
    ["NEW EASY", "play at easy, normal or hard"],
    ["NEW WAR", "play a war, or with BOOK the book's game"],
    ["NEW SHORT HARD", "a war may be short, medium or long"],
  ],
  anyTime: true,
  *start(present, records): Dialogue {
    const setup = setupFor(splitWords(yield* restOfLine()), present);
    return {
      run() {
        const mission = newMission({ ...setup, seed: records.nextSeed() });
        return [{ kind: "switched", mission }, ...opening(mission)];
      },
    };
  },
  completions: () => MISSION_WORDS.map((word) => word.toUpperCase()),
};

function setupFor(typed: readonly string[], present: Setup): Omit<Setup, "seed"> {
  const words = typed.map((word) => parseChoice("Mission", word, MISSION_WORDS));
  const named = <T extends string>(choices: readonly T[]): T | undefined => {
    const [first, second] = choices.filter((choice) => words.some((word) => word === choice));
    if (second) throw new InputError(`A mission cannot be both ${first} and ${second}`);
    return first;
  };
  const length = lengthFor({ rules: named(RULE_SETS), length: named(LENGTHS) }, present.length);
  return { level: named(LEVELS) ?? present.level, probeModel: present.probeModel, length };
}

/** Starfleet's alert, and a first look around. */
export function opening(mission: Mission): Report[] {
  return [{ kind: "text", lines: alert(mission) }, shortRangeScan(mission)];
}

export const SAVES: TypedCommand = {
  name: "SAVES",
  summary: "List the saved games",
  help: "Lists the games stored with SAV, newest first, and then the automatic saves.",
  examples: [["SAVES", "list them"]],
  anyTime: true,
  start: (_mission, records) =>
    table("SAVED GAMES", "None yet: SAV stores one.", () => {
      const saves = records.saves.list();
      const width = Math.max(0, ...saves.map(({ name }) => displayWidth(name)));
      const rows = saves.map(({ name, summary }) => `${padded(name, width)}  ${summary}`);
      return saves[0]
        ? [...rows, "", `LSG ${saves[0].name} loads the first, and DEL deletes one.`]
        : [];
    }),
};

export const SCORES: TypedCommand = {
  name: "SCORES",
  summary: "Best scores",
  help: "Shows the best scores of each level and kind of mission, and your rank. Missions that " +
    "Spock assisted are ranked apart.",
  examples: [["SCORES", "show them"]],
  anyTime: true,
  start: (_mission, records) =>
    table("BEST SCORES", "None yet: finish a mission.", () => records.scoreTable()),
};

function table(heading: string, empty: string, read: () => string[]): Order {
  return {
    run() {
      const rows = read();
      return [{ kind: "page", lines: headed(heading, rows.length > 0 ? rows : [empty]) }];
    },
  };
}

function* saveName(): Dialogue<string> {
  return checkedName((yield* restOfLine()) || DEFAULT_NAME);
}

function checkedName(typed: string): string {
  const name = typed.normalize().toLowerCase();
  if (name.length <= LONGEST_NAME && NAME.test(name)) return name;
  throw new InputError(
    `Cannot use the name ${quote(name)}: use up to ${LONGEST_NAME} letters, digits and spaces`,
  );
}

function savedNames(_mission: Mission, records: Records): string[] {
  return records.saves.list().map(({ name }) => name);
}
