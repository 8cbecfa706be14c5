import { displayWidth } from "../../../core/text.ts";
import { AMBER, GOOD, GREEN, KEY, RED, TITLE, VIOLET, WARNING } from "../../../shell/theme.ts";
import { Screen } from "../../../terminal/screen.ts";
import { color, type Look, type Style } from "../../../terminal/style.ts";
import type { Condition } from "../rules/status.ts";
import type { Line, Tone } from "../text/line.ts";

export const CYAN = color(0x0e9aa7, "brightBlue");
/** Only behind black text, since the basic yellow vanishes on white. */
const GOLD = color(0xc9920e, "yellow");
const BLACK = color(0x000000, "black");

export const TONES: Record<Tone, Style> = {
  plain: {},
  heading: TITLE,
  good: GOOD,
  bad: { fg: RED },
  warning: { fg: AMBER },
  alarm: WARNING,
  typed: KEY,
};

export const OCCUPANT_STYLES: Record<"ship" | "base", Style> = {
  ship: { fg: CYAN, bold: true },
  base: { fg: VIOLET, bold: true },
};

export const CONDITION_STYLES: Record<Condition, Style> = {
  GREEN: { fg: GREEN, bold: true, inverse: true },
  YELLOW: { fg: GOLD, bg: BLACK, inverse: true },
  RED: { fg: RED, bold: true, inverse: true },
};

export function drawLines(screen: Screen, lines: readonly Line[]): void {
  lines.forEach(({ text, tone }, y) => screen.write(0, y, text, TONES[tone]));
}

export function writePair(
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

export function linesPicture(lines: readonly Line[], look: Look): Screen {
  const width = Math.max(...lines.map(({ text }) => displayWidth(text)));
  const screen = Screen.blank({ width, height: lines.length }, look);
  drawLines(screen, lines);
  return screen;
}
