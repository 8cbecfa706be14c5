import { assert, assertEquals, assertMatch, assertStringIncludes } from "@std/assert";
import { makeLpb } from "../../../../lib/games/puzzle/formats/lpb.ts";
import { ORIGINAL_KEYS } from "../../../../lib/games/puzzle/play/original_keys.ts";
import { scratchFolder } from "../../../support/program.ts";
import { sitDown } from "./table.ts";

function sitDownAsVeteran() {
  const table = sitDown();
  table.context.settings.change({ layout: "original", name: "Mary" });
  return table;
}

Deno.test("each of the original's keys has a command, and leaves every other command a key", () => {
  const { driver, context } = sitDown();
  const tableNow = () => driver.session.tableOf(driver.scene);
  const withKeys = () =>
    tableNow().commands.filter(({ name }) => tableNow().keyOf(name)).map(({ name }) => name);
  const usual = withKeys();
  context.settings.change({ layout: "original" });
  const original = withKeys();
  assertEquals(
    [...usual, ...Object.keys(ORIGINAL_KEYS)].filter((name) => !original.includes(name)),
    [],
  );
});

Deno.test("the original's keys lead where they do there", async () => {
  const cases = {
    "f1": /Reach the flag/,
    "s s f2": /Level 1 of 4/,
    "S S P": /Level 2 of 4/,
    "s s f2 backspace": /Level 3 of 4/,
    "right space f4": /Your attempt of level 1/,
    "f5": /Every attempt is recorded/,
    "right f6": /Export this attempt/,
    "f7": /Watch a recording/,
    "f9": /Level editor/,
    "v": /Ambush/,
    "g": /Ambush/,
    "d": /Deadly/,
    "down down c down ctrl+v": /Now +1 +0/,
    "a": /Animation is off/,
    "a a": /Animation is on/,
    "n": /Sound is on/,
  };
  for (const [keys, wanted] of Object.entries(cases)) {
    const { driver } = sitDownAsVeteran();
    for (const key of keys.split(" ")) await driver.press(key).settled();
    assertMatch(driver.text(), wanted, keys);
  }
});

Deno.test("F8 goes on from the end of a recording, and asks first if it is a stranger's", async () => {
  for (const author of ["MB  -Mary", "Duck-Donald"]) {
    const path = `${scratchFolder()}/half.lpb`;
    Deno.writeFileSync(path, makeLpb({ name: "Bricks", author, level: 1, keys: "RFR" }));
    const { driver, play, status } = sitDownAsVeteran();
    await driver.press("f8").paste(path).press("enter").settled();
    if (author === "Duck-Donald") driver.press("y");
    assert(driver.scene === play);
    assertStringIncludes(status(), "Tank at B1");
    assertEquals(play.play.attempt.helped, author === "Duck-Donald");
  }
});

Deno.test("the help has every key that works, on two pages", () => {
  for (const layout of ["QWERTY", "original"] as const) {
    const { driver, context } = sitDown();
    context.settings.change({ layout });
    const table = driver.session.tableOf(driver.scene);
    const pages = driver.press("?").text() + driver.press("space").text();
    const unlisted = table.commands.filter(({ name, help }) =>
      table.keyOf(name) && !pages.includes(help!)
    );
    assertEquals(unlisted.map(({ name }) => name), ["help"]);
    assertStringIncludes(driver.press("space").text(), "Reach the flag");
  }
});
