/** Every piece, with a few words on what it does. */
import { type Art, painterOf } from "../../../board/art.ts";
import type { Size } from "../../../core/grid.ts";
import { MUTED, TITLE } from "../../../shell/theme.ts";
import type { Screen } from "../../../terminal/screen.ts";
import type { Style } from "../../../terminal/style.ts";
import { RIGHT } from "../rules/board.ts";
import type { Level } from "../rules/level.ts";
import type { BoardView } from "./board_view.ts";
import { figure, figureOfPiece, type Kind, kindOf } from "./figures.ts";
import { GLYPH_ART } from "./glyph_art.ts";
import { ACROSS, bareTile, type Tile, topOf } from "./tile.ts";

type Entry = readonly [name: string, meaning: string, sight: Partial<Tile>];

/** A meaning that a level can show has at most 21 characters, for the narrowest sidebar. */
const ENTRIES: readonly Entry[] = [
  ["Tank", "yours to drive and fire", { tank: figure("tank", RIGHT) }],
  ["Anti-tank", "shoot its muzzle", { object: figure("antiTank", RIGHT) }],
  ["Wreck", "a dead anti-tank; solid", { object: figure("wreck") }],
  ["Solid", "stops everything", { object: figure("solid") }],
  ["Bricks", "a shot clears them", { object: figure("bricks") }],
  ["Block", "a shot pushes it", { object: figure("block") }],
  ["Mirror", "reflects; gets pushed", { object: figure("mirror") }],
  ["Rotary", "reflects; gets turned", { object: figure("rotaryMirror") }],
  ["Crystal", "lets only lasers pass", { object: figure("crystal") }],
  ["Laser", "yours", { beam: ACROSS }],
  ["Flag", "reach it to win", { terrain: figure("flag") }],
  ["Ground", "safe to drive on", {}],
  ["Water", "drowns the tank", { terrain: figure("water") }],
  ["Bridge", "a block sunk in water", { terrain: figure("bridge") }],
  ["Ice", "things slide on it", { terrain: figure("ice") }],
  ["Thin ice", "melts after one slide", { terrain: figure("thinIce") }],
  ["Conveyor", "carries the tank", { terrain: figure("conveyor", RIGHT) }],
  ["Tunnel", "joins the same digit", { terrain: figure("tunnel", 2) }],
  ["Danger", "an anti-tank aims here", { lineOfFire: ACROSS }],
  ["Laser", "an anti-tank's", { beam: ACROSS, shooter: "anti-tank" }],
];

/** What a level starts with, but for the tank and the ground. The last give way in a small space. */
const LEAST_OBVIOUS_FIRST: readonly Kind[] = [
  "tunnel",
  "thinIce",
  "ice",
  "conveyor",
  "rotaryMirror",
  "crystal",
  "mirror",
  "antiTank",
  "block",
  "bricks",
  "water",
  "solid",
  "flag",
];

const LOUD: Record<"name" | "meaning", Style> = { name: TITLE, meaning: {} };
const QUIET: typeof LOUD = { name: {}, meaning: MUTED };

const COLUMN_WIDTH = 38;
const NAME_WIDTH = 10;
const ROWS = ENTRIES.length / 2;

/** What `drawLegend` takes of that space. */
export function legendSize(space: Size, view?: BoardView): Size {
  return sizeIn(artFor(space, view));
}

/** In the kind of art that `view` has, if the screen has room, and else in the smallest. */
export function drawLegend(screen: Screen, view?: BoardView): void {
  const art = artFor(screen, view);
  ENTRIES.forEach((entry, index) => {
    const x = Math.floor(index / ROWS) * COLUMN_WIDTH;
    const area = {
      x,
      y: index % ROWS * pitchOf(art),
      width: COLUMN_WIDTH,
      height: art.cell.height,
    };
    drawEntry(screen.region(area), art, entry);
  });
}

/** The pieces of one level: with their meanings if all fit, or else by name in two columns. */
export function drawLevelLegend(screen: Screen, view: BoardView, { cells }: Level): void {
  const kinds = new Set(Array.from(new Set(cells), (piece) => kindOf(figureOfPiece(piece))));
  const entries = LEAST_OBVIOUS_FIRST.filter((kind) => kinds.has(kind)).map(entryOf);
  const rowsIn = (art: Art<Tile>) =>
    Math.floor((screen.height - art.cell.height) / pitchOf(art)) + 1;
  // Beside a board in half blocks, glyphs would be another art.
  const arts = view.arts.length > 1 && !screen.look.graphics ? view.arts.slice(0, -1) : view.arts;
  const art = arts.find((each) => rowsIn(each) >= entries.length) ?? arts.at(-1)!;
  const columns = rowsIn(art) >= entries.length ? 1 : 2;
  const width = Math.floor(screen.width / columns);
  entries.slice(0, columns * rowsIn(art)).forEach(([name, meaning, sight], index) => {
    const y = Math.floor(index / columns) * pitchOf(art);
    const area = { x: index % columns * width, y, width, height: art.cell.height };
    drawEntry(screen.region(area), art, [name, columns === 1 ? meaning : "", sight], QUIET);
  });
}

function entryOf(kind: Kind): Entry {
  return ENTRIES.find(([, , sight]) => {
    const tile = { ...bareTile(), ...sight };
    return kindOf(topOf(tile) ?? tile.terrain) === kind;
  })!;
}

function drawEntry(
  screen: Screen,
  art: Art<Tile>,
  [name, meaning, sight]: Entry,
  styles = LOUD,
): void {
  const { width, height } = art.cell;
  screen.paste(0, 0, painterOf(art, screen.look)({ ...bareTile(), ...sight }));
  screen.write(width + 1, 0, name, styles.name);
  if (height === 1) screen.write(width + 1 + NAME_WIDTH, 0, meaning, styles.meaning);
  else screen.write(width + 1, 1, meaning, styles.meaning);
}

function artFor(space: Size, view: BoardView | undefined): Art<Tile> {
  return view?.arts.find((art) => sizeIn(art).height <= space.height) ?? view?.arts.at(-1) ??
    GLYPH_ART;
}

/** Rows from one entry to the next. Large pictures would run together without a gap. */
function pitchOf({ cell }: Art<Tile>): number {
  return cell.height === 1 ? 1 : cell.height + 1;
}

function sizeIn(art: Art<Tile>): Size {
  return { width: 2 * COLUMN_WIDTH, height: (ROWS - 1) * pitchOf(art) + art.cell.height };
}
