import { grouped } from "../../../core/text.ts";
import type { GameContext, Overview } from "../../../shell/definition.ts";
import { centered } from "../../../shell/drawing.ts";
import type { Store } from "../../../storage/store.ts";
import type { Screen } from "../../../terminal/screen.ts";
import { bestResults, bestWarScore } from "../play/scores.ts";
import { GRID, label } from "../rules/geometry.ts";
import type { Occupant } from "../rules/model.ts";
import { rankFor } from "../rules/war/ranks.ts";
import { AUTOSAVE_FORMAT } from "../saves.ts";
import { scanSize } from "./layout.ts";
import { drawScan } from "./scan.ts";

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
const SHIP = { row: 6, column: 3 };
const TORPEDO = { row: 3, column: 6 };

export function overview(context: GameContext): Overview {
  return { progress: trekProgress(context) ?? "", drawPreview };
}

/** One line for the menu, or nothing before the first mission. */
export function trekProgress(context: GameContext): string | undefined {
  const best = bestSoFar(context.store);
  if (!context.inProgress({ format: AUTOSAVE_FORMAT })) return best;
  return best ? `${best} · a mission in progress` : "A mission in progress";
}

function bestSoFar(store: Store): string | undefined {
  const warScore = bestWarScore(store);
  if (warScore !== undefined) return rankFor(warScore).title;
  const results = bestResults(store).sort((a, b) => b.score - a.score);
  const best = results.find(({ assisted }) => !assisted) ?? results[0];
  return best && `${best.assisted ? "Assisted" : "Best score"} ${grouped(best.score)}`;
}

function drawPreview(screen: Screen): void {
  const scan = GRID.map((sector) => SAMPLE[label(sector)]).map((what) => what && { what });
  const ship = { quadrant: { row: 1, column: 1 }, sector: SHIP };
  drawScan(screen, centered(screen, scanSize(2)), { scan, ship, condition: "GREEN" }, {
    traces: [{ kind: "torpedo", from: SHIP, to: TORPEDO }],
    flashes: [{ sector: TORPEDO, flash: "shot" }],
  });
}
