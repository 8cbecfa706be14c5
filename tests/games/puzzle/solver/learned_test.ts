import { assert, assertEquals } from "@std/assert";
import * as fc from "fast-check";
import { Random } from "../../../../lib/core/random.ts";
import { BUILTIN, openPack } from "../../../../lib/games/puzzle/packs/pack_files.ts";
import { Position } from "../../../../lib/games/puzzle/rules/position.ts";
import { HEADINGS } from "../../../../lib/games/puzzle/rules/board.ts";
import { MIRROR, reflection } from "../../../../lib/games/puzzle/rules/pieces.ts";
import { Exploration } from "../../../../lib/games/puzzle/solver/guidance/exploration.ts";
import { HASTY } from "../../../../lib/games/puzzle/solver/guidance/styles.ts";
import { logOf, logSumOf, UNIT } from "../../../../lib/games/puzzle/solver/learned/arithmetic.ts";
import {
  CHILD_FEATURES,
  FEATURE_COUNT,
  NODE_FEATURES,
} from "../../../../lib/games/puzzle/solver/learned/features.ts";
import { FRAMES, headingIn, pieceIn } from "../../../../lib/games/puzzle/solver/learned/frames.ts";
import {
  HIDDEN_UNITS,
  OUTPUT_SCALE,
  Policy,
  ROW_SCALE,
} from "../../../../lib/games/puzzle/solver/learned/policy.ts";
import { TERM_NAMES } from "../../../../lib/games/puzzle/solver/learned/terms.ts";
import { WEIGHTS } from "../../../../lib/games/puzzle/solver/learned/weights.generated.ts";
import type { Changes } from "../../../../lib/games/puzzle/solver/moves/changes.ts";
import { problemOf, searchOnce } from "../../../../scripts/train/collect.ts";
import { play } from "../rules/scene.ts";
import { boards, MIXTURES } from "./samples.ts";

Deno.test("the model has a weight for each feature and term, in at most 400 KB", () => {
  assertEquals(atob(WEIGHTS.rows).length, FEATURE_COUNT * HIDDEN_UNITS);
  assertEquals(WEIGHTS.outputs.length, HIDDEN_UNITS);
  assertEquals(Object.keys(WEIGHTS.ranker), TERM_NAMES);
  assert([...Object.values(WEIGHTS.ranker), ...WEIGHTS.outputs].every(Number.isInteger));
  assert(JSON.stringify(WEIGHTS).length <= 400_000);
});

Deno.test("the policy's packed sums are those of one unit at a time", () => {
  const random = new Random(3);
  const rows = Int8Array.from({ length: 100 * HIDDEN_UNITS }, () => random.integer(-127, 127));
  const outputs = Array.from({ length: HIDDEN_UNITS }, () => random.integer(-300, 300));
  const policy = new Policy(rows, outputs);
  const drawn = (length: number) => Uint16Array.from({ length }, () => random.integer(0, 99));
  for (let run = 0; run < 200; run++) {
    const [ofNode, ofChild] = [drawn(NODE_FEATURES), drawn(CHILD_FEATURES)];
    const logit = outputs.reduce((total, output, unit) => {
      const sum = [...ofNode, ...ofChild].reduce(
        (s, row) => s + rows[row * HIDDEN_UNITS + unit]!,
        0,
      );
      return total + Math.max(0, sum) * output;
    }, 0);
    policy.enter(ofNode);
    assertEquals(policy.logitOf(ofChild), (logit * UNIT / ROW_SCALE / OUTPUT_SCALE) | 0);
  }
});

function assertNear(actual: number, real: number): void {
  assert(Math.abs(actual - real) < 0.15, `${actual} is not near ${real}`);
}

Deno.test("logarithms in whole numbers are near the real ones", async () => {
  for (const count of [0, 1, 2, 7, 100, 65_535, 5_000_000]) {
    assertNear(logOf(count) / UNIT, Math.log2(1 + count));
  }
  const logits = fc.array(fc.integer({ min: -400, max: 400 }), { minLength: 1, maxLength: 60 });
  await fc.assert(
    fc.property(logits, (some) => {
      const real = Math.log(some.reduce((sum, logit) => sum + Math.exp(logit / UNIT), 0));
      assertNear(logSumOf(Int32Array.from(some), some.length) / UNIT, real);
    }),
    { seed: 1 },
  );
});

Deno.test("a mirror turns a laser in the same way in every frame", () => {
  for (let frame = 0; frame < FRAMES; frame++) {
    for (const face of HEADINGS) {
      for (const heading of HEADINGS) {
        const leaving = reflection(MIRROR + face, heading);
        assertEquals(
          reflection(pieceIn(frame, MIRROR + face), headingIn(frame, heading)),
          leaving === undefined ? undefined : headingIn(frame, leaving),
        );
      }
    }
  }
});

Deno.test("each feature answers one question, on any board", async () => {
  const questionOf = new Map<number, number>();
  class Watcher extends Exploration {
    protected override addChoice(changes: Changes, tank: number): void {
      super.addChoice(changes, tank);
      [...this.features.ofNode, ...this.features.ofChild].forEach((feature, question) => {
        assert(feature < FEATURE_COUNT);
        assertEquals(questionOf.get(feature) ?? question, question);
        questionOf.set(feature, question);
      });
    }
  }
  await fc.assert(
    fc.property(boards(MIXTURES["every piece"], 16, 16), fc.boolean(), (picture, isMirrored) => {
      const problem = problemOf(play(picture), 60);
      searchOnce(problem, new Watcher(problem, { ...HASTY, isMirrored }, new Random(0)));
    }),
    { seed: 2, numRuns: 100 },
  );
  assert(questionOf.size > FEATURE_COUNT / 2);
});

Deno.test("the model soon wins each built-in level, though it was trained on none", async () => {
  const pack = await openPack(BUILTIN);
  for (let number = 1; number <= pack.count; number++) {
    const problem = problemOf(Position.of(pack.level(number)), 3000);
    searchOnce(problem, new Exploration(problem, HASTY, new Random(0)));
    assert(problem.best, `level ${number}`);
  }
});
