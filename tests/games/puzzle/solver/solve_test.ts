import { assert, assertEquals } from "@std/assert";
import * as fc from "fast-check";
import { playKeys, pressKey } from "../../../../lib/games/puzzle/rules/engine.ts";
import { FIRE, type Key } from "../../../../lib/games/puzzle/rules/keys.ts";
import { Position } from "../../../../lib/games/puzzle/rules/position.ts";
import { compareScores, type Score, type Win } from "../../../../lib/games/puzzle/rules/score.ts";
import { Budget } from "../../../../lib/games/puzzle/solver/budget.ts";
import { Heap } from "../../../../lib/games/puzzle/solver/search/heap.ts";
import { solve, type SolveOptions } from "../../../../lib/games/puzzle/solver/solve.ts";
import { readPack } from "../../../../lib/games/puzzle/packs/pack_files.ts";
import { sharedDataPath, testWithSharedData } from "../../../support/shared_data.ts";
import { play } from "../rules/scene.ts";
import { boards, CROSSING, HOPELESS, MIXTURES } from "./samples.ts";

function run(start: Position, nodes = 100_000, options: Partial<SolveOptions> = {}) {
  const budget = new Budget({ seconds: Infinity, nodes });
  const wins: Win[] = [];
  const all = { first: false, megabytes: 256, seed: 0, ...options };
  const ending = solve(start, budget, all, (win) => wins.push(win));
  return { ending, wins, nodes: budget.nodes };
}

function replay(start: Position, keys: string): Win | undefined {
  const position = start.clone();
  const used = playKeys(position, keys);
  const { moves, shots, outcome } = position;
  return outcome === "won" ? { keys: keys.slice(0, used), moves, shots } : undefined;
}

function scoreOf(win: Win | undefined): Score | undefined {
  return win && { moves: win.moves, shots: win.shots };
}

/** Dijkstra's algorithm over single keys, with none of the solver's shortcuts. */
function bestByEveryKey(start: Position, limit: number): Score | undefined | "too large" {
  const positions = [start];
  const queue = new Heap();
  const seen = new Set<string>();
  queue.push(0, 0);
  while (queue.size > 0) {
    const position = positions[queue.pop()]!;
    if (position.outcome === "won") {
      return { moves: position.moves - start.moves, shots: position.shots - start.shots };
    }
    const name = `${position.hash(0)} ${position.hash(1)}`;
    if (position.isOver || seen.has(name)) continue;
    if (seen.add(name).size > limit) return "too large";
    for (let key = 0; key <= FIRE; key++) {
      const next = position.clone();
      pressKey(next, key as Key);
      queue.push(positions.push(next) - 1, next.moves * 1000 + next.shots);
    }
  }
  return undefined;
}

for (const [name, letters] of Object.entries(MIXTURES)) {
  Deno.test(`solve agrees with a search over every key, on small boards of ${name}`, async () => {
    const opening = fc.constantFrom("", "", "F", "RF", "DD", "LFUU");
    await fc.assert(
      fc.property(boards(letters, 5, 4), opening, (picture, keys) => {
        const start = play(picture, keys);
        const best = bestByEveryKey(start, 1500);
        fc.pre(best !== "too large");
        const { ending, wins } = run(start);
        assertEquals([ending, scoreOf(wins.at(-1))], ["complete", best]);
      }),
      { seed: 6, numRuns: 150 },
    );
  });
}

Deno.test("solve reports only wins, each better than the last", () => {
  const start = play(CROSSING);
  const { wins } = run(start, 3000);
  assert(wins.length > 1);
  wins.forEach((win, index) => {
    assertEquals(replay(start, win.keys), win);
    if (index > 0) assert(compareScores(win, wins[index - 1]!) < 0);
  });
});

Deno.test("solve stops at the first solution when asked, and does not call it the best", () => {
  const { ending, wins } = run(play(CROSSING), 3000, { first: true });
  assertEquals([ending, wins.length], ["stopped", 1]);
});

Deno.test("solve gives the same solutions for the same budget of nodes", () => {
  assertEquals(run(play(CROSSING), 1500), run(play(CROSSING), 1500));
});

Deno.test("solve counts moves and shots from where it starts", () => {
  assertEquals(run(play("T.%%F", "RRF")).wins.at(-1), { keys: "FRRR", moves: 3, shots: 1 });
});

Deno.test("solve knows that the first key draws fire, even a turn", () => {
  assertEquals(run(play("FT.<")).wins, []);
  assertEquals(run(play(".v .. FT")).wins.at(-1)?.keys, "FLL");
});

Deno.test("solve claims nothing when the budget ends first", () => {
  assertEquals(run(play(HOPELESS), 500), { ending: "stopped", wins: [], nodes: 500 });
});

Deno.test("solve starts afresh when its memory is full, and claims nothing", () => {
  const result = run(play(HOPELESS), 3000, { megabytes: 0.5 });
  assertEquals(result, { ending: "stopped", wins: [], nodes: 3000 });
});

Deno.test("solve sees at once that a walled-in flag is out of reach", () => {
  assertEquals(run(play("T.B.B.#F .B.B..##")), { ending: "complete", wins: [], nodes: 0 });
});

Deno.test("solve takes a finished game as it is", () => {
  assertEquals(run(play("F T", "U")).wins, [{ keys: "", moves: 0, shots: 0 }]);
  assertEquals(run(play("F ~ T", "U")), { ending: "complete", wins: [], nodes: 0 });
});

Deno.test("solve starts from given keys, whatever they do on the way, and never does worse", async () => {
  const keys = fc.array(fc.constantFrom(..."UDLRF."), { maxLength: 12 }).map((some) =>
    some.join("")
  );
  await fc.assert(
    fc.property(boards(MIXTURES["every piece"], 5, 4), keys, (picture, detour) => {
      const ending = run(play(picture, detour), 500, { first: true }).wins[0];
      fc.pre(ending !== undefined);
      const start = play(picture);
      const given = replay(start, detour + ending!.keys)!;
      const { wins } = run(start, 100_000, { given: [given.keys] });
      assertEquals(wins[0], given);
      assertEquals(scoreOf(wins.at(-1)), scoreOf(run(start).wins.at(-1)));
    }),
    { seed: 9, numRuns: 60 },
  );
});

testWithSharedData(
  "solve can be cancelled within a key that runs for years, and claims nothing",
  () => {
    const start = Position.of(readPack(sharedDataPath("puzzle/packs/No_HS-LPB.lvl")).level(5));
    let checks = 0;
    const budget = new Budget({ seconds: Infinity, nodes: Infinity }, () => ++checks > 200);
    assertEquals(
      solve(start, budget, { first: false, megabytes: 64, seed: 0 }, () => {}),
      "stopped",
    );
    assertEquals(checks, 201);
  },
);
