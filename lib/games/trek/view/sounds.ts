import type { Sound } from "../../../sound/effects.ts";
import type { Report } from "../commands/command.ts";

/** The most urgent first. Hits, blasts and endings have their sounds in the animation. */
const SOUNDS: readonly (readonly [Sound, ...Report["kind"][]])[] = [
  [
    "alert",
    "distress",
    "fallen",
    "hunted",
    "commander arrived",
    "fleet arrived",
    "returned",
    "unstable star",
  ],
  ["blast", "supernova"],
  ["fire", "torpedo", "phaser hit", "phasers wasted", "probe launched", "probe report"],
  ["reward", "docked", "repaired", "landed"],
  ["warp", "moved"],
  ["slide", "shields set", "braced"],
  ["bump", "unknown"],
];

export function soundOf(reports: readonly Report[]): Sound | undefined {
  const found = SOUNDS.find(([, ...kinds]) => reports.some(({ kind }) => kinds.includes(kind)));
  if (found) return found[0];
  const isRefusal = reports.some((each) =>
    each.kind === "text" && each.lines[0]?.tone === "warning"
  );
  return isRefusal ? "bump" : "step";
}
