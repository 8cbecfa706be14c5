/** The brief's screen: the board at the top left, and the help below it or beside it. */
import { clamp, type Point, type Size } from "../../../core/grid.ts";
import { wrap } from "../../../core/text.ts";
import { drawHints, drawNotice, writeWrapped } from "../../../shell/drawing.ts";
import type { KeyHint, Notice } from "../../../shell/scene.ts";
import { AMBER, BAD, BLUE, GOOD, GREY, KEY, MUTED, RED, VIOLET } from "../../../shell/theme.ts";
import { Screen } from "../../../terminal/screen.ts";
import { type Color, color, type Look, type Style } from "../../../terminal/style.ts";
import type { BlastStage } from "../art/tile.ts";
import { cellAt, type Flash, type Part, verdict } from "./board.ts";
import type { Duel, Shot } from "./rules/duel.ts";

export const PROMPT = "action: ";
const ONWARD = "For a longer fight, try: laserTank arena";

const TEAL = color(0x0e9aa7, "cyan");
const LASER_COLORS = [RED, AMBER, GOOD.fg, TEAL, BLUE, color(0xe0479e, "brightMagenta")];

const PART_STYLES: Record<Exclude<Part, "laser" | "floor">, Style> = {
  border: { fg: GREY },
  mirror: { fg: TEAL, bold: true },
  barrel: { fg: AMBER, bold: true },
  player: GOOD,
  enemy: BAD,
  wreck: { fg: VIOLET, bold: true },
};

const GAP = 3;
const HELP_WIDTH = 22;
/** The longest of the instructions, and a space. */
const LINE_WIDTH = 19;
/** Under the help: the prompt, a notice and the hints. */
const ROWS_UNDER_HELP = 3;

export interface DuelPicture {
  readonly duel: Duel;
  readonly help: readonly string[];
  /** A laser or a blast, and how many cells the shot has come. It hides the help and the prompt. */
  readonly laser?: { readonly flash: Flash; readonly age: number; readonly shot: Shot };
  /** Of the tank that was hit. Only the large field shows it. */
  readonly explosion?: BlastStage;
}

export function laserColor(age: number): Color {
  return LASER_COLORS[age % LASER_COLORS.length]!;
}

function helpFitsBelow({ duel, help }: DuelPicture, { height }: Size): boolean {
  return duel.height + help.length + ROWS_UNDER_HELP <= height;
}

/** The columns that the board and the help take in that window. */
export function lettersWidth(picture: DuelPicture, window: Size): number {
  const { duel } = picture;
  return helpFitsBelow(picture, window)
    ? Math.max(duel.width, LINE_WIDTH)
    : minimumSize(duel).width;
}

export function minimumSize(duel: Duel): Size {
  return { width: duel.width + GAP + HELP_WIDTH, height: 11 };
}

/** A notice keeps to the first `columns` if it can. The hints have the whole of the last row. */
export function drawDuel(
  screen: Screen,
  picture: DuelPicture,
  { hints, notice, columns }: { hints: readonly KeyHint[]; notice?: Notice; columns: number },
): void {
  const { duel, help, laser } = picture;
  const rows = Math.min(duel.height, screen.height - (duel.destroyed ? 1 : 0));
  const focus = (laser && [laser.flash].flat()[0]) ?? duel[duel.destroyed ?? "player"];
  const top = clamp(focus.y - (rows >> 1), 0, duel.height - rows);
  drawBoard(screen.region({ x: 0, y: 0, width: duel.width, height: rows }), picture, top);
  if (laser) return;

  const corner: Point = helpFitsBelow(picture, screen)
    ? { x: 0, y: duel.height }
    : { x: duel.width + GAP, y: 0 };
  const panel = screen.region({ ...corner, width: screen.width, height: screen.height });
  drawHints(panel, 0, panel.height - 1, hints);
  if (duel.destroyed) {
    return drawEnding(screen.region({ ...screen, x: 0, y: rows, width: columns }), duel);
  }

  help.forEach((line, y) => panel.write(panel.write(0, y, line[0]!, KEY), y, line.slice(1)));
  panel.placeCursor(panel.write(0, help.length, PROMPT), help.length);
  const isScrolled = rows < duel.height;
  const noticeRows = panel.height - help.length - (isScrolled ? 3 : 2);
  if (notice) {
    const narrow = columns - corner.x;
    const width = wrap(notice.text, narrow).length <= noticeRows ? narrow : panel.width;
    drawNotice(panel.region({ x: 0, y: help.length + 1, width, height: noticeRows }), notice);
  }
  if (isScrolled) panel.write(0, panel.height - 2, outOfView(duel, top, rows), MUTED);
}

function outOfView({ enemy }: Duel, top: number, rows: number): string {
  const bottom = top + rows - 1;
  if (enemy.y < top) return "The enemy is above";
  return enemy.y > bottom ? "The enemy is below" : "The map scrolls";
}

export function drawBoard(
  screen: Screen,
  picture: Pick<DuelPicture, "duel" | "laser">,
  top = 0,
): void {
  const { duel, laser } = picture;
  for (let y = 0; y < Math.min(screen.height, duel.height); y++) {
    for (let x = 0; x < duel.width; x++) {
      const { glyph, part } = cellAt(duel, { x, y: y + top }, laser?.flash);
      if (part === "floor") continue;
      const style = part === "laser"
        ? { fg: laserColor(laser!.age), bold: true }
        : PART_STYLES[part];
      // The tanks share their glyphs, so colour alone must not be what tells them apart.
      screen.write(x, y, glyph, part === "enemy" ? { ...style, inverse: true } : style);
    }
  }
}

/** Under a field that has the window to itself. */
export function drawFooter(
  screen: Screen,
  { duel, laser }: DuelPicture,
  { hints, notice }: { hints: readonly KeyHint[]; notice?: Notice },
): void {
  if (laser) return;
  const line = screen.region({ ...screen, x: 0, y: screen.height - 2, height: 1 });
  if (duel.destroyed) line.write(drawVerdict(line, duel) + 2, 0, ONWARD, MUTED);
  else drawNotice(line, notice);
  drawHints(screen, 0, screen.height - 1, hints);
}

function drawVerdict(screen: Screen, duel: Duel): number {
  return screen.write(0, 0, verdict(duel) ?? "", duel.destroyed === "enemy" ? GOOD : BAD);
}

function drawEnding(screen: Screen, duel: Duel): void {
  drawVerdict(screen, duel);
  if (screen.height > 2) writeWrapped(screen, 1, ONWARD, MUTED);
}

/** The whole last board, with the verdict and the way to the arena under it. */
export function endingPicture(duel: Duel, look: Look): Screen {
  const screen = Screen.blank({ width: ONWARD.length, height: duel.height + 2 }, look);
  drawBoard(screen, { duel });
  drawVerdict(screen.region({ ...screen, x: 0, y: duel.height }), duel);
  screen.write(0, duel.height + 1, ONWARD, MUTED);
  return screen;
}
