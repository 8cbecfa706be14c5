import { assert, assertEquals, assertMatch, assertStringIncludes } from "@std/assert";
import type { Size } from "../../../lib/core/grid.ts";
import { layOut, minimumSize } from "../../../lib/games/twos/view/layout.ts";
import { largeNumeral, smallNumeral } from "../../../lib/games/twos/view/numerals.ts";
import type { Look } from "../../../lib/terminal/style.ts";
import { BARE, FULL_COLOR } from "../../support/scenes.ts";
import { testInHome, type TwosDriver } from "./play.ts";

const VALUES = Array.from({ length: 17 }, (_, index) => 2 << index);
const USUAL: Size = { width: 80, height: 24 };

function rowsOf(play: TwosDriver, look: Look, size = USUAL): string[] {
  return Object.assign(play, { look, size }).rows();
}

Deno.test("layOut keeps everything inside any window that is large enough", () => {
  for (let size = 3; size <= 8; size++) {
    const least = minimumSize(size);
    assert(least.width <= USUAL.width && least.height <= USUAL.height);
    for (let width = least.width; width < 220; width++) {
      for (let height = least.height; height < 70; height++) {
        for (const look of [FULL_COLOR, BARE]) {
          const { board, panel, footer } = layOut({ width, height }, look, size, "auto");
          const last = panel ?? board;
          const fits = board.x >= 0 && board.y >= (panel ? 0 : 1) && last.x + last.width <= width &&
            board.y + board.height <= footer && footer + 2 <= height;
          assert(fits, `size ${size} in ${width} x ${height}`);
        }
      }
    }
  }
});

Deno.test("largeNumeral draws a number in the middle of a tile, if it fits", () => {
  assertEquals(largeNumeral(64, { width: 11, height: 4 }), [
    "  ▄▄▄ ▄ ▄  ",
    "  █▄▄ █▄█  ",
    "  █▄█   █  ",
    "           ",
  ]);
  assertEquals(largeNumeral(2, { width: 7, height: 2 }), undefined);
});

Deno.test("largeNumeral leaves a margin, and keeps the digits apart, in any tile", () => {
  for (let height = 2; height < 12; height++) {
    for (let width = 6; width < 28; width++) {
      for (const value of VALUES) {
        const rows = largeNumeral(value, { width, height });
        if (!rows) continue;
        // A # for each half of a column that has ink in it.
        const ink = Array.from({ length: 2 * width }, (_, x) => {
          const inked = x % 2 === 0 ? /[^ ▝▗▐]/ : /[^ ▘▖▌]/;
          return rows.some((row) => inked.test(row[x >> 1]!)) ? "#" : " ";
        }).join("");
        assertMatch(ink, new RegExp(`^ +(#+ +){${String(value).length}}$`));
      }
    }
  }
});

Deno.test("largeNumeral has as much of its tile above it as below, at any size", () => {
  for (let height = 3; height < 12; height++) {
    for (const value of VALUES) {
      const rows = largeNumeral(value, { width: 2 * height + 3, height });
      if (!rows) continue;
      // A # for each half of a row that has ink in it. The tile begins half a row higher.
      const halves = rows.flatMap((row) => [/[^ ▖▗▄]/, /[^ ▘▝▀]/].map((ink) => ink.test(row)));
      const ink = ` ${halves.map((isInked) => isInked ? "#" : " ").join("")}`;
      assertMatch(ink, /^( +)#+\1$/, `${value} in ${height} rows`);
    }
  }
});

Deno.test("smallNumeral shortens only what a tile cannot hold", () => {
  assertEquals([131072, 1048576, 2 ** 31].map((value) => smallNumeral(value, 6)), [
    "131072",
    "1M",
    "2G",
  ]);
});

testInHome("the screen shows every value, the score and the keys in bare ASCII", (home) => {
  const values = [0, 4, 8, 12].map((start) => VALUES.slice(start + 1, start + 5));
  const text = rowsOf(home.openAt(values), BARE).join("\n");
  for (const part of [...values.flat(), "SCORE", "Game over", "n new game", "Esc leave"]) {
    assertStringIncludes(text, ` ${part}`);
  }
  assertMatch(text, /^[\n -~]*$/);
});

testInHome("a small window has the score above the board", (home) => {
  const rows = rowsOf(home.open(), FULL_COLOR, minimumSize(4));
  assertMatch(rows.join("\n"), /Score 0 · Best 0/);
  assertMatch(rows.at(-1)!, /\? help {2}Esc leave/);
});

testInHome("a tile passes through the places between its start and its end", (home) => {
  const play = home.openAt([[512, 0, 0, 0], [0, 0, 0, 0], [0, 0, 0, 0], [0, 0, 0, 0]]);
  function column(rows: string[]): number {
    return Math.max(...rows.map((row) => row.indexOf("512")));
  }
  const columns = [rowsOf(play, BARE), ...play.run("right").frames().map((frame) => frame.rows())]
    .map(column);
  assert(columns.every((x, index) => index === 0 || x > columns[index - 1]!), String(columns));
  assertEquals(columns.at(-1), column(play.rows()));
});

testInHome("a hint marks its edge of the board until the next command", async (home) => {
  const play = home.openAt([[2, 4, 8, 16], [0, 0, 0, 0], [0, 0, 0, 0], [0, 0, 0, 0]]);
  assertEquals((await play.type("iy").runJob()).reply.text, ["Hint: move down."]);
  assertStringIncludes(rowsOf(play, FULL_COLOR).join(), "▼");
  play.run("down");
  assert(!rowsOf(play, FULL_COLOR).join().includes("▼"));
});
