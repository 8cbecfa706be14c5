import { assert, assertEquals } from "@std/assert";
import { cellAt, DOWN, LEFT, RIGHT, UP } from "../../../../lib/games/puzzle/rules/board.ts";
import { playKeys } from "../../../../lib/games/puzzle/rules/engine.ts";
import { antiTanksLook, fire, stepLaser } from "../../../../lib/games/puzzle/rules/laser.ts";
import { ANTI_TANK, BLOCK, SOLID } from "../../../../lib/games/puzzle/rules/pieces.ts";
import { MAX_SLIDERS } from "../../../../lib/games/puzzle/rules/registers.ts";
import { assertShows, at, play } from "./scene.ts";

Deno.test("fire counts a shot, and the laser ends at the edge or on a solid block", () => {
  const position = play("T.#%", "FRF");
  assertShows(position, "T.#%");
  assertEquals([position.shots, position.moves, position.hasLaser], [2, 0, false]);
});

Deno.test("stepLaser passes all terrain and crystals, and destroys the first bricks", () => {
  assertShows(play("T~F=-d0*%%", "RF"), "T~F=-d0*.%");
});

Deno.test("stepLaser pushes blocks, anti-tanks and the backs of mirrors into an open cell", () => {
  for (const object of "B^>vec") {
    assertShows(play(`T${object}..`, "RF"), `T.${object}.`);
    assertShows(play(`T${object}B.`, "RF"), `T${object}B.`);
  }
});

Deno.test("stepLaser turns at the face of either kind of mirror", () => {
  const turns = [
    ["qQ", RIGHT, UP],
    ["qQ", DOWN, LEFT],
    ["eE", DOWN, RIGHT],
    ["eE", LEFT, UP],
    ["cC", UP, RIGHT],
    ["cC", LEFT, DOWN],
    ["zZ", UP, LEFT],
    ["zZ", RIGHT, DOWN],
  ] as const;
  for (const [mirrors, going, leaving] of turns) {
    for (const mirror of mirrors) {
      const position = play(`T.. .${mirror}. ...`);
      fire(position, "tank", at(["B3", "A2", "B1", "C2"][going]!), going);
      assertEquals([position.laserCell, position.laserHeading], [at("B2"), leaving], mirror);
    }
  }
});

Deno.test("stepLaser turns a rotary mirror clockwise from behind, and never moves it", () => {
  assertShows(play("TE.", "RF"), "TC.");
  assertShows(play("TC.", "RF"), "TZ.");
  assertShows(play(".ZT", "LF"), ".QT");
  assertShows(play(".QT", "LF"), ".ET");
});

Deno.test("stepLaser wrecks an anti-tank in the muzzle", () => {
  const position = play("T*<.", "RF");
  assertShows(position, "T*#.");
  assert(position.isWreck(at("C1")));
});

Deno.test("stepLaser kills the tank with its own laser", () => {
  assertEquals(play("cz T. eq", "F").death, { cause: "own laser" });
});

Deno.test("stepLaser stops a sliding object that it cannot push", () => {
  const position = play("T=#");
  position.setObject(at("B1"), BLOCK);
  position.addSlider(at("B1"), DOWN);
  fire(position, "tank", at("A1"), RIGHT);
  assertEquals(position.sliderCount, 0);
});

Deno.test("stepLaser lets the wreck of a sliding anti-tank slide on", () => {
  const position = play("T= #= #.");
  position.setObject(at("B1"), ANTI_TANK + LEFT);
  position.addSlider(at("B1"), DOWN);
  position.facing = RIGHT;
  playKeys(position, "F");
  assertShows(position, "T= #= ##");
  assertEquals([position.isWreck(at("B1")), position.isWreck(at("B3"))], [false, true]);
});

Deno.test("stepLaser takes another step at once from a sliding mirror", () => {
  const position = play("Tz #. #.");
  position.addSlider(at("B1"), RIGHT);
  fire(position, "tank", at("A1"), RIGHT);
  assertEquals(position.laserCell, at("B2"));
});

Deno.test("stepLaser is endless inside a ring of sliding mirrors", () => {
  const position = play("czT eq#");
  for (const name of ["A1", "B1", "A2", "B2"]) position.addSlider(at(name), DOWN);
  position.moveLaser(at("A1"), RIGHT);
  stepLaser(position);
  assertEquals(position.outcome, "endless");
});

Deno.test("stepLaser starts no slide once the sliding list is full", () => {
  const position = play("TB==");
  for (let x = 0; x < MAX_SLIDERS; x++) position.addSlider(cellAt(x, 9), DOWN);
  fire(position, "tank", at("A1"), RIGHT);
  assertShows(position, "T.B=");
  assertEquals([position.sliderCount, position.findSlider(at("C1"))], [MAX_SLIDERS, -1]);
});

Deno.test("antiTanksLook not before the first key, but after any key, even a useless one", () => {
  assertEquals(play("T.<").outcome, "playing");
  assertEquals(play("T.<", "U").death, { cause: "anti-tank", from: at("C1") });
});

Deno.test("antiTanksLook over water, but not through crystals, mirrors or their own sides", () => {
  assertEquals(play("T~<", "U").outcome, "dead");
  for (const picture of ["T*<", "Tz #^", "T.^"]) {
    assertEquals(play(picture, "U").outcome, "playing");
  }
});

Deno.test("antiTanksLook right, then left, then down, then up, and only one fires", () => {
  const position = play("##v## ##.## >.T.< ##.## ##^##");
  for (const name of ["E3", "A3", "C5", "C1"]) {
    const turn = position.clone();
    playKeys(turn, "L");
    assertEquals(turn.death, { cause: "anti-tank", from: at(name) });
    position.setObject(at(name), SOLID);
  }
});

Deno.test("antiTanksLook waits while the tank's laser flies, so the tank can shoot first", () => {
  const position = play("T..<");
  position.facing = RIGHT;
  playKeys(position, "F");
  assertShows(position, "T..#");
  assertEquals(position.outcome, "playing");
});

Deno.test("antiTanksLook does not see a tank that an object covers", () => {
  const position = play("T.<");
  position.setObject(at("A1"), BLOCK);
  antiTanksLook(position);
  assertEquals(position.hasLaser, false);
});

Deno.test("antiTanksLook at a tank on a conveyor, which can outrun the laser", () => {
  assertEquals(play("Tdd. #.## #.## #.## #^##", "RR").outcome, "playing");
  assertEquals(play("Tdd. #^##", "RR").outcome, "dead");
});

Deno.test("antiTanksLook from a sliding anti-tank as it passes", () => {
  const position = play("T. #=");
  position.setObject(at("B2"), ANTI_TANK + LEFT);
  position.addSlider(at("B2"), UP);
  playKeys(position, "U");
  assertEquals(position.death, { cause: "anti-tank", from: at("B1") });
});
