/** Turns screens into the bytes that a terminal needs, sending only what changed. */
import {
  BG,
  BOLD,
  CELL_LENGTH,
  EFFECTS,
  FG,
  GLYPH,
  INVERSE,
  type Picture,
  PIXELS,
  RIGHT_HALF,
  Screen,
  SPACE,
  UNDERLINE,
} from "./screen.ts";
import { displayWidth } from "../core/text.ts";
import { type Color, colorCode, type ColorDepth, DEFAULT_COLOR, type Layer } from "./style.ts";

export const SHOW_CURSOR = "\x1b[?25h";
export const HIDE_CURSOR = "\x1b[?25l";
export const RESET_STYLE = "\x1b[m";
const CLEAR = "\x1b[2J";

/** What turns `shown` into `next`. With nothing shown, it clears the terminal and draws it all. */
export function renderChanges(shown: Screen | undefined, next: Screen): string {
  if (shown?.width !== next.width || shown.height !== next.height) return renderWhole(next);
  if (shown.look.depth !== next.look.depth) return renderWhole(next);
  next.mendHalves();
  const cells = changedCells(shown.picture, next.picture, next.look.depth);
  const from = shown.picture.cursor;
  const to = next.picture.cursor;
  if (!to) return (from ? HIDE_CURSOR : "") + cells;
  if (cells === "" && from?.x === to.x && from.y === to.y) return "";
  return cells + moveTo(to.x, to.y) + (from ? "" : SHOW_CURSOR);
}

function renderWhole(screen: Screen): string {
  const changes = renderChanges(Screen.blank(screen, screen.look), screen);
  return HIDE_CURSOR + RESET_STYLE + CLEAR + changes;
}

/** The screen as styled lines, to print outside the full screen. */
export function renderLines(screen: Screen): string[] {
  const { cells, width } = screen.picture;
  return screen.rows().map((row, y) => {
    const pen = new Pen(screen.look.depth);
    const drawn = Array.from(
      { length: displayWidth(row) },
      (_, x) => pen.draw(cells, (y * width + x) * CELL_LENGTH),
    );
    return drawn.join("") + pen.reset();
  });
}

/** Changed cells side by side on one background, as indexes into the picture. */
interface Run {
  readonly start: number;
  end: number;
}

/** One background after another, since moving the cursor costs less than changing colour. */
function changedCells(shown: Picture, next: Picture, depth: ColorDepth): string {
  const pen = new Pen(depth);
  let output = "";
  let penAt = 0;
  for (const { start, end } of changedRuns(shown, next)) {
    const x = start % next.width;
    const ahead = start - penAt;
    if (output === "" || ahead < 0 || ahead >= x) output += moveTo(x, (start - x) / next.width);
    else if (ahead > 0) output += `\x1b[${ahead === 1 ? "" : ahead}C`;
    for (let cell = start; cell < end; cell++) output += pen.draw(next.cells, cell * CELL_LENGTH);
    penAt = next.cells[end * CELL_LENGTH + GLYPH] === RIGHT_HALF ? end + 1 : end;
  }
  return output + pen.reset();
}

function changedRuns({ cells: before }: Picture, { cells: after, width }: Picture): Run[] {
  const byBackground = new Map<number, Run[]>();
  for (let cell = 0, i = 0; i < after.length; cell++, i += CELL_LENGTH) {
    if (
      before[i + GLYPH] === after[i + GLYPH] && before[i + FG] === after[i + FG] &&
      before[i + BG] === after[i + BG] && before[i + EFFECTS] === after[i + EFFECTS]
    ) continue;
    const runs = byBackground.get(after[i + BG]!) ?? [];
    byBackground.set(after[i + BG]!, runs);
    const last = runs.at(-1);
    if (last?.end === cell && cell % width !== 0) last.end++;
    else runs.push({ start: cell, end: cell + 1 });
  }
  return [...byBackground.values()].flat();
}

export function moveTo(x: number, y: number): string {
  return `\x1b[${y + 1};${x + 1}H`;
}

const EFFECT_CODES = [
  { effect: BOLD, on: "1", off: "22" },
  { effect: INVERSE, on: "7", off: "27" },
  { effect: UNDERLINE, on: "4", off: "24" },
];

/** Remembers the terminal's current style, so that a cell costs only the codes that differ. */
class Pen {
  readonly #depth: ColorDepth;
  readonly #codes: Record<Layer, Map<Color, string>> = { fg: new Map(), bg: new Map() };
  #fg = DEFAULT_COLOR;
  #bg = DEFAULT_COLOR;
  #effects = 0;

  constructor(depth: ColorDepth) {
    this.#depth = depth;
  }

  draw(cells: Int32Array, index: number): string {
    const glyph = cells[index + GLYPH]!;
    if (glyph === RIGHT_HALF) return "";
    const effects = cells[index + EFFECTS]! & ~PIXELS;
    const bg = cells[index + BG] as Color;
    const showsNoInk = glyph === SPACE && (effects & ~BOLD) === 0;
    const fg = showsNoInk ? this.#fg : cells[index + FG] as Color;
    const unchanged = fg === this.#fg && bg === this.#bg && effects === this.#effects;
    return (unchanged ? "" : this.#select(fg, bg, effects)) + String.fromCodePoint(glyph);
  }

  reset(): string {
    const plain = this.#fg === DEFAULT_COLOR && this.#bg === DEFAULT_COLOR && this.#effects === 0;
    return plain ? "" : RESET_STYLE;
  }

  #select(fg: Color, bg: Color, effects: number): string {
    const codes: string[] = [];
    for (const { effect, on, off } of EFFECT_CODES) {
      if ((effects ^ this.#effects) & effect) codes.push(effects & effect ? on : off);
    }
    if (fg !== this.#fg) codes.push(this.#code(fg, "fg"));
    if (bg !== this.#bg) codes.push(this.#code(bg, "bg"));
    this.#fg = fg;
    this.#bg = bg;
    this.#effects = effects;
    return `\x1b[${codes.join(";")}m`;
  }

  #code(value: Color, layer: Layer): string {
    let code = this.#codes[layer].get(value);
    if (code === undefined) {
      code = colorCode(value, layer, this.#depth);
      this.#codes[layer].set(value, code);
    }
    return code;
  }
}
