import { assert, assertEquals, assertMatch, assertStringIncludes } from "@std/assert";
import { bestMove } from "../../../lib/games/twos/advisor/search.ts";
import { selfPlay } from "../../../lib/games/twos/advisor/self_play.ts";
import { boardOf } from "../../../lib/games/twos/rules/moves.ts";
import { Settings } from "../../../lib/shell/settings.ts";
import { testInHome, type TwosDriver } from "./play.ts";

const CROWDED = [[8192, 4096, 2048, 1024], [4, 128, 256, 512], [2, 8, 2, 16], [0, 2, 0, 0]];

async function playUntil(play: TwosDriver, moves: number) {
  while (!play.describe()[0]!.endsWith(`Moves ${moves}`)) await play.runJob(1);
}

testInHome("Twos gives hints and plays on every size", async (home) => {
  for (let size = 3; size <= 8; size++) {
    const play = home.open({ size, seed: 1 });
    assertMatch((await play.type("iy").runJob()).text(), /Hint: move (up|down|left|right)/);
    await playUntil(play.type("f"), 5);
    assertMatch(play.describe()[0]!, /assisted.*Moves 5$/);
  }
});

testInHome("Twos lets the computer play, faster on f, until any other key", async (home) => {
  const play = home.open({ seed: 1 });
  await playUntil(play.type("py"), 10);
  assertStringIncludes(play.text(), "f faster");
  await playUntil(play.press("f"), 20);
  assertMatch(play.press("a").text(), /Moves +20.*Your turn/s);
  assertMatch(play.type("sw").text(), /Moves +2[12]/);
});

testInHome("a click stops the computer, and so do ? and Escape", async (home) => {
  const play = home.open({ seed: 1 }).type("iy");
  for (
    const stop of [
      () => play.mouse("press", 9, 9),
      () => play.type("?"),
      () => play.press("escape"),
    ]
  ) {
    await play.type("p").runJob(2);
    assertStringIncludes(stop().text(), "Your turn");
    assertEquals([play.session.job, play.done], [undefined, false]);
  }
});

testInHome(
  "on AZERTY, q stops the computer as any slide does, and does not leave",
  async (home) => {
    new Settings(home.store).change({ layout: "AZERTY" });
    const play = await home.open({ seed: 1 }).type("py").runJob(2);
    assertStringIncludes(play.type("q").text(), "Your turn");
    assert(!play.done);
  },
);

testInHome("a key calls a search off, and its hint never comes", async (home) => {
  const play = home.openAt(CROWDED).type("eeee");
  assertStringIncludes(play.text(), "Effort 5 of 5");
  assertStringIncludes((await play.type("iy").settled()).text(), "Thinking");
  assert(play.session.job);
  await play.type("a").runJob();
  assertMatch(play.describe()[0]!, /Moves 1$/);
  assert(!play.text().includes("Hint"));
});

testInHome("a hint is the advisor's move at the effort chosen", async (home) => {
  home.keep(CROWDED);
  const { output, errors } = await home.script({}, "effort 9", "effort 3 i");
  assertStringIncludes(errors[0]!, "from 1 to 5");
  assert(output.includes(`Hint: move ${bestMove(boardOf(CROWDED), 3)}.`));
  assert(!output.join().includes("Thinking"));
});

testInHome("autoplay is the game of --auto, and ends with a summary", async (home) => {
  const { moves, score } = selfPlay({ size: 3, seed: 5, effort: 1 });
  const { output } = await home.script({ size: 3, seed: 5 }, "p");
  assert(output.includes(`The game ended after ${moves} moves.`));
  const play = await home.open({ size: 3, seed: 5 }).type("fy").runJob();
  assertMatch(play.text(), new RegExp(`Score +${score.toLocaleString("en")}.*play again`, "s"));
});

testInHome("the first help in a game is asked for, and a no leaves it unassisted", async (home) => {
  for (const key of "fpiu") {
    const play = home.open({ seed: 1 }).type("a");
    assertStringIncludes((await play.type(`${key}ad`).runJob()).text(), "counts as assisted");
    assertEquals(play.type("n").describe()[0], "Score 0  Best 0  Moves 1");
    assertStringIncludes(play.type(`${key}y`).describe()[0]!, "assisted");
    assertEquals(play.type("asu").dialog, undefined);
  }
});

testInHome("keys on their way stop at the summary, while a script's line goes on", async (home) => {
  const play = home.open({ size: 3, seed: 5 });
  for (let move = 0; !play.dialog; move++) play.type("wasd"[move % 4]!);
  assert(play.dialog.halts);
  const { output } = await home.script({ size: 3, seed: 5 }, "p u");
  assert(output.some((line) => line.startsWith("Took back")));
});
