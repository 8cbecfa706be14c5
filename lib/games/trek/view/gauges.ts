/** The header and the status panel. */
import { clamp, type Rect } from "../../../core/grid.ts";
import { drawBox } from "../../../shell/drawing.ts";
import { AMBER, GREEN, KEY, MUTED, RED, TITLE } from "../../../shell/theme.ts";
import type { Screen } from "../../../terminal/screen.ts";
import type { Color, Style } from "../../../terminal/style.ts";
import { label, onGrid } from "../rules/geometry.ts";
import { FULL_SHIELDS, STANDARD_LOAD, UNIT } from "../rules/model.ts";
import { showDays, showEnergy } from "../rules/status.ts";
import { describeDivision } from "../play/scores.ts";
import type { Readout } from "./readout.ts";
import { CONDITION_STYLES, writePair } from "./styles.ts";

/** By the book the shields have no upper limit. This much fills their gauge. */
const STRONG_SHIELDS = 1500 * UNIT;

export function drawHeader(screen: Screen, state: Readout): void {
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
  const word = state.assisted ? "assisted" : state.level;
  const kind = describeDivision(state);
  const setup = [`${kind}, seed ${state.seed}`, kind, state.length ? `${word} war` : word, word]
    .find((text) => x + text.length + 2 <= right) ?? "";
  screen.write(right - 2 - setup.length, 0, setup, MUTED);
}

export function drawStatus(screen: Screen, area: Rect, state: Readout): void {
  const inside = drawBox(screen, area, "Status");
  const roomy = inside.height >= 16;
  let y = roomy ? 1 : 0;
  function figure(name: string, value: string | number, style: Style = TITLE): void {
    writePair(inside, y++, name, String(value), style);
  }
  function gauge(name: string, value: string, share: number, withBar = true): void {
    const fg = gaugeColor(share);
    figure(name, value, fg === GREEN ? TITLE : { fg, bold: true });
    if (withBar) drawBar(inside, y++, share, { fg });
  }
  const gap = () => y += inside.height >= 22 ? 1 : 0;
  gauge("Days left", showDays(state.timeLeft), state.timeLeft / state.timeAllowed, roomy);
  gap();
  gauge("Energy", showEnergy(state.energy), state.energy / STANDARD_LOAD.energy);
  gap();
  const full = state.length ? FULL_SHIELDS : STRONG_SHIELDS;
  gauge("Shields", showEnergy(state.shields), state.shields / full);
  gap();
  gauge("Torpedoes", String(state.torpedoes), state.torpedoes / STANDARD_LOAD.torpedoes, roomy);
  if (roomy) y++;
  figure("Klingons left", state.klingons);
  figure("Captured", state.captured);
  figure("Starbases", state.bases);
  if (roomy) figure("Probes", state.probes);
  if (roomy && state.rescues !== undefined) figure("Calls answered", state.rescues);
}

export function gaugeColor(share: number): Color {
  return share < 0.15 ? RED : share < 0.3 ? AMBER : GREEN;
}

export function drawBar(screen: Screen, y: number, share: number, style: Style): void {
  const filled = Math.ceil(clamp(share, 0, 1) * screen.width);
  const x = screen.write(0, y, (screen.look.ascii ? "=" : "━").repeat(filled), style);
  screen.write(x, y, (screen.look.ascii ? "." : "┄").repeat(screen.width - filled), MUTED);
}
