import { assert, assertEquals } from "@std/assert";
import { playKeys } from "../../../../lib/games/puzzle/rules/engine.ts";
import { moveObject } from "../../../../lib/games/puzzle/rules/objects.ts";
import { pieceOfLetter } from "../../../../lib/games/puzzle/rules/pieces.ts";
import type { Position } from "../../../../lib/games/puzzle/rules/position.ts";
import { assertShows, at, play } from "./scene.ts";

function put(position: Position, letter: string, name: string, state?: "waiting"): void {
  position.setObject(at(name), pieceOfLetter(letter)!);
  if (state === "waiting") position.markWaiting(at(name));
}

Deno.test("moveObject makes a bridge of a block in water, and loses any other object there", () => {
  const position = play("TB~F", "RFRRR");
  assertEquals(position.outcome, "won");
  assert(position.isBridge(at("C1")));
  for (const object of "^e") assertShows(play(`T${object}~`, "RF"), "T.~");
});

Deno.test("moveObject covers a flag or a conveyor, which does not move it, and uncovers it", () => {
  assertShows(play("TBFd.", "RF"), "T.Bd.");
  assertShows(play("TBFd.", "RFF"), "T.FB.");
});

Deno.test("moveObject can put an object on the tank, which drives out from under it", () => {
  const position = play("BT.");
  moveObject(position, at("A1"), at("B1"));
  playKeys(position, "RR");
  assertShows(position, ".BT");
});

Deno.test("moveObject sends an object through a tunnel, or loses it in a black hole", () => {
  assertShows(play("TB0#0", "RF"), "T.0#B");
  assertShows(play("TB0#1", "RF"), "T.0#1");
});

Deno.test("moveObject can bring an object back to the tunnel that it has just left", () => {
  const position = play("T00");
  put(position, "B", "B1");
  playKeys(position, "RF");
  assertShows(position, "TB0");
});

Deno.test("moveObject leaves an object waiting at a blocked exit until that is freed", () => {
  const position = play("T^0#0.");
  put(position, "B", "E1");
  playKeys(position, "RF");
  assertShows(position, "T.^#B.");
  assert(position.isWaiting(at("C1")));
  moveObject(position, at("E1"), at("F1"));
  assertShows(position, "T.0#^B");
  assert(!position.isWaiting(at("E1")));
});

Deno.test("moveObject lets waiting objects through one at a time, in reading order", () => {
  const position = play("T#0#0.. 0######");
  put(position, "e", "A2", "waiting");
  put(position, "q", "C1", "waiting");
  put(position, "B", "E1");
  moveObject(position, at("E1"), at("G1"));
  assertShows(position, "T#0#q.B e######");
  moveObject(position, at("E1"), at("F1"));
  assertShows(position, "T#0#eqB 0######");
});

Deno.test("moveObject hands the waiting mark of an object that leaves to the one that comes", () => {
  const position = play("T0.#0");
  put(position, "B", "B1", "waiting");
  put(position, "q", "E1", "waiting");
  playKeys(position, "RF");
  assertShows(position, "TqB#0");
  assertEquals([position.isWaiting(at("B1")), position.isWaiting(at("C1"))], [true, false]);
});

Deno.test("moveObject lets a waiting object through before a waiting tank", () => {
  const position = play("T00.#0");
  put(position, "B", "C1");
  put(position, "q", "F1", "waiting");
  playKeys(position, "RRF");
  assertShows(position, ".TqB#0");
  assert(position.tankWaiting);
});

Deno.test("moveObject lets the wreck of a waiting anti-tank through", () => {
  const position = play("T*0#0.");
  put(position, "<", "C1", "waiting");
  put(position, "B", "E1");
  playKeys(position, "RF");
  moveObject(position, at("E1"), at("F1"));
  assertShows(position, "T*0##B");
  assert(position.isWreck(at("E1")));
});
