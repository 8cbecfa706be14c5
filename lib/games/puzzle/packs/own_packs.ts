/** The packs that were imported. They are copies, in the data folder. */
import { absolutePath, exists } from "../../../storage/files.ts";
import { dataFolder, fileName, joinPath, stemOf } from "../../../storage/paths.ts";
import type { Store } from "../../../storage/store.ts";
import type { Pack } from "../formats/pack.ts";
import { BUILTIN, openPack } from "./pack_files.ts";
import { packsUnder } from "./recorded_pack.ts";

type Home = Pick<Store, "folder">;

/** A pack that has another's name is in a numbered folder below it. */
export function ownPacksFolder({ folder }: Home): string {
  return joinPath(folder, "puzzle", "packs");
}

export function ownPacks(home: Home): string[] {
  return packsUnder(ownPacksFolder(home)).map(absolutePath);
}

/** A command's `PACK`. Where no file has that name, an imported pack may. */
export function openNamedPack(name: string): Promise<Pack> {
  if (name === BUILTIN || exists(name)) return openPack(name);
  const isNamed = (path: string): boolean =>
    [fileName(path), stemOf(path)].some((it) => it.toLowerCase() === name.toLowerCase());
  return openPack(ownPacks({ folder: dataFolder() }).find(isNamed) ?? name);
}
