/** Tiles as sprites in half blocks, for a large window. */
import type { Art } from "../../../board/art.ts";
import { Canvas } from "../../../board/canvas.ts";
import { blend, PALETTE } from "../../../board/palette.ts";
import { type Inks, lettersOf } from "../../../board/sprite.ts";
import { type Direction, DIRECTIONS, type Size } from "../../../core/grid.ts";
import type { Screen } from "../../../terminal/screen.ts";
import type { Color } from "../../../terminal/style.ts";
import { slantOf } from "../rules/laser.ts";
import {
  beamColor,
  BLAST_COLORS,
  CINDER,
  DANGER_COLORS,
  DRUM,
  glassOf,
  groundOf,
  TANK_COLORS,
  WALL,
  WALL_TOP,
} from "./colors.ts";
import { POINTERS } from "./marks.ts";
import type { SpriteName, SpriteSheet } from "./sprites.ts";
import { drawnAs, hasRim, keyOf, type Tile } from "./tile.ts";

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

    if (!tank && tile.piece === "floor") stampMarks(stamp, tile);
    stampPiece(stamp, tile);
    if (tile.glow && tile.piece !== "floor") canvas.tint(groundOf(tile), 0.4);
    for (const arm of beam?.arms ?? []) {
      stamp(beam!.strength === "aim" ? "aim" : "arm", { m: beamColor(beam!) }, arm);
    }
    if (tank) {
      const kind = drawnAs(tank.kind);
      const name = tank.state === "wrecked" ? "wreck" : kind === "rival" ? "player" : kind;
      stamp(name, shadesOf(TANK_COLORS[tank.kind]), tank.facing);
    }
    if (blast) stamp(blast, { m: BLAST_COLORS[blast][0], d: BLAST_COLORS[blast][1] });
    canvas.drawOn(screen);
    if (tank?.turning && !blast) this.#drawBadge(screen, tank.turning);
  }

  /** On the side that the tank is about to face. */
  #drawBadge(screen: Screen, turning: Direction): void {
    const { width, height } = this.cell;
    const x = turning === "left" ? 0 : turning === "right" ? width - 2 : width / 2 - 1;
    const y = turning === "up" ? 0 : turning === "down" ? height - 1 : height - 1 >> 1;
    const style = { fg: PALETTE.void, bg: PALETTE.gold, bold: true };
    screen.write(x, y, POINTERS[turning].repeat(2), style);
  }
}

function stampMarks(stamp: Stamp, tile: Tile): void {
  const { isScorched, arrow, danger } = tile;
  if (arrow) stamp("arrow", { m: PALETTE.gold }, arrow);
  else if (danger) stamp(danger, { m: blend(DANGER_COLORS[danger], groundOf(tile), 0.4) });
  else if (isScorched) stamp("scorch", { k: CINDER });
}

function stampPiece(stamp: Stamp, tile: Tile): void {
  const { piece } = tile;
  const slant = slantOf(piece);
  if (slant) {
    const name = piece.startsWith("swivel") ? "swivel" : "mirror";
    stamp(name, shadesOf(glassOf(tile)), slant === "/" ? "up" : "right");
  } else if (piece === "wall") stamp(piece, { l: hasRim(tile, "up") ? WALL_TOP : WALL, m: WALL });
  else if (piece === "barrel") stamp(piece, shadesOf(DRUM));
  else if (piece === "bricks") {
    stamp(piece, { l: PALETTE.brickLight, m: PALETTE.brick, d: PALETTE.mortar });
  }
}

function shadesOf(hue: Color): Inks {
  return {
    l: blend(hue, PALETTE.white, 0.5),
    m: hue,
    d: blend(hue, PALETTE.void, 0.4),
    w: PALETTE.white,
    y: PALETTE.gold,
    k: PALETTE.void,
  };
}
