/** The screen of versus: the field between a panel for each side. */
import type { ArtSize } from "../../../../board/layout.ts";
import { displayWidth, truncate, wrap } from "../../../../core/text.ts";
import {
  centered,
  drawBox,
  drawHints,
  hintsWidth,
  writeCentered,
} from "../../../../shell/drawing.ts";
import type { KeyHint, Status } from "../../../../shell/scene.ts";
import { BAD, BLUE, GOOD, KEY, MUTED, TITLE, WARNING } from "../../../../shell/theme.ts";
import type { Screen } from "../../../../terminal/screen.ts";
import type { Style } from "../../../../terminal/style.ts";
import { drawIcon, FieldView } from "../../art/field_view.ts";
import { GUN_CAPACITY } from "../../rules/gun.ts";
import { pictureOf, TANK_KINDS } from "./picture.ts";
import { type Match, ROUNDS_TO_WIN } from "../rules/match.ts";
import { BORDER, outcomeOf, type Side, SIDES } from "../rules/round.ts";
import { borderInWords, countOf, endingOf, gearOf, SIDE_NAMES } from "./wording.ts";

const PANEL_WIDTH = 12;
const LEAST_HEIGHT = 20;
/** The heading, a message, a gap and the hints. */
const OTHER_ROWS = 4;
const SIDE_STYLES: readonly Style[] = [GOOD, { fg: BLUE, bold: true }];
const URGENT_TICKS = 100;
const FELT_DELAY_MS = 250;
const WIDEST_BANNER = 44;

/** 0 to 5, each five pixels high, with a space between rows. */
const DIGITS = [
  "### #.# #.# #.# ###",
  ".#. ##. .#. .#. ###",
  "### ..# ### #.. ###",
  "### ..# .## ..# ###",
  "#.# #.# ### ..# ..#",
  "### #.. ### ..# ###",
];

export interface VersusScreen {
  readonly match: Match;
  readonly artSize: ArtSize;
  /** Who drives each side. */
  readonly names: readonly string[];
  /** For each side; none for one that is not driven from this keyboard. */
  readonly keys: readonly (readonly KeyHint[])[];
  /** Unless both are driven from it. */
  readonly you?: Side;
  /** Why play has stopped: a heading, and any more. */
  readonly banner?: readonly string[];
  /** For the line under the field. */
  readonly message?: string;
  /** The round trip to the other machine. */
  readonly delayMs?: number;
}

export function drawVersus(window: Screen, content: VersusScreen, status: Status): void {
  const { match, artSize, delayMs } = content;
  const space = { width: window.width - 2 * PANEL_WIDTH, height: window.height - OTHER_ROWS };
  const view = FieldView.fitting(space, window.look, artSize);
  const height = Math.max(view.size.height, LEAST_HEIGHT);
  const screen = window.region(centered(window, {
    width: Math.max(80, view.size.width + 2 * PANEL_WIDTH + 4),
    height: height + OTHER_ROWS,
  }));
  const area = { ...centered(screen, view.size), y: 1 };

  const x = screen.write(area.x, 0, `Round ${match.roundNumber}`, TITLE);
  if (delayMs !== undefined) {
    screen.write(
      x + 3,
      0,
      `Delay ${Math.min(delayMs, 9999)} ms`,
      delayMs > FELT_DELAY_MS ? WARNING : MUTED,
    );
  }
  const border = match.countTicks > 0 ? `Get ready: ${countOf(match)}` : borderInWords(match);
  const isUrgent = match.round.tick > BORDER.firstTick - URGENT_TICKS;
  screen.write(
    area.x + area.width - displayWidth(border),
    0,
    border,
    match.countTicks > 0 ? WARNING : isUrgent ? BAD : MUTED,
  );
  view.draw(screen.region(area), pictureOf(match.round, match.ticksSinceEnd));
  for (const side of SIDES) {
    const x = side === 0 ? 0 : screen.width - PANEL_WIDTH;
    drawSide(screen.region({ x, y: 2, width: PANEL_WIDTH, height }), content, side);
  }
  drawBanner(screen.region(area), content);
  drawMessage(screen, height + 1, content, status);
  const hints = status.table.hints();
  drawHints(screen, Math.max(0, (screen.width - hintsWidth(hints)) >> 1), screen.height - 1, hints);
}

function drawSide(screen: Screen, { match, names, keys, banner }: VersusScreen, side: Side): void {
  const style = SIDE_STYLES[side]!;
  const wins = match.wins[side];
  drawIcon(screen, { x: 4, y: 0 }, {
    tank: { kind: TANK_KINDS[side], facing: side ? "left" : "right" },
  });
  writeCentered(screen, 2, SIDE_NAMES[side], style);
  writeCentered(screen, 3, truncate(names[side]!, PANEL_WIDTH), MUTED);
  // The count stands here, to leave the field in view. One that stood still would pass for a score.
  const isCounting = match.countTicks > 0 && match.round.tick === 0 && !banner;
  drawDigit(screen, 5, isCounting ? countOf(match) : wins, isCounting ? WARNING : style);
  const x = screen.write(1, 11, "● ".repeat(wins), style);
  screen.write(x, 11, "· ".repeat(ROUNDS_TO_WIN - wins), MUTED);
  drawGun(screen, 13, match.round.fighters[side]!.charges, style);
  writeCentered(screen, 14, gearOf(match.round, side).join(" "), style);
  keys[side]!.forEach(([key, action], index) => {
    writeCentered(screen, 15 + 2 * index, key, KEY);
    writeCentered(screen, 16 + 2 * index, action, MUTED);
  });
}

function drawGun(screen: Screen, y: number, charges: number, style: Style): void {
  if (charges === 0) return writeCentered(screen, y, "gun empty", BAD);
  const x = screen.write(screen.write(1, y, "gun ", MUTED), y, "██ ".repeat(charges), style);
  screen.write(x, y, "·· ".repeat(GUN_CAPACITY - charges), MUTED);
}

function drawDigit(screen: Screen, top: number, digit: number, style: Style): void {
  DIGITS[digit]!.split(" ").forEach((row, y) => {
    writeCentered(screen, top + y, row.replaceAll("#", "██").replaceAll(".", "  "), style);
  });
}

/** In the middle of the field, where neither tank starts. */
function drawBanner(field: Screen, { match, banner, you }: VersusScreen): void {
  const box = (width: number, height: number, style: Style) =>
    drawBox(field, centered(field, { width: width + 4, height: height + 2 }), "", style);
  if (banner) {
    const rows = banner.flatMap((text) => wrap(text, Math.min(WIDEST_BANNER, field.width - 4)));
    const inside = box(Math.max(12, ...rows.map(displayWidth)), rows.length, KEY);
    rows.forEach((row, y) => writeCentered(inside, y, row, y === 0 ? TITLE : {}));
  } else if (match.isOver) {
    const style = SIDE_STYLES[match.winner!]!;
    const inside = box(24, 4, style);
    const isYours = match.winner === you;
    writeCentered(
      inside,
      1,
      isYours ? "YOU WIN!" : `${SIDE_NAMES[match.winner!].toUpperCase()} WINS`,
      style,
    );
    writeCentered(inside, 2, match.wins.join(" : "), TITLE);
  }
}

function drawMessage(
  screen: Screen,
  y: number,
  { match, message, keys }: VersusScreen,
  { notice }: Status,
): void {
  const ending = endingOf(match);
  const outcome = outcomeOf(match.round);
  const isDry = match.round.fighters.some(({ charges }, side) =>
    charges === 0 && keys[side]!.length > 0
  );
  if (message !== undefined) writeCentered(screen, y, message, KEY);
  else if (ending) writeCentered(screen, y, ending, SIDE_STYLES[outcome as Side] ?? TITLE);
  else if (notice) writeCentered(screen, y, notice.text, notice.isError ? WARNING : {});
  else if (isDry) writeCentered(screen, y, "Drive to charge your gun.");
  else if (match.roundNumber === 1) {
    writeCentered(
      screen,
      y,
      `First to ${ROUNDS_TO_WIN}. A key turns your tank, and the same key again drives it.`,
    );
  }
}
