/** Shell completion scripts, made from the table of commands. */
import { parseChoice } from "../core/parse.ts";
import { Arguments, type Flag, takesValue } from "../shell/arguments.ts";
import type { Subcommand } from "../shell/definition.ts";
import { printRaw } from "../shell/output.ts";
import { allCommands, flagsOf, type NamedCommand, namesOf } from "./commands.ts";
import { allGames } from "./games.ts";

export const SHELLS = ["bash", "zsh", "fish"] as const;
export type Shell = typeof SHELLS[number];

interface Completable {
  readonly names: readonly string[];
  readonly summary: string;
  readonly flags: readonly Flag[];
  /** What may follow it, where that is not a file. */
  readonly words?: readonly string[];
}

const HELP_FLAG: Flag = { name: "help", help: "explain this command" };

const definition: Subcommand = {
  summary: "Print a completion script for bash, zsh or fish",
  usage: [`completions ${SHELLS.join("|")}`],
  about: [
    "Prints a script that makes Tab complete laserTank's commands and options in that shell.",
  ],
  flags: [],
  examples: [
    "completions bash >> ~/.bashrc",
    "completions zsh >> ~/.zshrc",
    "completions fish > ~/.config/fish/completions/laserTank.fish",
  ],
  async run(args) {
    const [shell] = args.expect(["SHELL"]);
    printRaw(await completionScript(parseChoice("Shell", shell, SHELLS)));
    return 0;
  },
};

export const COMPLETIONS: NamedCommand = { name: "completions", definition };

export async function documentedCommands(): Promise<NamedCommand[]> {
  return [...await allCommands(), COMPLETIONS];
}

export async function printScript([name, ...words]: readonly string[]): Promise<number> {
  return definition.run(await Arguments.parse(name!, definition, words));
}

export async function completionScript(shell: Shell): Promise<string> {
  const [table, games] = await Promise.all([documentedCommands(), allGames()]);
  const commands = table.map((command): Completable => ({
    names: namesOf(command),
    summary: command.definition.summary,
    flags: [...flagsOf(command.definition, games), HELP_FLAG],
    words: command === COMPLETIONS ? SHELLS : undefined,
  }));
  const words = table.map(({ name }) => name);
  commands.push({ names: ["help"], summary: "Explain a command", flags: [], words });
  return `${{ bash, zsh, fish }[shell](commands).join("\n")}\n`;
}

function bash(commands: readonly Completable[]): string[] {
  const names = commands.flatMap((command) => command.names);
  return [
    "_laserTank() {",
    '  local word="${COMP_WORDS[COMP_CWORD]}" before="${COMP_WORDS[COMP_CWORD-1]}" offered=""',
    `  if [ "$COMP_CWORD" -eq 1 ]; then offered="${names.join(" ")} --help --version"; else`,
    '  case "${COMP_WORDS[1]}" in',
    ...commands.flatMap(({ names, flags, words = [] }) => [
      `    ${names.join("|")})`,
      `      case "$before:$word" in`,
      ...flags.filter(takesValue).map(({ name, choices = [] }) =>
        `        --${name}:*) offered="${choices.join(" ")}" ;;`
      ),
      `        *:-*) offered="${flags.map(({ name }) => `--${name}`).join(" ")}" ;;`,
      `        *) offered="${words.join(" ")}" ;;`,
      "      esac ;;",
    ]),
    "  esac",
    "  fi",
    '  COMPREPLY=($(compgen -W "$offered" -- "$word"))',
    "}",
    "complete -o default -F _laserTank laserTank",
  ];
}

function zsh(commands: readonly Completable[]): string[] {
  function specification(flag: Flag): string {
    const action = flag.choices ? `(${flag.choices.join(" ")})` : "_files";
    const value = takesValue(flag) ? `:${flag.name}:${action}` : "";
    return singleQuoted(`--${flag.name}[${flag.help.replace(/[[\]:\\]/g, "\\$&")}]${value}`);
  }
  const described = commands.flatMap(({ names, summary }) =>
    names.map((name) => singleQuoted(`${name}:${summary}`))
  );
  return [
    "#compdef laserTank",
    "_laserTank() {",
    `  local -a subcommands=(${described.join(" ")})`,
    "  if (( CURRENT == 2 )); then _describe command subcommands; _files; return; fi",
    "  shift words; (( CURRENT-- ))",
    '  case "$words[1]" in',
    ...commands.map(({ names, flags, words }) => {
      const rest = singleQuoted(`*:argument:${words ? `(${words.join(" ")})` : "_files"}`);
      return `    ${names.join("|")}) _arguments ${
        [...flags.map(specification), rest].join(" ")
      } ;;`;
    }),
    "    *) _files ;;",
    "  esac",
    "}",
    // The same text serves as a file on fpath, and as a script to source.
    'if [ "$funcstack[1]" = _laserTank ]; then _laserTank "$@"; else compdef _laserTank laserTank; fi',
  ];
}

function fish(commands: readonly Completable[]): string[] {
  return commands.flatMap(({ names, summary, flags, words }) => {
    const within = `complete -c laserTank -n '__fish_seen_subcommand_from ${names.join(" ")}'`;
    return [
      `complete -c laserTank -n __fish_use_subcommand -a '${names.join(" ")}' -d ${
        singleQuoted(summary)
      }`,
      ...words ? [`${within} -f -a '${words.join(" ")}'`] : [],
      ...flags.map((flag) => {
        const value = flag.choices ? ` -x -a '${flag.choices.join(" ")}'` : flag.value ? " -r" : "";
        return `${within} -l ${flag.name}${value} -d ${singleQuoted(flag.help)}`;
      }),
    ];
  });
}

function singleQuoted(text: string): string {
  return `'${text.replaceAll("'", `'\\''`)}'`;
}
