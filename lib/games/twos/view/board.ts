/** Draws the board and its tiles. */
import type { Direction, Point, Rect, Size } from "../../../core/grid.ts";
import { drawBox } from "../../../shell/drawing.ts";
import type { Screen } from "../../../terminal/screen.ts";
import { type Color, DEFAULT_COLOR, type Style } from "../../../terminal/style.ts";
import { type Board, rankOf } from "../rules/moves.ts";
import { type Layout, tileArea } from "./layout.ts";
import { largeNumeral, smallNumeral } from "./numerals.ts";
import { CARD, colorsOf, GOLD, letteringOn, type Palette } from "./palette.ts";

/** A tile to draw. During a slide its place has fractions. */
export interface Sprite extends Point {
  readonly value: number;
  /** A tile that has just joined swells, and a new one starts small. */
  readonly phase?: "swollen" | "budding";
}

export function spritesOf(board: Board): Sprite[] {
  return board.flatMap((tiles, y) => tiles.map(({ val }, x) => ({ x, y, value: val })))
    .filter(({ value }) => value > 0);
}

export function drawBoard(
  screen: Screen,
  layout: Layout,
  size: number,
  sprites: readonly Sprite[],
  palette: Palette,
): void {
  const painter = painterFor(screen, palette);
  painter.ground(screen, layout);
  for (let y = 0; y < size; y++) {
    for (let x = 0; x < size; x++) painter.slot(screen, tileArea(layout, { x, y }));
  }
  for (const sprite of sprites) painter.tile(screen, tileArea(layout, sprite), sprite);
}

export const LONE_TILE: Size = { width: 13, height: 5 };

/** A tile away from the board, on the terminal's own background. */
export function drawLoneTile(screen: Screen, at: Point, value: number, palette: Palette): void {
  const area = { ...at, ...LONE_TILE };
  const hasHalfRows = !screen.look.ascii || screen.look.depth === "none";
  painterFor(screen, { ...palette, board: DEFAULT_COLOR })
    .tile(screen, hasHalfRows ? area : { ...area, height: area.height - 1 }, { ...at, value });
}

function painterFor({ look }: Screen, palette: Palette): Painter {
  return look.depth === "none" ? OUTLINED : colored(palette);
}

const ARROWS: Record<Direction, string> = { up: "▲", right: "►", down: "▼", left: "◄" };

/** Lights up the edge that the tiles should move to. */
export function drawHint(screen: Screen, { board, gap }: Layout, hint: Direction): void {
  const edge = screen.region(
    {
      up: { ...board, height: 1 },
      down: { ...board, y: board.y + board.height - 1, height: 1 },
      left: { ...board, width: gap },
      right: { ...board, x: board.x + board.width - gap, width: gap },
    }[hint],
  );
  const arrows = ARROWS[hint].padEnd(edge.height === 1 ? 4 : gap).repeat(edge.width);
  const style = { fg: GOLD, bg: CARD, inverse: true };
  for (let y = 0; y < edge.height; y++) edge.write(0, y, y % 2 === 0 ? arrows : "  ", style);
}

interface Painter {
  ground(screen: Screen, layout: Layout): void;
  slot(screen: Screen, area: Rect): void;
  tile(screen: Screen, area: Rect, sprite: Sprite): void;
}

function colored(palette: Palette): Painter {
  function fillTile(screen: Screen, area: Rect, bg: Color): void {
    screen.fill(faceOf(area), { bg });
    if (screen.look.ascii) return;
    // With one line of digits, a tile reaches about as far above that line as below it.
    const lid = area.height === 2 ? "▂" : area.height === 3 ? "▆" : "▄";
    screen.fill({ ...area, height: 1 }, { fg: bg, bg: palette.board }, lid);
    if (area.height !== 3) return;
    screen.fill({ ...area, y: area.y + 2, height: 1 }, { fg: palette.board, bg }, "▂");
  }
  return {
    ground(screen, { board }) {
      screen.fill(board, { bg: palette.board });
      if (screen.look.ascii) return;
      screen.fill(
        { ...board, y: board.y + board.height - 1, height: 1 },
        { fg: palette.board },
        "▀",
      );
    },
    slot: (screen, area) => fillTile(screen, area, palette.slot),
    tile(screen, area, { value, phase }) {
      const colors = colorsOf(palette, value);
      const face = faceOf(area);
      if (phase === "budding") {
        return screen.fill(inset(face, area.width >> 2, (area.height - 1) >> 2), colors);
      }
      if (phase === "swollen") screen.fill(inset(area, -1, 0), colors);
      else fillTile(screen, area, colors.bg);
      const rows = screen.look.ascii ? undefined : largeNumeral(value, face);
      if (rows) rows.forEach((row, index) => screen.write(face.x, face.y + index, row, colors));
      else drawSmallValue(screen, face, value, letteringOn(palette, value, screen.look));
    },
  };
}

const OUTLINED: Painter = {
  ground(screen, { board }) {
    drawBox(screen, board);
  },
  slot(screen, area) {
    const { x, y, width, height } = outlineOf(area);
    screen.write(x + (width >> 1), y + (height >> 1), screen.look.ascii ? "." : "·");
  },
  tile(screen, area, sprite) {
    const face = outlineOf(area);
    const { rows, inverted } = frameOf(sprite.value, screen.look.ascii);
    const hasLid = face.height >= 3;
    for (let row = 0; row < face.height; row++) {
      const part = !hasLid ? 1 : row === 0 ? 0 : row === face.height - 1 ? 2 : 1;
      const [left, inner, right] = rows[part]!;
      const text = left + inner!.repeat(face.width - 2) + right;
      screen.write(face.x, face.y + row, text, { inverse: inverted === "all" });
    }
    const inside = inset(face, 1, hasLid ? 1 : 0);
    screen.fill(inside, { inverse: inverted !== "none" });
    drawSmallValue(screen, face, sprite.value, { inverse: inverted !== "none", bold: true });
  },
};

function drawSmallValue(screen: Screen, face: Rect, value: number, style: Style): void {
  const text = smallNumeral(value, face.width);
  const x = face.x + ((face.width - text.length + 1) >> 1);
  screen.write(x, face.y + ((face.height - 1) >> 1), text, style);
}

/** The whole rows of a tile, below its gap. */
function faceOf(area: Rect): Rect {
  return { ...area, y: area.y + 1, height: area.height - 1 };
}

/** An odd number of rows, so that the value stands in the middle. */
function outlineOf(area: Rect): Rect {
  return { ...area, height: (area.height - 1) | 1 };
}

function inset({ x, y, width, height }: Rect, columns: number, rows: number): Rect {
  return { x: x + columns, y: y + rows, width: width - 2 * columns, height: height - 2 * rows };
}

/** Without colour, values differ by their frame and by how much of the tile is inverted. */
interface TileFrame {
  /** The top, middle and bottom rows, each as its left, inner and right character. */
  readonly rows: readonly string[];
  readonly inverted: "none" | "inside" | "all";
}

const FRAMES = [
  "┌╌┐ ╎.╎ └╌┘",
  "╭─╮ │.│ ╰─╯",
  "┏━┓ ┃.┃ ┗━┛",
  "╔═╗ ║.║ ╚═╝",
  "░░░ ░.░ ░░░",
  "▛▀▜ ▌.▐ ▙▄▟",
];
const ASCII_FRAMES = [
  "... :.: :.:",
  "+-+ |.| +-+",
  "/~\\ (.) \\~/",
  "+=+ [.] +=+",
  "*** *.* ***",
  "### #.# ###",
];

export function frameOf(value: number, ascii: boolean): TileFrame {
  const index = rankOf(value) - 1;
  return {
    rows: (ascii ? ASCII_FRAMES : FRAMES)[index % FRAMES.length]!.split(" "),
    inverted: index < FRAMES.length ? "none" : index < 2 * FRAMES.length ? "inside" : "all",
  };
}
