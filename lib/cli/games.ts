import type { Game } from "../shell/definition.ts";

/** The one place that names the games. Each is loaded only when it is needed, so none slows another. */
export const GAMES: Readonly<Record<string, () => Promise<{ definition: Game }>>> = {
  duel: () => import("../games/duel/mod.ts"),
  puzzle: () => import("../games/puzzle/mod.ts"),
  trek: () => import("../games/trek/mod.ts"),
  twos: () => import("../games/twos/mod.ts"),
};

export interface NamedGame {
  readonly name: string;
  readonly game: Game;
}

export async function allDefinitions(): Promise<Game[]> {
  return (await allGames()).map(({ game }) => game);
}

export function allGames(): Promise<NamedGame[]> {
  return Promise.all(
    Object.entries(GAMES).map(async ([name, load]) => ({ name, game: (await load()).definition })),
  );
}
