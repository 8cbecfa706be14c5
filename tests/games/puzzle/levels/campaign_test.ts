/** The last three chapters, whose levels each have a trap and a simple win that is far from par. */
import { assert, assertEquals } from "@std/assert";
import { parseMoves } from "../../../../lib/games/puzzle/formats/moves.ts";
import { BUILTIN, openPack } from "../../../../lib/games/puzzle/packs/pack_files.ts";
import { judge } from "../../../../lib/games/puzzle/packs/verdict.ts";
import { difficultyName } from "../../../../lib/games/puzzle/rules/level.ts";
import { Position } from "../../../../lib/games/puzzle/rules/position.ts";
import type { Score } from "../../../../lib/games/puzzle/rules/score.ts";
import { Budget } from "../../../../lib/games/puzzle/solver/budget.ts";
import { solve } from "../../../../lib/games/puzzle/solver/solve.ts";

const FIRST = 65;
const pack = await openPack(BUILTIN);

/** Each solution of a file beside this one, played. There is one for each of those levels. */
function played(file: string) {
  const solutions = parseMoves(Deno.readTextFileSync(new URL(file, import.meta.url)));
  const numbers = Array.from({ length: pack.count - FIRST + 1 }, (_, index) => FIRST + index);
  assertEquals(solutions.map(({ level }) => level), numbers);
  return solutions.map((solution) => ({ ...pack.level(solution.level), ...judge(pack, solution) }));
}

/** The best score that a complete search finds, if there is one. */
function bestFrom(position: Position): Score | undefined {
  let best: Score | undefined;
  const budget = new Budget({ seconds: Infinity, nodes: 200_000 });
  const options = { first: false, megabytes: 64, seed: 0 };
  const ending = solve(position, budget, options, ({ moves, shots }) => best = { moves, shots });
  assertEquals(ending, "complete");
  return best;
}

Deno.test("each has a par that the solver proves to be the best score", () => {
  for (const level of [...pack.levels()].slice(FIRST - 1)) {
    assertEquals(bestFrom(Position.of(level)), level.par, level.name);
  }
});

Deno.test("each has a simple win that takes a fifth more moves than par, and at least seven", () => {
  for (const { name, difficulty, par, win } of played("simple_wins.moves")) {
    assert(["Medium", "Hard", "Deadly"].includes(difficultyName(difficulty)), name);
    assert(win && win.moves >= Math.max(1.2 * par!.moves, par!.moves + 7), name);
  }
});

Deno.test("each has an opening that looks like progress, after which the solver proves it lost", () => {
  for (const { name, cells, outcome, position } of played("traps.moves")) {
    assertEquals(outcome, "playing", name);
    assert(cells.some((_, cell) => position.isBridge(cell) || position.isWreck(cell)), name);
    assertEquals(bestFrom(position), undefined, name);
  }
});

Deno.test("the levels before them keep their boards and numbers, as scores and recordings need", async () => {
  const boards = [...pack.levels()].slice(0, FIRST - 1).flatMap(({ cells }) => [...cells]);
  const digest = await crypto.subtle.digest("SHA-256", Uint8Array.from(boards));
  assertEquals(new DataView(digest).getBigUint64(0).toString(16), "fa7fd573e9fa534f");
});
