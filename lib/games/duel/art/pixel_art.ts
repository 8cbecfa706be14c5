/** Tiles as sprites in half blocks, for a large window. */
import type { Art } from "../../../board/art.ts";
import { Canvas } from "../../../board/canvas.ts";
import { blend, PALETTE } from "../../../board/palette.ts";
import { type Inks, lettersOf } from "../../../board/sprite.ts";
import { type Direction, DIRECTIONS, type Size } from "../../../core/grid.ts";
import type { Screen } from "../../../terminal/screen.ts";
import { drawBadges } from "./badges.ts";
import {
  beamColor,
  blastInks,
  CINDER,
  DANGER_COLORS,
  groundOf,
  MARK_COLORS,
  pieceInks,
  shadesOf,
  tankInks,
} from "./colors.ts";
import { POINTERS } from "./marks.ts";
import type { SpriteName, SpriteSheet } from "./sprites.ts";
import {
  figureOf,
  floorMarkOf,
  hasFront,
  hasRim,
  keyOf,
  showsBeam,
  type Tile,
  type TileBeam,
} from "./tile.ts";
import { sceneryColorsOf, sceneryOf } from "./zones.ts";

type Stamp = (name: SpriteName, inks: Inks, facing?: Direction) => void;

export class PixelArt implements Art<Tile> {
  readonly cell: Size;
  readonly keyOf = keyOf;
  readonly #sheet: SpriteSheet;

  constructor(sheet: SpriteSheet) {
    this.#sheet = sheet;
    this.cell = { width: sheet.side, height: sheet.side / 2 };
  }

  paint(screen: Screen, tile: Tile): void {
    const { tank, beam, blast } = tile;
    const canvas = new Canvas(this.#sheet.side, groundOf(tile));
    const stamp: Stamp = (name, inks, facing = "up") =>
      canvas.stamp(lettersOf(this.#sheet.sprites[name], DIRECTIONS.indexOf(facing)), inks);

    if (beam && !showsBeam(tile)) stampBeam(stamp, beam);
    if (!tank) stampGround(stamp, tile);
    if (beam && showsBeam(tile)) stampBeam(stamp, beam);
    if (tank?.state === "wrecked") stamp("wreck", tankInks(tank));
    else if (tank) stamp(tank.kind, tankInks(tank), hasFront(tank) ? tank.facing : "up");
    if (blast) stamp(blast, blastInks(blast));
    canvas.drawOn(screen);
    drawBadges(screen, tile, POINTERS);
  }
}

function stampBeam(stamp: Stamp, beam: TileBeam): void {
  const name = beam.strength === "aim" ? "aim" : "arm";
  for (const arm of beam.arms) stamp(name, { m: beamColor(beam) }, arm);
}

function stampGround(stamp: Stamp, tile: Tile): void {
  const { piece } = tile;
  if (piece === "floor") return stampFloor(stamp, tile);
  const inks = pieceInks(tile);
  if (piece === "wall") {
    return stamp(`${sceneryOf(tile)} wall`, { ...inks, e: hasRim(tile, "up") ? inks.l! : inks.m! });
  }
  const { name, facing } = figureOf(piece);
  stamp(name, inks, facing);
}

function stampFloor(stamp: Stamp, tile: Tile): void {
  const { isScorched, arrow, danger, zone } = tile;
  const mark = floorMarkOf(tile);
  if (mark) stamp(`${mark} mark`, shadesOf(MARK_COLORS[mark]));
  else if (arrow) stamp("arrow", { m: PALETTE.gold }, arrow);
  else if (danger) stamp(danger, { m: blend(DANGER_COLORS[danger], groundOf(tile), 0.2) });
  else if (isScorched) stamp("scorch", { k: CINDER });
  else if (zone) {
    stamp(`${zone} floor`, { m: blend(groundOf(tile), sceneryColorsOf(tile).grain, 0.3) });
  }
}
