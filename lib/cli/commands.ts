/** Every command: the games, what they bring, and the program's own. */
import type { Flag } from "../shell/arguments.ts";
import { type Definition, type Game, isGame, type LoadDefinition } from "../shell/definition.ts";
import { allGames, type NamedGame } from "./games.ts";
import { artFlags, PLAIN_FLAG, SCREEN_FLAGS } from "./screen_options.ts";

export interface NamedCommand {
  readonly name: string;
  readonly definition: Definition;
  /** The game that it is, or is a part of. */
  readonly owner?: NamedGame;
}

/** `completions` is made from these, and so is not among them. */
export const OWN_COMMANDS: Readonly<Record<string, LoadDefinition>> = {
  doctor: () => import("./doctor/mod.ts"),
};

export async function allCommands(): Promise<NamedCommand[]> {
  const loading = (table: Game["subcommands"] = {}, owner?: NamedGame) =>
    Object.entries(table).map(async ([name, load]) => ({ name, owner, ...await load() }));
  const ofGames = (await allGames()).flatMap((owner) => [
    { name: owner.name, definition: owner.game, owner },
    ...loading(owner.game.subcommands, owner),
  ]);
  return Promise.all([...ofGames, ...loading(OWN_COMMANDS)]);
}

export function namesOf({ name, definition }: NamedCommand): string[] {
  return [name, ...isGame(definition) && definition.aliases || []];
}

/** Its own and, for a game, those that all take. `games` may be left out if no art is named. */
export function flagsOf(definition: Definition, games: readonly NamedGame[]): Flag[] {
  if (!isGame(definition)) return [...definition.flags];
  const plain = definition.transcript ? [PLAIN_FLAG] : [];
  return [...definition.flags, ...plain, ...SCREEN_FLAGS, ...artFlags(games)];
}
