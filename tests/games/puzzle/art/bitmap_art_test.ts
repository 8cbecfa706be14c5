import { assert, assertEquals } from "@std/assert";
import { placeTiles } from "../../../../lib/board/bitmap/bitmap_art.ts";
import { bitmapArt } from "../../../../lib/games/puzzle/art/bitmap_art.ts";
import { figure, figureOfPiece } from "../../../../lib/games/puzzle/art/figures.ts";
import { filmOf } from "../../../../lib/games/puzzle/art/film.ts";
import { bareTile, type Tile, tileOfPiece } from "../../../../lib/games/puzzle/art/tile.ts";
import { pieceOfLetter } from "../../../../lib/games/puzzle/rules/pieces.ts";
import { playTurn } from "../../../../lib/games/puzzle/turn.ts";
import { flatten } from "../../../../lib/terminal/graphics/image.ts";
import { differences } from "../../../support/pixels.ts";
import { play } from "../rules/scene.ts";

/** In shades of grey, so that two which differ in hue alone come out alike. */
function greyed(tile: Tile, side: number) {
  const area = { x: 0, y: 0, width: side, height: side };
  const image = flatten(
    placeTiles(bitmapArt(), { origin: area, columns: 1, tile: area }, [tile]),
    area,
  );
  const { rgba } = image;
  for (let i = 0; i < rgba.length; i += 4) {
    assertEquals(rgba[i + 3], 255);
    rgba.fill((rgba[i]! + rgba[i + 1]! + rgba[i + 2]!) / 3, i, i + 3);
  }
  return image;
}

function assertAllDiffer(tiles: Tile[], side: number): void {
  const images = tiles.map((tile) => greyed(tile, side));
  images.forEach((a, i) =>
    images.slice(0, i).forEach((b, j) => assert(differences(a, b, 0, 0, 24) >= 4, `${i} and ${j}`))
  );
}

Deno.test("the bitmap art tells every piece and facing apart without colour, however small", () => {
  const tiles = [
    ...[...".F~#B%^>v<qeczwdsa*QECZ=-01234567"].map((each) => tileOfPiece(pieceOfLetter(each)!)),
    ...[0, 1, 2, 3].map((heading) => ({ ...bareTile(), tank: figure("tank", heading) })),
    ...[figure("deadTank"), figure("victor")].map((tank) => ({ ...bareTile(), tank })),
    { ...bareTile(), object: figure("wreck") },
    bareTile(figure("bridge")),
  ];
  for (const side of [16, 25, 32]) assertAllDiffer(tiles, side);
});

Deno.test("the bitmap art shows what lies under an object", () => {
  for (const object of [figure("block"), figure("antiTank"), figure("mirror")]) {
    const terrains = [...".F=-wdsa01234567"].map((each) => figureOfPiece(pieceOfLetter(each)!));
    assertAllDiffer(terrains.map((terrain) => ({ ...bareTile(terrain), object })), 32);
  }
});

function glidesOf(board: string, letter: string, glides = true): string[] {
  return [...filmOf(playTurn(play(board), letter), { tickMs: 20, glides })].flatMap((shot) =>
    shot.picture.glides?.map(({ from, to, progress }) => `${from.y}>${to.y} ${progress}`) ?? []
  );
}

Deno.test("filmOf glides a step, a slide and a pushed block, but no turn or tunnel", () => {
  assertEquals(glidesOf(". T", "U"), ["1>0 0.3", "1>0 0.6", "1>0 0.85"]);
  assertEquals(glidesOf(". = = T", "U").slice(0, 3), ["3>1 0.5", "3>1 1", "1>0 0.3"]);
  assertEquals(glidesOf(". B T", "F"), ["1>0 0.5", "1>0 1"]);
  assertEquals([glidesOf(". T", "R"), glidesOf("0..0 T", "U"), glidesOf(". T", "U", false)], [
    [],
    [],
    [],
  ]);
});
