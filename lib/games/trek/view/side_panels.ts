/** The panels beside the log: the systems, the tactical report, and the compass. */
import type { Rect } from "../../../core/grid.ts";
import { centered, drawBox, writeCentered } from "../../../shell/drawing.ts";
import { BAD, BLUE, GREEN, KEY, MUTED, TITLE, WARNING } from "../../../shell/theme.ts";
import type { Screen } from "../../../terminal/screen.ts";
import { GRID, label } from "../rules/geometry.ts";
import { type Occupant, type System, SYSTEMS } from "../rules/model.ts";
import { showDays } from "../rules/status.ts";
import { units } from "../text/battle.ts";
import { COMPASS, SYMBOLS } from "../text/displays.ts";
import type { Layout } from "./layout.ts";
import type { Readout } from "./readout.ts";
import { drawKey } from "./scan.ts";
import { drawLines, OCCUPANT_STYLES, writePair } from "./styles.ts";

export const SHORT_NAMES: Record<System, string> = {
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

/** Where the table of Klingons can be cut between two columns. */
const TABLE_WIDTHS = [44, 40, 32, 24];

const LEGEND: readonly (readonly [Occupant, string])[] = [
  ["ship", "our ship"],
  ["klingon", "Klingon"],
  ["base", "starbase"],
  ["star", "star"],
];

export function drawSide(screen: Screen, { systems, tactical }: Layout, state: Readout): void {
  if (tactical) {
    drawTactical(drawBox(screen, tactical, "Tactical"), state);
    drawSystems(drawBox(screen, systems, "Damage, in days"), SYSTEMS, state);
  } else if (state.alarms.length > 0) {
    const inside = drawBox(screen, systems, "Alarms and damage", WARNING);
    const damaged = SYSTEMS.filter((system) => state.damage[system] > 0);
    const isAllInView = state.alarms.length + SYSTEMS.length / 2 < inside.height;
    const rest = drawAlarms(inside, state);
    drawSystems(rest, isAllInView || damaged.length === 0 ? SYSTEMS : damaged, state);
  } else if (state.targets.length > 0) {
    const inside = drawBox(screen, systems, "Klingons and damage");
    const rest = drawEnergies(inside, state);
    const damaged = SYSTEMS.filter((system) => state.damage[system] > 0);
    drawSystems(
      rest,
      rest.height >= SYSTEMS.length / 2 || damaged.length === 0 ? SYSTEMS : damaged,
      state,
    );
  } else {
    const inside = drawBox(screen, systems, "Damage, in days");
    const rows = SYSTEMS.length / 2;
    drawSystems(inside.region({ x: 0, y: 0, width: inside.width, height: rows }), SYSTEMS, state);
    drawLegend(inside, rows + 1);
  }
}

function drawTactical(screen: Screen, state: Readout): void {
  const rest = drawAlarms(screen, state);
  const width = TABLE_WIDTHS.find((each) => each <= rest.width);
  const table = state.targets.map((row) => ({ ...row, text: row.text.slice(0, width) }));
  drawLines(rest, table);
  const legendTop = rest.height - LEGEND.length / 2;
  if (legendTop >= table.length) drawLegend(rest, legendTop);
  if (legendTop > 0 && table.length + state.alarms.length === 0) {
    rest.write(0, 0, "All is quiet.", MUTED);
  }
}

/** For a scan too small to show them. Returns the part of `screen` that is left. */
function drawEnergies(screen: Screen, { scan = [] }: Readout): Screen {
  const read = GRID.flatMap((sector, index) =>
    scan[index]?.energy ? [{ sector, energy: scan[index].energy }] : []
  );
  const width = (screen.width - 2) >> 1;
  read.forEach(({ sector, energy }, index) => {
    const cell = screen.region({ x: index % 2 * (width + 2), y: index >> 1, width, height: 1 });
    writePair(cell, 0, `${SYMBOLS.klingon} ${label(sector)}`, String(units(energy)), TITLE, BAD);
  });
  const y = Math.ceil(read.length / 2) + (read.length <= 4 ? 1 : 0);
  return screen.region({ x: 0, y, width: screen.width, height: screen.height - y });
}

/** Returns the part of `screen` that is left, after a blank row if one can be spared. */
function drawAlarms(screen: Screen, { alarms }: Readout): Screen {
  alarms.forEach(({ sign, name, quadrant, detail }, y) => {
    writePair(screen, y, `  ${name} ${label(quadrant)}`, detail, TITLE, WARNING);
    screen.write(0, y, sign, { ...WARNING, inverse: true });
  });
  const y = alarms.length + (alarms.length > 0 && alarms.length < screen.height - 5 ? 1 : 0);
  return screen.region({ x: 0, y, width: screen.width, height: screen.height - y });
}

function drawSystems(screen: Screen, systems: readonly System[], state: Readout): void {
  const inFull = screen.height >= SYSTEMS.length && screen.width >= 26;
  const rows = inFull ? systems.length : Math.ceil(systems.length / 2);
  if (rows > screen.height && systems.every((system) => state.damage[system] === 0)) {
    return void screen.write(0, 0, "All systems ok", { fg: GREEN });
  }
  const width = inFull ? screen.width : (screen.width - 2) >> 1;
  systems.forEach((system, index) => {
    const column = screen.region({ x: index < rows ? 0 : width + 2, y: 0, width, height: rows });
    const name = inFull ? system[0] + system.slice(1).toLowerCase() : SHORT_NAMES[system];
    const time = state.damage[system];
    if (time > 0) writePair(column, index % rows, name, showRepair(time), BAD, BAD);
    else writePair(column, index % rows, name, "ok", { fg: GREEN });
  });
}

/** Rounded up, so that a system that is out never shows 0.0. */
export function showRepair(time: number): string {
  return showDays(Math.ceil(time / 10) * 10);
}

export function drawCompass(screen: Screen, area: Rect): void {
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
  LEGEND.forEach(([what, name], index) =>
    drawKey(
      screen,
      { x: index % 2 * ((screen.width >> 1) + 1), y: top + (index >> 1) },
      { what },
      name,
    )
  );
}
