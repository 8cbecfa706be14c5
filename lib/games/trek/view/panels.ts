/** The panels of a mission in progress, together. */
import { drawFoot } from "../../../shell/drawing.ts";
import type { Screen } from "../../../terminal/screen.ts";
import type { Marks } from "../art/picture.ts";
import type { Guidance } from "../commands/interpreter.ts";
import { gridIndex, same } from "../rules/geometry.ts";
import { drawBattleLegend, drawBattleStatus, drawPlans } from "./battle_panels.ts";
import { drawHeader, drawStatus } from "./gauges.ts";
import type { BattleLayout, Layout } from "./layout.ts";
import { drawMap } from "./map.ts";
import type { Readout } from "./readout.ts";
import { drawScan } from "./scan.ts";
import { drawSide } from "./side_panels.ts";

export function drawPanels(
  screen: Screen,
  layout: Layout | BattleLayout,
  state: Readout,
  { marks, guidance }: { marks?: Marks; guidance?: Guidance },
): void {
  drawHeader(screen.region(layout.header), state);
  drawScan(screen, layout.scan, state, marks ?? pathMarks(state, guidance));
  if (layout.map) drawMap(screen, layout.map, state, guidance?.quadrant);
  if ("plans" in layout) {
    drawBattleStatus(screen, layout.status, state);
    if (!layout.map) drawFoot(screen, layout.status, [["MAP", "shows the galaxy"]]);
    drawPlans(screen, layout.plans, state);
    drawBattleLegend(screen.region(layout.legend), state);
  } else {
    drawStatus(screen, layout.status, state);
    drawSide(screen, layout, state);
  }
}

function pathMarks({ ship, scan }: Readout, guidance: Guidance | undefined): Marks {
  const to = guidance?.path?.at(-1);
  if (!to) return {};
  const stays = !!guidance?.quadrant && same(guidance.quadrant, ship.quadrant);
  const flash = stays && !scan?.[gridIndex(to)] ? "berth" : "target";
  const leaves = guidance?.quadrant && !stays;
  return {
    traces: [{ kind: "aim", from: ship.sector, to }],
    flashes: leaves ? [] : [{ sector: to, flash }],
  };
}
