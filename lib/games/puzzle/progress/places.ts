/** Where the player was in each pack. A script has places of its own, and leaves the screen's alone. */
import type { GameContext } from "../../../shell/definition.ts";
import { fileName } from "../../../storage/paths.ts";
import { ATTEMPT_FORMAT, type Place, PLACES_FORMAT } from "../saves.ts";
import type { PackProgress } from "./pack_progress.ts";
import { recentPlaces, SCREEN_KEY } from "./recent_places.ts";

const PLACES_KEPT = 100;

export function rememberPlace(context: GameContext, progress: PackProgress, level: number): void {
  storePlace(progress, level, context.ownKeys(SCREEN_KEY)[0]);
}

export function storePlace(progress: PackProgress, level: number, key = SCREEN_KEY): void {
  const place = { pack: progress.path, level, id: progress.id(level) };
  progress.stored.store.update(PLACES_FORMAT, key, (places = []) => {
    const others = places.filter(({ pack }) => pack !== place.pack);
    return [place, ...others].slice(0, PLACES_KEPT);
  });
}

/** The level that was played last, or the next one if that was left won and the next is not. */
export function levelToResume(context: GameContext, progress: PackProgress): number {
  for (const key of context.ownKeys(SCREEN_KEY)) {
    const last = lastPlayed(progress, recentPlaces(context.store, key));
    if (last === undefined) continue;
    const attempt = context.inProgress({
      format: ATTEMPT_FORMAT,
      subject: progress.id(last),
      isOwn: true,
    });
    const isNextOpen = progress.pack.has(last + 1) && !progress.isSolved(last + 1);
    return progress.isSolved(last) && !attempt?.steps && isNextOpen ? last + 1 : last;
  }
  return 1;
}

/** It is found even if the pack has since been moved or renumbered. */
function lastPlayed(progress: PackProgress, places: readonly Place[]): number | undefined {
  const isInPlace = ({ level, id }: Place): boolean =>
    progress.pack.has(level) && progress.id(level) === id;
  const place = places.find(({ pack }) => pack === progress.path) ?? places.find(isInPlace) ??
    places.find(({ pack }) => fileName(pack) === fileName(progress.path));
  if (!place || isInPlace(place)) return place?.level;
  for (let number = 1; number <= progress.pack.count; number++) {
    if (progress.id(number) === place.id) return number;
  }
  return undefined;
}
