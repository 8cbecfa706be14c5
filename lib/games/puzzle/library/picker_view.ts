/** Drawing the library: packs on the left, and the chapters of the one in hand on the right. */
import type { Rect, Size } from "../../../core/grid.ts";
import { fittingEnd, grouped, truncate } from "../../../core/text.ts";
import { centered, drawBox, writeWrapped } from "../../../shell/drawing.ts";
import { AMBER, BLUE, GOOD, GREEN, MUTED, SELECTED, TITLE, WARNING } from "../../../shell/theme.ts";
import { fileName } from "../../../storage/paths.ts";
import type { Screen } from "../../../terminal/screen.ts";
import type { Style } from "../../../terminal/style.ts";
import { BUILTIN } from "../packs/pack_files.ts";
import type { PackSurvey, Part, Tally } from "./pack_survey.ts";

export interface PickerLayout {
  /** With their frames. */
  readonly packs: Rect;
  readonly parts: Rect;
  /** The row below them for the path or a notice. The hints follow it. */
  readonly foot: Rect;
}

const LARGEST = { width: 110, height: 36 };
const BAR_WIDTH = 8;

export function layOutPicker(window: Size): PickerLayout {
  const { x, y, width, height } = centered(window, LARGEST);
  const left = Math.round(width * 0.55);
  return {
    packs: { x, y, width: left, height: height - 2 },
    parts: { x: x + left, y, width: width - left, height: height - 2 },
    foot: { x: x + 1, y: y + height - 2, width: width - 2, height: 1 },
  };
}

export function packName(path: string): string {
  return path === BUILTIN ? "Built-in levels" : fileName(path);
}

/** Returns a screen of one row for each row inside the frame. */
export function drawPane(screen: Screen, area: Rect, title: string, hasFocus: boolean): Screen[] {
  const inside = drawBox(screen, area, title, hasFocus ? { fg: BLUE } : MUTED);
  return Array.from(
    { length: inside.height },
    (_, y) => inside.region({ x: 0, y, width: inside.width, height: 1 }),
  );
}

/** Below the one row that a newcomer's list of packs has. */
export function drawWelcome(screen: Screen, pane: Rect, paragraphs: readonly string[]): void {
  const inside = screen.region({ ...pane, x: pane.x + 2, width: pane.width - 4 });
  let y = 3;
  for (const text of paragraphs) y = writeWrapped(inside, y, text, y === 3 ? TITLE : {}) + 1;
}

/** A long path loses its start, since its end says more. */
export function keepingEnd(text: string, width: number): string {
  return fittingEnd(text, width) === text ? text : `…${fittingEnd(text, width - 1)}`;
}

export function drawPack(
  row: Screen,
  { path, tally, problem }: PackSurvey,
  isSelected: boolean,
): void {
  const figures = tally ? tallyText(tally).padStart(13) : problem ? "cannot be read" : "…";
  const style = problem ? WARNING : tally && tally.solved === tally.count ? GOOD : MUTED;
  const x = drawEntry(row, packName(path), [figures, style], tally ? BAR_WIDTH : 0, isSelected);
  if (!tally) return;
  // Any win shows, and only the last one fills the bar.
  const share = tally.solved / tally.count;
  const filled = share === 1 ? BAR_WIDTH : Math.min(Math.ceil(share * BAR_WIDTH), BAR_WIDTH - 1);
  const end = row.write(x, 0, "■".repeat(filled), isSelected ? SELECTED : { fg: GREEN });
  row.write(end, 0, "·".repeat(BAR_WIDTH - filled), isSelected ? SELECTED : MUTED);
}

export function drawPart(row: Screen, part: Part, isSelected: boolean): void {
  const { name, stars, mostStars, solved, count } = part;
  const starText = mostStars > 0 ? ` ★ ${`${stars}/${mostStars}`.padStart(5)}` : "";
  const figures: [string, Style] = [tallyText(part) + starText, solved === count ? GOOD : MUTED];
  drawEntry(row, name, figures, 0, isSelected);
  if (isSelected) return;
  row.write(
    row.width - starText.length,
    0,
    starText,
    stars > 0 ? { fg: AMBER, bold: stars === mostStars } : MUTED,
  );
}

function tallyText({ solved, count }: Tally): string {
  return `${grouped(solved)}/${grouped(count)}`;
}

/** A name at the left and figures at the right, with a gap before them. Returns where that begins. */
function drawEntry(
  row: Screen,
  name: string,
  [figures, style]: [string, Style],
  gap: number,
  isSelected: boolean,
): number {
  const selected = isSelected ? SELECTED : undefined;
  const x = row.width - figures.length - gap;
  row.fill({ x: 0, y: 0, width: row.width, height: 1 }, selected);
  row.write(0, 0, truncate(name, x - 1), selected);
  row.write(x + gap, 0, figures, selected ?? style);
  return x;
}
