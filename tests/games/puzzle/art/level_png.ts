import { positionPng } from "../../../../lib/games/puzzle/art/picture_files.ts";
import type { Skin } from "../../../../lib/games/puzzle/art/skin_sprites.ts";
import type { Level } from "../../../../lib/games/puzzle/rules/level.ts";
import { Position } from "../../../../lib/games/puzzle/rules/position.ts";

/** A level's board as play starts. */
export function levelPng(level: Level, skin?: Skin): Uint8Array {
  return positionPng(Position.of(level), { skin });
}
