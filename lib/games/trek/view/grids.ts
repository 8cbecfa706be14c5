/** The two 8 x 8 panels: the short range scan and the galaxy map. */
import type { Point, Rect, Size } from "../../../core/grid.ts";
import { wrap } from "../../../core/text.ts";
import { drawBox, writeCentered } from "../../../shell/drawing.ts";
import { BAD, KEY, MUTED, RED, WARNING } from "../../../shell/theme.ts";
import type { Screen } from "../../../terminal/screen.ts";
import type { Style } from "../../../terminal/style.ts";
import { GRID, gridIndex, onGrid, type Position, same, SIDE } from "../rules/geometry.ts";
import { type Occupant, UNIT } from "../rules/model.ts";
import { showCode, SYMBOLS } from "../text/displays.ts";
import type { Layout } from "./layout.ts";
import type { Readout } from "./readout.ts";
import { OCCUPANT_STYLES } from "./styles.ts";

const SPRITES: Record<Occupant, string> = { ship: "<E>", klingon: "»K«", base: "[B]", star: "*" };
const MAP_KEY = " digits: Klingons, bases, stars ";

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
  layout: Pick<Layout, "scan" | "sector">,
  state: Pick<Readout, "scan" | "ship" | "condition">,
  marks: readonly Mark[],
): void {
  const { scan: area, sector: cell } = layout;
  const title = cell.width > 2 ? "Short range scan" : "Scan";
  const inside = drawBox(screen, area, title, state.condition === "RED" ? { fg: RED } : MUTED);
  if (!state.scan) return drawOutage(inside, "SENSORS DAMAGED", "VIS looks out of the window.");
  const middle = drawAxes(screen, area, cell, state.ship.sector);
  for (const sector of GRID) {
    const contact = state.scan[gridIndex(sector)];
    const mark = marks.findLast((each) => same(each.sector, sector) && !(each.behind && contact));
    const shape = contact && (cell.width > 2 ? SPRITES : SYMBOLS)[contact.what];
    const style = mark?.style ?? (contact ? OCCUPANT_STYLES[contact.what] : MUTED);
    const { x, y } = middle(sector);
    writeAround(screen, { x, y }, mark?.glyph ?? shape ?? dot(screen), style);
    if (cell.height > 1 && contact?.energy !== undefined) {
      const energy = String(Math.min(999, Math.ceil(contact.energy / UNIT)));
      writeAround(screen, { x, y: y + 1 }, energy, { fg: RED });
    }
  }
}

export function drawMap(screen: Screen, layout: Layout, state: Readout, goal?: Position): void {
  const { map: area, quadrant: cell } = layout;
  const inside = drawBox(screen, area, "Galaxy map");
  if (!state.map) return drawOutage(inside, "COMPUTER DAMAGED", "The map returns with it.");
  screen.write(area.x + 2, area.y + area.height - 1, MAP_KEY, MUTED);
  const middle = drawAxes(screen, area, cell, state.ship.quadrant);
  for (const quadrant of GRID) {
    const code = state.map[gridIndex(quadrant)] ?? null;
    drawCode(screen, middle(quadrant), code, same(quadrant, state.ship.quadrant));
  }
  if (goal && onGrid(goal) && !same(goal, state.ship.quadrant)) {
    const { x, y } = middle(goal);
    screen.write(x - 2, y, "[", KEY);
    screen.write(x + 2, y, "]", KEY);
  }
}

function drawCode(screen: Screen, { x, y }: Point, code: number | null, aboard: boolean): void {
  const text = code === null ? dot(screen).repeat(3) : showCode(code);
  if (aboard) return void screen.write(x - 1, y, text, { ...OCCUPANT_STYLES.ship, inverse: true });
  const digitStyles = [BAD, OCCUPANT_STYLES.base, {}];
  [...text].forEach((digit, place) => {
    screen.write(x - 1 + place, y, digit, /[1-9]/.test(digit) ? digitStyles[place] : MUTED);
  });
}

/** Numbers the rows and columns, and returns where the middle of each cell is. */
function drawAxes(screen: Screen, area: Rect, cell: Size, own: Position): (at: Position) => Point {
  function middle({ row, column }: Position): Point {
    return {
      x: area.x + 3 + (column - 1) * cell.width + (cell.width >> 1),
      y: area.y + 2 + (row - 1) * cell.height,
    };
  }
  for (let number = 1; number <= SIDE; number++) {
    const { x, y } = middle({ row: number, column: number });
    const style = (mine: number) => mine === number ? OCCUPANT_STYLES.ship : MUTED;
    screen.write(x, area.y + 1, String(number), style(own.column));
    screen.write(area.x + 2, y, String(number), style(own.row));
  }
  return middle;
}

function dot(screen: Screen): string {
  return screen.look.ascii ? "." : "·";
}

function writeAround(screen: Screen, { x, y }: Point, text: string, style: Style): void {
  screen.write(x - (text.length >> 1), y, text, style);
}

function drawOutage(screen: Screen, headline: string, detail: string): void {
  const top = (screen.height - 4) >> 1;
  writeCentered(screen, top, headline, WARNING);
  wrap(detail, screen.width).forEach((text, row) =>
    writeCentered(screen, top + 2 + row, text, MUTED)
  );
}
