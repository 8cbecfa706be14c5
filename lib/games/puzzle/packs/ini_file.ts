/** The original's `LaserTank.ini` on disk, and whom it names. */
import { isFile, readText } from "../../../storage/files.ts";
import { folderOf, joinPath } from "../../../storage/paths.ts";
import { type Ini, INI_NAME, MAX_INI_BYTES, parseIni } from "../formats/ini.ts";
import type { Pack } from "../formats/pack.ts";
import { areDifferentPeople, type Player } from "../formats/signature.ts";
import { namesake, unlessFaulty } from "./score_files.ts";

export function readIni(path: string): Ini {
  return parseIni(readText(path, { bytes: MAX_INI_BYTES, described: `1 MB for ${INI_NAME}` }));
}

/** A player who has set no initials goes by those of the original that lies beside the pack. */
export function playerBeside(pack: Pack, player: Player): Player {
  if (player.initials !== "") return player;
  const ini = unlessFaulty(() => {
    const path = namesake(joinPath(folderOf(pack.title), INI_NAME), ".ini");
    return path !== undefined && isFile(path) ? readIni(path) : undefined;
  });
  return ini && !areDifferentPeople(ini, player) ? { ...player, initials: ini.initials } : player;
}
