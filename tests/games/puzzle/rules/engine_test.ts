import { assert, assertEquals, assertThrows } from "@std/assert";
import * as fc from "fast-check";
import { InputError } from "../../../../lib/core/input_error.ts";
import { DOWN, RIGHT } from "../../../../lib/games/puzzle/rules/board.ts";
import {
  Playback,
  playKeys,
  pressKey,
  ticksOfKey,
} from "../../../../lib/games/puzzle/rules/engine.ts";
import { FIRE, keyOfLetter, parseKeys } from "../../../../lib/games/puzzle/rules/keys.ts";
import { BLOCK, BRICKS } from "../../../../lib/games/puzzle/rules/pieces.ts";
import { Position } from "../../../../lib/games/puzzle/rules/position.ts";
import { anyBoard, anyKeys, assertShows, at, play } from "./scene.ts";

Deno.test("parseKeys takes either case and any white space, and names a stray letter", () => {
  assertEquals(parseKeys(" uD\tl R\nf"), "UDLRF");
  assertThrows(() => parseKeys("UUX"), InputError, '"X" is not a key');
});

Deno.test("playKeys stops at the key that ends the game, and later keys do nothing", () => {
  const position = play("TF.");
  assertEquals(playKeys(position, "RRRF"), 2);
  pressKey(position, FIRE);
  assertEquals([position.outcome, position.moves, position.shots], ["won", 1, 0]);
});

Deno.test("pressKey finds that a loop of conveyors is endless", () => {
  assertEquals(play("Tds #wa", "RR").outcome, "endless");
  assertEquals(play("Td============a", "RR").outcome, "endless");
});

Deno.test("pressKey does not take a long ride for an endless one", () => {
  const there = "d".repeat(15) + "s";
  const back = "s" + "a".repeat(15);
  const snake = Array.from({ length: 15 }, (_, y) => y % 2 === 0 ? there : back).join(" ");
  const position = play(`T${snake.slice(1)} ${"F".padStart(16, "#")}`, "RR");
  assertEquals([position.outcome, position.tank], ["won", at("P16")]);
});

Deno.test("ticksOfKey moves a laser one cell a tick, the first at once", () => {
  const ticks = [...ticksOfKey(play("T..#", "R"), FIRE)];
  assertEquals(ticks.map((events) => events.map(({ kind }) => kind)), [
    ["fired", "beam"],
    ["beam"],
    ["hit"],
  ]);
});

Deno.test("ticksOfKey tells the laser's path, its turns and what it hit", () => {
  const shooter = "tank";
  assertEquals([...ticksOfKey(play("Tz #%", "R"), FIRE)].flat(), [
    { kind: "fired", shooter, cell: at("A1"), heading: RIGHT },
    { kind: "beam", shooter, cell: at("B1"), heading: RIGHT, leaving: DOWN },
    { kind: "hit", shooter, cell: at("B2"), piece: BRICKS, effect: "destroyed" },
  ]);
});

Deno.test("ticksOfKey tells an anti-tank's laser from the tank's", () => {
  const events = [...ticksOfKey(play("T.<", ""), DOWN)].flat();
  const shooters = events.map((event) => "shooter" in event && event.shooter);
  assertEquals(shooters, ["anti-tank", "anti-tank"]);
});

Deno.test("ticksOfKey tells of tunnels and of lost objects", () => {
  assertEquals([...ticksOfKey(play("T0#0", "R"), RIGHT)], [[
    { kind: "tunnelled", traveller: "tank", from: at("B1"), to: at("D1") },
  ]]);
  for (const [picture, into] of [["TB~", "water"], ["TB0", "black hole"]] as const) {
    const last = [...ticksOfKey(play(picture, "R"), FIRE)].flat().at(-1);
    assertEquals(last, { kind: "sank", into, cell: at("C1"), piece: BLOCK });
  }
});

Deno.test("ticksOfKey shows each step of a slide", () => {
  const position = play("T===.", "R");
  const pictures = [".=T=.", ".==T.", ".===T"];
  for (const _ of ticksOfKey(position, RIGHT)) assertShows(position, pictures.shift()!);
  assertEquals(pictures, []);
});

Deno.test("ticksOfKey ends exactly where pressKey does, at rest", async () => {
  const property = fc.property(anyBoard, anyKeys, (cells, keys) => {
    const [byKey, byTick] = [Position.of({ cells }), Position.of({ cells })];
    for (const key of Array.from(keys, keyOfLetter)) {
      pressKey(byKey, key);
      Array.from(ticksOfKey(byTick, key));
      assert(byKey.isAtRest);
    }
    assertEquals(byTick.bytes, byKey.bytes);
  });
  await fc.assert(property, { seed: 2, numRuns: 200 });
});

Deno.test("Playback ends exactly where playKeys does, however it is sliced", async () => {
  const property = fc.property(anyBoard, anyKeys, fc.nat(40), (cells, keys, extra) => {
    const whole = Position.of({ cells });
    const playback = new Playback(Position.of({ cells }), keys);
    while (!playback.isDone) assert(playback.advance(1 + extra) <= 1 + extra);
    assertEquals(playback.keysUsed, playKeys(whole, keys));
    assertEquals(playback.position.bytes, whole.bytes);
  });
  await fc.assert(property, { seed: 3, numRuns: 200 });
});

Deno.test("a key that needs more than its limit of ticks is left unfinished", () => {
  const [enough, tooFew] = [play("T===.", "R"), play("T===.", "R")];
  assertEquals([pressKey(enough, RIGHT, 3), enough.isAtRest], [3, true]);
  assertEquals([playKeys(tooFew, "RLL", 2), tooFew.isAtRest], [1, false]);
});

Deno.test("the idle key moves nothing, but the anti-tanks look", () => {
  assert(play("T..", ".").equals(play("T..", "")));
  assertEquals([play("T.<", "").outcome, play("T.<", ".").outcome], ["playing", "dead"]);
});
