import { assert, assertEquals, assertThrows } from "@std/assert";
import * as fc from "fast-check";
import { InputError } from "../../../../lib/core/input_error.ts";
import { parseSkin, readSkin } from "../../../../lib/games/puzzle/art/skin_file.ts";
import { bitmapArt } from "../../../../lib/games/puzzle/art/bitmap_art.ts";
import {
  positionAfter,
  positionPng,
  writeSnapshot,
} from "../../../../lib/games/puzzle/art/picture_files.ts";
import { tileOfPiece } from "../../../../lib/games/puzzle/art/tile.ts";
import { playKeys } from "../../../../lib/games/puzzle/rules/engine.ts";
import { pieceOfLetter } from "../../../../lib/games/puzzle/rules/pieces.ts";
import { Position } from "../../../../lib/games/puzzle/rules/position.ts";
import { scratchFolder } from "../../../support/program.ts";
import { levelPng } from "./level_png.ts";
import { colorAt, readPng } from "../../../support/pixels.ts";
import { sharedDataPath, testWithSharedData } from "../../../support/shared_data.ts";
import { levelOf } from "../play/table.ts";
import { bmpOf, MASK, skinBytes, skinFile, SPRITES } from "./skins.ts";

function redsOf(rows: string[], y: number): number[] {
  const picture = readPng(levelPng(levelOf("", rows), parseSkin(skinBytes())));
  return [...rows[0]!].map((_, column) => colorAt(picture, column * 32 + 5, y)[0]!);
}

Deno.test("a skin's sprites go to the pieces that the original gives them to", () => {
  assertEquals(redsOf([".TF~#B%*=-0"], 20), [1, 2, 6, 9, 13, 14, 15, 45, 56, 57, 55]);
  assertEquals(redsOf(["^>v<wdsaT"], 20), [16, 36, 39, 42, 24, 27, 30, 33, 2]);
  assertEquals(redsOf(["qeczQECZT"], 20), [20, 21, 22, 23, 47, 48, 49, 50, 2]);
});

Deno.test("only some sprites use the mask, which gives the floor or a tunnel's colour", () => {
  assertEquals(redsOf(["TB^q%Q*01"], 5), [1, 1, 1, 1, 0, 0, 0, 255, 0]);
  assertEquals(redsOf(["TB^q"], 0), [1 | 2, 1 | 14, 1 | 16, 1 | 20]);
});

Deno.test("a wreck faces as its anti-tank did, which is no part of the position", () => {
  // Each shot goes by way of a mirror, since the tank would not live to fire in the line of sight.
  const cases = [
    [["T.z", "..^"], 2, 1, 54],
    [["..v", "T.q"], 2, 0, 12],
    [["T.z", ".>q"], 1, 1, 52],
    [["T.z", "..e<"], 3, 1, 53],
  ] as const;
  for (const [rows, x, y, sprite] of cases) {
    const level = levelOf("", [...rows]);
    const position = positionAfter(level, "RF").clone();
    const picture = readPng(positionPng(position, { skin: parseSkin(skinBytes()) }));
    assertEquals(colorAt(picture, x * 32 + 5, y * 32 + 20)[0], sprite);
    const unnoted = Position.of(level);
    playKeys(unnoted, "RF");
    assertEquals(position.bytes, unnoted.bytes);
  }
});

Deno.test("a wreck keeps its heading when it is moved", () => {
  const position = positionAfter(levelOf("", ["T.z", "..e<"]), "RF");
  const moved = position.clone();
  moved.setObject(40, moved.liftObject(19));
  assertEquals([moved.wreckHeading(40), position.wreckHeading(40)], [3, 0]);
});

Deno.test("water, flags, conveyors and anti-tanks have three frames, unless those are alike", () => {
  const skin = parseSkin(skinBytes());
  const still = parseSkin(skinBytes(bmpOf(() => 0x808080)));
  for (const letter of "~Fd>.#BT") {
    const tile = tileOfPiece(pieceOfLetter(letter)!);
    const frames = [0, 1, 2, 3].map((beat) => {
      const { floor, piece = [] } = bitmapArt(skin, beat).layersOf(tile);
      return [...floor, ...piece].map(({ image }) => image!.id).join();
    });
    const moves = "~Fd>".includes(letter);
    assertEquals([new Set(frames).size, bitmapArt(skin).moves!(tile)], [moves ? 3 : 1, moves]);
    assert(!bitmapArt(still).moves!(tile) && !bitmapArt().moves);
  }
});

Deno.test("a snapshot replaces no other picture, and the same one is written once", () => {
  const folder = scratchFolder();
  const level = levelOf("猫 Zoë", ["T..F"]);
  const subject = { level, place: { pack: "Tutor", number: 7 } };
  const names = ["", "", "RR", ""].map((keys) =>
    writeSnapshot(folder, subject, positionAfter(level, keys))
  );
  assertEquals(names.join(" "), "Tutor_0007.png Tutor_0007.png Tutor_0007_2.png Tutor_0007.png");
});

Deno.test("readSkin names what is wrong with a file", () => {
  const whole = skinBytes();
  const cases: [Uint8Array, string][] = [
    [new Uint8Array(), "too short for a skin"],
    [SPRITES, "not a LaserTank skin"],
    [whole.subarray(0, 5000), "cut off before its mask"],
    [whole.subarray(0, whole.length - 100), "its mask is cut off"],
    [skinBytes(SPRITES.slice(0, 30)), "its picture is cut off"],
    [skinBytes(new Uint8Array(99)), "its picture is not a BMP"],
    [skinBytes(SPRITES, bmpOf(() => 0, 160)), "its mask is 160 x 192 pixels"],
    [new Uint8Array(34_000_000), "limit of 32 MB for a skin"],
  ];
  for (const [bytes, cause] of cases) {
    assertThrows(() => readSkin(skinFile(bytes)), InputError, cause);
  }
});

Deno.test("readSkin takes the top left of a larger sheet, as the original does", () => {
  const sheet = (width?: number, height?: number) =>
    bmpOf((number, x, y) => number << 16 | x << 8 | y, width, height);
  const large = readSkin(skinFile(skinBytes(sheet(800, 600), sheet(360, 220))));
  const exact = parseSkin(skinBytes(sheet(), sheet()));
  assertEquals([large.sprites.rgba, large.mask.rgba], [exact.sprites.rgba, exact.mask.rgba]);
});

Deno.test("parseSkin reads a damaged header or refuses it, and never crashes", async () => {
  const at = fc.integer({ min: 320, max: 378 });
  const property = fc.property(at, fc.nat(255), (index, value) => {
    try {
      assertEquals(parseSkin(skinBytes(SPRITES, MASK).with(index, value)).name, "Flat");
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
    }
  });
  await fc.assert(property, { seed: 1, numRuns: 40 });
});

testWithSharedData("readSkin reads the community's skins", () => {
  const authors = ["Eye_Saver+Grid", "Lasertank_Comix"]
    .map((name) => readSkin(sharedDataPath(`puzzle/skins/${name}.ltg`)).author);
  assertEquals(authors, ["Donald Drouin", "Gerr W"]);
});
