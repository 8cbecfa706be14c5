import { assertEquals } from "@std/assert";
import { playKeys } from "../../../../lib/games/puzzle/rules/engine.ts";
import { moveObject } from "../../../../lib/games/puzzle/rules/objects.ts";
import { BLOCK } from "../../../../lib/games/puzzle/rules/pieces.ts";
import { assertShows, at, play } from "./scene.ts";

Deno.test("arrive takes the tank to the first other tunnel of the colour, in reading order", () => {
  const position = play("T01#0 0####", "RR");
  assertShows(position, ".01#T 0####");
  assertEquals(position.moves, 1);
});

Deno.test("arrive passes over a covered exit", () => {
  const position = play("T0#0#0");
  position.setObject(at("D1"), BLOCK);
  playKeys(position, "RR");
  assertShows(position, ".0#B#T");
});

Deno.test("arrive also follows a conveyor or a slide into a tunnel, where the slide ends", () => {
  assertShows(play("Td0#0.", "RR"), ".d0#T.");
  assertShows(play("T=0#0=", "RR"), ".=0#T=");
});

Deno.test("arrive kills the tank in a tunnel without a partner", () => {
  assertEquals(play("T01", "RR").death, { cause: "black hole" });
});

Deno.test("arrive makes the tank wait at a blocked exit, and go when the exit is freed", () => {
  const position = play("T0.0.");
  position.setObject(at("D1"), BLOCK);
  playKeys(position, "RR");
  assertShows(position, ".T.B.");
  assertEquals([position.tankWaiting, position.exitBlocked], [true, true]);
  playKeys(position, "F");
  assertShows(position, ".0.TB");
  assertEquals([position.tankWaiting, position.moves], [false, 1]);
});

Deno.test("arrive leaves a tank that came through a tunnel where it is when another is freed", () => {
  const position = play("T0#0.0.");
  position.setObject(at("F1"), BLOCK);
  playKeys(position, "RRF");
  assertShows(position, ".0#T.0B");
});

Deno.test("findExit takes a tunnel whose partners hold only waiting objects for a black hole", () => {
  const position = play("T0#0");
  position.setObject(at("D1"), BLOCK);
  position.markWaiting(at("D1"));
  playKeys(position, "RR");
  assertEquals(position.death, { cause: "black hole" });
});

Deno.test("exitBlocked lasts from key to key, and makes the tank wait even on plain ground", () => {
  const position = play("TB0#0 ..###");
  position.setObject(at("E1"), BLOCK);
  playKeys(position, "RF");
  assertEquals([position.exitBlocked, position.tankWaiting], [true, false]);
  playKeys(position, "DDRR");
  assertEquals([position.exitBlocked, position.tankWaiting], [true, true]);
});

Deno.test("exitBlocked ends when an object moves to a cell that is no tunnel", () => {
  const position = play("TB.");
  position.exitBlocked = true;
  playKeys(position, "RFR");
  assertEquals([position.exitBlocked, position.tankWaiting], [false, false]);
});

Deno.test("tankWaiting outlasts a ride through a tunnel, and later sends the tank back", () => {
  const position = play("Td0#0.0.");
  position.setObject(at("G1"), BLOCK);
  position.exitBlocked = true;
  playKeys(position, "RR");
  assertShows(position, ".d0#T.B.");
  assertEquals([position.exitBlocked, position.tankWaiting], [false, true]);
  playKeys(position, "F");
  assertShows(position, ".dT#0.0B");
});

Deno.test("tankWaiting ends when the tank drives", () => {
  const position = play("T.");
  position.tankWaiting = true;
  playKeys(position, "R");
  assertEquals(position.tankWaiting, true);
  playKeys(position, "R");
  assertEquals(position.tankWaiting, false);
});

Deno.test("tankWaiting is not ended by an object that leaves a tunnel of another colour", () => {
  const position = play("T01.0");
  for (const name of ["C1", "E1"]) position.setObject(at(name), BLOCK);
  playKeys(position, "RR");
  moveObject(position, at("C1"), at("D1"));
  assertEquals([position.tank, position.tankWaiting], [at("B1"), true]);
});
