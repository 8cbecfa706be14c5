/** The packs that were imported. They are copies, in the data folder. */
import { absolutePath } from "../../../storage/files.ts";
import { joinPath } from "../../../storage/paths.ts";
import type { Store } from "../../../storage/store.ts";
import { packsUnder } from "./recorded_pack.ts";

/** A pack that has another's name is in a numbered folder below it. */
export function ownPacksFolder(store: Store): string {
  return joinPath(store.folder, "puzzle", "packs");
}

export function ownPacks(store: Store): string[] {
  return packsUnder(ownPacksFolder(store)).map(absolutePath);
}
