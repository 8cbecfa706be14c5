import { assertEquals, assertMatch, assertThrows } from "@std/assert";
import { withAdvice } from "../../../lib/cli/advice.ts";
import { InputError } from "../../../lib/core/input_error.ts";
import { parseMap, readMap } from "../../../lib/games/duel/classic/cli/map_file.ts";
import { scratchFolder } from "../../support/program.ts";
import { duelOf, EXAMPLE, inside, MIRROR_MAP } from "./boards.ts";

Deno.test("parseDuelArguments takes rows before columns, with the border in the size", () => {
  assertEquals(duelOf(EXAMPLE), {
    height: 10,
    width: 20,
    player: { y: 1, x: 1, facing: "left" },
    enemy: { y: 5, x: 10, facing: "up" },
    mirrors: [],
  });
  assertEquals(inside(duelOf("5 5 3 3 E 1 1 S")), ["v..", "...", "..>"]);
  assertEquals(duelOf("25 25 23 23 n 1 1 w").player.x, 23);
});

Deno.test("parseDuelArguments names the argument, the value and what is allowed", () => {
  const refusals = {
    "10 20 1 1 w 5 10": "takes 8 arguments, as in 10 20 1 1 w 5 10 n, but got 7",
    "10 20 1 1 w 5 10 n n": "but got 9",
    "4 20 1 1 w 5 10 n": 'row_size "4" is out of range: use a whole number from 5 to 25',
    "10 26 1 1 w 5 10 n": 'col_size "26" is out of range',
    "1e1 20 1 1 w 5 10 n": 'row_size "1e1" is not a whole number from 5 to 25',
    "10 20 -1 1 w 5 10 n": 'player_row "-1" is out of range: use a whole number from 1 to 8',
    "10 20 1 0 w 5 10 n": 'player_col "0" is on the border: use a whole number from 1 to 18',
    "10 20 1 1 u 5 10 n": 'player_direction "u" is not allowed: use n, s, e or w',
    "10 20 1 1 w 9 10 n": 'enemy_row "9" is on the border',
    "10 20 1 1 w 5 5.5 n": 'enemy_col "5.5" is not',
    "10 20 1 1 w 5 10 constructor": 'enemy_direction "constructor" is not allowed',
    "10 20 1 1 w 1 1 n": "are the player's cell",
    "10 20 1 10 w 5 10 n": "in the enemy's line of fire",
  };
  for (const [words, message] of Object.entries(refusals)) {
    assertThrows(() => duelOf(words), InputError, message);
  }
});

Deno.test("parseMap reads tanks and both kinds of mirror", () => {
  assertEquals(inside(readMap(MIRROR_MAP)), [
    ">......\\..",
    "..........",
    "../.......",
    "..........",
    ".......\\.^",
  ]);
});

Deno.test("parseMap reads an untidy file like a clean one", () => {
  assertEquals(readMap(MIRROR_MAP.replace(".txt", "_untidy.txt")), readMap(MIRROR_MAP));
});

Deno.test("parseMap allows a start on the enemy's line behind a mirror", () => {
  assertEquals(inside(parseMap("5 5\n1 1 d\n1 3 l\n1 2 f", "map"))[0], "v/<");
});

Deno.test("parseMap names the file, the line and the cause", () => {
  const refusals = {
    "": "line 1: expected row_size col_size, but the file ends",
    "5 99": 'line 1: col_size "99" is out of range',
    "5 5\n\n1 1": "line 3: expected player_row player_col player_direction, but found 2 values",
    "5 5\n1 1 r\n": "line 3: expected enemy_row enemy_col enemy_direction, but the file ends",
    "5 5\n1 1 r\n1 1 l": "line 3: enemy_row and enemy_col",
    "5 5\n1 1 r\n1 3 l": "line 2: player_row and player_col",
    "5 5\n1 1 r\n3 3 l\n4 2 f": 'line 4: mirror_row "4" is on the border',
    "5 5\n1 1 r\n3 3 l\n2 2 \x1b": 'line 4: mirror_direction "?" is not allowed: use f or b',
    "5 5\n1 1 r\n3 3 l\n3 3 f": `line 4: the mirror at "3 3" is on the same cell as the enemy's`,
    "5 5\n1 1 r\n3 3 l\n2 2 f\n2 2 b": 'line 5: the mirror at "2 2" is on the same cell as another',
  };
  for (const [text, message] of Object.entries(refusals)) {
    assertThrows(() => parseMap(text, "a.txt"), InputError, `Cannot use map "a.txt", ${message}`);
  }
});

Deno.test("readMap calls no other file a map, and quotes nothing from it", async () => {
  const folder = scratchFolder();
  const refusal = async (name: string, text: string) => {
    Deno.writeTextFileSync(`${folder}/${name}`, text);
    const error = assertThrows(() => readMap(`${folder}/${name}`), InputError);
    return (await withAdvice(error)).split('": ')[1];
  };
  const others = [
    ["Updates.zip", "PK\x03\x04\0secret", "it is an archive"],
    ["Game.BMP", "BM\0secret".repeat(20_000), "it is a picture"],
    ["Tutor.lvl", "\0secret", "it is a pack"],
    ["LaserTank.exe", "1 2\0secret", "it is no file of these games"],
    ["notes.txt", "secret\n".repeat(20_000), "it is no file of these games"],
    ["pack.ltp.txt", "[level]\nname: secret", "it is no file of these games"],
    ["empty.txt", "", "the file is empty"],
  ] as const;
  for (const [name, text, cause] of others) {
    assertMatch((await refusal(name, text))!, new RegExp(`^${cause}(?!.*(map|secret))`));
  }
  assertMatch((await refusal("long.txt", "5 5\n".repeat(20_000)))!, /limit of 64 KB for a map/);
  Deno.writeTextFileSync(`${folder}/slip.txt`, "My map\nten 20\n1 1 r\n3 3 l");
  assertThrows(() => readMap(`${folder}/slip.txt`), InputError, "line 1: row_size");
});
