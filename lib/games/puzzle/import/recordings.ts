/** Picking the player's recordings out of a folder, and finding the pack of each. */
import { counted, grouped } from "../../../core/text.ts";
import { fileName, folderOf, stemOf } from "../../../storage/paths.ts";
import type { Recording } from "../formats/lpb.ts";
import { isOthers, type Player, signerOf } from "../formats/signature.ts";
import { type FoundSolution, readRecording } from "../packs/solution_files.ts";
import { judgeInSlices, type Work } from "../packs/verdict.ts";
import { importSolutions, someOf } from "../progress/import.ts";
import type { PackProgress } from "../progress/pack_progress.ts";
import type { Report } from "./report.ts";

const MOST_LEVELS_TRIED = 50;

/** Where a recording wins in several of the `packs`, it goes to the first. */
export function* importRecordings(
  paths: readonly string[],
  packs: readonly PackProgress[],
  player: Player,
  report: Report,
): Work<void> {
  const own = new Map(packs.map((progress) => [progress, [] as FoundSolution[]]));
  const stems = new Map(packs.map((it) => [it, stemOf(it.pack.title).toLowerCase()]));
  const strangers: string[] = [];
  const strays: string[] = [];
  let unsigned = 0;
  for (const path of paths) {
    yield;
    const recording = report.unlessFaulty(() => readRecording(path));
    if (!recording) continue;
    const owner = signerOf(recording.author, player);
    if (isOthers(owner)) strangers.push(recording.author);
    else if (owner === "nobody") unsigned++;
    else {
      const [source, folder] = [fileName(path), fileName(folderOf(path)).toLowerCase()];
      const isNamesake = (it: PackProgress): boolean =>
        folder === stems.get(it) || source.toLowerCase().startsWith(`${stems.get(it)}_`);
      const place = (yield* placeOf(recording, packs.filter(isNamesake))) ??
        (yield* placeOf(recording, packs));
      if (place) own.get(place.progress)!.push({ ...recording, level: place.level, source });
      else strays.push(source);
    }
  }

  const losers: string[] = [];
  let [kept, helped, noBetter] = [0, 0, 0];
  for (const [progress, solutions] of own) {
    for (const { result, kind, solution } of yield* importSolutions(progress, solutions)) {
      if (result === "no win") losers.push(solution.source);
      else if (result !== "kept") noBetter++;
      else kept++, helped += Number(kind === "helped");
    }
  }
  const withHelp = helped > 0 ? `, ${grouped(helped)} of them won with help` : "";
  if (kept > 0) report.add("taken", `${counted(kept, "recording")} of yours${withHelp}.`);
  const left: [number, string][] = [
    [noBetter, "of yours, no better than what you have here"],
    [losers.length, `of yours with no win: ${someOf(losers)}`],
    [strays.length, `of yours for a level that no pack has: ${someOf(strays)}`],
    [strangers.length, `signed by ${someOf(strangers)}`],
    [unsigned, "with no signature, which laserTank import PACK FILE would take"],
  ];
  for (const [count, why] of left) {
    if (count > 0) report.add("left", `${counted(count, "recording")} ${why}.`);
  }
}

/** Of the levels with the recorded name, the first that it wins, or else the first. */
function* placeOf(
  { name, level, keys }: Recording,
  packs: readonly PackProgress[],
): Work<{ progress: PackProgress; level: number } | undefined> {
  const places = packs.flatMap((progress) =>
    progress.pack.numbersOf(name, level).map((level) => ({ progress, level }))
  );
  for (const place of places.length > 1 ? places.slice(0, MOST_LEVELS_TRIED) : []) {
    if ((yield* judgeInSlices(place.progress.pack, { level: place.level, keys })).win) return place;
  }
  return places[0];
}
