/** What the solve command prints. Rows come one at a time, so their columns have fixed widths. */
import { median } from "../../../../core/median.ts";
import { counted, grouped, padded, printable, truncate } from "../../../../core/text.ts";
import type { Pack } from "../../formats/pack.ts";
import { type HighScores, highScoreText } from "../../formats/high_scores.ts";
import { compareScores } from "../../rules/score.ts";
import { DIFFICULTIES, difficultyName } from "../../rules/level.ts";
import type { BatchProgress, Result } from "../../solver/threads/batch.ts";
import { type Column, printTable } from "../columns.ts";
import { printLines } from "../../../../shell/output.ts";

export interface PackWithRecords {
  readonly pack: Pack;
  readonly records: HighScores;
}

/** The results of one difficulty, or of all. */
interface Tally {
  readonly title: string;
  readonly levels: number;
  readonly solved: number;
  /** Moves over the world record's moves, for each solved level that has a record. */
  readonly ratios: readonly number[];
  readonly equalled: number;
  readonly beaten: number;
}

const NAME_WIDTH = 24;

export function asJson({ level, given, win, complete, nodes, seconds }: Result): object {
  const rounded = Math.round(seconds * 1000) / 1000;
  const before = given && { moves: given.moves, shots: given.shots };
  const solution = win && { keys: win.keys, moves: win.moves, shots: win.shots };
  return {
    level,
    solved: win !== undefined,
    complete,
    nodes,
    seconds: rounded,
    ...solution,
    before,
  };
}

export function heading(context: PackWithRecords): string {
  return row(context, ["Level", "Name", "Moves", "Shots", "Record", "Time", "Result"]);
}

export function resultRow(context: PackWithRecords, result: Result): string {
  const { level, given, win, seconds } = result;
  const record = context.records[level - 1];
  const outcome = win && record && compareScores(win, record) < 0 ? "NEW RECORD" : verdict(result);
  return row(context, [
    String(level),
    truncate(printable(context.pack.summary(level).name), NAME_WIDTH),
    String(win?.moves ?? "-"),
    String(win?.shots ?? "-"),
    highScoreText(record && { moves: record.moves, shots: record.shots }),
    `${seconds.toFixed(1)} s`,
    given ? `${outcome}; ${win === given ? "kept" : "was"} ${highScoreText(given)}` : outcome,
  ]);
}

function verdict({ given, win, complete, interrupted, nodes }: Result): string {
  if (complete) return win ? "best possible" : "no solution exists";
  // With --first, a given solution ends the search before it begins.
  if (win && (win !== given || nodes === 0)) return "solved";
  return interrupted ? "interrupted" : "budget ran out";
}

function row({ records }: PackWithRecords, cells: readonly string[]): string {
  const [level = "", name = "", moves = "", shots = "", record = "", time = "", result] = cells;
  return [
    level.padStart(5),
    padded(name, NAME_WIDTH),
    `${moves.padStart(5)} ${shots.padStart(5)}`,
    ...records.length > 0 ? [record.padStart(7)] : [],
    time.padStart(6),
    result,
  ].join("  ");
}

export function progressText({ done, solved, total, current, secondsLeft }: BatchProgress): string {
  const best = current.win ? `best ${highScoreText(current.win)}` : "no solution yet";
  const level = `Level ${current.level}: ${counted(current.nodes, "position")}, ${best}`;
  const overall = total > 1 ? `${done}/${total} done, ${solved} solved. ` : "";
  const left = Number.isFinite(secondsLeft) ? `About ${duration(secondsLeft)} left. ` : "";
  return overall + left + level;
}

function duration(seconds: number): string {
  if (seconds < 100) return `${Math.max(1, Math.ceil(seconds))} s`;
  const minutes = Math.round(seconds / 60);
  return minutes < 100 ? `${minutes} min` : `${Math.floor(minutes / 60)} h ${minutes % 60} min`;
}

/** One for each difficulty that occurs, then one for all. */
function tallies(context: PackWithRecords, results: readonly Result[]): Tally[] {
  const difficultyOf = ({ level }: Result) =>
    difficultyName(context.pack.summary(level).difficulty);
  return [
    ...DIFFICULTIES.map((name) =>
      tally(name, context, results.filter((result) => difficultyOf(result) === name))
    ).filter(({ levels }) => levels > 0),
    tally("All", context, results),
  ];
}

function tally(title: string, { records }: PackWithRecords, results: readonly Result[]): Tally {
  const pairs = results.flatMap(({ level, win }) => {
    const record = records[level - 1];
    return win && record ? { win, record } : [];
  });
  return {
    title,
    levels: results.length,
    solved: results.filter(({ win }) => win).length,
    ratios: pairs.map(({ win, record }) => win.moves / record.moves),
    equalled: pairs.filter(({ win, record }) => compareScores(win, record) === 0).length,
    beaten: pairs.filter(({ win, record }) => compareScores(win, record) < 0).length,
  };
}

const SUMMARY: readonly Column<Tally>[] = [
  { title: "Difficulty", kind: "text", cell: ({ title }) => title },
  { title: "Levels", kind: "number", cell: ({ levels }) => grouped(levels) },
  { title: "Solved", kind: "number", cell: ({ solved }) => grouped(solved) },
  againstRecords("Median moves / record", ({ ratios }) => median(ratios).toFixed(2)),
  againstRecords("Records equalled", ({ equalled }) => grouped(equalled)),
  againstRecords("Beaten", ({ beaten }) => grouped(beaten)),
];

function againstRecords(title: string, cell: (tally: Tally) => string): Column<Tally> {
  return { title, kind: "number", cell: (tally) => tally.ratios.length > 0 ? cell(tally) : "" };
}

export function printSummary(context: PackWithRecords, results: readonly Result[]): void {
  printLines([""]);
  printTable(SUMMARY, tallies(context, results));
}
