/** Tiles as half-block pixel art, built up in layers from the floor. */
import type { Art } from "../../../board/art.ts";
import { Canvas } from "../../../board/canvas.ts";
import { PALETTE as P } from "../../../board/palette.ts";
import { lettersOf } from "../../../board/sprite.ts";
import type { Point, Size } from "../../../core/grid.ts";
import type { Screen } from "../../../terminal/screen.ts";
import type { Color } from "../../../terminal/style.ts";
import { DOWN, type Heading, HEADINGS, LEFT, RIGHT, UP } from "../rules/board.ts";
import { type Figure, figure, kindOf, variantOf } from "./figures.ts";
import { UNICODE_SHAPES } from "./glyph_shapes.ts";
import { HIGHLIGHT_HUES, TUNNEL_HUES } from "./hues.ts";
import { drawFineSprite, fineSpriteOf } from "./fine_art.ts";
import { inksOf, laserInks, type SpriteSheet } from "./sprites/sprite.ts";
import { ACROSS, hidesIce, hidesSomething, keyOf, type Tile, topOf, UPRIGHT } from "./tile.ts";

/** Fewer pixels than this do not make an arrow that reads. */
const SMALLEST_ARROW = 6;

export class PixelArt implements Art<Tile> {
  readonly keyOf = keyOf;
  readonly cell: Size;
  readonly #sheet: SpriteSheet;

  constructor(sheet: SpriteSheet) {
    this.cell = { width: sheet.side, height: sheet.side / 2 };
    this.#sheet = sheet;
  }

  paint(screen: Screen, tile: Tile): void {
    const canvas = new Canvas(this.#sheet.side, tile.isAlternate ? P.alternateGround : P.ground);
    const fine = this.#sheet.side < SMALLEST_ARROW ? fineSpriteOf(tile) : undefined;
    const isGlass = tile.object !== undefined && kindOf(tile.object) === "crystal";
    const isTunnel = kindOf(tile.terrain) === "tunnel" && topOf(tile) === undefined && !tile.beam;
    this.#paintFloor(canvas, fine && isTunnel ? { ...tile, terrain: figure("ground") } : tile);
    if (!fine && !isGlass) this.#paintBeam(canvas, tile);
    if (tile.object !== undefined && (!fine || tile.tank)) this.#stamp(canvas, tile.object);
    if (tile.object !== undefined && kindOf(tile.object) === "solid") bevel(canvas, tile);
    if (isGlass) this.#paintBeam(canvas, tile);
    if (tile.tank !== undefined && !fine) this.#stamp(canvas, tile.tank);
    if (tile.isImpact) {
      canvas.stamp(lettersOf(this.#sheet.sprites.impact, 0), laserInks(tile.shooter));
    }
    paintHighlight(canvas, tile);
    canvas.drawOn(screen);
    if (fine) drawFineSprite(screen, canvas, fine);
    if (!fine || !isTunnel) this.#writeLabel(screen, canvas, tile);
  }

  #paintFloor(canvas: Canvas, tile: Tile): void {
    const kind = kindOf(tile.terrain);
    this.#stamp(canvas, tile.terrain);
    if (kind !== "ground" && tile.isAlternate) canvas.tint(P.void, 0.05);
    if (kind === "water" && tile.rim & 1 << UP) canvas.tint(P.deepWater, 1, ({ y }) => y === 0);
    // A shadow lets a pale piece, or a laser, stand out from ice.
    if (kind !== "ground" && (topOf(tile) !== undefined || tile.beam)) canvas.tint(P.void, 0.4);
    if (tile.lineOfFire) paintLineOfFire(canvas, tile);
    if (tile.highlight === "selection" && kind === "ground") canvas.tint(P.selectedGround, 0.6);
    if (tile.highlight === "alert") canvas.tint(HIGHLIGHT_HUES.alert, 0.35);
  }

  #paintBeam(canvas: Canvas, { beam, shooter }: Tile): void {
    const arm = this.#sheet.sprites[shooter === "tank" ? "tankBeam" : "antiTankBeam"];
    const inks = laserInks(shooter);
    if (beam) canvas.tint(inks.m!, 0.12);
    for (const side of HEADINGS) if (beam & 1 << side) canvas.stamp(lettersOf(arm, side), inks);
  }

  #stamp(canvas: Canvas, shown: Figure): void {
    canvas.stamp(this.#letters(shown), inksOf(kindOf(shown), variantOf(shown)));
  }

  #letters(shown: Figure): string[] {
    const kind = kindOf(shown);
    return lettersOf(this.#sheet.sprites[kind], kind === "tunnel" ? 0 : variantOf(shown));
  }

  /** Text is sharper than these few pixels: a digit, an arrow, or a note of what a piece hides. */
  #writeLabel(screen: Screen, canvas: Canvas, tile: Tile): void {
    const top = topOf(tile);
    const mark = UNICODE_SHAPES.marks[kindOf(tile.terrain)][variantOf(tile.terrain)]!;
    if (top !== undefined && (hidesSomething(tile) || hidesIce(tile))) {
      const { x, y } = this.#emptiestCorner(top);
      screen.write(x, y, mark, { fg: P.void, bg: hueOf(tile.terrain) });
    }
    if (top !== undefined || tile.beam || tile.isImpact) return;
    const { width, height } = this.cell;
    const write = (y: number, text: string) => {
      const bg = canvas.colorAt({ x: width / 2 - 1, y: 2 * y + 1 });
      screen.write(width / 2 - 1, y, text, { fg: hueOf(tile.terrain), bg, bold: true });
    };
    if (kindOf(tile.terrain) === "tunnel") write(Math.ceil(height / 2), mark);
    if (kindOf(tile.terrain) === "conveyor" && width < SMALLEST_ARROW) {
      for (let y = 0; y < height; y++) {
        write(y, UNICODE_SHAPES.pairs.conveyor[variantOf(tile.terrain)]!);
      }
    }
  }

  #emptiestCorner(shown: Figure): Point {
    const letters = this.#letters(shown);
    const { width, height } = this.cell;
    const gapsAt = ({ x, y }: Point) =>
      [2 * y, 2 * y + 1].filter((row) => letters[row * width + x] === ".").length;
    const corners = [height - 1, 0].flatMap((y) => [width - 1, 0].map((x) => ({ x, y })));
    return corners.reduce((best, corner) => gapsAt(corner) > gapsAt(best) ? corner : best);
  }
}

function hueOf(terrain: Figure): Color {
  if (kindOf(terrain) === "tunnel") return TUNNEL_HUES[variantOf(terrain)]!;
  if (kindOf(terrain) === "ice") return P.ice;
  if (kindOf(terrain) === "thinIce") return P.thinIce;
  return kindOf(terrain) === "flag" ? P.gold : P.arrowLight;
}

/** Lit from the upper left. Neighbouring blocks join into one wall. */
function bevel(canvas: Canvas, { rim, isAlternate }: Tile): void {
  const last = canvas.side - 1;
  const isRim = (side: Heading) => (rim & 1 << side) !== 0;
  if (isAlternate) canvas.tint(P.void, 0.06);
  if (isRim(LEFT)) canvas.tint(P.white, 0.1, ({ x }) => x === 0);
  if (isRim(RIGHT)) canvas.tint(P.void, 0.2, ({ x }) => x === last);
  if (isRim(UP)) canvas.tint(P.stoneLight, 1, ({ y }) => y === 0);
  if (isRim(DOWN)) canvas.tint(P.void, 0.42, ({ y }) => y === last);
}

function paintLineOfFire(canvas: Canvas, { lineOfFire }: Tile): void {
  const middle = canvas.side / 2;
  canvas.tint(P.enemy, 0.14);
  if (lineOfFire & ACROSS) canvas.tint(P.enemy, 0.55, ({ x, y }) => y === middle && x % 2 === 0);
  if (lineOfFire & UPRIGHT) canvas.tint(P.enemy, 0.55, ({ x, y }) => x === middle && y % 2 === 0);
}

/** The cursor has corners, a selection a dot and a wash, and an alert a dashed border. */
function paintHighlight(canvas: Canvas, { highlight }: Tile): void {
  if (!highlight) return;
  const hue = HIGHLIGHT_HUES[highlight];
  const last = canvas.side - 1;
  const inset = (along: number) => Math.min(along, last - along);
  if (highlight === "cursor") {
    const reach = canvas.side > 4 ? 1 : 0;
    canvas.tint(hue, 0.25);
    canvas.tint(hue, 1, ({ x, y }) => inset(x) + inset(y) <= reach);
  } else if (highlight === "selection") {
    canvas.tint(hue, 0.3);
    canvas.tint(P.white, 0.7, ({ x, y }) => x + y === 0);
  } else {
    canvas.tint(hue, 1, ({ x, y }) => inset(x) * inset(y) === 0 && (x + y) % 2 === 0);
  }
}
