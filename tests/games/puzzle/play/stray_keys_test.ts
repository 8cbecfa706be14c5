/** What a paste, a held key or a slip of the finger must not destroy. */
import { assert, assertEquals, assertMatch, assertStringIncludes } from "@std/assert";
import { testContext } from "../../../support/scenes.ts";
import { levelOf, openPuzzle, packFile, playScript, sitDown, WIN } from "./table.ts";

const FIELD = levelOf("Field", ["T", "", "F"]);
const TO_AND_FRO = `${"d".repeat(13)}${"a".repeat(13)}`;

Deno.test("a saved position is forgotten only after a yes", () => {
  const { driver } = sitDown({ path: packFile([FIELD]) });
  driver.type("dcdcv").type("xxxx").press("delete", "escape");
  assertMatch(driver.text(), /1 +At B1[^]*2 +At A1/);
  assertMatch(driver.type("xy").text(), /1 +At A1/);
});

Deno.test("a full list of positions loses its oldest only after a yes", async () => {
  const game = openPuzzle(testContext({ plain: true }), packFile([FIELD]));
  const lines = ["save", "F save ".repeat(202), "positions", "F save yes positions"];
  const { output } = await playScript(game, lines);
  assertEquals(output.filter((line) => line.startsWith("200 ")), [
    "200  At A1: 0 moves, 0 shots, 0 keys",
    "200  At A1: 0 moves, 1 shot, 1 key",
  ]);
});

Deno.test("many undone keys outlast playing on, a restart and a restore", () => {
  for (const keys of ["home f", "g 3 enter r", "home v"]) {
    const { driver, home, path } = sitDown({ path: packFile([FIELD]) });
    driver.type(`c${TO_AND_FRO}`).press(...keys.split(" "));
    const again = sitDown({ home, path });
    const seen = Array.from({ length: 6 }, () => (again.driver.press("u"), again.status()));
    assert(seen.some((status) => status.includes("24 moves")), keys);
  }
});

Deno.test("a few undone keys are dropped by playing on", () => {
  const { driver } = sitDown({ path: packFile([FIELD]) });
  assertStringIncludes(driver.type("ddduuufuu").text(), "nothing to undo");
});

Deno.test("the keys of a helped win stay help when they are pasted", async () => {
  const { driver } = sitDown();
  await driver.press("p", "y").runJob();
  driver.press("]", "[").paste("RFRRR").press("y");
  assertMatch(driver.text(), /Now +3 +1 helped/);
  assertMatch(driver.press("]", "[", ...WIN).text(), /Now +3 +1\n/);
});

Deno.test("the list of recordings, where a letter claims one, drops keys on their way", async () => {
  const path = packFile();
  Deno.writeTextFileSync(path.replace(".lvl", ".moves"), "1 RFRRR\n1 RFFRRR\n");
  assert((await sitDown({ path }).driver.press("y").runJob()).reply.halts);
});
