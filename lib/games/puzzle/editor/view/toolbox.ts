/** The palette, the pieces in hand, the tools and the level's details, beside the board. */
import type { Rect } from "../../../../core/grid.ts";
import { truncate } from "../../../../core/text.ts";
import { writeWrapped } from "../../../../shell/drawing.ts";
import { KEY, MUTED, SELECTED, TITLE } from "../../../../shell/theme.ts";
import type { Screen } from "../../../../terminal/screen.ts";
import { drawPieceIcon } from "../../art/piece_icon.ts";
import { difficultyName, type Level } from "../../rules/level.ts";
import type { Piece } from "../../rules/pieces.ts";
import { levelTitle } from "../../wording.ts";
import { FAMILIES, type Family, pieceName, TUNNELS } from "../palette.ts";
import type { Tool } from "../shapes.ts";
import { drawHeading } from "./heading.ts";

export const TOOL_KEYS: ReadonlyMap<string, Tool> = new Map([
  ["b", "brush"],
  ["i", "line"],
  ["o", "frame"],
  ["k", "box"],
  ["f", "fill"],
]);

/** Something that can be clicked. */
export interface Target {
  readonly area: Rect;
  readonly piece?: Piece;
  readonly tool?: Tool;
  readonly command?: string;
}

export interface Toolbox {
  readonly held: readonly [Piece, Piece];
  readonly tool: Tool;
  readonly level: Level;
}

const SINGLES = FAMILIES.filter(({ members }) => members.length === 1);
const GROUPS = FAMILIES.filter(({ members }) => members.length > 1);
const SINGLE_ROWS = SINGLES.length / 2;
const PALETTE_ROWS = SINGLE_ROWS + GROUPS.length;
const HANDS_ROWS = 4;
const DETAILS_ROWS = 3;
const SECOND_COLUMN = 21;
const ICON_X = 4;
/** An icon and the gap after it. */
const ICON_STEP = 3;
/** From this height there is room for a blank row between the palette's rows. */
const AIRY_HEIGHT = 32;

/** The details are left out where there is no room for them. */
export function drawToolbox(screen: Screen, toolbox: Toolbox): Target[] {
  const gap = screen.height >= AIRY_HEIGHT ? 1 : 0;
  const rowY = (row: number) => gap ? 2 + 2 * row : 1 + row + (row < SINGLE_ROWS ? 0 : 1);
  const handsY = rowY(PALETTE_ROWS - 1) + 2;
  const targets = [
    ...drawPalette(screen, toolbox.held[0], rowY),
    ...drawHands(screen, handsY, toolbox),
  ];
  const y = handsY + HANDS_ROWS + 1;
  const area = { x: 0, y, width: screen.width, height: screen.height - y };
  if (area.height < DETAILS_ROWS) return targets;
  drawDetails(screen.region(area), toolbox.level);
  return [...targets, { area, command: "edit-details" }];
}

function drawPalette(screen: Screen, held: Piece, rowY: (row: number) => number): Target[] {
  drawHeading(screen, 0, "Pieces");
  return [
    ...SINGLES.flatMap((family, index) => {
      const x = index < SINGLE_ROWS ? 0 : SECOND_COLUMN;
      return drawFamily(screen, x, rowY(index % SINGLE_ROWS), family, held);
    }),
    ...GROUPS.flatMap((family, row) =>
      drawFamily(screen, 0, rowY(SINGLE_ROWS + row), family, held)
    ),
  ];
}

function drawFamily(screen: Screen, x: number, y: number, family: Family, held: Piece): Target[] {
  const key = family === TUNNELS ? `0-${TUNNELS.members.length - 1}` : ` ${family.key}`;
  screen.write(x, y, key, KEY);
  const icons = family.members.map((piece, index): Target => {
    const left = x + ICON_X + index * ICON_STEP;
    drawPieceIcon(screen, left, y, piece);
    if (piece === held) {
      screen.write(left - 1, y, "[", TITLE);
      screen.write(left + 2, y, "]", TITLE);
    }
    return { area: { x: left, y, width: ICON_STEP, height: 1 }, piece };
  });
  const isHeld = family.members.includes(held);
  const nameX = x + ICON_X + family.members.length * ICON_STEP + 1;
  const end = screen.write(nameX, y, family.name, isHeld ? SELECTED : {});
  const piece = isHeld ? held : family.members[0];
  return [...icons, { area: { x, y, width: end - x, height: 1 }, piece }];
}

function drawHands(screen: Screen, top: number, { held, tool: chosen }: Toolbox): Target[] {
  drawHeading(screen, top, "Paint with", "X swaps the two");
  ([["Space", "click"], ["x", "right click"]] as const).forEach(([key, button], hand) => {
    const y = top + 1 + hand;
    screen.write(screen.write(0, y, key, KEY), y, `, ${button}`, MUTED);
    drawPieceIcon(screen, 15, y, held[hand]!);
    screen.write(18, y, pieceName(held[hand]!));
  });
  const y = top + 3;
  let x = 0;
  return Array.from(TOOL_KEYS, ([key, tool]) => {
    const start = x;
    x = screen.write(screen.write(x, y, key, KEY) + 1, y, tool, tool === chosen ? SELECTED : {}) +
      2;
    return { area: { x: start, y, width: x - start, height: 1 }, tool };
  });
}

function drawDetails(screen: Screen, level: Level): void {
  drawHeading(screen, 0, "Details", "e edits them");
  const difficulty = difficultyName(level.difficulty);
  screen.write(0, 1, truncate(levelTitle(level), screen.width - difficulty.length - 1), TITLE);
  screen.write(screen.width - difficulty.length, 1, difficulty, MUTED);
  const author = level.author.trim();
  screen.write(0, 2, truncate(author ? `by ${author}` : "No author", screen.width), MUTED);
  writeWrapped(screen, 3, level.hint);
}
