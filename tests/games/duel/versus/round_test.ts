import { assert, assertEquals } from "@std/assert";
import * as fc from "fast-check";
import { DIRECTIONS } from "../../../../lib/core/grid.ts";
import { Random } from "../../../../lib/core/random.ts";
import { opposite } from "../../../../lib/games/duel/rules/field.ts";
import { makeRound, turnedRound } from "../../../../lib/games/duel/versus/rules/fields.ts";
import {
  advance,
  BORDER,
  LASER_RANGE,
  outcomeOf,
  press,
  type Round,
} from "../../../../lib/games/duel/versus/rules/round.ts";
import { after, columnOf, pressed, roundOf } from "./rounds.ts";

const LANE = "1>. . . . . . . . . . . 2<";

Deno.test("a tank acts at most every third tick, and remembers two keys", () => {
  const round = pressed(roundOf(LANE), 0, "right", "right", "right", "right");
  assertEquals([1, 3, 4, 20].map((ticks) => columnOf(after(ticks, round), 0)), [2, 2, 3, 3]);
});

Deno.test("holding a key is no faster than tapping, and leaves room for another key", () => {
  const driven = (every: number) => {
    let round = roundOf(LANE);
    for (; round.tick < 20; round = advance(round)) {
      if (round.tick % every === 0) round = press(round, 0, "right");
    }
    return round;
  };
  assertEquals(columnOf(driven(1), 0), columnOf(driven(3), 0));
  assertEquals(press(driven(1), 0, "fire").fighters[0]!.waiting.at(-1), "fire");
});

Deno.test("a laser flies a cell a tick, one at a time, and can be dodged", () => {
  const fired = pressed(roundOf(LANE, ". ".repeat(13)), 0, "fire", "fire");
  assertEquals([outcomeOf(after(11, fired)), outcomeOf(after(12, fired))], [undefined, 0]);
  const dodged = after(30, pressed(after(6, fired), 1, "down", "down"));
  assertEquals([outcomeOf(dodged), dodged.strikes.length], [undefined, 1]);
});

Deno.test("a tank cannot drive through a laser that comes at it", () => {
  for (let delay = 0; delay < 3; delay++) {
    const fired = after(delay, pressed(roundOf("1>. . . . 2<"), 0, "fire"));
    assertEquals(outcomeOf(after(6, pressed(fired, 1, "left", "left"))), 0);
  }
});

Deno.test("lasers that meet cancel, at an odd or an even distance", () => {
  for (const row of ["1>. . . 2<", "1>. . 2<"]) {
    const round = after(9, pressed(pressed(roundOf(row), 0, "fire"), 1, "fire"));
    assertEquals([outcomeOf(round), round.strikes.length], [undefined, 2]);
  }
});

Deno.test("two tanks that drive into one cell both stay", () => {
  const round = advance(pressed(pressed(roundOf("1>. 2<"), 0, "right"), 1, "left"));
  assertEquals([columnOf(round, 0), columnOf(round, 1)], [1, 3]);
});

Deno.test("mirrors turn a laser, even back at its own tank, and swivels flip after it", () => {
  const round = after(9, pressed(roundOf("/ 1>\\o", "\\ . / ", "2^. . "), 0, "fire"));
  assertEquals([round.fighters[0]!.fate, outcomeOf(round)], ["own laser", 1]);
  assert(round.field.pieces.includes("swivel/"));
});

Deno.test("a laser that circles burns out", () => {
  const loop = roundOf("/ 1>\\ ", ". . . ", "\\ . / ", "2^. . ");
  const left = pressed(after(2, pressed(loop, 0, "fire", "down")), 0, "down");
  const round = after(LASER_RANGE + 2, left);
  assertEquals([outcomeOf(round), round.strikes[0]!.path.length], [undefined, LASER_RANGE]);
});

Deno.test("a barrel that destroys both tanks is a draw", () => {
  assertEquals(outcomeOf(advance(pressed(roundOf("1>B 2^"), 0, "fire"))), "draw");
});

Deno.test("after 30 seconds the border closes in, and crushes a tank that stays", () => {
  const round = after(BORDER.firstTick - 1, roundOf("1>. . ", ". 2<. ", ". . . "));
  assertEquals([outcomeOf(round), outcomeOf(advance(round))], [undefined, 1]);
  assertEquals(advance(round).field.pieces.filter((piece) => piece === "floor").length, 1);
});

Deno.test("neither side is better off: keys turned half round give the round turned half round", () => {
  const action = fc.constantFrom(...DIRECTIONS, "fire" as const);
  const keys = fc.array(fc.tuple(action, action), { minLength: 100, maxLength: 200 });
  fc.assert(
    fc.property(fc.nat(), keys, (seed, keys) => {
      let round = makeRound(new Random(seed));
      let turned = round;
      const turn = (key: typeof keys[0][0]) => key === "fire" ? key : opposite(key);
      for (const [first, second] of keys) {
        if (outcomeOf(round) !== undefined) break;
        round = after(2, pressed(pressed(round, 0, first, first), 1, second, second));
        turned = after(
          2,
          pressed(pressed(turned, 1, turn(first), turn(first)), 0, turn(second), turn(second)),
        );
      }
      assertEquals(turned.field.pieces, round.field.pieces.toReversed());
      assertEquals(
        turned.fighters.map(({ cell, fate }) => [turnedRound(cell), !fate]).reverse(),
        round.fighters.map(({ cell, fate }) => [cell, !fate]),
      );
    }),
    { seed: 1, numRuns: 60 },
  );
});

Deno.test("a tank that stands and fires runs dry, and only driving charges it", () => {
  let round = roundOf("1>. ##2<");
  for (let shot = 0; shot < 5; shot++) round = after(3, pressed(round, 0, "fire"));
  assertEquals(round.strikes.length, 2);
  const chargesAfter = (key: "left" | "right") =>
    after(3, pressed(round, 0, key)).fighters[0]!.charges;
  assertEquals([chargesAfter("left"), chargesAfter("right")], [0, 1]);
});

Deno.test("a shield takes one hit, speed saves a tick an action, and neither is there early", () => {
  function driving(kind: "shield" | "speed", tick: number) {
    const round = roundOf(LANE);
    const pickups = [{ kind, tick, cell: round.fighters[0]!.cell + 1 }];
    return advance(pressed({ ...round, pickups }, 0, "right"));
  }
  const shotAt = (round: Round) => after(15, pressed(round, 1, "fire"));
  const once = shotAt(driving("shield", 0));
  assertEquals([outcomeOf(once), once.pickups, outcomeOf(shotAt(once))], [undefined, [], 1]);
  assertEquals(outcomeOf(shotAt(driving("shield", 50))), 1);
  const column = (round: Round) =>
    columnOf(after(4, pressed(advance(round), 0, "right", "right")), 0);
  assertEquals([column(driving("speed", 0)), column(driving("speed", 50))], [4, 3]);
});

Deno.test("pick-ups come on open floor, and as near to one side as to the other", () => {
  for (let seed = 0; seed < 50; seed++) {
    const { field, pickups } = makeRound(new Random(seed));
    for (const pickup of pickups) {
      assertEquals(field.at(pickup.cell), "floor");
      assert(
        pickups.some(({ cell, kind, tick }) =>
          cell === turnedRound(pickup.cell) && kind === pickup.kind && tick === pickup.tick
        ),
      );
    }
  }
});
