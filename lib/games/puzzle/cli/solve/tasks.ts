/** Which levels to solve, and the solutions to start from. */
import { InputError } from "../../../../core/input_error.ts";
import { quote } from "../../../../core/text.ts";
import { failureOf, judge } from "../../packs/verdict.ts";
import type { SignedWin } from "../../packs/signed_win.ts";
import type { Pack } from "../../formats/pack.ts";
import { Position } from "../../rules/position.ts";
import { better } from "../../rules/score.ts";
import type { Task } from "../../solver/threads/batch.ts";
import type { Arguments } from "../../../../shell/arguments.ts";
import { findAndReport } from "../findings.ts";
import { readLevels } from "../levels_flag.ts";
import { printWarning } from "../../../../shell/output.ts";

export interface ChosenLevels {
  readonly levels: readonly number[];
  /** The best win of each level that `--improve` has one for. */
  readonly given: ReadonlyMap<number, SignedWin>;
  /** Whether a file of `--improve` could not be used. */
  readonly hasSkipped: boolean;
}

export function readChosenLevels(args: Arguments, pack: Pack): ChosenLevels {
  const listed = readLevels(args, pack);
  const path = args.text("improve");
  const given = new Map<number, SignedWin>();
  if (path === undefined) return { levels: listed, given, hasSkipped: false };
  const { solutions, refusals } = findAndReport([path], pack);
  const offered = new Set(solutions.map(({ level }) => level));
  const levels = new Set(listed.filter((level) => offered.has(level)));
  if (levels.size === 0) {
    throw new InputError(`Cannot improve ${quote(path)}: it has none of the levels in --levels`);
  }
  for (const solution of solutions.filter(({ level }) => levels.has(level))) {
    const { level, source, author = "" } = solution;
    const verdict = judge(pack, solution);
    if (verdict.win) {
      given.set(level, better(given.get(level), { ...verdict.win, author })!);
    } else {
      printWarning(`${source} does not win level ${level}, so is not used: ${failureOf(verdict)}`);
    }
  }
  return { levels: [...levels], given, hasSkipped: refusals.length > 0 };
}

/** `stored` is what `--out` holds. */
export function tasksOf(
  pack: Pack,
  chosen: ChosenLevels,
  stored?: ReadonlyMap<number, SignedWin>,
): Task[] {
  return chosen.levels.map((level) => ({
    level,
    start: () => Position.of({ cells: pack.cells(level) }),
    given: better(stored?.get(level), chosen.given.get(level)),
  }));
}
