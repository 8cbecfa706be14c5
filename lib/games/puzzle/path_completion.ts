import { isForUser } from "../../storage/file_errors.ts";
import { isFolder, listFolder } from "../../storage/files.ts";
import { expandHome, fileName, folderOf } from "../../storage/paths.ts";
import { packFormatOf } from "./pack_files.ts";

/** The folders and packs that a path may be the start of. */
export function completePath(typed: string): string[] {
  const start = fileName(typed);
  const lead = typed.slice(0, typed.length - start.length);
  try {
    return listFolder(folderOf(expandHome(typed))).flatMap((name) => {
      if (!name.startsWith(start)) return [];
      if (isFolder(expandHome(lead + name))) return `${lead}${name}/`;
      return packFormatOf(name) ? lead + name : [];
    });
  } catch (error) {
    if (isForUser(error)) return [];
    throw error;
  }
}
