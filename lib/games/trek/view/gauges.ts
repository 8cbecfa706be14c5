/** The panels together, and of them the header, the status, and the systems or the compass. */
import { clamp, type Rect } from "../../../core/grid.ts";
import { centered, drawBox, writeCentered } from "../../../shell/drawing.ts";
import { AMBER, BAD, BLUE, GOOD, GREEN, KEY, MUTED, RED, TITLE } from "../../../shell/theme.ts";
import type { Screen } from "../../../terminal/screen.ts";
import type { Style } from "../../../terminal/style.ts";
import type { Guidance } from "../commands/interpreter.ts";
import { label, onGrid } from "../rules/geometry.ts";
import { type Occupant, STANDARD_LOAD, type System, SYSTEMS, UNIT } from "../rules/model.ts";
import { showDays, showEnergy } from "../rules/status.ts";
import { COMPASS, SYMBOLS } from "../text/displays.ts";
import { drawMap, drawScan, type Mark } from "./grids.ts";
import type { Layout } from "./layout.ts";
import type { Readout } from "./readout.ts";
import { CONDITION_STYLES, drawLines, OCCUPANT_STYLES } from "./styles.ts";

/** The shields have no upper limit. This much fills their gauge. */
const STRONG_SHIELDS = 1500 * UNIT;

const SHORT_NAMES: Record<System, string> = {
  "WARP ENGINES": "Engines",
  "SHORT RANGE SENSORS": "SRS",
  "LONG RANGE SENSORS": "LRS",
  "PHASERS": "Phasers",
  "PHOTON TORPEDOES": "Tubes",
  "COMPUTER": "Comp.",
  "SHIELDS": "Shields",
  "LONG RANGE PROBES": "Probes",
  "TRANSPORTER": "Transp.",
  "SHUTTLECRAFT": "Shuttle",
};

const LEGEND: readonly (readonly [Occupant, string])[] = [
  ["ship", "our ship"],
  ["klingon", "Klingon"],
  ["base", "starbase"],
  ["star", "star"],
];

export function drawPanels(
  screen: Screen,
  layout: Layout,
  state: Readout,
  marks: readonly Mark[],
  guidance?: Guidance,
): void {
  drawHeader(screen.region(layout.header), state);
  drawScan(screen, layout, state, marks);
  drawStatus(screen, layout.status, state);
  if (state.debriefing) drawDebriefing(screen, layout.map, state);
  else drawMap(screen, layout, state, guidance?.quadrant);
  if (guidance?.wantsCourse) drawCompass(screen, layout.side);
  else drawSystems(screen, layout.side, state);
}

function drawHeader(screen: Screen, state: Readout): void {
  const { ship: { quadrant, sector }, ending } = state;
  const place = onGrid(quadrant) ? `Quadrant ${label(quadrant)}` : `Outside, at ${label(quadrant)}`;
  let x = screen.write(0, 0, "STARTREK", KEY) + 2;
  x = screen.write(x, 0, `${place}  Sector ${label(sector)}`, TITLE) + 2;
  const badge = ending ? ending.toUpperCase() : `CONDITION ${state.condition}`;
  const colour = ending ? ending === "victory" ? "GREEN" : "RED" : state.condition;
  x = screen.write(x, 0, ` ${badge} `, CONDITION_STYLES[colour]) + 2;

  const score = `Score ${state.score}`;
  const right = screen.width - score.length;
  screen.write(right, 0, score, TITLE);
  const setup = [`${state.level}, seed ${state.seed}`, state.level]
    .find((text) => x + text.length + 2 <= right) ?? "";
  screen.write(right - 2 - setup.length, 0, setup, MUTED);
}

function drawStatus(screen: Screen, area: Rect, state: Readout): void {
  const inside = drawBox(screen, area, "Status");
  const roomy = inside.height >= 16;
  let y = roomy ? 1 : 0;
  function figure(name: string, value: string | number, style: Style = TITLE): void {
    writePair(inside, y++, name, String(value), style);
  }
  function gauge(name: string, value: string, share: number, withBar = true): void {
    const fg = share < 0.15 ? RED : share < 0.3 ? AMBER : GREEN;
    figure(name, value, fg === GREEN ? TITLE : { fg, bold: true });
    if (withBar) drawBar(inside, y++, share, { fg });
  }
  gauge("Days left", showDays(state.timeLeft), state.timeLeft / state.timeAllowed, roomy);
  gauge("Energy", showEnergy(state.energy), state.energy / STANDARD_LOAD.energy);
  gauge("Shields", showEnergy(state.shields), state.shields / STRONG_SHIELDS);
  gauge("Torpedoes", String(state.torpedoes), state.torpedoes / STANDARD_LOAD.torpedoes, roomy);
  if (roomy) y++;
  figure("Klingons left", state.klingons);
  figure("Captured", state.captured);
  figure("Starbases", state.bases);
  if (roomy) figure("Probes", state.probes);
}

function drawDebriefing(screen: Screen, area: Rect, state: Readout): void {
  const lines = state.debriefing ?? [];
  const inside = drawBox(screen, area, "Final score", state.ending === "victory" ? GOOD : BAD);
  const width = Math.max(...lines.map(({ text }) => text.length));
  drawLines(inside.region(centered(inside, { width, height: lines.length })), lines);
}

function drawSystems(screen: Screen, area: Rect, state: Readout): void {
  const inside = drawBox(screen, area, "Damage, in days");
  const inFull = inside.height >= SYSTEMS.length && inside.width >= 26;
  const rows = inFull ? SYSTEMS.length : SYSTEMS.length / 2;
  const width = inFull ? inside.width : (inside.width - 2) >> 1;
  SYSTEMS.forEach((system, index) => {
    const column = inside.region({ x: index < rows ? 0 : width + 2, y: 0, width, height: rows });
    const name = inFull ? system[0] + system.slice(1).toLowerCase() : SHORT_NAMES[system];
    const time = state.damage[system];
    // Rounded up, so that a system that is out never shows 0.0.
    const days = showDays(Math.ceil(time / 10) * 10);
    if (time > 0) writePair(column, index % rows, name, days, BAD, BAD);
    else writePair(column, index % rows, name, "ok", { fg: GREEN });
  });
  if (inside.height >= rows + 3) drawLegend(inside, inside.height - 2);
}

function drawCompass(screen: Screen, area: Rect): void {
  const inside = drawBox(screen, area, "Courses", { fg: BLUE });
  const { x, y } = centered(inside, { width: COMPASS[0]!.length, height: COMPASS.length + 2 });
  COMPASS.forEach((row, down) =>
    [...row].forEach((glyph, right) => {
      const style = glyph === SYMBOLS.ship ? OCCUPANT_STYLES.ship : /\d/.test(glyph) ? KEY : MUTED;
      inside.write(x + right, y + down, glyph, style);
    })
  );
  writeCentered(inside, y + COMPASS.length + 1, "1.5 is between 1 and 2", MUTED);
}

function drawLegend(screen: Screen, top: number): void {
  LEGEND.forEach(([what, name], index) => {
    const [x, y] = [index % 2 * ((screen.width >> 1) + 1), top + (index >> 1)];
    screen.write(screen.write(x, y, SYMBOLS[what], OCCUPANT_STYLES[what]) + 1, y, name, MUTED);
  });
}

function writePair(
  screen: Screen,
  y: number,
  name: string,
  value: string,
  valueStyle: Style,
  nameStyle?: Style,
): void {
  screen.write(0, y, name, nameStyle);
  screen.write(screen.width - value.length, y, value, valueStyle);
}

function drawBar(screen: Screen, y: number, share: number, style: Style): void {
  const filled = Math.ceil(clamp(share, 0, 1) * screen.width);
  const x = screen.write(0, y, (screen.look.ascii ? "=" : "━").repeat(filled), style);
  screen.write(x, y, (screen.look.ascii ? "." : "┄").repeat(screen.width - filled), MUTED);
}
