/** The palette, the pieces in hand, the tools and the level's details, beside the board. */
import { contains, type Point, type Rect, type Size } from "../../../../core/grid.ts";
import { truncate } from "../../../../core/text.ts";
import type { CommandTable } from "../../../../shell/scene.ts";
import { writeWrapped } from "../../../../shell/drawing.ts";
import { KEY, MUTED, SELECTED, TITLE } from "../../../../shell/theme.ts";
import type { Screen } from "../../../../terminal/screen.ts";
import { drawPieceIcon } from "../../art/piece_icon.ts";
import { difficultyName, type Level } from "../../rules/level.ts";
import type { Piece } from "../../rules/pieces.ts";
import { levelTitle } from "../../wording.ts";
import { FAMILIES, pieceName, TUNNELS } from "../painting/palette.ts";
import { type Tool, TOOLS } from "../painting/shapes.ts";
import { drawHeading } from "./layout.ts";

interface Toolbox {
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
function placesIn({ width, height }: Size) {
  const rowY = (row: number) =>
    height >= AIRY_HEIGHT ? 2 + 2 * row : 1 + row + (row < SINGLE_ROWS ? 0 : 1);
  const families = [...SINGLES, ...GROUPS].map((family, index) => {
    const x = index >= SINGLE_ROWS && index < SINGLES.length ? SECOND_COLUMN : 0;
    const y = rowY(index < SINGLE_ROWS ? index : index - SINGLE_ROWS);
    return { family, x, y, nameX: x + ICON_X + family.members.length * ICON_STEP + 1 };
  });
  const handsY = rowY(PALETTE_ROWS - 1) + 2;
  let x = 0;
  const tools = TOOLS.map((tool) => {
    const area = { x, y: handsY + HANDS_ROWS - 1, width: `k ${tool}  `.length, height: 1 };
    x += area.width;
    return { tool, ...area };
  });
  const y = handsY + HANDS_ROWS + 1;
  const details = height - y < DETAILS_ROWS ? undefined : { x: 0, y, width, height: height - y };
  return { families, handsY, tools, details };
}

/** What a click finds in a toolbox that is drawn in `area`. */
export function targetAt(click: Point, area: Rect, held: Piece): Piece | Tool | "details" | void {
  const point = { x: click.x - area.x, y: click.y - area.y };
  const { families, tools, details } = placesIn(area);
  for (const { family: { members, name }, x, y, nameX } of families) {
    if (!contains({ x, y, width: nameX + name.length - x, height: 1 }, point)) continue;
    const icon = members[Math.floor((point.x - x - ICON_X) / ICON_STEP)];
    return icon ?? (members.includes(held) ? held : members[0]);
  }
  if (details && contains(details, point)) return "details";
  return tools.find((place) => contains(place, point))?.tool;
}

export function drawToolbox(screen: Screen, table: CommandTable, toolbox: Toolbox): void {
  const { held, tool: chosen, level } = toolbox;
  const { families, handsY, tools, details } = placesIn(screen);
  drawHeading(screen, 0, "Pieces");
  for (const { family, x, y, nameX } of families) {
    const { name, members } = family;
    screen.write(
      x,
      y,
      family === TUNNELS ? `0-${members.length - 1}` : ` ${table.keyOf(name)}`,
      KEY,
    );
    members.forEach((piece, index) => {
      const left = x + ICON_X + index * ICON_STEP;
      if (piece === held[0]) screen.write(left - 1, y, "[  ]", TITLE);
      drawPieceIcon(screen, left, y, piece);
    });
    screen.write(nameX, y, name, members.includes(held[0]) ? SELECTED : {});
  }
  drawHeading(screen, handsY, "Paint with", `${table.keyOf("swap")} swaps the two`);
  ([["paint", "click"], ["paint-second", "right click"]] as const).forEach(
    ([name, button], hand) => {
      const y = handsY + 1 + hand;
      screen.write(screen.write(0, y, table.keyOf(name), KEY), y, `, ${button}`, MUTED);
      drawPieceIcon(screen, 15, y, held[hand]!);
      screen.write(18, y, pieceName(held[hand]!));
    },
  );
  for (const { tool, x, y } of tools) {
    screen.write(
      screen.write(x, y, table.keyOf(tool), KEY) + 1,
      y,
      tool,
      tool === chosen ? SELECTED : {},
    );
  }
  if (details) drawDetails(screen.region(details), level, table.keyOf("details"));
}

function drawDetails(screen: Screen, level: Level, key: string): void {
  drawHeading(screen, 0, "Details", `${key} edits them`);
  const difficulty = difficultyName(level.difficulty);
  screen.write(0, 1, truncate(levelTitle(level), screen.width - difficulty.length - 1), TITLE);
  screen.write(screen.width - difficulty.length, 1, difficulty, MUTED);
  const author = level.author.trim();
  screen.write(0, 2, truncate(author ? `by ${author}` : "No author", screen.width), MUTED);
  writeWrapped(screen, 3, level.hint);
}
