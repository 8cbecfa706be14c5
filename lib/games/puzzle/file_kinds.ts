/** Saying what a file is, for when it is given in the place of another. */
import type { FileKind } from "../../shell/definition.ts";
import { extensionOf } from "../../storage/paths.ts";

const PACK = "a pack of puzzle levels";
const SOLUTIONS = "a list of puzzle solutions";

const PACK_KIND = { name: PACK, advice: "play it with laserTank PACK" };

export const FILE_KINDS: Readonly<Record<string, FileKind>> = Object.fromEntries([
  [".lvl", PACK_KIND],
  [".ltp", PACK_KIND],
  [".lpb", {
    name: "a puzzle recording",
    advice: "watch it with laserTank replay PACK FILE",
    command: "replay",
  }],
  [".moves", { name: SOLUTIONS, advice: "check them with laserTank verify PACK FILE" }],
  [".hs", {
    name: "a player's high scores",
    advice: "laserTank levels PACK shows them if it lies beside its pack",
  }],
  [".ghs", {
    name: "a list of world records",
    advice: "laserTank levels PACK shows them if it lies beside its pack",
  }],
  [".ltg", { name: "a skin for the puzzle", advice: "use it with laserTank puzzle --skin FILE" }],
  [".bmp", {
    name: "a picture",
    advice: "a skin is a .ltg file or a Game.BMP, for laserTank puzzle --skin",
  }],
  [".zip", { name: "an archive", advice: "add its packs with laserTank import FILE" }],
  ...[".7z", ".rar"].map((extension) =>
    [extension, { name: "an archive", advice: "unpack it, and name what is in it" }] as const
  ),
]);

export const PACK_EXTENSIONS = [".lvl", ".ltp"];

/** By its extension alone. */
export function puzzleFileKind(path: string): FileKind | undefined {
  return FILE_KINDS[extensionOf(path)];
}
