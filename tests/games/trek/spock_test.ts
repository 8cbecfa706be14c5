import { assertEquals } from "@std/assert";
import { trekProgress } from "../../../lib/games/trek/view/overview.ts";
import { bestResults, recordResult, scoreTable } from "../../../lib/games/trek/play/scores.ts";
import { SCORE_FORMAT } from "../../../lib/games/trek/saves.ts";
import { rankNews } from "../../../lib/games/trek/text/briefing.ts";
import { parseRecord } from "../../../lib/storage/record_format.ts";
import { scratchFolder } from "../../support/program.ts";
import { testContext } from "../../support/scenes.ts";
import { assertOmits, assertPrints } from "./asserts.ts";
import { Player } from "./player.ts";

const RESULT = {
  level: "normal",
  ending: "victory",
  seed: 1,
  date: "2026-12-25",
  name: "",
} as const;

Deno.test("Spock is off by default on hard, and SPOCK changes the setting for good", () => {
  const home = scratchFolder();
  const start = (level: "normal" | "hard") => new Player({ home, seed: 5, level });
  assertPrints(start("normal").rows(), "Spock: ");
  const hard = start("hard");
  assertOmits(hard.rows(), "Spock: ");
  assertEquals(hard.press("tab").rows().at(-1), " COMMAND ?");
  hard.order("spock on");
  assertPrints(start("hard").rows(), "Spock: ");
  start("hard").order("spock off");
  assertOmits(start("normal").rows(), "Spock: ");
});

Deno.test("giving the order that Tab typed marks the mission, through a restart and in its score", () => {
  const home = scratchFolder();
  const player = new Player({ home, seed: 5 });
  assertPrints(player.press("tab").rows(), "Makes the mission assisted");
  assertPrints(player.press("enter", "y").rows(), "now counts as assisted");
  const context = testContext({ home });
  assertPrints(new Player({ home, resume: true }).order("res y").rows(), "normal, assisted");
  assertEquals(bestResults(context.store).map(({ assisted }) => assisted), [true]);
  assertEquals(trekProgress(context), "Assisted 0");
});

Deno.test("an order of one's own is no assistance, even if Spock agrees or was asked", () => {
  const player = new Player({ seed: 5 }).order("lrs").press("tab", "escape");
  assertOmits(player.order("she 1234", "spock", "vis").rows(), "assisted");
});

Deno.test("copying Spock's orders by hand is asked about in the end", () => {
  const player = new Player({ seed: 5 });
  const marked = Array.from({ length: 8 }, () => {
    const order = /Try ([A-Z\d ,.]+?)( \(|$)/.exec(player.rows().at(-2)!)![1]!;
    return player.order(order.toLowerCase()).text().includes("Follow Spock?");
  });
  assertEquals(marked.indexOf(true), 7);
});

Deno.test("a script is assisted only if it asks Spock and obeys", () => {
  const player = new Player({ plain: true, seed: 5 });
  assertPrints(player.order("spock").printed, "Try LRS");
  assertPrints(player.order("lrs").printed, "assisted");
});

Deno.test("assisted missions and each kind of war are ranked apart, and only one's own earn rank", () => {
  const context = testContext();
  const { store } = context;
  const places = [
    { score: 100 },
    { score: 900, assisted: true },
    { score: 50 },
    { score: 400, length: "short" } as const,
    { score: 2000, length: "long", assisted: true } as const,
  ].map((changes) => recordResult(store, { ...RESULT, ...changes }));
  assertEquals(places, [1, 1, 2, 1, 1]);
  const headings = scoreTable(store).filter((row) => /^[A-Z]/.test(row));
  assertEquals(headings, [
    "Your rank: Lieutenant",
    "BY THE BOOK",
    "SHORT WAR",
    "ASSISTED",
    "LONG WAR, ASSISTED",
  ]);
  assertEquals(trekProgress(context), "Lieutenant");
});

Deno.test("a war's score promotes, and never demotes", () => {
  const news = (score: number, best: number) =>
    rankNews({ score, assisted: false }, best).map(({ text }) => text);
  assertEquals(news(600, 400), [
    "Starfleet PROMOTES you to Captain!",
    "A war that scores 900 makes you Commodore.",
  ]);
  assertEquals(news(10, 2500), ["Your rank stays Fleet Admiral."]);
});

Deno.test("a score table of version 2 opens, and its wars keep their rank in tables apart", () => {
  const text = Deno.readTextFileSync(
    new URL("../../fixtures/trek/scores_v2.json", import.meta.url),
  );
  const kinds = parseRecord(SCORE_FORMAT, text).map(({ length, assisted }) => [length, assisted]);
  assertEquals(kinds, [["short", false], [undefined, true]]);
  const { store } = testContext();
  const [old] = store.update(SCORE_FORMAT, "best", () => parseRecord(SCORE_FORMAT, text));
  assertEquals(recordResult(store, { ...old!, oldRules: undefined, score: 20 }), 1);
  const rows = scoreTable(store);
  assertPrints(rows, "Your rank: Lieutenant");
  assertPrints([rows[rows.indexOf("SHORT WAR") + 1]!], " 1.    20");
  assertPrints([rows[rows.indexOf("SHORT WAR, OLD RULES") + 1]!], " 1.   362");
});

Deno.test("a score and a mission that could not be written are stored once they can be", () => {
  const home = scratchFolder();
  Deno.writeTextFileSync(`${home}/trek`, "not a folder");
  const player = new Player({ home, seed: 5 }).order("nav 3 1", "res y", "new easy", "lrs");
  assertPrints(player.context.warnings, "Cannot write");
  Deno.removeSync(`${home}/trek`);
  player.press("escape");
  assertEquals(trekProgress(testContext({ home })), "Best score 1 · a mission in progress");
});

Deno.test("Tab and Enter by accident leave a mission unassisted", () => {
  const player = new Player({ seed: 5 }).press("tab", "enter", "enter");
  assertPrints(player.rows(), "Follow Spock?");
  assertOmits(player.press("escape").order("she 1234").rows(), "assisted");
});
