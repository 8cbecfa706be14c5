/** Every piece, with a few words on what it does. */
import type { Size } from "../../../core/grid.ts";
import { TITLE } from "../../../shell/theme.ts";
import type { Screen } from "../../../terminal/screen.ts";
import { RIGHT } from "../rules/board.ts";
import type { BoardView } from "./board_view.ts";
import { figure } from "./figures.ts";
import { GLYPH_ART } from "./glyph_art.ts";
import { ACROSS, type Art, bareTile, type Tile, TileSet } from "./tile.ts";

type Entry = readonly [name: string, meaning: string, sight: Partial<Tile>];

const ENTRIES: readonly Entry[] = [
  ["Tank", "you: drive, turn and fire", { tank: figure("tank", RIGHT) }],
  ["Anti-tank", "shoot it in the muzzle", { object: figure("antiTank", RIGHT) }],
  ["Wreck", "a dead anti-tank; solid", { object: figure("wreck") }],
  ["Solid", "stops everything", { object: figure("solid") }],
  ["Bricks", "a shot clears them", { object: figure("bricks") }],
  ["Block", "a shot pushes it", { object: figure("block") }],
  ["Mirror", "reflects; back pushes it", { object: figure("mirror") }],
  ["Rotary", "reflects; back turns it", { object: figure("rotaryMirror") }],
  ["Crystal", "lets only lasers pass", { object: figure("crystal") }],
  ["Laser", "yours", { beam: ACROSS }],
  ["Flag", "reach it to win", { terrain: figure("flag") }],
  ["Ground", "safe to drive on", {}],
  ["Water", "drowns the tank", { terrain: figure("water") }],
  ["Bridge", "a block sunk in water", { terrain: figure("bridge") }],
  ["Ice", "everything slides on it", { terrain: figure("ice") }],
  ["Thin ice", "melts after one slide", { terrain: figure("thinIce") }],
  ["Conveyor", "carries the tank", { terrain: figure("conveyor", RIGHT) }],
  ["Tunnel", "leads to the same digit", { terrain: figure("tunnel", 2) }],
  ["Danger", "an anti-tank aims here", { lineOfFire: ACROSS }],
  ["Laser", "an anti-tank's", { beam: ACROSS, shooter: "anti-tank" }],
];

const COLUMN_WIDTH = 38;
const NAME_WIDTH = 10;
const ROWS = ENTRIES.length / 2;

export const LEGEND_SIZE: Size = sizeIn(GLYPH_ART);

/** In the art of `view` if the screen has room for that, and else in `LEGEND_SIZE`. */
export function drawLegend(screen: Screen, view?: BoardView): void {
  const art = view && sizeIn(view.art).height <= screen.height ? view.art : GLYPH_ART;
  const tileSet = TileSet.of(art, screen.look);
  ENTRIES.forEach(([name, meaning, sight], index) => {
    const x = Math.floor(index / ROWS) * COLUMN_WIDTH;
    const y = index % ROWS * art.cell.height;
    tileSet.draw(screen, x, y, { ...bareTile(), ...sight });
    screen.write(x + art.cell.width + 1, y, name, TITLE);
    screen.write(x + art.cell.width + 1 + NAME_WIDTH, y, meaning);
  });
}

function sizeIn({ cell }: Art): Size {
  return { width: 2 * COLUMN_WIDTH, height: ROWS * cell.height };
}
