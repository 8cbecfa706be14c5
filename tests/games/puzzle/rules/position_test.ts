import { assert, assertEquals, assertNotEquals } from "@std/assert";
import * as fc from "fast-check";
import { CELL_COUNT, cellName, cellNamed } from "../../../../lib/games/puzzle/rules/board.ts";
import { playKeys } from "../../../../lib/games/puzzle/rules/engine.ts";
import { tunnel } from "../../../../lib/games/puzzle/rules/pieces.ts";
import { Position } from "../../../../lib/games/puzzle/rules/position.ts";
import { anyBoard, anyKeys, at, cellsOf, play } from "./scene.ts";

function hashes(position: Position): number[] {
  return [position.hash(0), position.hash(1)];
}

Deno.test("cellNamed reads what cellName writes, and nothing off the board", () => {
  for (let cell = 0; cell < CELL_COUNT; cell++) assertEquals(cellNamed(cellName(cell)), cell);
  assertEquals(["p16", "Q1", "A0", "A17"].map(cellNamed), [255, undefined, undefined, undefined]);
});

Deno.test("Position.of takes the last tank in column order, or H16 if there is none", () => {
  const position = play(".T T. T.");
  assertEquals(position.tank, at("B1"));
  assertEquals(position.pieceAt(at("A2")), position.pieceAt(at("A1")));
  assertEquals(play("..").tank, at("H16"));
});

Deno.test("Position.of takes any code above 25 for a tunnel", () => {
  const cells = cellsOf("T...");
  cells.set([26, 65, 255], 1);
  const position = Position.of({ cells });
  assertEquals([1, 2, 3].map((cell) => position.terrainAt(cell)), [5, 0, 7].map(tunnel));
});

Deno.test("Position.equals and hash ignore the score, bridges and wrecks", () => {
  const scarred = play("TB~*<", "RFFRLL");
  const plain = play("T..*#", "L");
  assert(scarred.isBridge(at("C1")) && scarred.isWreck(at("E1")));
  assert(scarred.equals(plain));
  assertEquals(hashes(scarred), hashes(plain));
});

Deno.test("Position.equals and hash tell apart all that affects later keys", () => {
  const start = play("TB.");
  const changes: ((position: Position) => void)[] = [
    (position) => position.tank = at("C1"),
    (position) => position.facing = 2,
    (position) => position.tankWaiting = true,
    (position) => position.exitBlocked = true,
    (position) => position.markWaiting(at("B1")),
    (position) => position.liftObject(at("B1")),
    (position) => position.setTerrain(at("P16"), tunnel(0)),
    (position) => position.end("won"),
  ];
  for (const change of changes) {
    const changed = start.clone();
    change(changed);
    assert(!changed.equals(start), String(change));
    assertNotEquals(changed.hash(0), start.hash(0), String(change));
    assertNotEquals(changed.hash(1), start.hash(1), String(change));
  }
});

Deno.test("Position.boardChanged tells of the last key alone", () => {
  const changed = ["", "R", "RF", "RFR", "RFRF"].map((keys) => play("T%.", keys).boardChanged);
  assertEquals(changed, [false, false, true, false, false]);
});

Deno.test("Position plays the same after a copy or a trip to a worker, and leaves its source", async () => {
  const property = fc.property(anyBoard, anyKeys, anyKeys, (cells, first, second) => {
    const source = Position.of({ cells });
    playKeys(source, first);
    const before = source.bytes.slice();
    const sent = Position.fromBytes(structuredClone(source.bytes));
    const copied = new Position();
    copied.copyFrom(source);
    for (const position of [sent, copied]) playKeys(position, second);
    assertEquals(source.bytes, before);
    playKeys(source, second);
    assertEquals([sent.bytes, copied.bytes], [source.bytes, source.bytes]);
  });
  await fc.assert(property, { seed: 1, numRuns: 60 });
});
