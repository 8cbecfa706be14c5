/** Help pages, made from the table of commands. */
import { wrap } from "../core/text.ts";
import type { Flag } from "../shell/arguments.ts";
import type { Manual } from "../shell/definition.ts";
import { printLines } from "../shell/output.ts";
import { flagsOf, namesOf } from "./commands.ts";
import { COMPLETIONS, documentedCommands } from "./completions.ts";
import { allGames } from "./games.ts";
import { commandNamed, route } from "./route.ts";

const WIDTH = 80;

/** `help [COMMAND]`, or a line with `--help` in it. */
export async function printHelp(words: readonly string[]): Promise<number> {
  const name = words[0] === "help" || words[0] === COMPLETIONS.name
    ? words.find((word) => /^(?!help$)\w/.test(word))
    : (await route(words))?.name;
  if (name === undefined) printLines(await overview());
  else {
    const { definition } = name === COMPLETIONS.name ? COMPLETIONS : await commandNamed(name);
    printLines(helpOf({ ...definition, flags: flagsOf(definition, await allGames()) }));
  }
  return 0;
}

export async function overview(): Promise<string[]> {
  const commands = await documentedCommands();
  return [
    "laserTank: four classic games for the terminal",
    "",
    "Usage:",
    ...columns([
      ["laserTank", "the menu"],
      ["laserTank 10 20 1 1 w 5 10 n", "the duel: size, your tank, the enemy's"],
      ["laserTank MAP.txt [LOG]", "the duel on a map with mirrors"],
      ["laserTank PACK.lvl", "the puzzle, on a pack of levels"],
      ["laserTank COMMAND ...", "one of the commands below"],
    ]),
    "",
    "Commands:",
    ...columns([
      ...commands.map((each) => [namesOf(each).join(", "), each.definition.summary] as const),
      ["help COMMAND", "Explain a command and its options"],
    ]),
    "",
    "Every game takes --plain, --ascii and --no-animation, and honours NO_COLOR.",
    "--version prints the version.",
  ];
}

export function helpOf({ usage, about, flags, examples }: Manual): string[] {
  return [
    "Usage:",
    ...usage.flatMap((form) => hanging("  laserTank ", form)),
    ...about.flatMap((paragraph) => ["", ...wrap(paragraph, WIDTH)]),
    ...section("Options:", columns(flags.map((flag) => [flagSynopsis(flag), flag.help]))),
    ...section("Examples:", examples.map((example) => `  laserTank ${example}`)),
  ];
}

function flagSynopsis({ name, value, choices }: Flag): string {
  return `--${name} ${value ?? choices?.join("|") ?? ""}`.trimEnd();
}

function section(heading: string, lines: readonly string[]): string[] {
  return lines.length === 0 ? [] : ["", heading, ...lines];
}

function columns(rows: readonly (readonly [string, string])[]): string[] {
  const width = Math.max(...rows.map(([term]) => term.length));
  return rows.flatMap(([term, text]) => hanging(`  ${term.padEnd(width)}  `, text));
}

function hanging(lead: string, text: string): string[] {
  return wrap(text, WIDTH - lead.length)
    .map((line, row) => (row === 0 ? lead : " ".repeat(lead.length)) + line);
}
