import { assert, assertEquals } from "@std/assert";
import * as fc from "fast-check";
import { picturesOf } from "../../../../lib/games/puzzle/art/tick_frames.ts";
import { cellName, RIGHT, UP } from "../../../../lib/games/puzzle/rules/board.ts";
import { pressKey } from "../../../../lib/games/puzzle/rules/engine.ts";
import {
  FIRE,
  type Key,
  KEY_LETTERS,
  keyOfLetter,
} from "../../../../lib/games/puzzle/rules/keys.ts";
import { Position } from "../../../../lib/games/puzzle/rules/position.ts";
import { playTurn } from "../../../../lib/games/puzzle/turn.ts";
import { anyBoard, anyKeys, play } from "../rules/scene.ts";

function picturesOfKey(position: Position, key: Key) {
  return picturesOf(playTurn(position, KEY_LETTERS[key]!));
}

/** Each picture's laser as its owner, its lit cells, and `!` before its impact. */
function beams(position: Position, key: Key): string[] {
  return Array.from(picturesOfKey(position, key), ({ beam }) => {
    const impact = beam?.impact === undefined ? [] : [`!${cellName(beam.impact)}`];
    return [beam?.owner, ...beam?.steps.map(({ cell }) => cellName(cell)) ?? [], ...impact].join(
      " ",
    );
  });
}

function tankCells(position: Position, key: Key): string[] {
  return Array.from(picturesOfKey(position, key), ({ position }) => cellName(position.tank));
}

Deno.test("picturesOf has nothing for a turn, a step or a bump", () => {
  assertEquals(beams(play("T."), RIGHT), []);
  assertEquals(beams(play("T.", "R"), RIGHT), []);
  assertEquals(beams(play("T."), UP), []);
});

Deno.test("picturesOf grows a beam round a mirror to its impact", () => {
  const position = play("c.% . T");
  assertEquals(beams(position, FIRE), [
    "tank A2",
    "tank A2 A1",
    "tank A2 A1 B1",
    "tank A2 A1 B1 !C1",
  ]);
  const { entering, leaving } = [...picturesOfKey(position, FIRE)][1]!.beam!.steps[1]!;
  assertEquals([entering, leaving], ["up", "right"]);
});

Deno.test("picturesOf shows a hit before the shot that answers it", () => {
  assertEquals(beams(play("v . % T"), FIRE), [
    "tank !A3",
    "anti-tank A2 A3",
    "anti-tank A2 A3 !A4",
  ]);
});

Deno.test("picturesOf shows a shot at point-blank range", () => {
  assertEquals(beams(play("T<"), RIGHT), ["anti-tank !A1"]);
});

Deno.test("picturesOf follows a slide up to the still picture", () => {
  assertEquals(tankCells(play("T====.", "R"), RIGHT), ["C1", "D1", "E1"]);
});

Deno.test("picturesOf shows three rounds of an endless ride", () => {
  const cells = tankCells(play("Tds .wa", "R"), RIGHT);
  assertEquals(cells.join(" "), "C1 C2 B2 B1 ".repeat(3).trim());
});

Deno.test("picturesOf ends, and leaves the position alone, on any board", async () => {
  const property = fc.property(anyBoard, anyKeys, (cells, keys) => {
    const position = Position.of({ cells });
    for (const key of [...keys].map(keyOfLetter)) {
      const before = position.bytes.slice();
      const last = [...picturesOfKey(position, key)].at(-1);
      assertEquals(position.bytes, before);
      pressKey(position, key);
      if (last?.position.isAtRest) assert(last.position.equals(position));
    }
  });
  await fc.assert(property, { seed: 1, numRuns: 100 });
});
