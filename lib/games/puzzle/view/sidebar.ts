/** What stands beside the board: the level, the scores, and what just happened. */
import { grouped, truncate } from "../../../core/text.ts";
import { drawHints, type KeyHint, writeWrapped } from "../../../shell/drawing.ts";
import type { Notice } from "../../../shell/scene.ts";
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
  /** What to do next, once the level is won. A recording has nothing. */
  readonly afterWin?: readonly KeyHint[];
}

export interface Sidebar extends Caption {
  readonly afterLoss?: readonly KeyHint[];
  /** The rows of keys under the board. */
  readonly hints: readonly (readonly KeyHint[])[];
  readonly level: Level;
  readonly helped?: boolean;
  readonly showsHint?: boolean;
  /** What is going on by itself, and how far it has come, from 0 to 1. */
  readonly activity?: string;
  readonly fraction?: number;
  readonly notice?: Notice;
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

/** Returns the first row that is free. */
export function drawSidebar(screen: Screen, position: Position, sidebar: Sidebar): number {
  const { level, notice } = sidebar;
  screen.write(0, 0, truncate(sidebar.heading, screen.width), MUTED);
  drawLevelTitle(screen, 1, level);
  const now = { label: "Now", score: position, note: sidebar.helped ? "helped" : "" };
  let y = drawScores(screen, 4, [now, ...sidebar.scores]) + 1;
  if (sidebar.activity) y = drawActivity(screen, y, sidebar) + 1;
  if (position.isOver) return drawEnding(screen, y, position, sidebar);
  if (notice) y = writeWrapped(screen, y, notice.text, notice.isError ? WARNING : TITLE) + 1;
  return sidebar.showsHint ? writeWrapped(screen, y, level.hint.trim(), { fg: BLUE }) + 1 : y;
}

/** Two rows: the name, then the difficulty and the author. */
export function drawLevelTitle(screen: Screen, y: number, level: Omit<LevelInfo, "hint">): void {
  const difficulty = difficultyName(level.difficulty);
  screen.write(0, y, truncate(levelTitle(level), screen.width), TITLE);
  const x = screen.write(0, y + 1, difficulty, DIFFICULTY_STYLES[difficulty]);
  const author = level.author.trim();
  if (author) screen.write(x, y + 1, truncate(` · by ${author}`, screen.width - x), MUTED);
}

function drawScores(screen: Screen, y: number, rows: readonly ScoreRow[]): number {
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
  return y;
}

function drawActivity(screen: Screen, y: number, { activity = "", fraction }: Sidebar): number {
  y = writeWrapped(screen, y, activity, { fg: BLUE, bold: true });
  if (fraction === undefined) return y;
  screen.write(0, y, "·".repeat(screen.width), MUTED);
  screen.write(0, y, "█".repeat(Math.round(fraction * screen.width)), { fg: BLUE });
  return y + 1;
}

function drawEnding(screen: Screen, y: number, position: Position, sidebar: Sidebar): number {
  const isWon = position.outcome === "won";
  const banner = isWon ? "★ LEVEL WON ★" : position.death ? "TANK LOST" : "ENDLESS LOOP";
  const padded = banner.padStart((screen.width + banner.length) >> 1).padEnd(screen.width);
  screen.write(0, y++, padded, { ...isWon ? GOOD : BAD, inverse: true });
  if (!isWon || sidebar.afterWin) y = writeWrapped(screen, y, endingText(position)!);
  const { notice } = sidebar;
  if (notice) {
    y = writeWrapped(screen, y, notice.text, notice.isError ? WARNING : isWon ? GOOD : {});
  }
  drawHints(screen, 0, y + 1, (isWon ? sidebar.afterWin : sidebar.afterLoss) ?? []);
  return y + 3;
}
