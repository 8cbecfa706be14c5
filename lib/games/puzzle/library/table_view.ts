/** Drawing the table of levels, and the preview beside it. */
import type { Rect } from "../../../core/grid.ts";
import { InputError } from "../../../core/input_error.ts";
import { displayWidth, truncate } from "../../../core/text.ts";
import { centered, writeWrapped } from "../../../shell/drawing.ts";
import type { Viewport } from "../../../shell/scene.ts";
import type { Settings } from "../../../shell/settings.ts";
import { AMBER, GOOD, GREEN, KEY, MUTED, SELECTED, WARNING } from "../../../shell/theme.ts";
import type { Screen } from "../../../terminal/screen.ts";
import type { Style } from "../../../terminal/style.ts";
import { BoardView } from "../art/board_view.ts";
import { highScoreText } from "../formats/high_scores.ts";
import { bestText, type PackProgress } from "../progress/pack_progress.ts";
import { type Standing, standingOf } from "../progress/standing.ts";
import { difficultyName } from "../rules/level.ts";
import { Position } from "../rules/position.ts";
import type { Score } from "../rules/score.ts";
import { DIFFICULTY_STYLES, drawLevelTitle } from "../view/sidebar.ts";
import { excessOver } from "../wording.ts";
import type { Order } from "../saves.ts";
import type { Entry } from "./catalog.ts";

export interface TableLayout {
  readonly board: BoardView;
  readonly preview?: Rect;
  /** The rows of levels. Their titles are in the row above. */
  readonly list: Rect;
  readonly columns: readonly Column[];
}

interface Column {
  readonly field: Order | "pack";
  readonly title: string;
  /** From the left of the list. */
  readonly x: number;
  readonly width: number;
}

export const MARKS: Record<Standing, readonly [mark: string, style: Style]> = {
  unsolved: ["", {}],
  helped: ["○", MUTED],
  worse: ["✓", { fg: GREEN }],
  won: ["✓", { fg: GREEN }],
  equal: ["★", { fg: AMBER, bold: true }],
  better: ["★!", { fg: AMBER, bold: true }],
};

const LIST_WIDTH = { min: 42, max: 108 };
/** From these widths on there is room for the difficulty as a letter or a word, the author, and the pack. */
const WIDE = { initial: 42, rating: 56, author: 72, pack: 70 };
const PACK_WIDTH = "Built-in levels".length;
const HOLDER_WIDTH = 4;
const LIST_TOP = 4;
const ROWS_AROUND_BOARD = 6;
const RIGHT_ALIGNED: readonly Column["field"][] = ["number", "best", "target"];

export interface TableContent {
  readonly packs: readonly PackProgress[];
  /** Its rows come from here and there, so their packs matter more than a preview. */
  readonly isMixed: boolean;
  entriesIn(rows: number): readonly Entry[];
}

export function layOutTable(
  window: Viewport,
  settings: Settings,
  content: TableContent,
): TableLayout {
  const { height, look } = window;
  const space = { width: window.width - LIST_WIDTH.min - 1, height: height - ROWS_AROUND_BOARD };
  const board = BoardView.fitting(space, look, settings.current.artSize);
  const beside = window.width - board.size.width - 1;
  const hasPreview = !content.isMixed || beside >= WIDE.pack;
  const width = Math.min(hasPreview ? beside : window.width - 1, LIST_WIDTH.max);
  const { x } = centered(window, {
    width: width + (hasPreview ? 1 + board.size.width : 0),
    height,
  });
  const list = { x, y: LIST_TOP, width, height: height - LIST_TOP - 2 };
  const preview = { x: x + width + 1, y: 0, width: board.size.width, height: height - 1 };
  return {
    board,
    preview: hasPreview ? preview : undefined,
    list,
    columns: columnsOf(content.packs, width, content.entriesIn(list.height)),
  };
}

/** The names give way to any score among the `shown` levels that is longer than usual. */
function columnsOf(
  packs: readonly PackProgress[],
  room: number,
  shown: readonly Entry[],
): Column[] {
  const hasRecords = packs.some((progress) => progress.hasWorldRecords);
  const isPar = shown.length > 0 && shown.every(({ progress }) => progress.targetName === "par");
  const target = isPar ? "Par" : hasRecords ? "Record" : "";
  const hasPack = packs.length > 1 && room >= WIDE.pack;
  const left = room - (hasPack ? PACK_WIDTH + 1 : 0) - (hasRecords ? HOLDER_WIDTH + 1 : 0);
  const usual = left < WIDE.rating ? "999/999" : "9999/9999";
  const widthOf = (score: "best" | "target") =>
    Math.max(usual.length, ...shown.map((it) => figures(it.progress[score](it.number)).length));
  const hasBests = shown.some(({ progress, number }) => progress.isSolved(number));
  const most = Math.max(...packs.map(({ pack }) => pack.count));
  const widths: [Column["field"], string, number][] = [
    ["pack", "Pack", hasPack ? PACK_WIDTH : 0],
    ["number", "No", Math.max(2, String(most).length)],
    ["name", "Name", Infinity],
    ["author", "Author", left < WIDE.author ? 0 : 16],
    left < WIDE.rating
      ? ["difficulty", "D", left < WIDE.initial ? 0 : 1]
      : ["difficulty", "Rating", "Unrated".length],
    ["best", "Best", left < WIDE.initial && !hasBests ? 0 : widthOf("best")],
    ["target", target, target ? widthOf("target") : 0],
    ["holder", "By", hasRecords && !isPar ? HOLDER_WIDTH : 0],
  ];
  const columns = widths.filter(([, , width]) => width > 0);
  let x = 2;
  const forName = columns.filter(([field]) => field !== "name")
    .reduce((left, [, , width]) => left - width - 1, room - x);
  return columns.map(([field, title, wanted]) => {
    const width = field === "name" ? forName : wanted;
    return { field, title, width, x: (x += width + 1) - width - 1 };
  });
}

export function orderOf({ field }: Column): Order {
  return field === "pack" ? "number" : field;
}

export function drawTitles(screen: Screen, { list, columns }: TableLayout, sortedBy: Order): void {
  const row = screen.region({ ...list, y: list.y - 1, height: 1 });
  for (const column of columns) {
    drawCell(row, column, column.title, {
      ...orderOf(column) === sortedBy ? KEY : MUTED,
      underline: true,
    });
  }
}

/** On a screen of one row. */
export function drawRow(
  row: Screen,
  columns: readonly Column[],
  { progress, number }: Entry,
  isSelected: boolean,
): void {
  const { name, author, difficulty } = progress.pack.summary(number);
  const [best, target, rating] = [
    progress.best(number),
    progress.target(number),
    difficultyName(difficulty),
  ];
  const hasRating = columns.some(({ field }) => field === "difficulty");
  const holder = progress.worldRecord(number)?.initials.trim() ?? "";
  const [mark, markStyle] = MARKS[standingOf(best, target)];
  const cells: Partial<Record<Column["field"], [string, Style]>> = {
    pack: [progress.name, MUTED],
    number: [String(number), hasRating ? MUTED : DIFFICULTY_STYLES[rating]],
    name: [name.trim(), {}],
    author: [author.trim(), MUTED],
    difficulty: [rating, DIFFICULTY_STYLES[rating]],
    best: [figures(best), markStyle],
    target: [figures(target), MUTED],
    holder: [holder, holder && progress.isHolder(number) ? { fg: AMBER, bold: true } : MUTED],
  };
  const selected = isSelected ? SELECTED : undefined;
  row.fill({ x: 0, y: 0, width: row.width, height: 1 }, selected);
  row.write(0, 0, mark, selected ?? markStyle);
  for (const column of columns) {
    const [text, style] = cells[column.field]!;
    drawCell(row, column, column.width === 1 ? text[0]! : text, selected ?? style);
  }
}

function drawCell(row: Screen, { field, x, width }: Column, text: string, style: Style): void {
  const shown = truncate(text, width);
  row.write(RIGHT_ALIGNED.includes(field) ? x + width - displayWidth(shown) : x, 0, shown, style);
}

function figures(score: Score | undefined): string {
  return score ? `${score.moves}/${score.shots}` : "";
}

export function drawPreview(
  screen: Screen,
  board: BoardView,
  { progress, number }: Entry,
): void {
  const text = screen.region({ x: 3, y: 0, width: screen.width, height: screen.height });
  try {
    const level = progress.pack.level(number);
    drawLevelTitle(text, 0, level);
    text.write(0, 2, truncate(level.chapter ?? "", text.width), MUTED);
    board.draw(screen.region({ x: 0, y: 3, ...board.size }), { position: Position.of(level) });
    const [best, target] = [progress.best(number), progress.target(number)];
    const targetLabel = progress.worldRecord(number) ? "Record" : "Par";
    const scores = [
      best && `Best ${bestText(best)}`,
      target && `${targetLabel} ${highScoreText(target)}`,
    ].filter((score) => score !== undefined);
    const y = 3 + board.size.height;
    if (displayWidth(scores.join(" · ")) > text.width) {
      return scores.forEach((score, row) => text.write(0, y + row, score));
    }
    text.write(0, y, scores.join(" · "));
    const standing = standingOf(best, target);
    const name = targetLabel === "Par" ? "par" : "the record";
    if (standing === "worse") {
      text.write(0, y + 1, `${excessOver(target!, best!)} over ${name}`, MUTED);
    }
    if (standing === "equal") text.write(0, y + 1, `You equal ${name}`, GOOD);
    if (standing === "better") text.write(0, y + 1, `You beat ${name}!`, GOOD);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    writeWrapped(text, 0, error.message, WARNING);
  }
}
