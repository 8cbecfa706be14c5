/** The galaxy map. */
import type { Point } from "../../../core/grid.ts";
import { drawBox } from "../../../shell/drawing.ts";
import { BAD, KEY, MUTED, WARNING } from "../../../shell/theme.ts";
import type { Screen } from "../../../terminal/screen.ts";
import type { Style } from "../../../terminal/style.ts";
import { GRID, gridIndex, onGrid, type Position, same } from "../rules/geometry.ts";
import { SUPERNOVA_CODE } from "../rules/status.ts";
import { showCode, SYMBOLS } from "../text/displays.ts";
import { dot, drawAxes, drawOutage, type GridPanel, middleOf, writeAround } from "./grid.ts";
import type { Readout } from "./readout.ts";
import { OCCUPANT_STYLES } from "./styles.ts";

const MAP_KEY = " digits: Klingons, bases, stars ";
const ABOARD: Style = { ...OCCUPANT_STYLES.ship, inverse: true };
const DIGIT_STYLES: readonly Style[] = [BAD, OCCUPANT_STYLES.base, {}];

export function drawMap(screen: Screen, panel: GridPanel, state: Readout, goal?: Position): void {
  const inside = drawBox(screen, panel, "Galaxy map");
  if (!state.map) return drawOutage(inside, "COMPUTER DAMAGED", "The map returns with it.");
  screen.write(panel.x + 2, panel.y + panel.height - 1, MAP_KEY, MUTED);
  drawAxes(screen, panel, state.ship.quadrant);
  for (const quadrant of GRID) {
    const code = state.map[gridIndex(quadrant)] ?? null;
    const { x, y } = middleOf(panel, quadrant);
    const underline = state.alarms.some((alarm) => same(alarm.quadrant, quadrant));
    const text = code === null ? dot(screen).repeat(3) : showCode(code);
    if (same(quadrant, state.ship.quadrant)) screen.write(x - 1, y, text, ABOARD);
    else drawCode(screen, { x, y }, text, underline);
    if (panel.cell.height > 2 && code !== null) drawContents(screen, { x, y: y - 1 }, code);
  }
  // The most pressing is drawn last, in case two share a quadrant.
  for (const { quadrant, sign, tag } of state.alarms.toReversed()) {
    const { x, y } = middleOf(panel, quadrant);
    if (panel.cell.height > 1) writeAround(screen, { x, y: y + 1 }, tag, WARNING);
    else screen.write(x + 2, y, sign, { ...WARNING, inverse: true });
  }
  if (goal && onGrid(goal) && !same(goal, state.ship.quadrant)) {
    const { x, y } = middleOf(panel, goal);
    screen.write(x - 2, y, "[", KEY);
    screen.write(x + 2, y, "]", KEY);
  }
}

/** An underline shows which of two neighbours an alarm's sign belongs to. */
function drawCode(screen: Screen, { x, y }: Point, code: string, underline: boolean): void {
  [...code].forEach((digit, place) => {
    const style = /[1-9]/.test(digit) ? DIGIT_STYLES[place] : MUTED;
    screen.write(x - 1 + place, y, digit, { ...style, underline });
  });
}

/** A letter for each Klingon, and for a starbase. */
function drawContents(screen: Screen, { x, y }: Point, code: number): void {
  if (code === SUPERNOVA_CODE) return;
  const klingons = SYMBOLS.klingon.repeat(Math.floor(code / 100));
  const base = code % 100 >= 10 ? SYMBOLS.base : "";
  const left = x - ((klingons + base).length >> 1);
  screen.write(screen.write(left, y, klingons, BAD), y, base, OCCUPANT_STYLES.base);
}
