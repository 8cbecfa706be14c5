/** Tiles as four columns by two rows of text, for a large window that cannot show pixel art. */
import type { Art } from "../../../board/art.ts";
import type { Screen } from "../../../terminal/screen.ts";
import type { Look } from "../../../terminal/style.ts";
import type { Shooter } from "../rules/events.ts";
import { type Kind, kindOf, variantOf } from "./figures.ts";
import { lineOf, markOf, noteOf } from "./glyph_art.ts";
import { styleOf, writeRow } from "./glyph_styles.ts";
import { keyOf, type Tile, topOf } from "./tile.ts";

const WIDTH = 4;

/** The upper row and the lower. */
type Shape = readonly [string, string];

/** Each list has an entry for every variant. A tunnel's digit takes the place of the `?`. */
const ASCII_FIGURES: Readonly<Record<Kind, readonly Shape[]>> = {
  ground: [[" .  ", "    "]],
  bridge: [["HHHH", "HHHH"]],
  flag: [[" |F>", " |  "]],
  water: [["~~~~", "~~~~"]],
  ice: [["____", "____"]],
  thinIce: [["_,_,", ",_,_"]],
  conveyor: [[" ^^ ", " ^^ "], [" >> ", " >> "], [" vv ", " vv "], [" << ", " << "]],
  tunnel: [[".--.", "|? |"]],
  solid: [["####", "####"]],
  wreck: [[" && ", "&&&&"]],
  block: [["+--+", "+--+"]],
  bricks: [["%%%%", "%%%%"]],
  crystal: [[" /\\ ", " \\/ "]],
  antiTank: [[" /\\ ", "AAAA"], ["AA\\ ", "AA/ "], ["AAAA", " \\/ "], [" /AA", " \\AA"]],
  mirror: [["  /M", " /MM"], ["M\\  ", "MM\\ "], ["MM/ ", "M/  "], [" \\MM", "  \\M"]],
  rotaryMirror: [["  / ", " /()"], [" \\  ", "()\\ "], ["()/ ", " /  "], [" \\()", "  \\ "]],
  tank: [[" /\\ ", "TTTT"], ["TT\\ ", "TT/ "], ["TTTT", " \\/ "], [" /TT", " \\TT"]],
  deadTank: [["X  X", " XX "]],
  victor: [["\\**/", "TTTT"]],
};

const UNICODE_FIGURES: Readonly<Record<Kind, readonly Shape[]>> = {
  ground: [[" ·  ", "    "]],
  bridge: [["╫╫╫╫", "╫╫╫╫"]],
  flag: [[" ██►", " ▌  "]],
  water: [["≈≈≈≈", "≈≈≈≈"]],
  ice: [["░░░░", "░░░░"]],
  thinIce: [["░╳░░", "░░░╳"]],
  conveyor: [[" ↑↑ ", " ↑↑ "], [" →→ ", " →→ "], [" ↓↓ ", " ↓↓ "], [" ←← ", " ←← "]],
  tunnel: [["╭──╮", "│? │"]],
  solid: [["▓▓▓▓", "▓▓▓▓"]],
  wreck: [[" ▗▖ ", "▞▚▞▚"]],
  block: [["╔══╗", "╚══╝"]],
  bricks: [["┴┬┴┬", "┬┴┬┴"]],
  crystal: [[" ╱╲ ", " ╲╱ "]],
  antiTank: [[" ▐▌ ", "▟██▙"], ["█▙▄▄", "█▛▀▀"], ["▜██▛", " ▐▌ "], ["▄▄▟█", "▀▀▜█"]],
  mirror: [["  ╱▒", " ╱▒▒"], ["▒╲  ", "▒▒╲ "], ["▒▒╱ ", "▒╱  "], [" ╲▒▒", "  ╲▒"]],
  rotaryMirror: [["  ╱ ", " ╱● "], [" ╲  ", " ●╲ "], [" ●╱ ", " ╱  "], [" ╲● ", "  ╲ "]],
  tank: [[" ▲▲ ", " TT "], [" T► ", " T► "], [" TT ", " ▼▼ "], [" ◄T ", " ◄T "]],
  deadTank: [[" ✗✗ ", " ✗✗ "]],
  victor: [["★  ★", " ★★ "]],
};

const BEAMS: Readonly<Record<Shooter, readonly Shape[]>> = {
  "tank": [["────", "    "], [" │  ", " │  "], ["─┼──", " │  "]],
  "anti-tank": [["====", "    "], [" ││ ", " ││ "], ["=┼┼=", " ││ "]],
};

const LINES_OF_FIRE: readonly Shape[] = [["- - ", "    "], [" :  ", " :  "], ["-:- ", " :  "]];
const IMPACT: Shape = ["╲**╱", "╱**╲"];

export const WIDE_GLYPH_ART: Art<Tile> = {
  cell: { width: WIDTH, height: 2 },
  keyOf,
  paint(screen: Screen, tile: Tile): void {
    const style = styleOf(tile, screen.look);
    const text = withNote(shapeOf(tile, screen.look).join(""), noteOf(tile, screen.look));
    writeRow(screen, 0, text.slice(0, WIDTH), tile, style);
    writeRow(screen, 1, text.slice(WIDTH), tile, style);
  },
};

function shapeOf(tile: Tile, look: Look): Shape {
  const top = topOf(tile);
  if (tile.isImpact) return IMPACT;
  if (top === undefined && tile.beam) return lineOf(tile.beam, BEAMS[tile.shooter]);
  const shown = top ?? tile.terrain;
  const kind = kindOf(shown);
  const shapes = (look.ascii ? ASCII_FIGURES : UNICODE_FIGURES)[kind];
  const [upper, lower] = shapes[variantOf(shown) % shapes.length]!;
  const line = top === undefined && tile.lineOfFire && lineOf(tile.lineOfFire, LINES_OF_FIRE);
  if (line && kind === "ground") return line;
  return [line ? line[0] : upper, lower.replace("?", markOf(shown, look))];
}

/** The note takes the first gap in the shape, or else its last character. */
function withNote(text: string, note: string | undefined): string {
  return note === undefined ? text : text.replace(/ |.$/, note);
}
