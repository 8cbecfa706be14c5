/** Works out which command a line means, since its name may be left out. It loads no more than it must. */
import { quote } from "../core/text.ts";
import { isFlag, takesValue, UnknownWordError } from "../shell/arguments.ts";
import type { FileKind, Game } from "../shell/definition.ts";
import { isFolder } from "../storage/files.ts";
import { extensionOf } from "../storage/paths.ts";
import { type NamedCommand, OWN_COMMANDS } from "./commands.ts";
import { allGames, GAMES, type NamedGame } from "./games.ts";
import { artFlags, PLAIN_FLAG, SCREEN_FLAGS } from "./screen_options.ts";

export interface Route extends NamedCommand {
  readonly words: readonly string[];
}

/** Returns nothing if the line holds only flags. */
export async function route(words: readonly string[]): Promise<Route | undefined> {
  const [word = ""] = words;
  if (Object.hasOwn(GAMES, word)) return { ...await commandNamed(word), words: words.slice(1) };
  const values = await placesOfValues(words);
  const places = [...words.keys()].filter((at) => !isFlag(words[at]!) && !values.has(at));
  const operands = places.map((at) => words[at]!);
  if (operands.length === 0) return undefined;
  const first = operands[0]!;
  const others: NamedGame[] = [];
  for (const [name, load] of Object.entries(GAMES)) {
    const { definition: game } = await load();
    const owner = { name, game };
    if (game.claims?.(operands) === "surely") return { name, owner, definition: game, words };
    if (wordsOf(owner).includes(first)) break;
    others.push(owner);
  }
  const isNamed = others.length < Object.keys(GAMES).length || Object.hasOwn(OWN_COMMANDS, first);
  if (isNamed) return { ...await commandNamed(first), words: words.toSpliced(places[0]!, 1) };
  const isLoneFolder = operands.length === 1 && isFolder(first);
  const owner = others.find(({ game }) => isLoneFolder ? game.opensFolders : kindIn(game, first)) ??
    others.find(({ game }) => game.claims?.(operands));
  const name = owner ? kindIn(owner.game, first)?.command ?? owner.name : first;
  return { ...await commandNamed(name), words };
}

export async function commandNamed(word: string): Promise<NamedCommand> {
  if (Object.hasOwn(OWN_COMMANDS, word)) return { name: word, ...await OWN_COMMANDS[word]!() };
  for (const name of Object.hasOwn(GAMES, word) ? [word] : Object.keys(GAMES)) {
    const { definition: game } = await GAMES[name]!();
    const owner = { name, game };
    if (!wordsOf(owner).includes(word)) continue;
    const load = game.subcommands?.[word];
    return load ? { name: word, owner, ...await load() } : { name, owner, definition: game };
  }
  const known = [...(await allGames()).flatMap(wordsOf), ...Object.keys(OWN_COMMANDS)];
  const advice = "it is no map file either; see laserTank --help";
  const refusal = `Unknown command ${quote(word)}`;
  throw new UnknownWordError(refusal, word, ["help", "completions", ...known], advice);
}

export function kindIn(game: Game, path: string): FileKind | undefined {
  return game.fileKinds?.[extensionOf(path)];
}

function wordsOf({ name, game }: NamedGame): string[] {
  return [name, ...game.aliases ?? [], ...Object.keys(game.subcommands ?? {})];
}

/** No command is loaded yet, so a flag that no game knows has a value if a later word can then decide. */
async function placesOfValues(words: readonly string[]): Promise<Set<number>> {
  const places = [...words.keys()].filter((at) => {
    const flag = words[at - 1] ?? "";
    return isFlag(flag) && !flag.includes("=") && !isFlag(words[at]!);
  });
  if (places.length === 0) return new Set();
  const games = await allGames();
  const flags = [
    PLAIN_FLAG,
    ...SCREEN_FLAGS,
    ...artFlags(games),
    ...games.flatMap(({ game }) => game.flags),
  ];
  const names = [...games.flatMap(wordsOf), ...Object.keys(OWN_COMMANDS)];
  const isFile = (word: string): boolean => games.some(({ game }) => kindIn(game, word));
  return new Set(places.filter((at) => {
    const [given, word, later] = [words[at - 1]!, words[at]!, words.slice(at + 1)];
    const flag = flags.find(({ name }) => `--${name}` === given);
    if (flag) return takesValue(flag);
    if (names.includes(word) && !/^\d/.test(word)) return false;
    return later.some((each) => names.includes(each)) || !isFile(word) && later.some(isFile);
  }));
}
