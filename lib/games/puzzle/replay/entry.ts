import type { Reply } from "../../../shell/scene.ts";
import { stemOf } from "../../../storage/paths.ts";
import type { Listed } from "../library/recordings.ts";
import type { ReplayEntry } from "./scene.ts";
import { scoreRows } from "../play/scores.ts";
import type { PackProgress } from "../progress/pack_progress.ts";

/** A solution, ready to watch. Taking it over is help, unless it is the player's own. */
export function replayEntryOf(
  progress: PackProgress,
  solution: Listed,
  takeOver: (keys: string, taken: number, helped: boolean) => Reply,
): ReplayEntry {
  const { level: number, keys, source, stored } = solution;
  const level = progress.pack.level(number);
  const isOwn = stored ? stored === "own" : progress.isOwn(solution);
  return {
    heading: stored
      ? `${source} of level ${number}${isOwn ? "" : ", with help"}`
      : `Level ${number} · ${source}`,
    level,
    keys,
    scores: scoreRows(progress, number, level.par),
    place: { pack: stemOf(progress.pack.title), number },
    isHelp: !isOwn,
    takeOver: (keys, taken) => takeOver(keys, taken, !isOwn && keys !== ""),
  };
}
