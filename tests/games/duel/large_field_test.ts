import { assert, assertEquals, assertNotEquals, assertStringIncludes } from "@std/assert";
import { definition as classic } from "../../../lib/games/duel/classic/mod.ts";
import { DuelRounds } from "../../../lib/games/duel/classic/rounds.ts";
import { deadlyCells } from "../../../lib/games/duel/classic/rules/line_of_fire.ts";
import { quickestWin, randomDuel } from "../../../lib/games/duel/classic/rules/random_map.ts";
import type { Screen } from "../../../lib/terminal/screen.ts";
import {
  BARE,
  cellOf,
  Driver,
  FULL_COLOR,
  onScreen,
  runScript,
  testContext,
  type TestSetup,
} from "../../support/scenes.ts";
import { drawn, EXAMPLE, EXAMPLE_SCREEN } from "./boards.ts";

async function loaded(words = EXAMPLE, setup: TestSetup = {}): Promise<Driver> {
  return (await onScreen(classic, words, setup)).runJob();
}

function left(screen: Screen, width = 21): string[] {
  return screen.region({ ...screen, x: 0, y: 0, width }).rows();
}

/** What the window shows, by the brief's prompt and the large field's coordinates. */
function viewOf(game: Driver): string {
  const [hasLetters, hasField] = [/action:/, /A +B +C/].map((sign) => sign.test(game.text()));
  return hasField ? hasLetters ? "both" : "field" : "letters";
}

Deno.test("the brief's screen comes first, and stays as it is when the large field joins it", async () => {
  for (const size of [{ width: 80, height: 24 }, { width: 200, height: 60 }]) {
    const game = await onScreen(classic, EXAMPLE);
    game.size = size;
    const first = game.type("x").screen();
    assertEquals([viewOf(game), left(first).slice(0, 16)], ["letters", EXAMPLE_SCREEN]);
    const second = (await game.runJob()).screen();
    assertEquals([viewOf(game), left(second)], ["both", left(first)]);
    assertEquals(second.picture.cursor, first.picture.cursor);
    assertEquals([game.session.job, game.session.tickMs], [undefined, undefined]);
  }
});

Deno.test("the large field grows with the window, and fills it in pixels", async () => {
  const game = await loaded();
  const pitches = [62, 80, 100, 140, 180].map((width) => {
    game.size = { width, height: 50 };
    return /A +/.exec(game.text())![0].length;
  });
  assertEquals(pitches, [2, 3, 4, 6, 8]);
  const cell = { width: 10, height: 20 };
  game.size = { width: 90, height: 24 };
  game.look = {
    ...FULL_COLOR,
    graphics: { protocol: "sixel", cell, colors: 256, hasPixelMouse: false },
  };
  assertEquals(game.screen().picture.bitmaps.map(({ area }) => area.width), [67]);
});

Deno.test("v gives the window to the field, the letters and both, and is remembered", async () => {
  const { home } = testContext();
  const game = await loaded(EXAMPLE, { home });
  assertEquals([..."vvvv"].map((key) => viewOf(game.type(key))), [
    "field",
    "letters",
    "both",
    "field",
  ]);
  assertStringIncludes(game.rows().at(-1)!, "w a s d turn or drive  f fire  v view");
  assertEquals(viewOf(await loaded(EXAMPLE, { home })), "field");
});

Deno.test("v passes over a view that has no room, and says so if the field has none", async () => {
  const game = await loaded("20 25 1 1 s 5 5 e");
  assertEquals([viewOf(game), viewOf(game.type("v")), viewOf(game.type("v"))], [
    "letters",
    "field",
    "letters",
  ]);
  game.size = { width: 120, height: 40 };
  assertEquals(viewOf(game), "both");
  game.size = { width: 80, height: 15 };
  assertEquals(game.type("v").notice?.text, "The large field needs a larger window");
});

Deno.test("in ASCII and in plain mode there is only the brief's screen, and no v", async () => {
  const refusal = 'Unknown key "v": use w, a, s, d or f';
  const game = (await loaded(EXAMPLE, { look: BARE })).type("v");
  assertEquals(game.rows().slice(0, 17), [...EXAMPLE_SCREEN, refusal]);
  assert(!game.type("?").text().includes("large field"));
  const { output, errors } = await runScript(classic, EXAMPLE, ["v", "?", "sssssdf"]);
  assertEquals([errors, /large field|arena/.test(output.join())], [[refusal], false]);
});

Deno.test("the line of fire is marked where the shot would destroy, and no farther", async () => {
  assertEquals((await loaded()).text().match(/╳/g)?.length, 4);
  const cells = (row: string) =>
    deadlyCells(drawn([row, "P....."], "up", "right")).map(({ x }) => x);
  assertEquals([cells("E....."), cells("E../..")], [[2, 3, 4, 5, 6], [2, 3]]);
});

Deno.test("the large laser changes colour at every cell", async () => {
  const heads = (await loaded()).type("vsf").frames().map((screen) => {
    const y = screen.rows().findLastIndex((row) => row[6] === "▐");
    return { y, color: cellOf(screen, 6, y).fg };
  });
  assertEquals(heads.map(({ y }) => y), [5, 7, 9, 11, 13, 15, 17]);
  heads.forEach(({ color }, age) => assertNotEquals(color, heads[age - 1]?.color));
});

Deno.test("the wreck is seen large, and the last picture names the arena", async () => {
  const game = (await loaded()).type("sssssdf");
  const last = game.frames().at(-1)!.rows().join("\n");
  for (const text of ["▟▞▙", "You win!", "laserTank arena"]) assertStringIncludes(last, text);
  assertEquals(game.scene.lastPicture!(FULL_COLOR)!.rows().slice(10), [
    "You win!",
    "For a longer fight, try: laserTank arena",
  ]);
});

Deno.test("a map from the menu has the large field too, and v after its verdict", async () => {
  const game = await new Driver(new DuelRounds(testContext(), 7)).runJob();
  assertEquals(viewOf(game), "both");
  game.press(...quickestWin(randomDuel(7))!.map((key) => key.replace("fire", "f")));
  assertStringIncludes(game.text(), "laserTank arena");
  assertStringIncludes(game.type("v").text(), "You win!  For a longer fight");
});

Deno.test("a notice with no room beside the large field is written over it, whole", async () => {
  const game = (await loaded("16 20 1 1 s 5 5 e")).type("x");
  assertEquals(viewOf(game), "both");
  assertStringIncludes(game.text(), 'Unknown key "x": use w, a, s, d or f');
});

Deno.test("at any size of map and window, the large field leaves the brief's screen alone", async () => {
  for (
    const words of ["5 5 1 1 s 3 3 e", "5 25 1 1 s 3 3 e", "25 5 1 1 s 3 3 e", "25 25 1 1 s 3 3 e"]
  ) {
    const [bare, full] = [await onScreen(classic, words), await loaded(words)];
    for (let width = 50; width < 130; width += 7) {
      for (let height = 11; height < 40; height += 4) {
        bare.size = full.size = { width, height };
        const rows = full.rows();
        assert(
          bare.rows().every((row, y) => rows[y]!.startsWith(row)),
          `${words}: ${width} ${height}`,
        );
      }
    }
  }
});
