import { assert, assertEquals, assertMatch, assertStringIncludes } from "@std/assert";
import { readEndings, readPalette } from "../../../lib/games/twos/saves.ts";
import { minimumSize } from "../../../lib/games/twos/view/layout.ts";
import { BARE } from "../../support/scenes.ts";
import { ABOUT_TO_LOSE, ABOUT_TO_WIN } from "./boards.ts";
import { fixture, type Home, testInHome } from "./play.ts";

function seedsOf(home: Home, size = 4) {
  return readEndings(home.store, size).map(({ seed }) => seed);
}

testInHome("the end of a game is summed up, and arrows do not dismiss that", (home) => {
  home.place("endings", "4x4", fixture("endings_v1.json"));
  home.place(
    "scores",
    "4x4",
    fixture("scores_v1.json").replace(/"unassisted":\d+/, '"unassisted":21000'),
  );
  const play = home.openAt(ABOUT_TO_LOSE).press("right", "left", "up");
  play.look = BARE;
  assertMatch(play.text(), /Game over.*Score +0.*Moves +1.*512.*3 of 3 games.*21,000 short/s);
  assertMatch(play.press("enter").describe()[0]!, /Moves 0$/);
  assertEquals(play.dialog, undefined);
});

testInHome("the summary and the statistics keep their figures in the smallest window", (home) => {
  const play = home.openAt(ABOUT_TO_LOSE);
  play.size = minimumSize(4);
  assertMatch(play.press("right").text(), /1 of 1 game.*Your best score/s);
  assertMatch(play.type("t").text(), /Assisted.*Games +1 +-/s);
});

testInHome("a game that is undone and ends again counts once as assisted", (home) => {
  home.openAt(ABOUT_TO_LOSE).type("dududud");
  assertEquals(readEndings(home.store, 4).map(({ assisted }) => assisted), [false, true]);
});

testInHome(
  "a game counts when it is given up or deleted, but not when kept or unplayed",
  (home) => {
    home.open({ seed: 1 }).type("asnk");
    home.open({ seed: 2 }).type("n").press("enter");
    assertEquals(seedsOf(home), []);
    home.open({ seed: 3, size: 5 }).type("asny").type("gxy");
    assertEquals([seedsOf(home), seedsOf(home, 5)], [[1], [3]]);
  },
);

testInHome("a won game that is given up counts as a win", (home) => {
  const play = home.openAt(ABOUT_TO_WIN).type("anyt");
  assertMatch(play.text(), /Won +1 \(100%\)/);
  assertStringIncludes(play.press("right").text(), "Statistics on 5 x 5");
  assertStringIncludes(play.text(), "once it is over or given up");
});

testInHome("the statistics have a best score that was made a moment ago", async (home) => {
  home.keep(ABOUT_TO_WIN);
  const { output } = await home.script({}, "a stats");
  assertMatch(output.join("\n"), /Best score +4,096/);
});

testInHome("two copies keep each other's endings", (home) => {
  const plays = [7, 8].map((seed) => home.open({ seed }).type("as"));
  plays.forEach((play) => play.type("ny"));
  assertEquals(seedsOf(home), [7, 8]);
});

testInHome("an ending and a palette that could not be written are written later", async (home) => {
  const play = home.openAt(ABOUT_TO_LOSE);
  const obstacles = ["endings", "preferences"].map((name) => `${home.folder}/twos/${name}`);
  obstacles.forEach((path) => Deno.writeTextFileSync(path, ""));
  play.type("cd");
  assert(home.warnings.length > 0);
  obstacles.forEach((path) => Deno.removeSync(path));
  await play.session.end();
  assertEquals([seedsOf(home), readPalette(home.store)], [[1], "paper"]);
});

testInHome("endings and a palette of version 1 open as they were left", async (home) => {
  home.place("endings", "4x4", fixture("endings_v1.json"));
  home.place("preferences", "palette", fixture("palette_v1.json"));
  const { output } = await home.script({}, "stats");
  const start = output.indexOf("Statistics on 4 x 4");
  assertEquals(output.slice(start + 1, start + 11).map((line) => line.replace(/ {2,}/g, "|")), [
    "|On your own|Assisted",
    "Games|2|1",
    "Won|1 (50%)|1 (100%)",
    "Best score|-|-",
    "Mean score|12,000|82,192",
    "Mean of last 10|12,000|82,192",
    "Moves in all|1,290|3,843",
    "Largest 4096|0|1",
    "Largest 2048|1|0",
    "Largest 256|1|0",
  ]);
  assertEquals([readPalette(home.store), home.warnings], ["ocean", []]);
});
