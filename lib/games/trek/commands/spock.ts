import { parseChoice } from "../../../core/parse.ts";
import { line } from "../text/line.ts";
import { type Dialogue, showing, type TypedCommand } from "./command.ts";
import { restOfLine } from "./dialogue.ts";
import { SPOCK_SETTING } from "../settings.ts";

const CONFIRMATIONS = {
  auto: "Spock will advise you, except on hard.",
  on: "Spock will advise you.",
  off: "Spock will speak only when asked.",
};

export const SPOCK: TypedCommand = {
  name: "SPOCK",
  summary: "Ask for advice",
  help: "Spock suggests an order. If you give an order that you had him type with Tab or asked " +
    "him for, or copy eight of his in a row, the mission counts as assisted: its score is " +
    "ranked apart, and earns no promotion. Just reading his advice costs nothing.",
  examples: [
    ["SPOCK", "ask him once"],
    ["SPOCK ON", "keep his advice above the prompt"],
    ["SPOCK OFF", "do without it"],
    ["SPOCK AUTO", "on, except on hard"],
  ],
  anyTime: true,
  *start(mission, records): Dialogue {
    const word = yield* restOfLine();
    const setting = word && parseChoice("Spock's setting", word, SPOCK_SETTING.choices);
    return showing(() => {
      if (setting) {
        records.setSpock(setting);
        return [line(CONFIRMATIONS[setting])];
      }
      const { reason, command } = records.askSpock(mission);
      return [line(`Spock: ${reason} Try ${command}`)];
    });
  },
  completions: () => SPOCK_SETTING.choices.map((setting) => setting.toUpperCase()),
};
