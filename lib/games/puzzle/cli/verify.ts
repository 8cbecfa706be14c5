import { DIRECTIONS } from "../../../core/grid.ts";
import { counted, grouped } from "../../../core/text.ts";
import { failureOf, judge, type Verdict } from "../packs/verdict.ts";
import type { FoundSolution } from "../packs/solution_files.ts";
import { readScoresBeside } from "../packs/score_files.ts";
import { openNamedPack } from "../packs/own_packs.ts";
import { MAX_TICKS } from "../rules/engine.ts";
import type { Pack } from "../formats/pack.ts";
import { type HighScore, highScoreText } from "../formats/high_scores.ts";
import { compareScores, type Score } from "../rules/score.ts";
import { letterRows } from "../rules/level.ts";
import { pointOf } from "../rules/board.ts";
import { excessOver } from "../wording.ts";
import { type Column, printTable } from "./columns.ts";
import type { Subcommand } from "../../../shell/definition.ts";
import { findAndReport } from "./findings.ts";
import { isHeard, printJson, printLines, printWarning } from "../../../shell/output.ts";
import { Slice } from "../../../shell/slices.ts";

export const definition: Subcommand = {
  summary: "Check solutions, and compare them with the world records",
  usage: ["verify PACK SOLUTION... [options]"],
  about: [
    "Replays solutions without a screen, and shows each score beside the world record from the " +
    "pack's .ghs file. Exits with 1 if any does not win, or if a file had to be skipped.",
    "PACK is a .lvl or .ltp file, or builtin. A SOLUTION is a .lpb recording, a folder of them, " +
    "or a .moves file, which has a level number and keys (U D L R F) on each line.",
  ],
  flags: [
    { name: "json", help: "print one JSON object for each solution" },
    {
      name: "max-ticks",
      value: "N",
      help: `give up as unfinished on a key that takes more (${grouped(MAX_TICKS)})`,
    },
  ],
  examples: [
    "verify Tutor.lvl Tutor_0007.lpb",
    "verify LaserTank.lvl recordings/ mine.moves",
    "verify builtin mine.moves --json",
  ],
  async run(args) {
    const [packPath, paths] = args.expectPathsAfter("PACK", "SOLUTION");
    const maxTicks = args.wholeNumber("max-ticks", { min: 1, max: 1e15 });
    const pack = await openNamedPack(packPath);
    pack.checkLevels();
    const { solutions, refusals } = findAndReport(paths, pack);
    const report = args.has("json") ? reportAsJson : reportForPeople;
    return report(pack, solutions, maxTicks) && refusals.length === 0 ? 0 : 1;
  },
};

interface Row extends Score {
  readonly solution: FoundSolution;
  readonly name: string;
  readonly outcome: Verdict["outcome"];
  readonly failure: string | undefined;
  readonly record: HighScore | undefined;
}

const COLUMNS: readonly Column<Row>[] = [
  { title: "Level", kind: "number", cell: ({ solution }) => String(solution.level) },
  { title: "Name", kind: "name", cell: ({ name }) => name },
  { title: "Result", kind: "text", cell: ({ outcome }) => outcome.replace("playing", "not won") },
  { title: "Moves", kind: "number", cell: ({ moves }) => String(moves) },
  { title: "Shots", kind: "number", cell: ({ shots }) => String(shots) },
  { title: "World record", kind: "text", cell: ({ record }) => highScoreText(record) },
  { title: "Compared", kind: "text", cell: comparison },
  { title: "Signed", kind: "name", cell: ({ solution }) => solution.author?.trim() ?? "" },
];

/** Whether all of them win. It finds that out even if the reader of its output goes away. */
function reportAsJson(pack: Pack, solutions: FoundSolution[], maxTicks?: number): boolean {
  const lines: object[] = [];
  let allWin = true;
  // A write for each line would be slow, so those of one slice go together.
  let slice: Slice | undefined;
  for (const [index, solution] of solutions.entries()) {
    const verdict = judge(pack, solution, maxTicks);
    allWin &&= verdict.outcome === "won";
    lines.push(asJson(solution.level, verdict));
    if (slice?.isOver === false && index + 1 < solutions.length) continue;
    if (!isHeard(() => printJson(lines.splice(0))) && !allWin) break;
    slice = new Slice();
  }
  return allWin;
}

function asJson(level: number, { outcome, keysUsed, position }: Verdict): object {
  const result = { level, outcome, keysUsed, moves: position.moves, shots: position.shots };
  if (outcome !== "won" && outcome !== "playing") return result;
  const tank = { ...pointOf(position.tank), facing: DIRECTIONS[position.facing] };
  return Object.assign(result, { tank, board: letterRows((cell) => position.pieceAt(cell)) });
}

/** Whether all of them win. */
function reportForPeople(pack: Pack, solutions: FoundSolution[], maxTicks?: number): boolean {
  const records = readScoresBeside(pack, ".ghs", printWarning);
  const rows = solutions.map((solution): Row => {
    const verdict = judge(pack, solution, maxTicks);
    const { outcome, position: { moves, shots } } = verdict;
    const { name } = pack.summary(solution.level);
    const failure = failureOf(verdict);
    return { solution, name, outcome, moves, shots, failure, record: records[solution.level - 1] };
  });
  const failures = rows.flatMap(({ solution, failure }) =>
    failure === undefined ? [] : `${solution.source}: ${failure}`
  );
  isHeard(() => {
    printTable(COLUMNS, rows);
    printLines(["", ...failures, summary(rows)]);
  });
  return failures.length === 0;
}

function comparison({ outcome, moves, shots, record }: Row): string {
  if (outcome !== "won" || record === undefined) return "";
  const order = compareScores({ moves, shots }, record);
  if (order <= 0) return order === 0 ? "equal" : "BETTER";
  return `+${excessOver(record, { moves, shots })}`;
}

function summary(rows: readonly Row[]): string {
  const wins = rows.filter(({ outcome }) => outcome === "won");
  const won = `Won: ${grouped(wins.length)} of ${counted(rows.length, "solution")}.`;
  const orders = wins.flatMap((win) => win.record ? Math.sign(compareScores(win, win.record)) : []);
  if (orders.length === 0) return won;
  const [better, equal, worse] = [-1, 0, 1].map((sign) =>
    grouped(orders.filter((order) => order === sign).length)
  );
  return `${won} World records: ${better} beaten, ${equal} equalled, ${worse} missed.`;
}
