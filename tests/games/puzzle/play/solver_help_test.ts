import { assert, assertEquals, assertMatch, assertStringIncludes } from "@std/assert";
import { BRICKS, levelOf, packFile, sidebarText, sitDown, WIN } from "./table.ts";

/** The block must go into the water. A second shot from above loses it in the corner. */
const FORD = levelOf("Ford", ["T..###", "..B~F#", "...###", "######"]);

Deno.test("the solver's keys ask until the player agrees, and a refusal or a stop leaves no mark", async () => {
  const { driver } = sitDown();
  for (const key of "ip") {
    assertStringIncludes(driver.press(key, key, "enter").text(), "Ask the solver?");
    assertEquals(driver.press("escape").session.job, undefined);
  }
  await driver.press("p", "y", "escape").runJob();
  assert(!driver.text().includes("helped"));
  assertStringIncludes(driver.press("i", "i").text(), "Thinking");
  assertMatch((await driver.runJob()).text(), /Now +0 +0 helped[^]*Next move/);
});

Deno.test("on later levels help only warns, waits for the next key, and says that it has marked", async () => {
  for (const key of "ip") {
    const { driver } = sitDown({ path: packFile([BRICKS, FORD]) });
    await driver.press("i", "y").runJob();
    assertStringIncludes(driver.press("]", key).text(), "This will count as help");
    assert((await driver.runJob(1)).reply.restMs! >= 1000);
    assert(!(await driver.press("d").runJob()).text().includes("helped"));
    const said: string[] = [];
    for (driver.press(key); driver.session.job;) said.push(sidebarText(await driver.runJob(1)));
    assertStringIncludes(said.join(), "This attempt now counts as helped");
  }
});

Deno.test("a lost position offers to undo to the last one that can be won", async () => {
  const { driver, status } = sitDown({ path: packFile([FORD]) });
  await driver.press("d", "d", "d", "s", "f", "a", "a", "i", "y").runJob();
  assertMatch(sidebarText(driver), /This position is lost.* won 3 keys ago\. Enter undo to there/);
  driver.press("enter");
  assertEquals(status(), "Tank at C1, facing down. 2 moves, 0 shots.");
  assert(!driver.text().includes("helped"));
  driver.press("U");
  assertStringIncludes(status(), "1 shot");
});

Deno.test("the solver shortens a win, which is help only once its keys are looked at", async () => {
  const { driver } = sitDown({ path: packFile([FORD]) });
  assertStringIncludes(driver.press("j").text(), "There is no solution to shorten");
  await driver.paste("DDDUURFRRRR").press("y", "j").runJob();
  assertStringIncludes(driver.text(), "wins in 5 moves, 1 shot (2 moves fewer)");
  assert(!driver.press("escape").text().includes("helped"));
  await driver.press("j").runJob();
  assertMatch(driver.press("y", "end").text(), /Now +5 +1 helped\n.*Your best +7 +1\n/);
});

Deno.test("a win that cannot be bettered is said to be so, and stays the player's own", async () => {
  const { driver } = sitDown();
  await driver.press(...WIN, "j").runJob();
  assertStringIncludes(sidebarText(driver), "proved that none is better");
  assert(!driver.text().includes("helped"));
});
