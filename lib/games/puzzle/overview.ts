import { InputError } from "../../core/input_error.ts";
import { grouped } from "../../core/text.ts";
import { centered } from "../../shell/drawing.ts";
import { fileName } from "../../storage/paths.ts";
import type { Store } from "../../storage/store.ts";
import { BoardView } from "./art/board_view.ts";
import type { Pack } from "./formats/pack.ts";
import { BUILTIN, openPack } from "./packs/pack_files.ts";
import { packsUnder } from "./packs/recorded_pack.ts";
import { PackProgress } from "./progress/pack_progress.ts";
import { levelToResume } from "./progress/places.ts";
import { recentPlaces } from "./progress/recent_places.ts";
import { Position } from "./rules/position.ts";
import type { GameContext, Overview } from "../../shell/definition.ts";

export async function overview(context: GameContext): Promise<Overview> {
  const pack = await lastPack(context.store);
  const progress = new PackProgress(context.store, pack);
  const position = Position.of(pack.level(levelToResume(context, progress)));
  const won = progress.solvedCount();
  const isNew = won === 0 && recentPlaces(context.store).length === 0;
  const where = pack.title === BUILTIN ? "" : ` in ${progress.name}`;
  return {
    progress: isNew ? "" : `Won ${grouped(won)} of ${grouped(pack.count)}${where || " levels"}`,
    drawPreview(screen) {
      const view = BoardView.fitting(screen, screen.look, context.settings.current.artSize);
      view.draw(screen.region(centered(screen, view.size)), { position });
    },
  };
}

/** The pack that was played last, if that is one of the folder's or its imported copy. */
export async function lastPackOf(store: Store, folder: string): Promise<Pack | undefined> {
  const pack = await lastPack(store);
  const nameOf = (path: string): string => fileName(path).toLowerCase();
  return packsUnder(folder).map(nameOf).includes(nameOf(pack.title)) ? pack : undefined;
}

/** The pack that was played last, if it can still be played; otherwise the built-in levels. */
export async function lastPack(store: Store): Promise<Pack> {
  try {
    const pack = await openPack(recentPlaces(store)[0]?.pack ?? BUILTIN);
    pack.checkLevels();
    return pack;
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return openPack(BUILTIN);
  }
}
