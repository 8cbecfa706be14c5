/** Every command, and the help that describes them. */
import { wrap } from "../../../core/text.ts";
import type { Mission } from "../rules/model.ts";
import { COMPASS } from "../text/displays.ts";
import { headed, type Line, line } from "../text/line.ts";
import type { Dialogue, TypedCommand } from "./command.ts";
import { restOfLine } from "./dialogue.ts";
import { DOCK, NAV } from "./nav.ts";
import { DEL, LSG, NEW, SAV, SAVES, SCORES } from "./records.ts";
import { CALLS, COM, KST, LRP, LRS, MAP, SRS, VIS } from "./sensors.ts";
import { BRACE, DAM, ORDERS, RES, SHE, SHU, TRA } from "./ship.ts";
import { SPOCK } from "./spock.ts";
import { PHA, TOR } from "./weapons.ts";

const HELP_WIDTH = 70;

const HELP: TypedCommand = {
  name: "HELP",
  summary: "Explain a command",
  help: "Lists the commands, or explains one.",
  examples: [["HELP NAV", "explain NAV"]],
  anyTime: true,
  *start(mission): Dialogue {
    const topic = findCommand(yield* restOfLine(), mission);
    const lines = topic
      ? explain({ ...topic, ...mission.war && topic.atWar })
      : commandList(mission);
    return { run: () => [{ kind: "page", lines }] };
  },
  completions: (mission) => commandsOf(mission).map(({ name }) => name),
};

export const QUIT: TypedCommand = {
  name: "QUIT",
  summary: "Leave for now",
  help: "Leaves the game at any prompt, even in battle. The mission is kept and not scored.",
  examples: [["QUIT", "leave"]],
  anyTime: true,
  start: () => ({ run: () => [{ kind: "quit" }] }),
};

/** The book's seventeen, in its order, and then ours. */
export const COMMANDS: readonly TypedCommand[] = [
  ...[NAV, SRS, LRS, PHA, TOR, COM, SHE, LRP, SHU, TRA, DAM, VIS, RES, MAP, KST, SAV, LSG],
  ...[BRACE, ORDERS, DOCK, CALLS, SPOCK, SAVES, DEL, SCORES, NEW, HELP, QUIT],
];

export function commandsOf({ war }: Mission): TypedCommand[] {
  return COMMANDS.filter(({ onlyAtWar }) => war || !onlyAtWar);
}

/** Without a mission, under either set of rules. */
export function findCommand(word: string, mission?: Mission): TypedCommand | undefined {
  return word === "?" || word === "0"
    ? HELP
    : (mission ? commandsOf(mission) : COMMANDS).find(({ name }) => name === word.toUpperCase());
}

/** The commands in two columns, with the compass beside them. */
export function commandList(mission: Mission): Line[] {
  const commands = commandsOf(mission);
  const half = Math.ceil(commands.length / 2);
  const compass = ["COURSES", "", ...COMPASS];
  const rows = commands.slice(0, half).map(({ name, summary }, index) => {
    const right = commands[half + index];
    return `${name}  ${summary}`.padEnd(33) +
      (right ? right.name.padEnd(7) + right.summary : "").padEnd(32) + (compass[index] ?? "");
  });
  return headed("COMMANDS", [
    ...rows,
    "",
    "Answers may follow a command: NAV 3 1.5. Try HELP NAV.",
  ]);
}

function explain({ name, summary, help, examples }: TypedCommand): Line[] {
  const width = Math.max(...examples.map(([typed]) => typed.length));
  return [
    ...headed(`${name}: ${summary}`, [...wrap(help, HELP_WIDTH), ""]),
    ...examples.map(([typed, meaning]) => line(`  ${typed.padEnd(width)}   ${meaning}`)),
    ...([NAV, TOR, LRP].some((steered) => steered.name === name) ? ["", ...COMPASS] : [])
      .map((row) => line(`  ${row}`)),
  ];
}
