/** What stands beside the board: the level, the scores, and what just happened. */
import { grouped, truncate, wrap } from "../../../core/text.ts";
import { drawHints, writeCentered, writeWrapped } from "../../../shell/drawing.ts";
import type { KeyHint, Notice } from "../../../shell/scene.ts";
import { BIG_STAR_ROWS, drawBigStars, STAR, starsText } from "../../../shell/stars.ts";
import {
  AMBER,
  BAD,
  BLUE,
  GOOD,
  GREEN,
  MUTED,
  RED,
  TITLE,
  VIOLET,
  WARNING,
} from "../../../shell/theme.ts";
import type { Screen } from "../../../terminal/screen.ts";
import type { Style } from "../../../terminal/style.ts";
import { type Difficulty, difficultyName, type Level, type LevelInfo } from "../rules/level.ts";
import type { Position } from "../rules/position.ts";
import type { Score } from "../rules/score.ts";
import { endingText, levelTitle } from "../wording.ts";
import { drawKeyBar, KEY_BAR_ROWS, type KeyBar } from "./key_bar.ts";

export interface ScoreRow {
  readonly label: string;
  readonly score?: Score;
  /** Initials, or a remark. */
  readonly note?: string;
}

/** What the sidebar says about where the level is being played. */
export interface Caption {
  readonly heading: string;
  readonly scores: readonly ScoreRow[];
  /** For pictures. A level in the editor has none. */
  readonly place?: { readonly pack: string; readonly number: number };
  /** Which levels next and previous keep to, if not all. */
  readonly filter?: string;
  /** What to do next once the level is won: a command's name, and what to call it. */
  readonly afterWin?: readonly (readonly [name: string, label: string])[];
  /** What the present win earned, where there is a par or a record. */
  readonly stars?: number;
  /** How far the present win has taken the player. */
  readonly milestone?: string;
}

export interface SidebarContent extends Omit<Caption, "afterWin"> {
  readonly level: Level;
  readonly helped?: boolean;
  readonly showsHint?: boolean;
  readonly bar?: KeyBar;
  /** What is going on by itself. */
  readonly activity?: string;
  readonly notice?: Notice;
  readonly offer?: {
    readonly text: string;
    readonly isWorse?: boolean;
    readonly hints: readonly KeyHint[];
  };
  /** What to do at the end. Someone who only watches has neither. */
  readonly wonHints?: readonly KeyHint[];
  readonly lostHints?: readonly KeyHint[];
  /** The rows of keys under the board. */
  readonly hints: readonly (readonly KeyHint[])[];
}

export const DIFFICULTY_STYLES: Record<Difficulty, Style> = {
  Unrated: MUTED,
  Kids: { fg: GREEN },
  Easy: { fg: BLUE },
  Medium: { fg: AMBER },
  Hard: { fg: RED },
  Deadly: { fg: VIOLET, bold: true },
};

const LABEL_WIDTH = 12;
const NUMBER_WIDTH = 7;
const SCORES_TOP = 4;
const ROWS_BELOW_STARS = 6;

/** The row after the table of scores, with its heading, the present score and a gap. */
export function rowBelowScores({ scores }: Pick<Caption, "scores">): number {
  return SCORES_TOP + scores.length + 3;
}

/** Returns the first row that is free. */
export function drawSidebar(screen: Screen, position: Position, sidebar: SidebarContent): number {
  const { level, filter, notice, bar, activity, offer } = sidebar;
  screen.write(0, 0, truncate(sidebar.heading, screen.width), MUTED);
  drawLevelTitle(screen, 1, level);
  if (filter) screen.write(0, 3, truncate(`Filter: ${filter}`, screen.width), MUTED);
  const now = { label: "Now", score: position, note: sidebar.helped ? "helped" : "" };
  drawScores(screen, SCORES_TOP, [now, ...sidebar.scores]);
  let y = rowBelowScores(sidebar);
  if (bar) drawKeyBar(screen, y, bar);
  if (bar) y += KEY_BAR_ROWS + 1;
  if (activity) y = writeWrapped(screen, y, activity, { fg: BLUE, bold: true }) + 1;
  if (position.isOver) return drawEnding(screen, y, position, sidebar);
  if (notice) y = writeWrapped(screen, y, notice.text, notice.isError ? WARNING : TITLE) + 1;
  if (offer) {
    y = writeWrapped(screen, y, offer.text, offer.isWorse ? TITLE : GOOD);
    drawHints(screen, 0, y, offer.hints);
    return y + 2;
  }
  if (!sidebar.showsHint || bar) return y;
  // It gives way to a long notice, and is back after the next key.
  const hint = level.hint.trim();
  const fits = y + wrap(hint, screen.width).length <= screen.height;
  return fits ? writeWrapped(screen, y, hint, { fg: BLUE }) + 1 : y;
}

/** Two rows: the name, then the difficulty and the author. */
export function drawLevelTitle(screen: Screen, y: number, level: Omit<LevelInfo, "hint">): void {
  const difficulty = difficultyName(level.difficulty);
  screen.write(0, y, truncate(levelTitle(level), screen.width), TITLE);
  const x = screen.write(0, y + 1, difficulty, DIFFICULTY_STYLES[difficulty]);
  const author = level.author.trim();
  if (author) screen.write(x, y + 1, truncate(` · by ${author}`, screen.width - x), MUTED);
}

function drawScores(screen: Screen, y: number, rows: readonly ScoreRow[]): void {
  const columns = (moves: string, shots: string): string =>
    moves.padStart(NUMBER_WIDTH) + shots.padStart(NUMBER_WIDTH);
  screen.write(LABEL_WIDTH, y++, columns("Moves", "Shots"), MUTED);
  for (const [index, { label, score, note = "" }] of rows.entries()) {
    const style = index === 0 ? TITLE : {};
    const figures = score ? columns(grouped(score.moves), grouped(score.shots)) : columns("-", "-");
    screen.write(0, y, label, style);
    screen.write(
      screen.write(LABEL_WIDTH, y, figures, score ? style : MUTED) + 1,
      y++,
      note,
      MUTED,
    );
  }
}

function drawEnding(
  screen: Screen,
  y: number,
  position: Position,
  sidebar: SidebarContent,
): number {
  const { notice, stars, milestone, bar } = sidebar;
  const isWon = position.outcome === "won";
  const hints = isWon ? sidebar.wonHints : sidebar.lostHints;
  const banner = isWon ? "LEVEL WON" : position.death ? "TANK LOST" : "ENDLESS LOOP";
  const style = { ...isWon ? GOOD : BAD, inverse: true };
  screen.fill({ x: 0, y, width: screen.width, height: 1 }, style);
  writeCentered(screen, y++, banner, style);
  if (isWon && stars !== undefined) y = drawStars(screen, y, stars);
  if (!isWon || !bar) y = writeWrapped(screen, y, endingText(position)!);
  if (notice) {
    y = writeWrapped(screen, y, notice.text, notice.isError ? WARNING : isWon ? GOOD : {});
  }
  if (isWon && milestone && y < screen.height - 2) y = writeWrapped(screen, y, milestone, MUTED);
  y = Math.min(y + 1, screen.height - 1);
  if (hints) screen.fill({ x: 0, y, width: screen.width, height: 1 });
  drawHints(screen, 0, y, hints ?? []);
  return isWon ? screen.height : y + 2;
}

/** Large if there is room, and returns the row after them. */
function drawStars(screen: Screen, y: number, stars: number): number {
  const room = screen.height - y - BIG_STAR_ROWS - ROWS_BELOW_STARS;
  if (room < 1) {
    writeCentered(screen, y, starsText(stars, screen.look), STAR);
    return y + 1;
  }
  const top = room > 1 ? y + 1 : y;
  drawBigStars(screen, top, stars);
  return top + BIG_STAR_ROWS + 1;
}
