/** What goes round a board in a picture for a forum: coordinates, the title and the score. */
import { imageNamed, imageOf, type Tiling } from "../../../board/bitmap/bitmap_art.ts";
import { placeFrame } from "../../../board/bitmap/bitmap_board.ts";
import { fill } from "../../../board/bitmap/drawing.ts";
import { canLetter, lettering } from "../../../board/bitmap/lettering.ts";
import { PALETTE } from "../../../board/palette.ts";
import type { Placement } from "../../../terminal/graphics/image.ts";
import { BOARD_SIDE } from "../rules/board.ts";
import type { Level } from "../rules/level.ts";
import type { Score } from "../rules/score.ts";
import { levelTitle, scoreText } from "../wording.ts";

/** What a picture is of. */
export interface Subject {
  readonly level: Level;
  readonly place?: { readonly pack: string; readonly number: number };
}

/** `size` is the height of a capital, in pixels. */
interface Type {
  readonly size: number;
  readonly color: number;
}

export const TILE = { width: 32, height: 32 };
const BOARD = BOARD_SIDE * TILE.width;
const [MARGIN, HEAD, LABELS, FOOT] = [32, 60, 24, 36];
export const FRAMED = { width: BOARD + 2 * MARGIN, height: HEAD + LABELS + BOARD + FOOT };
export const BOARD_IN_FRAME = { x: MARGIN, y: HEAD + LABELS };

const TITLE: Type = { size: 15, color: PALETTE.white };
const DETAILS: Type = { size: 9, color: PALETTE.label };
const SCORE: Type = { size: 12, color: PALETTE.white };
/** Of a capital's height, to the square that it is drawn in. */
const CAPITAL = 16;

/** It leaves the board's place free. */
export function frameOf({ level, place }: Subject, score: Score): Placement[] {
  const tiling: Tiling = { origin: { x: MARGIN, y: LABELS }, columns: BOARD_SIDE, tile: TILE };
  const grid = { width: BOARD_SIDE, height: BOARD_SIDE };
  const author = level.author.trim();
  const details = [place && `${place.pack}, level ${place.number}`, author && `by ${author}`];
  return [
    { x: 0, y: 0, level: 0, image: imageOf([fill(PALETTE.bezel)], { ...FRAMED, height: HEAD }) },
    ...placeFrame({ ...FRAMED, height: FRAMED.height - HEAD }, grid, tiling)
      .map((placement) => ({ ...placement, y: placement.y + HEAD })),
    ...lineOf(levelTitle(level), 22, TITLE),
    ...lineOf(details.filter(Boolean).join(" · "), 46, DETAILS),
    ...lineOf(scoreText(score), FRAMED.height - FOOT / 2, SCORE),
  ];
}

/** From the board's left edge, with its middle at `y`. Accents are left off, and a long line is cut. */
function lineOf(text: string, y: number, { size, color }: Type): Placement[] {
  const room = Math.floor(BOARD / size);
  const all = [...text.normalize("NFKD").replace(/\p{M}/gu, "").replace(/[‘’´]/g, "'")];
  const characters = all.length > room ? [...all.slice(0, room - 3), ..."..."] : all;
  const square = { width: 2 * size, height: 2 * size };
  return characters.flatMap((given, index) => {
    if (given.trim() === "") return [];
    const character = canLetter(given) ? given : "?";
    const draw = () => lettering(character, color, CAPITAL, 0.85);
    const image = imageNamed(`caption ${character} ${color}`, square, draw);
    return { image, level: 1, x: MARGIN + Math.round((index - 2 / 3) * size), y: y - size };
  });
}
