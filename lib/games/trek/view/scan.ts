/** The short range scan. */
import type { Size } from "../../../core/grid.ts";
import { drawBox } from "../../../shell/drawing.ts";
import { MUTED, RED } from "../../../shell/theme.ts";
import type { Screen } from "../../../terminal/screen.ts";
import type { Style } from "../../../terminal/style.ts";
import { distance, GRID, gridIndex, onGrid, type Position, same } from "../rules/geometry.ts";
import { type Occupant, UNIT } from "../rules/model.ts";
import { SYMBOLS } from "../text/displays.ts";
import { dot, drawAxes, drawOutage, type GridPanel, middleOf, writeAround } from "./grid.ts";
import type { Readout } from "./readout.ts";
import { OCCUPANT_STYLES } from "./styles.ts";

const SMALL_SPRITES: Record<Occupant, string> = {
  ship: "<E>",
  klingon: "»K«",
  commander: "»C«",
  base: "[B]",
  star: "*",
};

/** A Klingon leaves its last row for its energy. */
const LARGE_SPRITES: Record<Occupant, readonly string[]> = {
  ship: ["╭─╮", "╰E╯", "╚═╩═╝"],
  klingon: ["▄ ▲ ▄", "▀▀K▀▀"],
  commander: ["█ ▲ █", "▀▀C▀▀"],
  base: ["╭─┴─╮", "┤ B ├", "╰─┬─╯"],
  star: ["\\│/", "─*─", "/│\\"],
};
const READING: Style = { fg: RED };

/** Something drawn over a sector. Without a glyph it restyles what is there. */
export interface Mark {
  readonly sector: Position;
  readonly style: Style;
  readonly glyph?: string;
  /** Draws the glyph only in empty space, and leaves objects as they are. */
  readonly behind?: boolean;
}

export function drawScan(
  screen: Screen,
  panel: GridPanel,
  state: Pick<Readout, "scan" | "ship" | "condition">,
  marks: readonly Mark[],
): void {
  const { cell } = panel;
  const title = cell.width > 2 ? "Short range scan" : "Scan";
  const inside = drawBox(screen, panel, title, state.condition === "RED" ? { fg: RED } : MUTED);
  if (!state.scan) return drawOutage(inside, "SENSORS DAMAGED", "VIS looks out of the window.");
  drawAxes(screen, panel, state.ship.sector);
  for (const sector of GRID) {
    const contact = state.scan[gridIndex(sector)];
    const mark = marks.findLast((each) => same(each.sector, sector) && !(each.behind && contact));
    const style = mark?.style ?? (contact ? OCCUPANT_STYLES[contact.what] : MUTED);
    const rows = mark?.glyph || !contact
      ? [mark?.glyph ?? dot(screen)]
      : sprite(contact.what, cell);
    // Blocks in reverse would lose their shape.
    const ink = rows.length > 1 ? { ...style, inverse: false, underline: style.inverse } : style;
    const { x, y } = middleOf(panel, sector);
    rows.forEach((row, down) => {
      writeAround(screen, { x, y: y + down - (rows.length >> 1) }, row, ink);
    });
  }
  drawEnergies(screen, panel, state, marks);
}

function sprite(what: Occupant, cell: Size): readonly string[] {
  if (cell.height > 2) return LARGE_SPRITES[what];
  return [(cell.width > 2 ? SMALL_SPRITES : SYMBOLS)[what]];
}

/** Under each Klingon if its sector has room, and otherwise in an empty sector next to it. */
function drawEnergies(
  screen: Screen,
  panel: GridPanel,
  { scan = [], ship }: Pick<Readout, "scan" | "ship">,
  marks: readonly Mark[],
): void {
  const taken = marks.map(({ sector }) => sector);
  // In the smallest scan, a figure in the first column would run into the row's number.
  const firstColumn = panel.cell.width > 2 ? 1 : 2;
  const isFree = (at: Position) =>
    onGrid(at) && at.column >= firstColumn && !scan[gridIndex(at)] &&
    !taken.some((each) => same(each, at));
  for (const sector of GRID) {
    const energy = scan[gridIndex(sector)]?.energy;
    if (energy === undefined) continue;
    const units = Math.ceil(energy / UNIT);
    const text = units < 1000 || panel.cell.width > 3 ? String(units) : "1k+";
    const { x, y } = middleOf(panel, sector);
    if (panel.cell.height > 1) {
      writeAround(screen, { x, y: y + 1 }, text, READING);
      continue;
    }
    const place = placesBeside(sector, ship.sector).find(isFree);
    if (!place) continue;
    taken.push(place);
    writeAround(screen, middleOf(panel, place), text, READING);
  }
}

/** The side away from the ship comes first, since shots come from the other. */
function placesBeside({ row, column }: Position, ship: Position): Position[] {
  const sides = [{ row, column: column + 1 }, { row, column: column - 1 }]
    .sort((a, b) => distance(b, ship) - distance(a, ship));
  return [...sides, { row: row + 1, column }, { row: row - 1, column }];
}
