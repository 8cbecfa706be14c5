import { InputError } from "../../../core/input_error.ts";
import { quote } from "../../../core/text.ts";
import { headed, line } from "../text/line.ts";
import { type Command, type Dialogue, type Order, type Records, showing } from "./command.ts";
import { restOfLine } from "./dialogue.ts";

const DEFAULT_NAME = "default";
export const LONGEST_NAME = 24;
const NAME = /^[\p{L}\p{N}][\p{L}\p{N} ._-]*$/u;

export const SAV: Command = {
  name: "SAV",
  summary: "Save the game",
  help: "Stores the mission under a name, replacing any save of that name. It works in battle. " +
    "The game also saves itself after every order.",
  examples: [["SAV", `save as "${DEFAULT_NAME}"`], ["SAV ambush", 'save as "ambush"']],
  *start(mission, records) {
    const name = yield* saveName();
    return showing(() => {
      records.save(name, mission);
      return [line(`Saved as ${quote(name)}.`, "good")];
    });
  },
  completions: savedNames,
};

export const LSG: Command = {
  name: "LSG",
  summary: "Load a saved game",
  help: "Carries on from a save, exactly as the game would have gone. SAVES lists them.",
  examples: [["LSG", `load "${DEFAULT_NAME}"`], ["LSG ambush", 'load "ambush"']],
  *start(_mission, records): Dialogue {
    const name = yield* saveName();
    return {
      run: () => [
        { kind: "loaded", mission: records.load(name) },
        { kind: "text", lines: [line(`Loaded ${quote(name)}.`, "good")] },
      ],
    };
  },
  completions: savedNames,
};

export const SAVES: Command = {
  name: "SAVES",
  summary: "List the saved games",
  help: "Lists the games stored with SAV, newest first.",
  examples: [["SAVES", "list them"]],
  start: (_mission, records) =>
    table("SAVED GAMES", "None yet: SAV stores one.", () => {
      const saves = records.saves();
      const width = Math.max(0, ...saves.map(({ name }) => name.length));
      return saves.map(({ name, summary }) => `${name.padEnd(width)}  ${summary}`);
    }),
};

export const SCORES: Command = {
  name: "SCORES",
  summary: "Best scores",
  help: "Shows the best scores of each level.",
  examples: [["SCORES", "show them"]],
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
  const name = (yield* restOfLine()).normalize().toLowerCase() || DEFAULT_NAME;
  if (name.length <= LONGEST_NAME && NAME.test(name)) return name;
  throw new InputError(
    `Cannot use the name ${quote(name)}: use up to ${LONGEST_NAME} letters, digits and spaces`,
  );
}

function savedNames(_mission: unknown, records: Records): string[] {
  return records.saves().map(({ name }) => name);
}
