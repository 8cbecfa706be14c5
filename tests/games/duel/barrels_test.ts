import { assertEquals, assertThrows } from "@std/assert";
import { InputError } from "../../../lib/core/input_error.ts";
import { parseMap } from "../../../lib/games/duel/classic/cli/map_file.ts";
import { act } from "../../../lib/games/duel/classic/rules/duel.ts";
import { inside } from "./boards.ts";

function mapOf(...lines: string[]) {
  return parseMap(lines.join("\n"), "a.txt");
}

Deno.test("parseMap reads commas, and a line of row,column as a barrel", () => {
  const duel = mapOf("5,7", "1, 1, r", "3,5,u", " 2 ,3 ", "3,1,f,", "1 4 b");
  assertEquals(inside(duel), [">..\\.", "..B..", "/...^"]);
});

Deno.test("parseMap refuses a barrel on anything, and says how one is written", () => {
  const refusals = {
    "1,1": `line 4: the barrel at "1 1" is on the same cell as the player's tank`,
    "2,2\n2,2": 'line 5: the barrel at "2 2" is on the same cell as another barrel',
    "2,2\n2 2 f": 'line 5: the mirror at "2 2" is on the same cell as a barrel',
    "0,2": 'line 4: barrel_row "0" is on the border',
    "2 2": 'but found 2 values in "2 2" (a barrel is row,col)',
  };
  for (const [lines, message] of Object.entries(refusals)) {
    assertThrows(() => mapOf("5,5", "1,1,r", "3,3,l", lines), InputError, message);
  }
});

Deno.test("a barrel blocks a tank until a laser sets it off", () => {
  const duel = mapOf("5,9", "1,1,r", "3,7,d", "1,2");
  assertEquals(act(duel, "right"), { duel });
  const after = act(mapOf("5,9", "1,1,r", "3,7,d", "1,3", "2,4", "1,6"), "fire").duel;
  assertEquals(inside(after), [">....B.", ".......", "......v"]);
});

Deno.test("a blast destroys any tank beside it, and the player loses if both go", () => {
  const won = act(mapOf("5,8", "1,1,r", "3,5,d", "1,3", "2,4"), "fire").duel;
  assertEquals([won.destroyed, inside(won)], ["enemy", [">.....", "......", "....X."]]);
  const lost = act(mapOf("5,5", "1,1,r", "2,3,d", "1,2"), "fire").duel;
  assertEquals([lost.destroyed, inside(lost)], ["player", ["X..", "..X", "..."]]);
});

Deno.test("the enemy sees through a barrel, and can blow itself up", () => {
  assertEquals(act(mapOf("5,7", "1,1,d", "2,5,l", "2,4"), "down").duel.destroyed, "enemy");
  assertThrows(() => mapOf("5,7", "1,1,d", "1,5,l", "1,2"), InputError, "line of fire");
});
