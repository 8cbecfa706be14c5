/** The whole screen of Twos: the board, the panel beside it and the keys below. */
import { type Direction, DIRECTIONS } from "../../../core/grid.ts";
import { grouped, truncate } from "../../../core/text.ts";
import type { CommandTable, KeyHint, Status } from "../../../shell/scene.ts";
import { drawBox, drawHints, hintsWidth, writeCentered } from "../../../shell/drawing.ts";
import type { ArtSize } from "../../../shell/settings.ts";
import { BAD, GOOD, KEY, MUTED, TITLE, WARNING } from "../../../shell/theme.ts";
import type { Screen } from "../../../terminal/screen.ts";
import type { Style } from "../../../terminal/style.ts";
import type { Best } from "../saves.ts";
import type { Pace } from "../play/computer.ts";
import type { TwosGame } from "../rules/game.ts";
import { drawBoard, drawHint, type Sprite, spritesOf } from "./board.ts";
import { FULL_PANEL_ROWS, layOut } from "./layout.ts";
import {
  CARD,
  GOLD,
  letteringOn,
  LIGHT_INK,
  type PaletteName,
  PALETTES,
  SOFT_INK,
} from "./palette.ts";

export interface TwosPicture {
  readonly game: TwosGame;
  readonly best: Best;
  readonly artSize: ArtSize;
  readonly palette: PaletteName;
  readonly effort: number;
  /** What the last move scored. */
  readonly gain?: number;
  readonly hint?: Direction;
  readonly pace?: Pace;
  /** The tiles of a frame of animation, in place of the board's. */
  readonly sprites?: readonly Sprite[];
}

export function drawTwos(screen: Screen, picture: TwosPicture, { table, notice }: Status): void {
  const { game, hint } = picture;
  const layout = layOut(screen, screen.look, game.size, picture.artSize);
  const sprites = picture.sprites ?? spritesOf(game.position.board);
  drawBoard(screen, layout, game.size, sprites, PALETTES[picture.palette]);
  if (hint) drawHint(screen, layout, hint);
  if (layout.panel) drawPanel(screen.region(layout.panel), picture, table);
  else drawScoreLine(screen, layout.board.y - 1, picture);
  if (notice) {
    const text = truncate(notice.text, screen.width);
    writeCentered(screen, layout.footer, text, notice.isError ? WARNING : {});
  }
  const hints = hintsFor(picture, table);
  drawHints(screen, Math.max(0, (screen.width - hintsWidth(hints)) >> 1), layout.footer + 1, hints);
}

function hintsFor({ game, pace }: TwosPicture, table: CommandTable): KeyHint[] {
  if (pace === "play") return [...table.hints("fast"), ["Any other key", "stops it"]];
  if (pace) return [["Any key", "stops it"]];
  if (game.isOver) return table.hints("new", "undo", "stats", "help", "quit");
  return table.hints(...DIRECTIONS, "undo", "hint", "play", "new", "help", "quit");
}

function bestFor({ game, best }: TwosPicture): string {
  return grouped(game.assisted ? best.assisted : best.unassisted);
}

function drawScoreLine(screen: Screen, y: number, picture: TwosPicture): void {
  const { game } = picture;
  const score = `Score ${grouped(game.position.score)}`;
  if (game.isOver) return writeCentered(screen, y, `Game over · ${score}`, BAD);
  const line = `${score} · Best ${game.assisted ? "assisted " : ""}${bestFor(picture)}`;
  writeCentered(screen, y, line, TITLE);
}

const LOGO = [["T", 8], ["W", 32], ["O", 256], ["S", 2048]] as const;

function drawPanel(panel: Screen, picture: TwosPicture, table: CommandTable): void {
  const { game, gain } = picture;
  LOGO.forEach(([letter, value], index) => {
    const style = letteringOn(PALETTES[picture.palette], value, panel.look);
    drawCard(panel.region({ x: 5 * index, y: 0, width: 3, height: 3 }), style);
    panel.write(5 * index + 1, 1, letter, style);
  });
  drawFigure(panel, 3, "SCORE", grouped(game.position.score), gain ? `+${grouped(gain)}` : "");
  drawFigure(panel, 7, "BEST", bestFor(picture), game.assisted ? "assisted" : "");
  drawFact(panel, 11, "Moves", grouped(game.moveCount));
  drawFact(panel, 12, "Seed", String(game.seed));
  drawStatus(panel.region({ x: 0, y: 13, width: panel.width, height: 3 }), picture);
  if (panel.height >= FULL_PANEL_ROWS && !picture.pace) drawOptions(panel, picture, table);
}

function drawOptions(panel: Screen, { palette, effort }: TwosPicture, table: CommandTable): void {
  const options = {
    palette: palette === "colorblind" ? palette : `${palette} colours`,
    effort: `hint effort ${effort}`,
    stats: "statistics",
    games: "other games",
  };
  Object.entries(options).forEach(([name, label], index) => {
    drawHints(panel, 2, 16 + index, [[table.keyOf(name), label]]);
  });
}

/** Fills a screen with a card that ends half a row short at each end; returns its inside. */
function drawCard(card: Screen, { bg }: Style): Screen {
  const { width, height, look } = card;
  if (look.depth === "none") return drawBox(card, { x: 0, y: 0, width, height });
  card.fill({ x: 0, y: 1, width, height: height - 2 }, { bg });
  if (!look.ascii) {
    card.write(0, 0, "▄".repeat(width), { fg: bg });
    card.write(0, height - 1, "▀".repeat(width), { fg: bg });
  }
  return card.region({ x: 2, y: 1, width: width - 4, height: height - 2 });
}

function drawFigure(panel: Screen, y: number, label: string, figure: string, remark: string): void {
  const bg = CARD;
  const inside = drawCard(panel.region({ x: 0, y, width: panel.width, height: 4 }), { bg });
  inside.write(0, 0, label, { fg: SOFT_INK, bg });
  inside.write(inside.width - remark.length, 0, remark, { fg: GOLD, bg });
  inside.write(0, 1, figure, { fg: LIGHT_INK, bg, bold: true });
}

function drawFact(panel: Screen, y: number, label: string, fact: string): void {
  panel.write(2, y, label, MUTED);
  panel.write(panel.width - 2 - fact.length, y, fact);
}

function drawStatus(area: Screen, { game, pace }: TwosPicture): void {
  if (game.isOver) {
    const style = letteringOn(PALETTES.heat, 32, area.look);
    writeCentered(drawCard(area, style), 0, "Game over", style);
  } else if (pace) {
    writeCentered(area, 1, "The computer plays", KEY);
  } else if (game.won) {
    writeCentered(area, 1, "★ 2048 made ★", GOOD);
  }
}
