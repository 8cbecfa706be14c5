import { assertEquals, assertNotEquals, assertThrows } from "@std/assert";
import { InputError } from "../../../lib/core/input_error.ts";
import { Missions, type TrekOptions } from "../../../lib/games/trek/play/missions.ts";
import { trekProgress } from "../../../lib/games/trek/view/overview.ts";
import {
  AUTOSAVE_FORMAT,
  type Result,
  SAVE_FORMAT,
  SCORE_FORMAT,
} from "../../../lib/games/trek/saves.ts";
import { recordResult, scoreTable } from "../../../lib/games/trek/play/scores.ts";
import { makeRecord, parseRecord } from "../../../lib/storage/record_format.ts";
import { scratchFolder } from "../../support/program.ts";
import { testContext } from "../../support/scenes.ts";
import { assertOmits, assertPrints } from "./asserts.ts";
import { Player } from "./player.ts";
import { Teletype } from "./teletype.ts";

function fixture(name: string): string {
  return Deno.readTextFileSync(new URL(`../../fixtures/trek/${name}`, import.meta.url));
}

function teletype(home: string, seed: number): Player {
  return new Player({ home, plain: true, seed });
}

function printed(player: Player, ...orders: string[]): readonly string[] {
  return orders.flatMap((order) => player.order(order).printed);
}

function missionsIn(home: string): Missions {
  return new Missions(testContext({ home, afresh: true }), {});
}

function saveNames(home: string): string[] {
  return missionsIn(home).list().map(({ name }) => name);
}

Deno.test("a save of version 1 opens, plays on as it did, and is written back unchanged", () => {
  const text = fixture("save_v1.json");
  const mission = parseRecord(SAVE_FORMAT, text);
  assertEquals(JSON.parse(makeRecord(SAVE_FORMAT, mission)).data, JSON.parse(text).data);
  assertEquals(new Teletype(mission).type("pha 300"), [
    "Klingon at 8,8 hit for 215.1: 248.9 left.",
    "Phaser from 8,8 hits for 31.4: shields 403.0.",
  ]);
});

Deno.test("an automatic save of version 1 opens", () => {
  const { seed, timeLeft } = parseRecord(AUTOSAVE_FORMAT, fixture("mission_v1.json"));
  assertEquals([seed, timeLeft], [5, 3900]);
});

Deno.test("a score table of version 1 opens", () => {
  const [best] = parseRecord(SCORE_FORMAT, fixture("scores_v1.json"));
  assertEquals([best?.score, best?.level, best?.ending], [1, "normal", "resigned"]);
});

Deno.test("an impossible save is refused, with the cause", () => {
  const text = fixture("save_v1.json");
  const faults: [RegExp, string, string][] = [
    [/"energy":\d+,"shields"/, '"energy":null,"shields"', "energy cannot be null"],
    [/"torpedoes":\d+/, '"torpedoes":11', "torpedoes cannot be 11"],
    [/"timeLeft":\d+,"energy"/, '"timeLeft":4001,"energy"', "timeLeft cannot be 4001"],
    [/"destroyed":\d+/, '"destroyed":9', "Klingons do not add up"],
    [/"basesLost":0/, '"basesLost":1', "starbases do not add up"],
    [/"stars":\[[^\]]*\]/, '"stars":["1,1","1,1"]', "two objects share a sector"],
    [/"stars":\[[^\]]*\]/, '"stars":["1,9"]', 'stars.0 cannot be "1,9"'],
    [/"sector":"4,4"\}/, '"sector":"8,8"}', "the ship shares its sector"],
    [/"steps":\d+/, '"steps":99999999999', "a probe is where it cannot be"],
    [/"level":"normal"/, '"level":"constructor"', 'level cannot be "constructor"'],
    [/"stars":\[[^\]]*\]/, '"stars":[]', "stars cannot number 0"],
    [/"klingonsAtStart":\d+/, '"klingonsAtStart":99', "klingonsAtStart cannot be 99"],
    [/"probes":\[/, '$&{"state":"ready"},', "number of probes cannot be"],
    [/("sector":"\d,\d","energy":)\d+/, "$110001", "energy cannot be 10001"],
    [/"level":"normal"/, '$&,"length":"short"', "war is missing"],
    [/("sector":"\d,\d","energy":\d+)/, '$1,"kind":"ghost"', "belong to a war"],
    [/"version":1/, '"version":99', "newer"],
  ];
  for (const [pattern, replacement, cause] of faults) {
    assertThrows(
      () => parseRecord(SAVE_FORMAT, text.replace(pattern, replacement)),
      InputError,
      cause,
    );
  }
});

Deno.test("play after LSG is the same as play without, in battle too", () => {
  const home = scratchFolder();
  const battle = ["pha 100", "tor 1", "pha 100", "nav 3 1", "lrs"];
  const first = teletype(home, 5).order("nav to 7,7", "sav My Ambush");
  const straight = printed(first, ...battle);
  assertEquals(printed(teletype(home, 6).order("lsg my ambush"), ...battle), straight);
  assertPrints(printed(first, "saves"), "my ambush  20 Klingons and 39.0 days left, normal");
});

Deno.test("a missing or damaged save gives one message and changes nothing", () => {
  const home = scratchFolder();
  const player = teletype(home, 5).order("sav torn");
  const path = `${home}/trek/saves/torn.json`;
  const torn = Deno.readTextFileSync(path).slice(0, 500);
  Deno.writeTextFileSync(path, torn);
  const before = printed(player, "srs");
  for (const [name, cause] of [["torn", "damaged"], ["nothing", "no save called"]] as const) {
    const lines = printed(player, `lsg ${name}`);
    assertEquals(lines.length, 1);
    assertPrints(lines, cause);
  }
  assertEquals(printed(player, "srs"), before);
  assertPrints(printed(player, "saves"), "torn  cannot be read");
  assertEquals(Deno.readTextFileSync(path), torn);
});

Deno.test("SAV refuses paths, long names and the names of automatic saves", () => {
  const home = scratchFolder();
  const player = teletype(home, 5);
  for (const name of ["../up", "x".repeat(25), "auto-1", "\x1b[2J"]) {
    assertPrints(printed(player, `sav ${name}`), "Cannot");
  }
  assertEquals(saveNames(home), []);
});

Deno.test("a save that cannot be written gives a message, and play goes on", () => {
  const home = scratchFolder();
  Deno.writeTextFileSync(`${home}/trek`, "not a folder");
  const player = teletype(home, 5);
  assertPrints(printed(player, "sav", "nav 3 1"), "Cannot write", "Now in quadrant 7,8");
  assertPrints(player.context.warnings, "Cannot write");
});

Deno.test("the next start offers the mission in progress, and a new one keeps it", () => {
  const home = scratchFolder();
  new Player({ home, seed: 5 }).order("nav 3 1");
  const again = new Player({ home });
  assertPrints(again.rows(), "A mission is in progress", "39.0 days left");
  assertPrints(again.press("enter").rows(), "Quadrant 7,8");
  const fresh = new Player({ home }).press("n", "enter");
  assertPrints(fresh.rows(), "CODE ONE ALERT", "LSG auto-5 returns");
  assertPrints(fresh.order("lsg auto-5").rows(), "Quadrant 7,8");
});

Deno.test("NEW does not bring the same galaxy each time that one mission is left", () => {
  const home = scratchFolder();
  new Player({ home, seed: 5 }).order("lrs");
  for (const seed of [11, 12]) {
    const player = new Player({ home, randomSeed: seed });
    assertPrints(player.press("n", "enter").rows(), `--seed ${seed} `);
  }
});

Deno.test("NEW after a seed always brings the same galaxy, and then another", () => {
  const [one, other] = [1, 2].map(() => teletype(scratchFolder(), 5));
  const second = printed(one!, "new");
  assertEquals(printed(other!, "new"), second);
  assertNotEquals(printed(one!, "new"), second);
});

Deno.test("the mission that was last loaded is the one that the next start offers", () => {
  const home = scratchFolder();
  new Player({ home, seed: 5 }).order("nav 3 1");
  const { store } = testContext({ home });
  const path = `${home}/trek/missions/${store.keys(AUTOSAVE_FORMAT)[0]}.json`;
  const player = new Player({ home, seed: 6 }).order("lrs");
  for (const key of store.keys(AUTOSAVE_FORMAT)) {
    const each = `${home}/trek/missions/${key}.json`;
    const seconds = each === path ? 1000 : 2000;
    Deno.utimeSync(each, seconds, seconds);
  }
  player.order("lsg auto-5");
  assertEquals(saveNames(home), ["auto-5", "auto-6"]);
});

Deno.test("DEL deletes a named save or a mission that was left, but not the present one", () => {
  const home = scratchFolder();
  teletype(home, 5).order("lrs", "sav my ambush", "sav");
  const player = teletype(home, 6).order("lrs");
  assertPrints(printed(player, "del plain-6"), "while you play it");
  assertPrints(printed(player, "del my"), "no save called");
  assertPrints(printed(player, "del", ""), "Cancelled");
  assertEquals(saveNames(home).length, 4);
  assertPrints(printed(player, "del My Ambush", "del", "plain-5"), 'Deleted "plain-5"');
  assertEquals(saveNames(home), ["default", "plain-6"]);
});

Deno.test("DEL keeps a save from a newer version, and says that it did", () => {
  const home = scratchFolder();
  const player = teletype(home, 5).order("sav later");
  const newer = fixture("save_v1.json").replace('"version":1', '"version":99');
  Deno.writeTextFileSync(`${home}/trek/saves/later.json`, newer);
  assertPrints(printed(player, "del later"), "Cannot delete");
  assertEquals(saveNames(home), ["later"]);
});

Deno.test("a start that is left at once is not saved", () => {
  const home = scratchFolder();
  new Player({ home }).press("escape");
  assertEquals(saveNames(home), []);
});

Deno.test("neither a seed nor any number of scripts displaces a mission in progress", () => {
  const home = scratchFolder();
  new Player({ home, seed: 5 }).order("nav 3 1");
  new Player({ home, seed: 5 }).order("lrs", "res y");
  for (let seed = 0; seed < 22; seed++) teletype(home, seed).order("she 1");
  assertEquals(saveNames(home).length, 21);
  assertPrints(new Player({ home, plain: true }).printed, "CODE ONE ALERT");
  assertPrints(new Player({ home, resume: true }).rows(), "Quadrant 7,8");
});

Deno.test("a script resumes its own mission before the console's", () => {
  const home = scratchFolder();
  const resumed = () => new Player({ home, plain: true, resume: true }).printed;
  new Player({ home, seed: 5 }).order("nav 3 1");
  assertPrints(resumed(), "QUADRANT 7,8");
  teletype(home, 6).order("she 123");
  assertPrints(resumed(), "123.0");
});

Deno.test("two copies that resume one mission each keep their own play", () => {
  const home = scratchFolder();
  new Player({ home, seed: 5 }).order("lrs");
  const [one, other] = [1, 2].map(() => new Player({ home, resume: true }));
  one!.order("she 111");
  other!.order("she 222", "she 333");
  const kept = saveNames(home).map((name) => missionsIn(home).load(name).shields);
  assertEquals(kept.sort(), [1110, 3330]);
  other!.order("res y");
  assertEquals(saveNames(home), ["auto-5"]);
});

Deno.test("going back to a named save keeps what was played since, and no mere copies", () => {
  const home = scratchFolder();
  const player = new Player({ home, seed: 5 }).order("sav", "nav 3 1", "lsg");
  assertPrints(player.rows(), "LSG auto-5-2 returns to where you were");
  player.order("lsg", "lsg", "lrs");
  assertEquals(saveNames(home), ["default", "auto-5", "auto-5-2"]);
  assertPrints(new Player({ home }).rows(), "40.0 days left");
  assertPrints(player.order("lsg auto-5-2").rows(), "Quadrant 7,8");
});

Deno.test("a script's loads make no automatic save until one is played on", () => {
  const home = scratchFolder();
  teletype(home, 1).order("sav a", "she 1", "sav b");
  teletype(home, 2).order("sav c", "she 2", "sav d");
  const loads = Array.from({ length: 24 }, (_, index) => `lsg ${"abcd"[index % 4]}`);
  const automatic = () => saveNames(home).filter((name) => name.length > 1).sort();
  for (const load of loads) teletype(home, 3).order(load);
  const player = teletype(home, 3).order(...loads);
  assertEquals(automatic(), ["plain-1", "plain-2"]);
  player.order("she 3");
  assertEquals(automatic(), ["plain-1", "plain-2", "plain-2-2"]);
});

Deno.test("a mission that a person typed in plain mode is named as a script's is", () => {
  const home = scratchFolder();
  new Player({ home, plain: true, isTyped: true, seed: 5 }).order("lrs");
  assertEquals(saveNames(home), ["plain-5"]);
});

Deno.test("SAV replaces its own mission's save, and renames another's", () => {
  const home = scratchFolder();
  const { store } = testContext({ home });
  const saves = () =>
    store.keys(SAVE_FORMAT).map((name) => `${name} ${store.load(SAVE_FORMAT, name)!.seed}`);
  new Player({ home, seed: 5 }).order("sav", "lrs", "sav");
  assertEquals(saves(), ["default 5"]);
  assertPrints(printed(teletype(home, 6), "sav"), 'The mission that it held is now "seed-5".');
  teletype(home, 5).order("she 1", "sav");
  teletype(home, 6).order("sav");
  assertEquals(saves(), ["default 6", "seed-5 5", "seed-5-2 5", "seed-6 6"]);
});

Deno.test("the console asks before DEL", () => {
  const home = scratchFolder();
  const player = new Player({ home, seed: 5 }).order("sav", "del default");
  assertEquals(saveNames(home)[0], "default");
  assertPrints(player.press("enter", "y").rows(), 'Deleted "default"');
});

Deno.test("keys on their way stop at the question of RES, and at an ending", () => {
  const player = new Player({ seed: 5 });
  assertEquals(["lrs", "res", "y"].map((text) => !!player.order(text).reply.halts), [
    false,
    true,
    true,
  ]);
});

Deno.test("resuming takes a mission that fits what is asked for, or else begins one", () => {
  const home = scratchFolder();
  teletype(home, 1).order("she 123");
  teletype(home, 3).order("lrs");
  const resumed = (asked: TrekOptions) =>
    new Player({ home, plain: true, ...asked, resume: true }).printed;
  assertPrints(resumed({ seed: 1 }), "123.0");
  for (const asked of [{ seed: 2 }, { level: "hard" }, { rules: "war" }] as const) {
    assertPrints(resumed(asked), "No such mission is in progress");
  }
});

Deno.test("a damaged automatic save is reported and kept", () => {
  const home = scratchFolder();
  new Player({ home, seed: 5 }).order("lrs");
  const context = testContext({ home });
  const path = `${home}/trek/missions/${context.store.keys(AUTOSAVE_FORMAT)[0]}.json`;
  Deno.writeTextFileSync(path, "{");
  const player = new Player({ home }).order("she 1");
  assertPrints(player.rows(), "--seed 1");
  assertPrints(player.context.warnings, "damaged");
  assertEquals(Deno.readTextFileSync(path), "{");
});

Deno.test("an ending records a score, and quitting does not", () => {
  const home = scratchFolder();
  const { store } = testContext({ home });
  assertEquals(trekProgress(testContext({ home })), undefined);
  teletype(home, 5).order("nav 3 1", "quit");
  assertEquals(trekProgress(testContext({ home })), "A mission in progress");
  assertOmits(scoreTable(store), "seed");
  teletype(home, 5).order("nav 3 1", "res y");
  assertEquals(trekProgress(testContext({ home })), "Best score 1 · a mission in progress");
  assertPrints(printed(teletype(home, 6), "scores"), "normal  1.     1  resigned", "seed 5");
});

Deno.test("recordResult keeps the ten best of each level, from every copy", () => {
  const home = scratchFolder();
  const result: Result = {
    score: 0,
    level: "hard",
    ending: "victory",
    seed: 1,
    date: "",
    name: "",
  };
  const record = (changes: Partial<Result>) =>
    recordResult(testContext({ home }).store, { ...result, ...changes });
  for (let score = 10; score <= 100; score += 10) assertEquals(record({ score }), 1);
  assertEquals([record({ score: 10 }), record({ score: 95 }), record({ level: "easy" })], [
    undefined,
    2,
    1,
  ]);
  assertEquals(scoreTable(testContext({ home }).store).length, 11);
});
