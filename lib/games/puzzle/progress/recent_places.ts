import type { Store } from "../../../storage/store.ts";
import { type Place, PLACES_FORMAT } from "../saves.ts";

export const SCREEN_KEY = "recent";

/** The latest first. */
export function recentPlaces(store: Store, key = SCREEN_KEY): readonly Place[] {
  return store.read(PLACES_FORMAT, key) ?? [];
}
