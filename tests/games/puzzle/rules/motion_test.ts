import { assert, assertEquals } from "@std/assert";
import { DOWN, RIGHT } from "../../../../lib/games/puzzle/rules/board.ts";
import { playKeys } from "../../../../lib/games/puzzle/rules/engine.ts";
import { slideObjects } from "../../../../lib/games/puzzle/rules/motion.ts";
import { BLOCK, SOLID, THIN_ICE } from "../../../../lib/games/puzzle/rules/pieces.ts";
import { assertShows, at, play } from "./scene.ts";

Deno.test("steer turns the tank for free, then drives it and counts the move", () => {
  const position = play("T..", "R");
  assertEquals([position.facing, position.tank, position.moves], [RIGHT, at("A1"), 0]);
  playKeys(position, "R");
  assertEquals([position.tank, position.moves], [at("B1"), 1]);
});

Deno.test("steer goes nowhere at the edge or against an object", () => {
  for (const object of "#B%^q*Q") assertEquals(play(`T${object}.`, "URR").moves, 0, object);
});

Deno.test("applyTerrain wins on a flag and drowns in water", () => {
  assertEquals(play("TF", "RR").outcome, "won");
  assertEquals(play("T~", "RR").death, { cause: "water" });
});

Deno.test("applyTerrain carries the tank along conveyors without a move or a turn", () => {
  const position = play("Tds ##.", "RR");
  assertShows(position, ".ds ##T");
  assertEquals([position.moves, position.facing], [1, RIGHT]);
});

Deno.test("applyTerrain leaves the tank on a conveyor until its way is clear", () => {
  const position = play("Td%.", "RR");
  assertShows(position, ".T%.");
  playKeys(position, "F");
  assertShows(position, ".dT.");
});

Deno.test("applyTerrain starts a slide when a conveyor leads onto ice", () => {
  assertShows(play("Td==..", "RR"), ".d==T.");
});

Deno.test("applyTerrain ignores the terrain while an object covers the tank", () => {
  const position = play("TF");
  position.tank = at("B1");
  position.setObject(at("B1"), BLOCK);
  playKeys(position, "R");
  assertEquals(position.outcome, "playing");
});

Deno.test("slideTank goes to the first cell that is not ice, for one move", () => {
  const position = play("T===..", "RR");
  assertShows(position, ".===T.");
  assertEquals(position.moves, 1);
});

Deno.test("slideTank stops on the ice before an object", () => {
  assertShows(play("T==B.", "RR"), ".=TB.");
});

Deno.test("slideTank melts thin ice behind the tank, and under it if it stops there", () => {
  assertShows(play("T--.", "RR"), ".~~T");
  assertEquals(play("T--#", "RR").death, { cause: "water" });
});

Deno.test("slideObjects takes a pushed object to the end of the ice", () => {
  assertShows(play("TB==..", "RF"), "T.==B.");
  assertShows(play("TB==#", "RF"), "T.=B#");
});

Deno.test("slideObjects melts thin ice, and sinks an object that stops on it", () => {
  assertShows(play("TB--.", "RF"), "T.~~B");
  assertShows(play("T^--#", "RF"), "T.~~#");
  const position = play("TB--#", "RF");
  assertShows(position, "T.~.#");
  assert(position.isBridge(at("D1")));
});

Deno.test("slideObjects stops an object before the tank", () => {
  const position = play("===T");
  position.setObject(at("A1"), BLOCK);
  position.addSlider(at("A1"), RIGHT);
  playKeys(position, "U");
  assertShows(position, "==BT");
});

Deno.test("slideObjects moves the newest first, so the order decides who is stopped", () => {
  function afterOneTick(oldestFirst: string[]): string[] {
    const position = play("=====T");
    for (const name of oldestFirst) {
      position.setObject(at(name), BLOCK);
      position.addSlider(at(name), RIGHT);
    }
    slideObjects(position);
    const covered = ["A1", "B1", "C1", "D1"].filter((name) => !position.isOpen(at(name)));
    return [covered.join(" "), `${position.sliderCount} sliding`];
  }
  assertEquals(afterOneTick(["A1", "B1", "C1"]), ["B1 C1 D1", "3 sliding"]);
  assertEquals(afterOneTick(["C1", "B1", "A1"]), ["A1 B1 D1", "1 sliding"]);
  assertEquals(afterOneTick(["A1", "C1", "B1"]), ["A1 B1 D1", "1 sliding"]);
  assertEquals(afterOneTick(["B1", "A1", "C1"]), ["A1 C1 D1", "2 sliding"]);
});

Deno.test("slideObjects keeps the order of the others when one in the middle stops", () => {
  const position = play("===T =#=#");
  for (const name of ["A1", "B1", "C1"]) {
    position.setObject(at(name), SOLID);
    position.addSlider(at(name), DOWN);
  }
  position.setTerrain(at("A1"), THIN_ICE);
  slideObjects(position);
  assertShows(position, "~#=T ####");
  assertEquals([0, 1].map((entry) => position.sliderCell(entry)), [at("A2"), at("C2")]);
  assertEquals(position.sliderCount, 2);
});
