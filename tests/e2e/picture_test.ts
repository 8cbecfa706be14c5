import { assert, assertEquals, assertStringIncludes } from "@std/assert";
import omggif from "omggif";
import { levelPng } from "../games/puzzle/art/level_png.ts";
import { skinFile } from "../games/puzzle/art/skins.ts";
import { levelOf, packFile } from "../games/puzzle/play/table.ts";
import { colorAt, differences, readPng } from "../support/pixels.ts";
import { runProgram, scratchFolder } from "../support/program.ts";

const START = levelOf("Start", [".~", "%", "T^F"]);
const END = levelOf("End", ["T~", ".", ".^F"]);

Deno.test("picture draws a level as a PNG, in our art or a skin's", async () => {
  const [cwd, pack] = [scratchFolder(), packFile([END, START])];
  await runProgram(["picture", pack, "ours.png", "--level", "2"], { cwd });
  const ours = readPng(Deno.readFileSync(`${cwd}/ours.png`));
  assertEquals([ours.width, ours.height], [512, 512]);
  assertEquals(differences(ours, readPng(levelPng(START))), 0);
  const [red, , blue] = colorAt(ours, 34 + 10, 28);
  assert(blue! > 2 * red!, "water is blue");

  const { stderr } = await runProgram(["picture", pack, "skin.png", "--skin", skinFile()], { cwd });
  assertStringIncludes(stderr, "with art by Zoë?[2J");
  assertEquals(colorAt(readPng(Deno.readFileSync(`${cwd}/skin.png`)), 5, 20), [2, 0, 0, 255]);
});

Deno.test("picture films a solution, from the first position to the last", async () => {
  const cwd = scratchFolder();
  Deno.writeTextFileSync(`${cwd}/keys.moves`, "1 FUU\n");
  await runProgram(["picture", packFile([START]), "a.gif", "--solution", "keys.moves"], { cwd });
  const gif = new omggif.GifReader(Deno.readFileSync(`${cwd}/a.gif`));
  const shown = { width: gif.width, height: gif.height, rgba: new Uint8Array(512 * 512 * 4) };
  assert(gif.numFrames() > 8);
  gif.decodeAndBlitFrameRGBA(0, shown.rgba);
  assertEquals(differences(shown, readPng(levelPng(START)), 0, 0, 24), 0);
  for (let i = 1; i < gif.numFrames(); i++) gif.decodeAndBlitFrameRGBA(i, shown.rgba);
  assertEquals(differences(shown, readPng(levelPng(END)), 0, 0, 24), 0);
});

Deno.test("picture shows any moment, and frames it", async () => {
  const [cwd, pack] = [scratchFolder(), packFile([START])];
  Deno.writeTextFileSync(`${cwd}/keys.moves`, "1 FUUR\n");
  async function picture(words: string): Promise<Uint8Array> {
    await runProgram(["picture", pack, "--solution", "keys.moves", ...words.split(" ")], { cwd });
    return Deno.readFileSync(`${cwd}/${words.split(" ")[0]}`);
  }
  const board = readPng(levelPng(END));
  assertEquals(differences(readPng(await picture("a.png --keys 2-3")), board), 0);
  const framed = readPng(await picture("b.png --keys 3 --framed"));
  assertEquals([framed.width, framed.height, differences(framed, board, 32, 84)], [576, 632, 0]);

  const gif = new omggif.GifReader(await picture("c.gif --keys 4- --framed"));
  const shown = { width: gif.width, height: gif.height, rgba: new Uint8Array(576 * 632 * 4) };
  gif.decodeAndBlitFrameRGBA(0, shown.rgba);
  assertEquals(differences(shown, framed, 0, 0, 24), 0);
});

Deno.test("picture refuses what it cannot do, and writes nothing", async () => {
  const cwd = scratchFolder();
  Deno.writeTextFileSync(`${cwd}/kept.png`, "mine");
  Deno.writeTextFileSync(`${cwd}/keys.moves`, "1 U\n");
  const cases = {
    "a.jpg": "a picture is a .png or a .gif",
    "a.gif": "give --solution",
    "a.png --keys 3": "give --solution",
    "a.png --solution keys.moves --keys 2": "the solution has 1 key",
    "a.gif --solution keys.moves --keys x": "such as 20-35",
    "a.gif --solution keys.moves --keys 0-1": "counted from 1",
    "a.gif --solution keys.moves --level 2": "has no solution for it",
    "a.png --level 999": "level 999",
    "a.png --skin keys.moves": "too short for a skin",
    "kept.png": "--force",
  };
  for (const [words, cause] of Object.entries(cases)) {
    const { code, stderr } = await runProgram(["picture", "builtin", ...words.split(" ")], { cwd });
    assertStringIncludes(stderr, cause);
    assertEquals(code, 2);
  }
  assertEquals([...Deno.readDirSync(cwd)].length, 2);
  assertEquals(Deno.readTextFileSync(`${cwd}/kept.png`), "mine");
});
