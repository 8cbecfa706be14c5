import {
  assert,
  assertEquals,
  assertMatch,
  assertNotEquals,
  assertStringIncludes,
} from "@std/assert";
import { afterMove, startAttempt } from "../../../../lib/games/duel/arena/rules/attempt.ts";
import { parseRows } from "../../../../lib/games/duel/arena/rules/notation.ts";
import { restingPicture } from "../../../../lib/games/duel/arena/view/pictures.ts";
import { definition } from "../../../../lib/games/duel/arena/mod.ts";
import { RoundMaker } from "../../../../lib/games/duel/arena/worker/round_maker.ts";
import { makeRound } from "../../../../lib/games/duel/arena/rules/generator.ts";
import { BARE, runScript, testContext } from "../../../support/scenes.ts";
import { arena, arenaAt, parKeys, SEED, storeRun, TINY } from "./play.ts";

async function plain(lines: string[], flags = "", { home } = testContext()) {
  const { output, errors } = await runScript(definition, `--seed ${SEED} ${flags}`, lines, {
    home,
  });
  return { text: output.join("\n"), errors };
}

function plainAt(number: number, rows: string[], lines: string[], changes = {}) {
  return plain(lines, "--resume", storeRun(testContext({ plain: true }), number, rows, changes));
}

Deno.test("the first screen says what to do, and with which keys", () => {
  const text = arena({ seed: SEED }).text();
  for (const part of ["Round 1 of 15", "Shoot every enemy", "Sentry (2)", "f fire", "? help"]) {
    assertStringIncludes(text, part);
  }
});

Deno.test("a cleared round shows its stars, and waits for Enter whatever else is typed", () => {
  const game = arena({ seed: SEED }).type(`${parKeys(1)}wwff.`);
  assertMatch(game.text(), /ROUND CLEARED[^]*Par![^]*\+1 life/);
  assertMatch(game.press("enter").text(), /Round 2 of 15[^]*Turns {2}0[^]*Mirrors turn your laser/);
});

Deno.test("a death says what did it, leaves the beam, and starts the round again", () => {
  const game = arenaAt(4);
  game.look = BARE;
  const start = game.rows().slice(2, 6).map((row) => row.slice(0, 56));
  game.type("s");
  assertMatch(game.text(), /X {2}X====<\[S\][^]*2 lives left[^]*The sentry at C2 shot you\./);
  assertEquals(game.press("enter").rows().slice(2, 6).map((row) => row.slice(0, 56)), start);
});

Deno.test("each way to die is told apart", () => {
  const deaths = {
    "You set off a barrel too close to you.": ["@>B ", ". . . Sv"],
    "Your own laser came back": ["/ @>| ", "| . / Sv"],
    "The sniper at B1 shot you by way of a mirror.": [". N>| ", ". . @>"],
    "The sentry at C1 set off a barrel": ["@vB S<"],
  };
  for (const [cause, rows] of Object.entries(deaths)) {
    assertStringIncludes(arenaAt(4, rows).type("f").text(), cause);
  }
});

Deno.test("the player is warned when their own cell is not safe", () => {
  assertStringIncludes(arenaAt(4, ["@>. T<"]).text(), "You are under fire! Shoot first");
  assertStringIncludes(arenaAt(4, ["@>. Tv"]).text(), "under fire next turn");
  assertStringIncludes(arenaAt(4, ["@>. G<"]).text(), "with no way out.");
  assertStringIncludes(arenaAt(4, ["@v. G<"]).text(), "under fire! Drive out");
  assertStringIncludes(arenaAt(4, ["@>%%S<"]).text(), "firing now would get you destroyed");
});

Deno.test("t shows the player's shot until it is pressed again, and takes no turn", () => {
  const game = arenaAt(4).type("d");
  const field = () => game.rows().slice(0, 20);
  const before = field();
  assertStringIncludes(game.type("t").text(), "Your shot would destroy the sentry at C2.");
  assertNotEquals(field(), before);
  game.type("t");
  assertEquals(field(), before);
});

Deno.test("a shot is animated from a beam to the stars, and a plain drive is not", () => {
  const game = arenaAt(4);
  game.look = BARE;
  assertEquals(game.type("d").frames(), []);
  const frames = game.type("f").frames().map((screen) => screen.rows().join("\n"));
  assertMatch(frames[1]!, /@@@>====[^]*\\\*\*\//);
  assertEquals(frames.at(-1)!.match(/_\/\\_\\/g)?.length, 3);
});

Deno.test("each move has its sound, and so has what it leads to", () => {
  const sounds = (keys: string) => {
    const { sound, frames = [] } = arenaAt(4).type(keys).reply;
    return [sound, ...[...frames].flatMap((frame) => frame.sound ?? [])].join(" ");
  };
  assertEquals(["d", "aa", "s", "df"].map(sounds), [
    "step",
    "bump",
    "step fire hit lose",
    "fire hit reward reward reward",
  ]);
});

Deno.test("the par win is kept back until the round is cleared, and then plays to its end", async () => {
  const game = arenaAt(4);
  assert(game.type("p").notice?.isError);
  await game.type("..dfp").runJob();
  assertMatch(game.text(), /The par win[^]*Turn 2 of 2[^]*Bank shot!/);
  assertStringIncludes(game.press("left").text(), "Turn 1 of 2");
  assertStringIncludes(game.press("enter").text(), "2 over par");
});

Deno.test("giving up asks first, costs a life, and on the last one ends the run", () => {
  const game = arenaAt(4, TINY, { lives: 2 });
  assertStringIncludes(game.type("drn").text(), "Turns  1");
  assertMatch(game.type("ry").text(), /Turns {2}0[^]*1 life left/);
  assertStringIncludes(game.type("ry").text(), "The run is over");
});

Deno.test("a gadget is picked after round 3, taken out by its key, and put away by Esc", () => {
  const offered = arenaAt(3).type("df").press("enter");
  assertMatch(offered.text(), /Pick a gadget[^]*1 Pierce +.*2 Shield/);
  assertMatch(offered.type("2").text(), /Round 4 of 15[^]*1 use shield[^]*1 gadget/);

  const game = arenaAt(4, ["@>##S<"], { gadgets: ["mirror", "pierce"] });
  assertStringIncludes(game.type("1w").notice!.text, "needs the cell ahead free");
  assertStringIncludes(game.type("2").press("escape").type("f").text(), "Turns  1");
  assertStringIncludes(game.type("2f").text(), "ROUND CLEARED");
});

Deno.test("a gadget is picked by the arrows and Enter too", () => {
  const offered = arenaAt(3).type("df").press("enter");
  assertMatch(offered.text(), /► 1 Pierce/);
  assertStringIncludes(offered.press("right", "enter").text(), "1 use shield");
});

Deno.test("a shield in hand is named when the player is under fire", () => {
  const game = arenaAt(4, ["@^. . T^"], { gadgets: ["pierce", "shield"] });
  assertMatch(game.type("...").text(), /under fire[^]*2 raises your shield/);
});

Deno.test("an enemy's beam stays on the field until the next move, to show what it hit", () => {
  const round = parseRows(["S>. Sv. . ", ". . . . @^"]);
  const attempt = afterMove(startAttempt({ number: 4, start: round, win: [] }), "up")!;
  assertEquals(restingPicture(attempt).beams!.map(({ shooter }) => shooter), ["enemy"]);
});

Deno.test("the 15th round ends in victory, with the offer to go on", () => {
  const game = arenaAt(15).type("df").press("enter");
  assertMatch(game.text(), /Victory[^]*15 rounds · 31 stars[^]*go on without end/);
  assertStringIncludes(game.press("enter").type("1").text(), "Round 16 · Without end");
});

Deno.test("the worker makes the very round that would be made on the spot", async () => {
  const maker = new RoundMaker();
  await maker.jobFor(SEED, 9).run(new AbortController().signal).next();
  assert(maker.round(SEED, 9) === maker.round(SEED, 9));
  assertEquals(maker.round(SEED, 9), makeRound(SEED, 9));
});

Deno.test("plain mode shows the field with every plan and threat", async () => {
  const { text } = await plainAt(5, ["@v##T>. ##", ". . ####", "P>. ##"], []);
  assertEquals(text.split("\n").slice(2, 7), [
    "Round 5 of 15: turn 0, par 2, 3 lives, 8 stars",
    "  A B C D E F G H I J K L M",
    "1 @v##T>x ##. . . . . . . .",
    "2 . . ####. . . . . . . . .",
    "3 P>x ##. . . . . . . . . .",
  ]);
  assertStringIncludes(text, "Turret at C1 faces right, will turn down.");
  assertStringIncludes(text, "Patrol at A3 faces right, will drive to B3.");
  assertStringIncludes(text, "Deadly this turn (x): D1 B3");
});

Deno.test("plain mode plays a whole run from the par wins alone", async () => {
  const wins = Array.from({ length: 15 }, (_, index) => parKeys(index + 1));
  const { text, errors } = await plain([...wins, "par"]);
  assertEquals([text.match(/^Round \d+ cleared/gm)?.length, errors], [15, []]);
  assertStringIncludes(text, "Victory! The arena is yours: 15 rounds, 45 stars.");
  assertStringIncludes(text, `The par win of round 15: ${wins[14]}`);
});

Deno.test("plain mode starts a lost round again, and ends with the last life", async () => {
  const { text, errors } = await plainAt(2, TINY, ["s", "s", "s", "x"]);
  assertEquals([text.match(/^Destroyed/gm)?.length, errors], [3, []]);
  assert(text.endsWith("The run is over: 1 round, 2 stars."));
});

Deno.test("practice ends with its round in plain mode, and stores nothing", async () => {
  const context = testContext({ plain: true });
  const { text } = await plain(["w", "r", `${parKeys(7)}ww`], "--round 7", context);
  assertMatch(text, /Round 7 cleared in \d+ turns, par \d+: 3 stars\.$/);
  assertEquals([...Deno.readDirSync(context.home)], []);
});

Deno.test("plain mode drops the rest of a line at a death, and says so", async () => {
  const { text } = await plainAt(2, TINY, ["ssss s", "df"]);
  assertEquals(text.match(/^Destroyed/gm)?.length, 1);
  assertMatch(text, /The rest of the line was not played\.[^]*Round 2 cleared/);
});

Deno.test("plain mode plays a line of several wins, with the gadget that it picks", async () => {
  const { text } = await plain([`${parKeys(1)}${parKeys(2)}${parKeys(3)}2${parKeys(4)}`]);
  assertEquals(text.match(/^Round \d+ cleared/gm)?.length, 4);
});

Deno.test("keys on their way stop at a death, a gadget's offer and pick, and a run's end", () => {
  assert(arenaAt(4).type("s").reply.halts);
  const offer = arenaAt(3).type("df");
  assert(!offer.reply.halts);
  assert(offer.press("enter").reply.halts);
  assert(offer.type("1").reply.halts);
  assert(arenaAt(15).type("df").press("enter").reply.halts);
  assert(arenaAt(4, TINY, { lives: 1 }).type("s").press("enter").reply.halts);
  assert(arenaAt(4, TINY, { lives: 1 }).type("ry").reply.halts);
});

Deno.test("a piercing shot is praised only for what it met before its victim", () => {
  const news = (...rows: string[]) =>
    arenaAt(4, rows, { gadgets: ["pierce"] }).type("1f").reply.text![0];
  assertEquals(news("@>##S>. | "), "You destroyed the sentry at C1.");
  assertEquals(news("@>##S>. . B "), "You destroyed the sentry at C1.");
  assertEquals(news("@>##| ", ". . Sv"), "Bank shot! You destroyed the sentry at C2.");
  assertEquals(news("@>##. B ", ". . . Sv"), "Boom! You destroyed the sentry at D2.");
});
