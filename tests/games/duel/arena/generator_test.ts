import { assert, assertEquals, assertNotEquals } from "@std/assert";
import { DIRECTIONS } from "../../../../lib/core/grid.ts";
import { type Battle, isCleared } from "../../../../lib/games/duel/arena/rules/battle.ts";
import { makeRound } from "../../../../lib/games/duel/arena/rules/generator.ts";
import { naiveWin } from "../../../../lib/games/duel/arena/rules/naive_player.ts";
import { makeKeys, makeRows, parseRows } from "../../../../lib/games/duel/arena/rules/notation.ts";
import { Search } from "../../../../lib/games/duel/arena/rules/search.ts";
import { tricksOf } from "../../../../lib/games/duel/arena/rules/tricks.ts";
import { playOut } from "../../../../lib/games/duel/arena/rules/turn.ts";
import { after, battleOf } from "./battles.ts";

/** A whole run, and three rounds beyond it. */
const ROUNDS = Array.from({ length: 18 }, (_, index) => makeRound(7, index + 1));

function hasWalledInEnemy({ field, enemies }: Battle): boolean {
  return enemies.some(({ cell }) =>
    DIRECTIONS.every((way) => !["floor", "bricks"].includes(field.at(field.next(cell, way))))
  );
}

Deno.test("Search finds the shortest win, or that there is none", () => {
  assertEquals(makeKeys(new Search(battleOf("@^. | ", "####Sv")).findWin(50, 9)!), "df");
  assertEquals(new Search(battleOf("@^. . G^")).findWin(50, 9), undefined);
  assertEquals(new Search(battleOf("@>##S^")).findWin(50, 9), undefined);
});

Deno.test("the naive player takes the straight shot, and walks into a guard", () => {
  assertEquals(naiveWin(battleOf("@>. | ", ". . . ", ". . S>")), 5);
  assertEquals(naiveWin(battleOf("@v####", ". . G^")), undefined);
});

Deno.test("each round is cleared by its par win, on the last key", () => {
  for (const { start, win } of ROUNDS) {
    const turns = playOut(start, win);
    assertEquals([turns.length, isCleared(turns.at(-1)!.battle)], [win.length, true]);
  }
});

Deno.test("a player who waits out the first three turns is not destroyed", () => {
  for (const { start } of ROUNDS) assertEquals(after(start, "...").state, "alive");
});

Deno.test("from round 2, par is 8 or more and takes a mirror, a barrel or a lure", () => {
  for (const { start, win } of ROUNDS.slice(1)) {
    const tricks = tricksOf(playOut(start, win));
    assert(win.length >= 8 && (tricks.has("mirror") || tricks.has("barrel") || tricks.has("lure")));
  }
});

Deno.test("every third round has an enemy that no straight shot can reach", () => {
  for (const { number, start } of ROUNDS) assert(number % 3 !== 0 || hasWalledInEnemy(start));
});

Deno.test("no round brings more than one new piece or enemy, and none has over six enemies", () => {
  const known = new Set(["floor", "wall"]);
  for (const { start } of ROUNDS) {
    const count = known.size;
    for (const piece of start.field.pieces) known.add(piece.replace(/\W/, ""));
    for (const { kind } of start.enemies) known.add(kind);
    assert(known.size <= count + 1 && start.enemies.length <= 6);
  }
  assertEquals(known.size, 12);
});

Deno.test("a round is fixed by its seed and its number", () => {
  assertEquals(makeRound(7, 9), ROUNDS[8]);
  assertNotEquals(makeRound(8, 9), ROUNDS[8]);
});

Deno.test("a seed keeps its rounds from release to release, so that a day's run is shared", () => {
  assertEquals([0, 5, 14].map((index) => makeKeys(ROUNDS[index]!.win)), [
    "ddddsff",
    "ssafsafsssssaa.",
    "wwwwaasffaasfffsaaassssaff",
  ]);
});

Deno.test("parseRows gives back the battle that makeRows wrote", () => {
  for (const { start } of ROUNDS) assertEquals(parseRows(makeRows(start)), start);
});
