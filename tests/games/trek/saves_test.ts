import { assertEquals, assertThrows } from "@std/assert";
import { InputError } from "../../../lib/core/input_error.ts";
import { trekProgress } from "../../../lib/games/trek/progress.ts";
import { SAVE_FORMAT } from "../../../lib/games/trek/saves.ts";
import {
  recordResult,
  type Result,
  SCORE_FORMAT,
  scoreTable,
} from "../../../lib/games/trek/scores.ts";
import { makeRecord, parseRecord } from "../../../lib/storage/record_format.ts";
import { assertOmits, assertPrints } from "./asserts.ts";
import { type Home, Player, testAtHome } from "./player.ts";
import { Bridge } from "./scene.ts";

function fixture(name: string): string {
  return Deno.readTextFileSync(new URL(`../../fixtures/trek/${name}`, import.meta.url));
}

function teletype(home: Home, seed: number): Player {
  return new Player(home.context(true), { seed });
}

function printed(player: Player, ...orders: string[]): readonly string[] {
  return orders.flatMap((order) => player.order(order).reply.text ?? []);
}

function saveNames(home: Home): string[] {
  return home.context().store.keys(SAVE_FORMAT);
}

Deno.test("a save of version 1 opens, plays on as it did, and is written back unchanged", () => {
  const text = fixture("save_v1.json");
  const mission = parseRecord(SAVE_FORMAT, text);
  assertEquals(JSON.parse(makeRecord(SAVE_FORMAT, mission)), JSON.parse(text));
  assertEquals(new Bridge(mission).type("pha 300"), [
    "Klingon at 8,8 hit for 215.1: 248.9 left.",
    "Phaser from 8,8 hits for 31.4: shields 403.0.",
  ]);
});

Deno.test("a score table of version 1 opens", () => {
  const [best] = parseRecord(SCORE_FORMAT, fixture("scores_v1.json"));
  assertEquals([best?.score, best?.level, best?.ending], [1, "normal", "resigned"]);
});

Deno.test("an impossible save is refused, with the cause", () => {
  const text = fixture("save_v1.json");
  const faults: [RegExp, string, string][] = [
    [/"energy":\d+,"shields"/, '"energy":null,"shields"', "energy is not a whole number"],
    [/"torpedoes":\d+/, '"torpedoes":11', "torpedoes cannot be 11"],
    [/"timeLeft":\d+,"energy"/, '"timeLeft":4001,"energy"', "timeLeft cannot be 4001"],
    [/"destroyed":\d+/, '"destroyed":9', "Klingons do not add up"],
    [/"basesLost":0/, '"basesLost":1', "starbases do not add up"],
    [/"stars":\[[^\]]*\]/, '"stars":["1,1","1,1"]', "two objects share a sector"],
    [/"stars":\[[^\]]*\]/, '"stars":["1,9"]', "column of a star cannot be 9"],
    [/"sector":"4,4"\}/, '"sector":"8,8"}', "the ship shares its sector"],
    [/"steps":\d+/, '"steps":99999999999', "a probe is where it cannot be"],
    [/"level":"normal"/, '"level":"constructor"', "level is not"],
    [/"version":1/, '"version":2', "newer"],
  ];
  for (const [pattern, replacement, cause] of faults) {
    assertThrows(
      () => parseRecord(SAVE_FORMAT, text.replace(pattern, replacement)),
      InputError,
      cause,
    );
  }
});

testAtHome("play after LSG is the same as play without, in battle too", (home) => {
  const battle = ["pha 100", "tor 1", "pha 100", "nav 3 1", "lrs"];
  const first = teletype(home, 5).order("nav to 7,7", "sav My Ambush");
  const straight = printed(first, ...battle);
  assertEquals(printed(teletype(home, 6).order("lsg my ambush"), ...battle), straight);
  assertPrints(printed(first, "saves"), "my ambush  20 Klingons and 39.0 days left, normal");
});

testAtHome("a missing or damaged save gives one message and changes nothing", (home) => {
  const player = teletype(home, 5).order("sav torn");
  const torn = Deno.readTextFileSync(home.path("torn")).slice(0, 500);
  Deno.writeTextFileSync(home.path("torn"), torn);
  const before = printed(player, "srs");
  for (const [name, cause] of [["torn", "damaged"], ["nothing", "no save called"]] as const) {
    const lines = printed(player, `lsg ${name}`);
    assertEquals(lines.length, 1);
    assertPrints(lines, cause);
  }
  assertEquals(printed(player, "srs"), before);
  assertPrints(printed(player, "saves"), "torn  cannot be read");
  assertEquals(Deno.readTextFileSync(home.path("torn")), torn);
});

testAtHome("SAV refuses paths, long names and the names of automatic saves", (home) => {
  const player = teletype(home, 5);
  for (const name of ["../up", "x".repeat(25), "auto-1", "\x1b[2J"]) {
    assertPrints(printed(player, `sav ${name}`), "Cannot");
  }
  assertEquals(saveNames(home), []);
});

testAtHome("a save that cannot be written gives a message, and play goes on", (home) => {
  Deno.writeTextFileSync(`${home.folder}/trek`, "not a folder");
  const player = teletype(home, 5);
  assertPrints(printed(player, "sav", "nav 3 1"), "Cannot write", "Now in quadrant 7,8");
  assertPrints(home.warnings, "Cannot write");
});

testAtHome("the next start offers the mission in progress, and a new one keeps it", (home) => {
  new Player(home.context(), { seed: 5 }).order("nav 3 1");
  const again = new Player(home.context());
  assertPrints(again.rows(), "A mission is in progress", "39.0 days left");
  assertPrints(again.press("enter").rows(), "Quadrant 7,8");
  const fresh = new Player(home.context()).press("n");
  assertPrints(fresh.rows(), "CODE ONE ALERT", "LSG auto-1 returns");
  assertPrints(fresh.order("lsg auto-1").rows(), "Quadrant 7,8");
});

testAtHome("a start that is left at once is not saved", (home) => {
  new Player(home.context()).press("escape");
  assertEquals(saveNames(home), []);
});

testAtHome("neither a seed nor any number of scripts displaces a mission in progress", (home) => {
  new Player(home.context(), { seed: 5 }).order("nav 3 1");
  new Player(home.context(), { seed: 5 }).order("lrs", "res y");
  for (let seed = 0; seed < 22; seed++) teletype(home, seed).order("she 1");
  assertEquals(saveNames(home).length, 21);
  assertPrints(new Player(home.context(true)).reply.text!, "CODE ONE ALERT");
  assertPrints(new Player(home.context(true), { resume: true }).reply.text!, "QUADRANT 7,8");
});

testAtHome("two copies that resume one mission each keep their own play", (home) => {
  new Player(home.context(), { seed: 5 }).order("lrs");
  const [one, other] = [1, 2].map(() => new Player(home.context(), { resume: true }));
  one!.order("she 111");
  other!.order("she 222", "she 333");
  const { store } = home.context();
  assertEquals(saveNames(home).map((name) => store.load(SAVE_FORMAT, name)?.shields), [1110, 3330]);
  other!.order("res y");
  assertEquals(saveNames(home), ["auto-1"]);
});

testAtHome("going back to a named save carries on in the mission's automatic save", (home) => {
  new Player(home.context(), { seed: 5 }).order("sav", "nav 3 1", "lsg", "lrs");
  assertEquals(saveNames(home), ["auto-1", "default"]);
  assertPrints(new Player(home.context()).rows(), "40.0 days left");
});

testAtHome("a damaged automatic save is reported and kept", (home) => {
  new Player(home.context(), { seed: 5 }).order("lrs");
  Deno.writeTextFileSync(home.path("auto-1"), "{");
  assertPrints(new Player(home.context()).order("she 1").rows(), "--seed 99");
  assertPrints(home.warnings, "damaged");
  assertEquals(Deno.readTextFileSync(home.path("auto-1")), "{");
});

testAtHome("an ending records a score, and quitting does not", (home) => {
  const { store } = home.context();
  assertEquals(trekProgress(store), undefined);
  teletype(home, 5).order("nav 3 1", "quit");
  assertEquals(trekProgress(store), "A mission in progress");
  assertOmits(scoreTable(store), "seed");
  teletype(home, 5).order("nav 3 1", "res y");
  assertEquals(trekProgress(store), "Best score 1 · a mission in progress");
  assertPrints(printed(teletype(home, 6), "scores"), "normal  1.     1  resigned", "seed 5");
});

testAtHome("recordResult keeps the ten best of each level, from every copy", (home) => {
  const result: Result = {
    score: 0,
    level: "hard",
    ending: "victory",
    seed: 1,
    date: "",
    name: "",
  };
  const record = (changes: Partial<Result>) =>
    recordResult(home.context().store, { ...result, ...changes });
  for (let score = 10; score <= 100; score += 10) assertEquals(record({ score }), 1);
  assertEquals([record({ score: 10 }), record({ score: 95 }), record({ level: "easy" })], [
    undefined,
    2,
    1,
  ]);
  assertEquals(scoreTable(home.context().store).length, 11);
});
