/** The panels of a mission in progress, together. */
import { KEY, WARNING } from "../../../shell/theme.ts";
import type { Screen } from "../../../terminal/screen.ts";
import type { Guidance } from "../commands/interpreter.ts";
import { drawHeader, drawStatus } from "./gauges.ts";
import type { Layout } from "./layout.ts";
import { drawMap } from "./map.ts";
import type { Readout } from "./readout.ts";
import { drawScan, type Mark } from "./scan.ts";
import { drawCompass, drawSide } from "./side_panels.ts";

export function drawPanels(
  screen: Screen,
  layout: Layout,
  state: Readout,
  { marks = [], guidance }: { marks?: readonly Mark[]; guidance?: Guidance },
): void {
  drawHeader(screen.region(layout.header), state);
  drawScan(screen, layout.scan, state, [...marks, ...pathMarks(guidance)]);
  drawStatus(screen, layout.status, state);
  drawMap(screen, layout.map, state, guidance?.quadrant);
  if (guidance?.wantsCourse) drawCompass(screen, layout.side);
  else drawSide(screen, layout, state);
}

function pathMarks(guidance: Guidance | undefined): Mark[] {
  const style = guidance?.risky ? WARNING : KEY;
  return (guidance?.path ?? []).flatMap((sector): Mark[] => [
    { sector, style: { ...style, inverse: true } },
    { sector, style, glyph: "○", behind: true },
  ]);
}
