import { assert, assertEquals, assertNotEquals, assertStringIncludes } from "@std/assert";
import { DuelLog } from "../../../lib/games/duel/classic/log.ts";
import { DuelScene } from "../../../lib/games/duel/classic/scene.ts";
import type { Duel } from "../../../lib/games/duel/classic/rules/duel.ts";
import { colorCode } from "../../../lib/terminal/style.ts";
import { BARE, cellOf, Driver, FULL_COLOR, runScript, testContext } from "../../support/scenes.ts";
import { drawn, duelOf, EXAMPLE, EXAMPLE_SCREEN } from "./boards.ts";
import { definition as classic } from "../../../lib/games/duel/classic/mod.ts";

function start(duel: Duel = duelOf(EXAMPLE)): Driver {
  return new Driver(new DuelScene(testContext(), { duel }));
}

Deno.test("the duel opens with the board, the help and the prompt", () => {
  const screen = start().screen();
  assertEquals(screen.rows(), [
    ...EXAMPLE_SCREEN,
    ...Array(7).fill(""),
    "v view  ? help  Esc leave",
  ]);
  assertEquals(screen.picture.cursor, { x: "action: ".length, y: 15 });
});

Deno.test("the duel's tanks and border differ in colour, and its tanks without colour too", () => {
  const game = start(duelOf("5 5 1 1 n 3 3 n"));
  const cells = () => [0, 1, 3].map((place) => cellOf(game.screen(), place, place));
  assertEquals(new Set(cells().map(({ fg }) => fg)).size, 3);
  game.look = BARE;
  assertNotEquals(cells()[1], cells()[2]);
});

Deno.test("the duel takes arrows as it takes letters", () => {
  const arrows = start().press("right", "right", "down", "down", "left", "up");
  assertEquals(arrows.rows(), start().type("ddssaw").rows());
  assertEquals(arrows.rows()[2], "* ^                *");
});

Deno.test("the duel warns of any other character, and ignores other keys", () => {
  for (const key of "qDl7") {
    const game = start().type(key);
    const warning = `Unknown key "${key}": use w, a, s, d or f${key === "D" ? ". Caps Lock?" : ""}`;
    assertEquals([game.rows().slice(0, 16), game.done], [EXAMPLE_SCREEN, false]);
    assertEquals(game.rows().slice(16, 20).join(" ").trimEnd(), warning);
  }
  assertEquals(start().press("pagedown", "ctrl+r").rows(), start().rows());
});

Deno.test("the duel's keys and their lines follow the layout", () => {
  const context = testContext();
  context.settings.change({ layout: "AZERTY" });
  const rows = new Driver(new DuelScene(context, { duel: duelOf(EXAMPLE) })).type("zw").rows();
  assertEquals([rows[1], rows[10], `${rows[16]} ${rows[17]}`], [
    "*^                 *",
    "z to go/face up",
    'Unknown key "w": use z, q, s, d or f',
  ]);
});

Deno.test("the duel explains itself on ?, and ends on Escape", () => {
  const game = start().type("?");
  assertStringIncludes(game.text(), "Shoot the enemy tank");
  assertEquals([game.press("escape").rows(), game.done], [start().rows(), false]);
  assert(game.press("escape").done);
  assertEquals(game.scene.lastPicture!(BARE), undefined);
});

Deno.test("a laser flies a cell a frame, behind mirrors, with the help hidden", () => {
  const game = start(drawn(["P.\\", "...", "E.."], "right", "down")).type("f");
  assertEquals(game.frames().map((screen) => screen.rows().slice(1).join(" ").trimEnd()), [
    "*>-\\* *   * *v  * *****",
    "*> \\* *   * *v  * *****",
    "*> \\* *  |* *v  * *****",
    "*> \\* *   * *v |* *****",
  ]);
  assert(game.frames().every(({ picture }) => picture.cursor === undefined));
});

Deno.test("a laser changes colour at every cell, at every depth", { ignore: Deno.noColor }, () => {
  const frames = start().type("df").frames();
  assertEquals(frames.length, 17);
  for (const depth of ["true", "256", "16"] as const) {
    const codes = frames.map((screen, i) => colorCode(cellOf(screen, i + 2, 1).fg!, "fg", depth));
    assert(codes.every((code, i) => code !== "39" && code !== codes[i - 1]), depth);
  }
});

Deno.test("the duel shows a tank whole until the laser arrives, then an X and the verdict", () => {
  const lost = start().type("d".repeat(10));
  assertEquals(
    lost.frames().map((screen) => screen.rows()[1]),
    Array(3).fill("*         >        *"),
  );
  const ending = lost.scene.lastPicture!(FULL_COLOR)!.rows();
  assertEquals([ending[1], ending[10], lost.done], [
    "*         X        *",
    "You lose!",
    true,
  ]);
  const won = start().type("sssssdf").scene.lastPicture!(FULL_COLOR)!.rows();
  assertEquals([won[5], won[10]], ["*>        X        *", "You win!"]);
});

Deno.test("a 25 x 25 duel at 80 x 24 has the help beside it, and scrolls with the action", () => {
  const game = start(duelOf("25 25 1 1 s 23 23 e"));
  const border = "*".repeat(25);
  assertEquals(game.rows()[0], `${border}   w to go/face up`);
  assert(game.type("f").frames().every((screen) => screen.rows().join("").includes("|")));
  assertEquals(game.frames().at(-1)!.rows()[23], border);
  assert(game.type("s".repeat(22)).rows()[23]!.startsWith(border));
});

Deno.test("the duel in its smallest window says where the enemy is, and shows a warning", () => {
  const game = start(duelOf("25 5 1 1 s 23 3 e")).type("x");
  game.size = game.scene.minimumSize!;
  assertEquals(game.rows().slice(5).map((row) => row.slice(8)), [
    "action:",
    'Unknown key "x": use',
    "w, a, s, d or f",
    "",
    "The enemy is below",
    "? help  Esc leave",
  ]);
});

Deno.test("the duel in plain mode reads several keys a line, and stops at the ending", async () => {
  const { output, errors } = await runScript(classic, EXAMPLE, [" ss\tsx ss", "", "dfww", "w"]);
  assertEquals(output.slice(0, 16), EXAMPLE_SCREEN);
  assertEquals(output.filter((row) => row.startsWith("**")).length, 2 * 8);
  assertEquals([output.at(-1), errors.length], ["You win!", 1]);
});

Deno.test("the duel's log replaces an older one, and holds every board shown", () => {
  const context = testContext();
  const path = `${context.home}/log`;
  Deno.writeTextFileSync(path, "older");
  const duel = drawn(["P..E"], "up", "down");
  const game = new Driver(new DuelScene(context, { duel, openLog: () => new DuelLog(path) })).type(
    "xl",
  );
  assertStringIncludes(game.text(), "l to save the log\naction:\nThe log is saved in");
  game.type("df");
  const boards = ["^  v", ">  v", ">- v", "> -v", ">  X"];
  assertEquals(
    Deno.readTextFileSync(path),
    boards.map((row) => `******\n*${row}*\n******\n------\n`).join(""),
  );
});

Deno.test("the duel warns when its log fails, and writes the boards once it can", () => {
  const context = testContext();
  const path = `${context.home}/log`;
  const duel = drawn(["P..E"], "up", "down");
  const game = new Driver(new DuelScene(context, { duel, openLog: () => new DuelLog(path) }));
  Deno.removeSync(path);
  Deno.mkdirSync(path);
  assertStringIncludes(game.type("dl").notice!.text, "Cannot write");
  assertStringIncludes(context.warnings[0]!, "Cannot write");
  Deno.removeSync(path);
  game.type("d");
  assertEquals(Deno.readTextFileSync(path).match(/.*v.*/g), ["*>  v*", "* > v*"]);
});

Deno.test("the duel's help names l only where there is a log", () => {
  const context = testContext();
  const log = new DuelLog(`${context.home}/log`);
  const helps = [{}, { openLog: () => log }].map((options) =>
    new Driver(new DuelScene(context, { duel: duelOf(EXAMPLE), ...options })).type("?").text()
  );
  assertEquals(helps.map((text) => text.includes("write the log")), [false, true]);
});

Deno.test("a barrel stands until the laser arrives, and its blast is shown and logged", () => {
  const context = testContext();
  const path = `${context.home}/log`;
  const duel = { ...drawn(["P....E"], "right", "down"), barrels: [{ x: 4, y: 1 }] };
  const game = new Driver(new DuelScene(context, { duel, openLog: () => new DuelLog(path) })).type(
    "f",
  );
  const flight = ["*>- B v*", "*> -B v*", "*> ###v*"];
  assertEquals(game.frames().map((screen) => screen.rows()[1]), flight);
  assertEquals(Deno.readTextFileSync(path).match(/.*v.*/g), ["*>  B v*", ...flight, "*>    v*"]);
});
