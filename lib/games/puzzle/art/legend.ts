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
  ["Tank", "yours to drive and fire", { tank: figure("tank", RIGHT) }],
  ["Anti-tank", "shoot it in the muzzle", { object: figure("antiTank", RIGHT) }],
  ["Wreck", "a dead anti-tank; solid", { object: figure("wreck") }],
  ["Solid", "stops everything", { object: figure("solid") }],
  ["Bricks", "a shot clears them", { object: figure("bricks") }],
  ["Block", "a shot pushes it", { object: figure("block") }],
  ["Mirror", "reflects; shots push it", { object: figure("mirror") }],
  ["Rotary", "reflects; shots turn it", { object: figure("rotaryMirror") }],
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

/** What `drawLegend` takes of that space. */
export function legendSize(space: Size, view?: BoardView): Size {
  return sizeIn(artFor(space, view));
}

/** In the kind of art that `view` has, if the screen has room, and else in `LEGEND_SIZE`. */
export function drawLegend(screen: Screen, view?: BoardView): void {
  const art = artFor(screen, view);
  const tileSet = TileSet.of(art, screen.look);
  const { width, height } = art.cell;
  ENTRIES.forEach(([name, meaning, sight], index) => {
    const x = Math.floor(index / ROWS) * COLUMN_WIDTH;
    const y = index % ROWS * pitchOf(art);
    tileSet.draw(screen, x, y, { ...bareTile(), ...sight });
    const words = screen.region({ x: x + width + 1, y, width: COLUMN_WIDTH - width - 1, height });
    words.write(0, 0, name, TITLE);
    if (height === 1) words.write(NAME_WIDTH, 0, meaning);
    else words.write(0, 1, meaning);
  });
}

function artFor(space: Size, view: BoardView | undefined): Art {
  return view?.arts.find((art) => sizeIn(art).height <= space.height) ?? GLYPH_ART;
}

/** Rows from one entry to the next. Large pictures would run together without a gap. */
function pitchOf({ cell }: Art): number {
  return cell.height === 1 ? 1 : cell.height + 1;
}

function sizeIn(art: Art): Size {
  return { width: 2 * COLUMN_WIDTH, height: (ROWS - 1) * pitchOf(art) + art.cell.height };
}
