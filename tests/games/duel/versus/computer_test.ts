import { assert, assertEquals } from "@std/assert";
import { Random } from "../../../../lib/core/random.ts";
import {
  Computer,
  SKILLS,
  type Strength,
  STRENGTHS,
} from "../../../../lib/games/duel/versus/rules/computer.ts";
import { Match } from "../../../../lib/games/duel/versus/rules/match.ts";
import {
  advance,
  outcomeOf,
  press,
  type Round,
} from "../../../../lib/games/duel/versus/rules/round.ts";
import { LAZY_PLAYERS, loopOf, play } from "../../../../scripts/bench/versus/players.ts";
import { pressed, roundOf } from "./rounds.ts";

/** The computer drives Blue, and Green does no more than it has been told. */
function playOut(round: Round, strength: Strength, ticks: number): Round {
  const computer = new Computer(1, SKILLS[strength], new Random(1));
  while (round.tick < ticks && outcomeOf(round) === undefined) {
    const action = computer.decide(round);
    round = advance(action ? press(round, 1, action) : round);
  }
  return round;
}

Deno.test("every strength dodges a shot from afar, and none a shot from next door", () => {
  const shotAt = (row: string, strength: Strength) =>
    outcomeOf(playOut(pressed(roundOf(row, ". ".repeat(13)), 0, "fire"), strength, 13));
  for (const strength of STRENGTHS) {
    assertEquals(shotAt("1>. . . . . . . . . . . 2v", strength), undefined);
    assertEquals(shotAt("1>2v. . . . . . . . . . . ", strength), 0);
  }
});

Deno.test("no held key or short loop takes a match from any strength", () => {
  const players = [LAZY_PLAYERS["holds fire"]!, loopOf(["left", "left", "right", "right", "fire"])];
  for (const strength of STRENGTHS) {
    for (const [seed, player] of players.entries()) {
      assertEquals(play(player, strength, seed).lost, 5);
    }
  }
});

Deno.test("a race for the shield does not beat the normal computer", () => {
  const racer = LAZY_PLAYERS["races for a shield, and then to a shot"]!;
  for (const seed of [0, 1, 2, 3]) assertEquals(play(racer, "normal", seed).lost, 5);
});

Deno.test("only the hard computer banks a shot", () => {
  const round = roundOf("1<##. ", "\\ . 2<");
  assertEquals(STRENGTHS.map((strength) => outcomeOf(playOut(round, strength, 200))), [
    undefined,
    undefined,
    1,
  ]);
});

Deno.test("the computer hunts down a tank that stands still, at every strength and on either side", () => {
  for (const strength of STRENGTHS) {
    for (const side of [0, 1]) {
      const match = new Match(side + 2, side === 0 ? [strength, undefined] : [undefined, strength]);
      while (match.winner === undefined) {
        match.tick();
        assert(match.round.tick < 600, `${strength} did not attack`);
      }
      assertEquals([match.winner, match.wins[1 - side]], [side, 0]);
    }
  }
});
