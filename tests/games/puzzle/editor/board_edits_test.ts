import { assertEquals } from "@std/assert";
import * as fc from "fast-check";
import {
  FAMILIES,
  pieceAfter,
  pieceName,
  turned,
} from "../../../../lib/games/puzzle/editor/painting/palette.ts";
import { painted, type Tool } from "../../../../lib/games/puzzle/editor/painting/shapes.ts";
import {
  emptyBoard,
  transformed,
  type TransformName,
} from "../../../../lib/games/puzzle/editor/painting/transforms.ts";
import { warningsOf } from "../../../../lib/games/puzzle/editor/checking/warnings.ts";
import { CELL_COUNT } from "../../../../lib/games/puzzle/rules/board.ts";
import { playKeys } from "../../../../lib/games/puzzle/rules/engine.ts";
import { GROUND, pieceOfLetter, usualCode } from "../../../../lib/games/puzzle/rules/pieces.ts";
import { Position } from "../../../../lib/games/puzzle/rules/position.ts";
import { anyLevel } from "../formats/samples.ts";
import { at, cellsOf } from "../rules/scene.ts";
import { corner } from "./author.ts";

function paint(tool: Tool, letter: string, from: string, to: string, cells = emptyBoard()) {
  return {
    cells: painted(cells, { tool, piece: pieceOfLetter(letter)!, from: at(from), to: at(to) }),
  };
}

function after(cells: Uint8Array, ...names: TransformName[]): Uint8Array {
  return names.reduce(transformed, cells);
}

function warnings(cells: Uint8Array): string[] {
  return warningsOf(cells).map(({ text }) => text);
}

Deno.test("painted draws lines, frames and boxes from either corner", () => {
  assertEquals(corner(paint("line", "#", "A1", "C3"), 4, 3), "#... .#.. ..#.");
  assertEquals(corner(paint("line", "#", "D2", "A1"), 4, 2), "##.. ..##");
  assertEquals(corner(paint("frame", "~", "D3", "A1"), 5, 4), "~~~~. ~..~. ~~~~. .....");
  assertEquals(corner(paint("box", "=", "B3", "C2"), 4, 4), ".... .==. .==. ....");
});

Deno.test("painted fills up to a wall, and does not leak through its corners", () => {
  assertEquals(corner(paint("fill", "~", "A1", "A1", cellsOf("..#. .#..")), 4, 2), "~~#. ~#..");
});

Deno.test("painted moves the one tank, whatever the tool", () => {
  assertEquals(corner(paint("box", "T", "A1", "C1", cellsOf("T...T")), 5), "..T..");
});

Deno.test("transformed gives the board back after a full turn, mirror or round of shifts", async () => {
  await fc.assert(
    fc.property(anyLevel, ({ cells }) => {
      assertEquals(after(cells, "rotate-right", "rotate-left"), cells);
      assertEquals(after(cells, "mirror-across", "mirror-across"), cells);
      assertEquals(after(cells, "shift-up", "shift-left", "shift-down", "shift-right"), cells);
      assertEquals(
        after(cells, "mirror-across", "mirror-down"),
        after(cells, "rotate-right", "rotate-right"),
      );
    }),
    { seed: 1, numRuns: 30 },
  );
});

Deno.test("transformed shifts round the edges", () => {
  const cells = after(cellsOf("F"), "shift-left", "shift-up");
  assertEquals(cells[at("P16")], pieceOfLetter("F"));
});

Deno.test("transformed turns the pieces, so that the same route, turned, still wins", () => {
  // The laser goes round two mirrors into the anti-tank's muzzle; then a conveyor leads home.
  const cells = cellsOf("c..Z T#.^ .%%% ddF#");
  const cases: [TransformName, string][] = [
    ["mirror-across", "ULDR"],
    ["mirror-down", "DRUL"],
    ["rotate-right", "RDLU"],
    ["rotate-left", "LURD"],
  ];
  for (const [name, [up, , down]] of cases) {
    const position = Position.of({ cells: after(cells, name) });
    position.facing = "URDL".indexOf(up!) as 0 | 1 | 2 | 3;
    playKeys(position, `F${down}${down}${down}`);
    const wrecks = Array.from(cells.keys()).filter((cell) => position.isWreck(cell));
    assertEquals([name, position.outcome, wrecks.length], [name, "won", 1]);
  }
});

Deno.test("the palette holds every piece once, and Tab goes round all of it", () => {
  const usual = new Set(Array.from({ length: CELL_COUNT }, (_, code) => usualCode(code)));
  const visited = [GROUND];
  while (visited.length < usual.size) visited.push(pieceAfter(visited.at(-1)!, 1));
  assertEquals(new Set(visited), usual);
  assertEquals(pieceAfter(GROUND, -1), visited.at(-1));
  assertEquals(new Set(visited.map(pieceName)).size, usual.size);
  assertEquals(new Set(FAMILIES.map(({ key }) => key)).size, FAMILIES.length);
});

Deno.test("turned goes clockwise, and takes an odd code for the tunnel that it plays as", () => {
  const name = (letter: string): string => pieceName(turned(pieceOfLetter(letter)!));
  assertEquals(["<", "q", "7"].map(name), ["Anti-tank up", "Mirror up-right", "Tunnel 0"]);
  assertEquals(pieceName(turned(99)), "Tunnel 2");
});

Deno.test("warningsOf names a missing flag, a lone tunnel and a wrong number of tanks", () => {
  assertEquals(warnings(cellsOf("T11F")), []);
  assertEquals(warnings(cellsOf("T113")), ["There is no flag", "Tunnel 3 at D1 has no partner"]);
  assertEquals(warnings(cellsOf("F")), ["No tank is placed, so it starts at H16"]);
  assertEquals(warnings(cellsOf("TTF")), ["Of 2 tanks, only the one at B1 counts"]);
});
