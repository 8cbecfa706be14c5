/** `LaserTank.ini`, the original's settings: the few that say who plays, and where they were. */
import { splitLines } from "../../../core/text.ts";
import type { Player } from "./signature.ts";

export const INI_NAME = "LaserTank.ini";
export const MAX_INI_BYTES = 1024 * 1024;

/** What it does not have is empty. Files are by name alone, since their paths are another machine's. */
export interface Ini extends Player {
  readonly skin: string;
  readonly lastPack: string;
  readonly lastLevel: number;
}

/** As Windows reads it: letter case is ignored, quotes are dropped, and the first of two counts. */
export function parseIni(text: string): Ini {
  const values = new Map<string, string>();
  let section = "";
  for (const line of splitLines(text).map((each) => each.trim())) {
    const equals = line.indexOf("=");
    if (line.startsWith("[")) section = line.slice(1).split("]")[0]!.trim();
    else if (equals > 0) {
      const key = `${section}/${line.slice(0, equals).trim()}`.toLowerCase();
      if (!values.has(key)) {
        values.set(key, line.slice(equals + 1).trim().replace(/^"(.*)"$/, "$1"));
      }
    }
  }
  const valueOf = (key: string): string => values.get(key)?.trim() ?? "";
  return {
    name: valueOf("data/record author"),
    initials: valueOf("data/player"),
    skin: lastPart(valueOf("screen/graphics_file")),
    lastPack: lastPart(valueOf("data/rllfilename")),
    lastLevel: Number(valueOf("data/rlllevel")),
  };
}

/** Of a path from any system. */
export function lastPart(path: string): string {
  return path.split(/[\\/]/).at(-1)!;
}
