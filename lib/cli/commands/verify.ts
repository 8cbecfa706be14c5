import { DIRECTIONS } from "../../core/grid.ts";
import { counted, grouped } from "../../core/text.ts";
import {
  type FoundSolution,
  type HighScore,
  highScoreText,
  openPack,
  type Pack,
  readScoresBeside,
  readSolutions,
} from "../../games/puzzle/packs/mod.ts";
import {
  cellName,
  compareScores,
  letterRows,
  type Outcome,
  playKeys,
  pointOf,
  Position,
  type Score,
} from "../../games/puzzle/rules/mod.ts";
import { killer } from "../../games/puzzle/wording.ts";
import { type Column, printTable } from "../columns.ts";
import type { Command } from "../command.ts";
import { printJson, printLines, printWarning } from "../output.ts";

export const command: Command = {
  usage: ["verify PACK SOLUTION... [--json]"],
  about: [
    "Replays solutions without a screen, and shows each score beside the world record from the " +
    "pack's .ghs file. Exits with 1 if any does not win.",
    "PACK is a .lvl or .ltp file, or builtin. A SOLUTION is a .lpb recording, a folder of them, " +
    "or a .moves file, which has a level number and keys (U D L R F) on each line.",
  ],
  flags: [{ name: "json", help: "print one JSON object for each solution" }],
  examples: [
    "verify Tutor.lvl Tutor_0007.lpb",
    "verify LaserTank.lvl recordings/ mine.moves",
    "verify builtin mine.moves --json",
  ],
  async run(args) {
    const [packPath, ...paths] = args.expect(["PACK", "SOLUTION"], Infinity);
    const pack = await openPack(packPath);
    pack.checkLevels();
    const solutions = paths.flatMap((path) => readSolutions(path, pack));
    const report = args.has("json") ? reportAsJson : reportForPeople;
    return report(pack, solutions) ? 0 : 1;
  },
};

interface Verdict extends Score {
  readonly solution: FoundSolution;
  readonly name: string;
  readonly outcome: Outcome;
  /** Why it does not win, if it does not. */
  readonly failure: string | undefined;
  readonly record: HighScore | undefined;
}

const JSON_LINES_AT_ONCE = 1000;

const COLUMNS: readonly Column<Verdict>[] = [
  { title: "Level", kind: "number", cell: ({ solution }) => String(solution.level) },
  { title: "Name", kind: "name", cell: ({ name }) => name },
  { title: "Result", kind: "text", cell: ({ outcome }) => outcome.replace("playing", "not won") },
  { title: "Moves", kind: "number", cell: ({ moves }) => String(moves) },
  { title: "Shots", kind: "number", cell: ({ shots }) => String(shots) },
  { title: "World record", kind: "text", cell: ({ record }) => highScoreText(record) },
  { title: "Compared", kind: "text", cell: comparison },
];

function replay(pack: Pack, { level, keys }: FoundSolution): [Position, number] {
  const position = Position.of(pack.level(level));
  return [position, playKeys(position, keys)];
}

/** Whether all of them win. */
function reportAsJson(pack: Pack, solutions: readonly FoundSolution[]): boolean {
  let allWin = true;
  for (let start = 0; start < solutions.length; start += JSON_LINES_AT_ONCE) {
    const batch = solutions.slice(start, start + JSON_LINES_AT_ONCE);
    const results = batch.map((solution) => resultAsJson(pack, solution));
    allWin &&= results.every(({ outcome }) => outcome === "won");
    printJson(results);
  }
  return allWin;
}

function resultAsJson(pack: Pack, solution: FoundSolution): { outcome: Outcome } {
  const [position, keysUsed] = replay(pack, solution);
  const { outcome, moves, shots } = position;
  const result = { level: solution.level, outcome, keysUsed, moves, shots };
  if (outcome === "dead" || outcome === "endless") return result;
  const tank = { ...pointOf(position.tank), facing: DIRECTIONS[position.facing] };
  return Object.assign(result, { tank, board: letterRows((cell) => position.pieceAt(cell)) });
}

/** Whether all of them win. */
function reportForPeople(pack: Pack, solutions: readonly FoundSolution[]): boolean {
  const records = readScoresBeside(pack.title, ".ghs", printWarning);
  const verdicts = solutions.map((solution): Verdict => {
    const [position, keysUsed] = replay(pack, solution);
    const { outcome, moves, shots } = position;
    const { name } = pack.summary(solution.level);
    const failure = failureOf(position, keysUsed);
    return { solution, name, outcome, moves, shots, failure, record: records[solution.level - 1] };
  });
  const failures = verdicts.flatMap(({ solution, failure }) =>
    failure === undefined ? [] : `${solution.source}: ${failure}`
  );
  printTable(COLUMNS, verdicts);
  printLines(["", ...failures, summary(verdicts)]);
  return failures.length === 0;
}

function failureOf(position: Position, keysUsed: number): string | undefined {
  const [key, place] = [`key ${grouped(keysUsed)}`, cellName(position.tank)];
  if (position.death) return `${key} loses the tank at ${place}, to ${killer(position.death)}`;
  if (position.outcome === "endless") return `after ${key} the game never comes to rest`;
  return position.isOver ? undefined : `the keys run out with the tank at ${place}`;
}

function comparison({ outcome, moves, shots, record }: Verdict): string {
  if (outcome !== "won" || record === undefined) return "";
  const order = compareScores({ moves, shots }, record);
  if (order <= 0) return order === 0 ? "equal" : "BETTER";
  if (moves > record.moves) return `+${counted(moves - record.moves, "move")}`;
  return `+${counted(shots - record.shots, "shot")}`;
}

function summary(verdicts: readonly Verdict[]): string {
  const wins = verdicts.filter(({ outcome }) => outcome === "won");
  const won = `Won: ${grouped(wins.length)} of ${counted(verdicts.length, "solution")}.`;
  const orders = wins.flatMap((win) => win.record ? Math.sign(compareScores(win, win.record)) : []);
  if (orders.length === 0) return won;
  const [better, equal, worse] = [-1, 0, 1].map((sign) =>
    grouped(orders.filter((order) => order === sign).length)
  );
  return `${won} World records: ${better} beaten, ${equal} equalled, ${worse} missed.`;
}
