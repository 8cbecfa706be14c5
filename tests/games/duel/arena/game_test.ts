import {
  assert,
  assertEquals,
  assertMatch,
  assertNotEquals,
  assertRejects,
  assertStringIncludes,
} from "@std/assert";
import { startAttempt } from "../../../../lib/games/duel/arena/rules/attempt.ts";
import { courseOf } from "../../../../lib/games/duel/arena/rules/course.ts";
import { play, startRun } from "../../../../lib/games/duel/arena/rules/run.ts";
import { PLAIN_BUILD, type Upgrade } from "../../../../lib/games/duel/arena/rules/builds.ts";
import { legendOf } from "../../../../lib/games/duel/arena/view/legend.ts";
import type { ArenaScene } from "../../../../lib/games/duel/arena/scene.ts";
import { parseRows } from "../../../../lib/games/duel/arena/rules/notation.ts";
import { restingPicture } from "../../../../lib/games/duel/arena/view/pictures.ts";
import { definition } from "../../../../lib/games/duel/arena/mod.ts";
import { RoundMaker } from "../../../../lib/games/duel/arena/worker/round_maker.ts";
import { makeRound } from "../../../../lib/games/duel/arena/rules/generator.ts";
import { BARE, onScreen, runScript, testContext } from "../../../support/scenes.ts";
import { arena, arenaAt, parKeys, SEED, storeRun, TINY, winOf, winRounds } from "./play.ts";
import { battleOn, built } from "./battles.ts";
import { wrap } from "../../../../lib/core/text.ts";
import { commandTable } from "../../../../lib/shell/commands.ts";
import { recipeFor } from "../../../../lib/games/duel/arena/rules/recipes.ts";
import { adviceOn } from "../../../../lib/games/duel/arena/view/briefing.ts";
import { cutText } from "../../../support/tour.ts";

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
  for (const part of ["Round 1 of 15", "Shoot every enemy", "Sentry", "Gun", "f fire", "? help"]) {
    assertStringIncludes(text, part);
  }
});

Deno.test("a cleared round shows its stars, and waits for Enter whatever else is typed", () => {
  const game = arena({ seed: SEED }).type(`${parKeys(1)}wwff.`);
  assertMatch(game.text(), /ROUND CLEARED[^]*Par!/);
  assertMatch(game.press("enter").text(), /Round 2 of 15[^]*Turns {2}0[^]*Mirrors turn your laser/);
});

Deno.test("a death says what did it, leaves the beam, and starts the round again", () => {
  const game = arenaAt(4);
  game.look = BARE;
  const start = game.rows().slice(2, 6).map((row) => row.slice(0, 56));
  game.type("ss");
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
    assertStringIncludes(arenaAt(4, rows).type("ff").text(), cause);
  }
});

Deno.test("the player is warned when their own cell is not safe", () => {
  assertStringIncludes(arenaAt(4, ["@>. T<"]).text(), "You are under fire! Shoot first.");
  assertStringIncludes(arenaAt(4, ["@>. Tv"]).text(), "under fire next turn");
  assertStringIncludes(arenaAt(4, ["@>. G<"]).text(), "with no way out.");
  assertStringIncludes(arenaAt(4, ["@v. G<"]).text(), "under fire! Drive out");
});

Deno.test("a fatal shot is warned of only while aiming", () => {
  const game = arenaAt(4, ["@>%%S<"]);
  assert(!game.text().includes("firing now"));
  assertStringIncludes(game.type("t").text(), "firing now would lose the round");
});

Deno.test("the panel counts down to the next arrival, and i says what a boss's ways are", async () => {
  const game = await onScreen(definition, "--seed 2 --round 5");
  assertStringIncludes(game.text(), "Foe in 8");
  assertStringIncludes(game.type(".").text(), "Foe in 7");
  assertMatch(game.type("i").text(), /A bank shot is one[^]*arrives in 7 turns/);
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
  assertEquals(["d", "aa", "ss", "df"].map(sounds), [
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

Deno.test("a shield in hand is named when the player is under fire", () => {
  const game = arenaAt(4, ["@^. . T^"], { gadgets: ["pierce", "shield"] });
  assertMatch(game.type("...").text(), /under fire[^]*2 raises your shield/);
});

Deno.test("an enemy's beam stays on the field until the next move, to show what it hit", () => {
  const round = parseRows(["S>. Sv. . ", ". . . . @^"]);
  const run = play(startRun(courseOf(1), "free", { number: 4, start: round, win: [] }), "up")!;
  assertEquals(restingPicture(run).beams!.map(({ shooter }) => shooter), ["enemy"]);
});

Deno.test("the 15th round ends in victory, with the offer to go on", () => {
  const game = arenaAt(15).type("df").press("enter");
  assertMatch(game.text(), /Victory[^]*15 rounds · 31 stars[^]*go on without end/);
  assertStringIncludes(game.press("enter").text(), "Round 16 · ");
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

Deno.test("a gadget is taken out by its key, and put away by Esc", () => {
  const game = arenaAt(4, ["@>##S<"], { gadgets: ["mirror", "pierce"] });
  assertStringIncludes(game.type("1w").notice!.text, "needs the cell ahead free");
  assertStringIncludes(game.type("2").press("escape").type("f").text(), "Turns  1");
  assertStringIncludes(game.type("2f").text(), "ROUND CLEARED");
});

Deno.test("an upgrade is picked by its number, or by the arrows and Enter", () => {
  for (const keys of [["3"], ["right", "right", "right", "enter"]]) {
    const offered = arenaAt(4).type("df").press("enter");
    const [, third] = /Pick an upgrade[^]*► 1 \w+.*2 \w+.*3 (\w+)/.exec(offered.text())!;
    assertStringIncludes(offered.press(...keys).text(), "Round 5 of 15");
    assertEquals((offered.scene as ArenaScene).run.attempt.battle.rules.build.upgrades, [
      third!.toLowerCase() as Upgrade,
    ]);
  }
});

Deno.test("a fatal key must be pressed twice running, unless no other would live", () => {
  const game = arenaAt(4).type("s");
  assert(game.reply.halts);
  assertMatch(
    game.text(),
    /Turns {2}0[^]*That key would destroy you, by the sentry at C2\. If you mean it/,
  );
  assertStringIncludes(game.type(".s").text(), "If you mean it");
  assertStringIncludes(game.type("s").text(), "DESTROYED");
  assertStringIncludes(arenaAt(4, ["@>. G<"]).type(".").text(), "DESTROYED");
  assertStringIncludes(arenaAt(4, ["@>B ##S^"]).type("f").text(), "destroy you, by the blast.");
});

Deno.test("so must a key after which nothing would live", () => {
  const game = arenaAt(4, ["##@v##", "##. . Tv", "######"]).type("s");
  assertMatch(game.text(), /Turns {2}0[^]*That key would leave no way out\./);
  assertMatch(game.type("s").text(), /Turns {2}1/);
});

Deno.test("an empty gun says so, and takes no turn", () => {
  const game = arenaAt(4, TINY, {}, built()).type("fff");
  assertMatch(game.text(), /Gun +empty[^]*Turns {2}2[^]*The gun is empty: drive/);
});

Deno.test("a base that is about to fall is warned of, and its fall loses the round", async () => {
  const terms = { ...built(), goal: { kind: "defend", cell: 16, turns: 20 } } as const;
  const rows = ["$$. K<", "######", "@>"];
  assertMatch(arenaAt(4, rows, {}, terms).text(), /Hold the base 20 turns[^]*will fall next turn/);
  const { text } = await plain(
    [".."],
    "--resume",
    storeRun(testContext({ plain: true }), 4, rows, {}, terms),
  );
  assertMatch(text, /^Destroyed\. The sapper at B1 destroyed the base\./m);
});

Deno.test("at 80 x 24 the legend names all that is on the field, and i explains it", async () => {
  for (const round of [4, 9, 10, 13, 14]) {
    const game = await onScreen(definition, `--seed 2 --tier 3 --round ${round}`);
    const names = legendOf((game.scene as ArenaScene).run).map(({ name }) => name);
    const panel = game.rows().slice(0, 21).map((row) => row.slice(57).toLowerCase()).join("\n");
    assertEquals(names.filter((name) => !panel.includes(name)), []);
    assertMatch(game.type("i").text(), /arrives in \d turns[^]*On the field/);
  }
});

Deno.test("the most crowded legend cuts no entry, and leaves the common marks to the frame", () => {
  const rows = ["@v", "", "##N^##G^##M^##F^##K^##H^", "", "%%B []~~/ /o/]"];
  const start = battleOn({
    ...built(["aegis"]),
    goal: { kind: "flag", cell: 20 },
    arrivals: { first: 9, kinds: ["hunter"], gates: [{ cell: 21, facing: "down" }] },
  }, ...Array.from({ length: 9 }, (_, y) => (rows[y] ?? "").padEnd(26, ". ")));
  const attempt = startAttempt({ number: 4, start, win: ["fire"] });
  const game = arenaAt(4, TINY, { attempt, gadgets: ["shield", "pierce", "mirror"] });
  const names = legendOf((game.scene as ArenaScene).run).map(({ name }) => name);
  const panel = game.rows().slice(0, 21).map((row) => row.slice(57)).join("\n");
  assertEquals([names.length, names.filter((name) => !panel.includes(name))], [16, ["arrival"]]);
  assertStringIncludes(panel, "Foe in 9");
  assertMatch(game.rows()[20]!, /deadly .* deadly soon .* plan .* shield up/);
});

Deno.test("the worker makes the very round that would be made on the spot", async () => {
  const [maker, course] = [new RoundMaker(), courseOf(SEED)];
  const build = { tank: "scout", upgrades: ["arc"] } as const;
  await maker.jobFor(course, 9, [PLAIN_BUILD, build]).run(new AbortController().signal).next();
  assert(maker.round(course, 9, build) === maker.round(course, 9, build));
  assertEquals(maker.round(course, 9, build), makeRound(course, 9, build));
});

Deno.test("the next round has one worker, and leaving before it is made raises nothing", async () => {
  const { Worker } = globalThis;
  const workers = { started: 0, stopped: 0 };
  globalThis.Worker = class {
    postMessage = () => workers.started++;
    terminate = () => workers.stopped++;
  } as unknown as typeof Worker;
  try {
    const { session } = arena({ seed: SEED });
    await Promise.all([session.step(), session.end()]);
    assertEquals(workers, { started: 1, stopped: 1 });
  } finally {
    globalThis.Worker = Worker;
  }
});

Deno.test("a whole run is played alike on the screen, in plain mode and from its code", async () => {
  const game = arena({ seed: SEED });
  const wins = Array.from({ length: 15 }, () => winOf(winRounds(game, 1)));
  assertStringIncludes(game.text(), "Tier 2 is open.");
  const { text, errors } = await plain([...wins, "par"]);
  assertEquals([text.match(/^Round \d+ cleared/gm)?.length, errors], [15, []]);
  assertStringIncludes(text, "Victory! The arena is yours: 15 rounds, 45 stars.");
  assertStringIncludes(text, `The par win of round 15: ${wins[14]}`);

  const code = game.press("enter").type("c").reply.copy!.split(" ").at(-1)!;
  assert(code.length < 160);
  const { output } = await runScript(definition, `--watch ${code}`, []);
  assertEquals(output.at(-1), "A shared run, seed 5: 15 rounds, 45 stars.");
});

Deno.test("a shared run plays on the screen to its end, with its deaths and its picks", async () => {
  const played = winRounds(arena({ seed: SEED }), 2).press("enter").type("2.ry.ryry");
  const code = played.type("c").reply.copy!.split(" ").at(-1)!;
  const watched = await onScreen(definition, ["--watch", `${code.slice(0, 9)}\n ${code.slice(9)}`]);
  assertStringIncludes(watched.text(), "A shared run, seed 5: 2 rounds, 6 stars.");
  assertStringIncludes(watched.press("down").text(), "Round 2 of 15");
  assertMatch((await watched.runJob()).text(), /The run ends here[^]*2 rounds · 6 stars/);

  const faults = {
    "mistyped or cut short": code.slice(0, -1),
    "another version": `B${code.slice(1)}`,
    "only letters and digits": `${code}!`,
    "at most 4,000 characters": "A".repeat(4001),
  };
  for (const [cause, bad] of Object.entries(faults)) {
    await assertRejects(() => onScreen(definition, ["--watch", bad]), Error, cause);
  }
});

Deno.test("plain mode tells the goal, the gun, arrivals and shells", async () => {
  const arrivals = { first: 4, gates: [{ cell: 20, facing: "down" }], kinds: ["hunter"] } as const;
  const terms = { ...built(["arc"]), arrivals, goal: { kind: "flag", cell: 21 } } as const;
  const context = storeRun(testContext({ plain: true }), 4, ["@>. ##M^"], {}, terms);
  const { text } = await plain(["f.d"], "--resume", context);
  for (
    const line of [
      "1 ox@>##M^+ = ",
      "Goal: Reach the flag (F1).",
      "Gun: 1 of 2 charges.",
      "A hunter arrives at E1, facing down, after this turn.",
      "A shell lands on A1 this turn.",
      "Upgrades: arc",
    ]
  ) assertStringIncludes(text, line);
});

Deno.test("keys on their way stop at a death, an upgrade's offer and pick, and a run's end", () => {
  assert(arenaAt(4).type("ss").reply.halts);
  const offer = arenaAt(4).type("df");
  assert(!offer.reply.halts);
  assert(offer.press("enter").reply.halts);
  assert(offer.type("1").reply.halts);
  assert(arenaAt(15).type("df").press("enter").reply.halts);
  assert(arenaAt(4, TINY, { lives: 1 }).type("ss").press("enter").reply.halts);
  assert(arenaAt(4, TINY, { lives: 1 }).type("ry").reply.halts);
});

Deno.test("no advice, goal or upgrade is cut at 80 x 24", () => {
  const table = commandTable(arenaAt(4).scene.commands);
  const run = (arenaAt(4).scene as ArenaScene).run;
  for (let seed = 0; seed < 9; seed++) {
    for (let number = 1; number <= 15; number++) {
      const { title, goal } = recipeFor(courseOf(seed, { taught: seed % 4 }), number);
      const attempt = { ...run.attempt, round: { ...run.attempt.round, title } };
      const advice = adviceOn({ ...run, attempt }, table);
      assert(wrap(advice, 80).length <= 2 && (goal === "boss" || advice.length > 40), title);
    }
    const offered = arenaAt(4, TINY, { course: courseOf(seed) }).type("df").press("enter");
    assertEquals(cutText(() => offered.screen()), []);
  }
});
