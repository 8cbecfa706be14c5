import { isGame } from "../../shell/definition.ts";
import { LAST_GAME_FORMAT } from "../../shell/menu/last_game.ts";
import { SETTINGS_FORMAT } from "../../shell/settings.ts";
import type { RecordFormat } from "../../storage/record_format.ts";
import type { Store } from "../../storage/store.ts";
import { allGames } from "../games.ts";
import { SWITCHES_FORMAT } from "../switched_boards.ts";

export interface RecordCounts {
  readonly sound: number;
  /** Damaged, or from a newer release. */
  readonly unusable: number;
}

async function allFormats(): Promise<RecordFormat<unknown>[]> {
  const parts = (await allGames()).flatMap(({ game }) => [
    { definition: game },
    ...Object.values(game.subcommands ?? {}).map((load) => load()),
  ]);
  const games = (await Promise.all(parts)).map(({ definition }) => definition).filter(isGame);
  const ofGames = await Promise.all(games.map((game) => game.formats?.() ?? []));
  return [...new Set([SETTINGS_FORMAT, LAST_GAME_FORMAT, SWITCHES_FORMAT, ...ofGames.flat()])];
}

/** Opens every record. The store warns of each that cannot be used. */
export async function countRecords(store: Store): Promise<RecordCounts> {
  const areSound = (await allFormats()).flatMap((format) =>
    store.keys(format).map((key) => store.read(format, key) !== undefined)
  );
  const sound = areSound.filter(Boolean).length;
  return { sound, unusable: areSound.length - sound };
}
