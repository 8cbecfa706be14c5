import { centered } from "../../../shell/drawing.ts";
import type { Screen } from "../../../terminal/screen.ts";
import { trekProgress } from "../progress.ts";
import { GRID } from "../rules/geometry.ts";
import type { Occupant } from "../rules/model.ts";
import { gridSize } from "./grid.ts";
import { drawScan } from "./scan.ts";
import { OCCUPANT_STYLES } from "./styles.ts";
import type { GameContext, Overview } from "../../../shell/definition.ts";

const SAMPLE: Readonly<Record<string, Occupant>> = {
  "1,3": "star",
  "2,7": "klingon",
  "3,1": "star",
  "4,8": "star",
  "5,6": "klingon",
  "6,3": "ship",
  "7,1": "base",
  "8,5": "star",
};
const TORPEDO_TRACK = [{ row: 5, column: 4 }, { row: 4, column: 5 }, { row: 3, column: 6 }];

export function overview({ store }: GameContext): Overview {
  return { progress: trekProgress(store) ?? "", drawPreview };
}

function drawPreview(screen: Screen): void {
  const cell = { width: 4, height: 2 };
  const panel = { ...centered(screen, gridSize(cell)), cell };
  const scan = GRID.map(({ row, column }) => SAMPLE[`${row},${column}`]).map((what) =>
    what && { what }
  );
  const ship = { quadrant: { row: 1, column: 1 }, sector: { row: 6, column: 3 } };
  const marks = TORPEDO_TRACK.map((at) => ({
    sector: at,
    glyph: "•",
    style: OCCUPANT_STYLES.ship,
  }));
  drawScan(screen, panel, { scan, ship, condition: "GREEN" }, marks);
}
