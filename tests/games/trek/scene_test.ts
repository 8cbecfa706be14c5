import { assert, assertEquals, assertMatch } from "@std/assert";
import type { Point, Rect } from "../../../lib/core/grid.ts";
import { displayWidth } from "../../../lib/core/text.ts";
import { commandsOf } from "../../../lib/games/trek/commands/table.ts";
import { newMission } from "../../../lib/games/trek/rules/galaxy.ts";
import { GRID } from "../../../lib/games/trek/rules/geometry.ts";
import { freeSectors } from "../../../lib/games/trek/rules/status.ts";
import type { Mission } from "../../../lib/games/trek/rules/model.ts";
import type { TrekScene } from "../../../lib/games/trek/scene.ts";
import { SAVE_FORMAT } from "../../../lib/games/trek/saves.ts";
import { type GridPanel, middleOf } from "../../../lib/games/trek/view/grid.ts";
import { layOut, layOutBattle } from "../../../lib/games/trek/view/layout.ts";
import { Log } from "../../../lib/games/trek/view/log.ts";
import { line } from "../../../lib/games/trek/text/line.ts";
import { Screen } from "../../../lib/terminal/screen.ts";
import { BARE, FULL_COLOR, testContext } from "../../support/scenes.ts";
import { assertOmits, assertPrints } from "./asserts.ts";
import { Player } from "./player.ts";
import { at } from "./teletype.ts";

/** In this galaxy a lone Klingon waits in quadrant 7,7, at sector 8,8. */
const SEED = 5;

function start(): Player {
  return new Player({ seed: SEED });
}

function inBattle(alter: (mission: Mission) => void = () => {}): Player {
  const mission = newMission({ seed: SEED, level: "normal", probeModel: "instant" });
  mission.ship = { quadrant: { row: 7, column: 7 }, sector: { row: 4, column: 4 } };
  for (const quadrant of mission.quadrants) quadrant.mapped = true;
  alter(mission);
  const context = testContext();
  context.store.save(SAVE_FORMAT, "battle", mission);
  return new Player({ home: context.home }).order("lsg battle");
}

function onScan({ x, y, height }: Rect, sector: string): Point {
  const [{ row, column }, rows] = [at(sector), (height - 3) / 8];
  return { x: x + 3 + (column - 1) * 2 * rows, y: y + 2 + (row - 1) * rows };
}

/** Against a commander, a sniper, a rammer and two others. */
function atWar(): Player {
  return new Player({ seed: 6, length: "medium" }).order("nav to 5,4");
}

function scanOf(rows: readonly string[]): string[] {
  return rows.slice(3, 11).map((row) => row.slice(3, 19));
}

Deno.test("the console fits 80 x 24, and is as the manual shows it", () => {
  const rows = start().order("lrs", "nav to 7,7").type("tor at 8,8").rows();
  const manual = Deno.readTextFileSync(new URL("../../../docs/play/trek.md", import.meta.url));
  assertEquals(rows, manual.split("```text\n")[1]!.split("\n").slice(0, 24));
});

Deno.test("the console grows with the window, and keeps every panel", () => {
  const player = inBattle();
  const sizes = [[81, 25], [100, 24], [119, 34], [120, 33], [150, 34], [300, 100]] as const;
  for (const [width, height] of sizes) {
    const rows = player.rowsAt(width, height);
    assertPrints(rows, "CONDITION RED", "Galaxy map", "Klingons left", "Shuttle", "COMMAND ?");
    assert(rows.join("").match(/╭|╯/g)!.length >= 8);
  }
  assertPrints(player.rowsAt(120, 36), "<E>", "464", "SECTOR  ENERGY");
  assertPrints(player.rowsAt(200, 56), "╰E╯", "464", "PHASER", "Short range sensors");
});

Deno.test("the compass shows for as long as a course is asked for", () => {
  const player = start();
  assertOmits(player.rows(), "5--E--1");
  for (const text of ["nav", "tor ", "lrp 2."]) {
    assertPrints(player.press("ctrl+u").type(text).rows(), "5--E--1");
  }
  assertPrints(player.press("ctrl+u").order("nav").rows(), "5--E--1", "COURSE ?");
  assertOmits(player.order("3").rows(), "5--E--1");
  assertPrints(player.type("2").rows(), "32.0 energy, 1 day", "[···]");
});

Deno.test("Escape closes help, clears the line, cancels a question, and then leaves", () => {
  const player = start().order("nav").type("12").press("?");
  assertPrints(player.rows(), "How to play", "Joe Kasser");
  const prompts = [1, 2, 3].map(() => player.press("escape").rows().at(-1));
  assertEquals(prompts, [" COURSE ? 12", " COURSE ?", " COMMAND ?"]);
  assertEquals([player.done, player.press("escape").done], [false, true]);
});

Deno.test("every help page fits the smallest window, and swallows no key", () => {
  for (const player of [start(), new Player({ seed: SEED, length: "short" })]) {
    const { mission } = (player.scene as TrekScene).bridge;
    for (const command of commandsOf(mission)) {
      const { name, examples } = { ...command, ...mission.war && command.atWar };
      const rows = player.order(`help ${name}`).rows();
      assertPrints(rows, ...examples.map(([, meaning]) => meaning));
      assertOmits(rows, "scroll");
    }
    assertPrints(player.order("help").rows(), "QUIT", "5--E--1");
    assertPrints(player.type("lrs").rows(), "Galaxy map", "COMMAND ? lrs");
  }
});

Deno.test("Tab completes or lists, and Up recalls", () => {
  const player = inBattle();
  assertPrints(player.type("l").press("tab").rows(), "LRS LRP LSG");
  player.press("ctrl+u").type("to").press("tab", "tab");
  assertEquals(player.rows().at(-1), " COMMAND ? TOR AT 8,8");
  assertEquals(player.press("enter", "up").rows().at(-1), " COMMAND ? TOR AT 8,8");
});

Deno.test("Tab on an empty line types Spock's suggestion, and does not give it", () => {
  const player = start();
  assertPrints(player.rows(), "Try LRS (Tab types it)");
  assertMatch(player.press("tab").rows().at(-1)!, /^ COMMAND \? LRS +Makes the mission assisted$/);
  assertOmits(player.rows(), "LONG RANGE SENSORS");
});

Deno.test("Enter closes a page, and the guide covers the panels whole", () => {
  const player = start().press("?");
  assertOmits(player.rows(), "Esc leave");
  assertOmits(player.rows(), "PgUp PgDn scroll");
  assertOmits(player.press("enter").rows(), "How to play");
});

Deno.test("the greeting names all the options that give this galaxy", () => {
  const player = new Player({ seed: SEED, level: "easy" });
  assertPrints(player.rows(), "trek --seed 5 --level easy");
});

Deno.test("the log scrolls, and says when an answer runs off its top", () => {
  const player = start().order("lrs", "vis", "vis");
  assertOmits(player.rows(), "CODE ONE");
  assertPrints(player.press("pageup", "pageup", "pageup").rows(), "CODE ONE", "more: PgDn");
  assertPrints(player.order("com", "2").press("enter").rows(), "No Klingons", "more: PgUp");
});

Deno.test("a torpedo is drawn along its track before the log tells its fate", () => {
  const frames = inBattle().order("tor at 8,8").frameRows();
  const heads = frames.map((rows) => scanOf(rows).findIndex((row) => row.includes("○")) + 1);
  assertEquals(heads.slice(0, 3), [5, 6, 7]);
  assertPrints(scanOf(frames[0]!), "K");
  assertOmits(frames[0]!, "TRACK");
});

Deno.test("phaser beams are drawn both ways, and the shields fall only when hit", () => {
  const player = inBattle().order("pha 100");
  const frames = player.frameRows();
  assert(frames.filter((rows) => scanOf(rows).join("").includes("\\")).length >= 2);
  assertPrints(frames.at(-1)!, "Shields      500.0");
  assertOmits(player.rows(), "Shields      500.0");
});

Deno.test("damaged sensors hide the scan, in every frame and preview", () => {
  const player = inBattle(({ damage }) => damage["SHORT RANGE SENSORS"] = 300);
  const rows = player.type("tor 8").rows();
  assertPrints(rows, "SENSORS DAMAGED", "CONDITION RED");
  assertOmits(rows, "8,8");
  assert(!/[K*○]/.test(scanOf(rows).join("")));
  assertEquals(player.order("pha 100").frameRows(), []);
});

Deno.test("a damaged computer hides the map and the Klingons' energy", () => {
  assertPrints(inBattle().rows(), "101");
  const rows = inBattle(({ damage }) => damage.COMPUTER = 300).rowsAt(120, 36);
  assertPrints(rows, "COMPUTER DAMAGED", "»K«");
  assertOmits(rows, "101");
  assertOmits(rows, "464");
});

Deno.test("the end shows the itemised score, and takes no more orders but a new start", () => {
  const player = start().order("nav 3 1", "res y");
  assertPrints(player.rows(), " RESIGNED ", "DAYS USED            1.0       +1", "ranks 1");
  assertEquals(player.done, false);
  assertPrints(player.order("nav 3 1").rows(), "This mission is over");
  assertPrints(player.order("new easy").rows(), "You have 50 days", "CONDITION GREEN");
});

Deno.test("no part of a turn is out of sight at 80 x 24, however much happens", () => {
  const player = new Player({ seed: 11 }).order("she 2000", "nav to 3,4", "pha 900");
  assertEquals(player.text().match(/Klingon at|(Phaser|Torpedo) from/g)?.length, 12);
  assertPrints(player.rows(), "Earlier in this turn", "Shields     1161.9");
  assertPrints(player.press("enter").rows(), "Galaxy map", "more: PgUp");

  const { log } = layOut({ width: 80, height: 24 });
  for (let count = 1; count <= 28; count++) {
    const flood = new Log();
    flood.add(
      ...Array.from(
        { length: count },
        () => line("Phaser from 1,1 hits for 100.0: shields 999.0."),
      ),
    );
    const screen = Screen.blank({ width: 80, height: 24 }, FULL_COLOR);
    flood.draw(screen, log, []);
    flood.drawOverflow(screen, layOut(screen));
    assertEquals(screen.rows().join().match(/999\.0/g)?.length, count);
  }
});

Deno.test("the smallest scan leaves each Klingon's energy to the panel beside the log", () => {
  assertPrints(inBattle().rows(), "K 8,8   464");
});

Deno.test("a click types its order, and a second click gives it", () => {
  for (const [width, height] of [[80, 24], [120, 36], [200, 56]] as const) {
    const player = inBattle();
    player.size = { width, height };
    const { scan, map } = layOut(player.size);
    const click = (panel: Rect | GridPanel, position: string) => {
      const { x, y } = "cell" in panel ? middleOf(panel, at(position)) : onScan(panel, position);
      return player.mouse("press", x, y).mouse("release", x, y).rows().at(-1)!;
    };
    assertPrints([click(map, "2,8")], "? NAV TO 2,8");
    assertPrints([click(map, "7,7")], "? LRS");
    assertPrints([click(scan, "1,1")], "? NAV AT 1,1");
    player.press("ctrl+u").type("tor");
    assertPrints([click(scan, "1,1")], "? tor AT 1,1");
    assertPrints([click(scan, "8,8")], "? TOR AT 8,8", "click again");
    assertOmits(player.rows(), "TRACK");
    click(scan, "8,8");
    assertPrints(player.rows(), "TRACK");
  }
});

Deno.test("a paste is text on the command line, and a wide name keeps its column", () => {
  const player = start().paste("res y\nquit?\n");
  assertEquals([player.rows().at(-1), player.done], [" COMMAND ? res y quit?", false]);
  const rows = player.press("escape").order("sav 宇宙大作戦", "sav हिंदी", "sav abc", "saves")
    .rows();
  const columns = rows.filter((row) => /(宇宙大作戦|abc) +20 Kl/.test(row))
    .map((row) => displayWidth(row.split("20 Kl")[0]!));
  assertEquals([columns.length, new Set(columns).size], [2, 1]);
  assertOmits(player.press("escape").rows(), "Cannot use");
});

Deno.test("docking says that it resets the shields", () => {
  const player = inBattle((mission) => {
    const index = mission.quadrants.findIndex(({ base, klingons }) => base && !klingons.length);
    mission.ship = { quadrant: GRID[index]!, sector: freeSectors(mission.quadrants[index])[0]! };
  });
  assertPrints(player.order("she 1800", "dock").rows(), "Shields reset from 1800.0 to 500.");
});

Deno.test("NEW offers the book's mission and the three wars, at any level", () => {
  const player = start().order("new");
  assertPrints(player.rows(), "By the book", "War, short", "War, long");
  assertPrints(player.press("down", "h").rows(), "It is war", "hard war", "--length short");
});

Deno.test("the guidance is whole at 80 x 24 while NEW is half typed, or mistyped", () => {
  const guidance = (text: string) => start().type(text).rows().at(-2)!.trim();
  assertEquals(guidance("new w"), "Start another mission: WAR.");
  assertEquals(guidance("new x"), "Use easy, normal, hard, book, war, short, medium or long");
  assertPrints([guidance("new easy hard")], "cannot be both");
});

Deno.test("a war shows its calls beside the log and on the map, and ends with a rank", () => {
  const player = new Player({ seed: 3, length: "medium" });
  player.press("tab", "enter", "y");
  while (!player.text().includes("DISTRESS CALL")) player.press("tab", "enter");
  assertEquals(player.reply.sound, "alert");
  assertPrints(player.press("enter").rows(), "SOS in 2,2: 3.9 days");
  assertPrints(player.type("nav to ").rows(), "! Starbase 2,2  3.9 days", "512!");
  assertPrints(player.rowsAt(120, 36), "SOS");
  player.press("escape");
  while (!player.text().includes("Final score")) {
    if (/Go ahead|Y\/N/.test(player.press("tab", "enter").text())) player.press("y");
    if (player.text().includes("(Y/N) ? y")) player.press("enter");
  }
  assertPrints(player.rowsAt(80, 24), "CALLS ANSWERED", "would rank you");
  const fanfare = player.text().includes("VICTORY") ? "win" : "lose";
  assert([...player.reply.frames!].some(({ sound }) => sound === fanfare));
});

Deno.test("the war's guide fits the smallest window, and no screen needs more than ASCII", () => {
  const player = new Player({ seed: 3, length: "long" });
  assertOmits(player.press("?").rows(), "PgUp PgDn scroll");
  player.look = BARE;
  for (const order of ["nav to 2,2", "nav to 4,2", "res y"]) {
    assertEquals(player.order(order).rowsAt(200, 56).join().match(/\?/g)?.length, 4);
  }
});

Deno.test("a command typed on a Russian or Greek layout is taken, and a name stays as typed", () => {
  const after = (keys: string) => start().type(keys).press("enter").text();
  assertEquals([after("дкы"), after("λρσ")], [after("lrs"), after("lrs")]);
  assert(after("ыфм путь").includes('Saved as "путь"'));
});

Deno.test("a war's battle fits 80 x 24, and is as the manual shows it", () => {
  const rows = atWar().type("4,3").rows();
  const manual = Deno.readTextFileSync(new URL("../../../docs/play/trek-war.md", import.meta.url));
  assertEquals(rows, manual.split("```text\n")[1]!.split("\n").slice(0, 24));
});

Deno.test("a war's battle keeps its plans in view at every size, and the map within reach", () => {
  const player = atWar().order("she 800");
  for (const [width, height] of [[80, 24], [99, 33], [100, 34], [120, 24], [150, 44], [300, 100]]) {
    assertPrints(
      player.rowsAt(width!, height!),
      "rams 4,4: 400",
      "854: FATAL",
      "Shields 800.0",
      "544",
    );
  }
  assertPrints(player.rows(), "Galaxy map", "dodge it into a star", "First battle?");
  for (const [width, height] of [[80, 34], [100, 34], [140, 42], [120, 24]] as const) {
    assertPrints(player.rowsAt(width, height), "Galaxy map", "rams 4,4: 400", "Shields 800.0");
  }
  assertOmits(player.rowsAt(80, 24), "Galaxy map");
  assertPrints(player.rows(), "MAP shows the galaxy");
  assertPrints(player.type("nav to ").rows(), "Galaxy map");
  assertPrints(player.press("escape").order("map").rows(), "MAP FOR QUADRANT 5,4");
  assertPrints(player.press("escape", "?").rows(), "How to fight", "destroys the ship");
  assertOmits(player.rows(), "Esc leave");
  assertOmits(player.rows(), "PgUp PgDn scroll");
});

Deno.test("in a war's battle a click moves, fires or braces, and a fatal order is asked about", () => {
  const player = atWar();
  const click = (sector: string) => {
    const { x, y } = onScan(layOutBattle(player.size, 5).scan, sector);
    return player.mouse("press", x, y).mouse("release", x, y).rows();
  };
  assertPrints(click("4,4"), "? BRACE");
  assertPrints(click("4,4"), "Shields  573");
  player.order("she 400");
  assertPrints(click("4,7"), "? TOR AT 4,7", "FATAL. Their reply is 406");
  assertPrints(click("4,7"), "Go ahead?");
  assertPrints(player.press("n").rows(), "Torpedoes 10");
  assertPrints(click("3,4"), "? NAV AT 3,4", "We take 378.");
  assertPrints(click("3,4"), "Sector 3,4", "Shields   22");
});

Deno.test("the scan is a board: pixels where there are any, and letters with room between them", () => {
  const graphics = {
    protocol: "kitty",
    cell: { width: 10, height: 20 },
    colors: 256,
    hasPixelMouse: false,
  } as const;
  for (const player of [inBattle().order("tor at 8,8"), atWar().order("brace")]) {
    player.look = { ...FULL_COLOR, graphics };
    const frames = player.frames();
    const pictures = frames.map(({ picture }) =>
      picture.bitmaps[0]!.placements.map(({ image }) => image.id).join()
    );
    assert(new Set(pictures).size > 3 && frames.every(({ picture }) => picture.wantsPixels));
    player.look = BARE;
    const scan = player.rows().slice(3, 19).map((row) => row.slice(3, 19)).join("\n");
    assert(!/\d[KCRSGE]|[KCRSGE]\d|\d{4}/.test(scan.split("Log")[0]!), scan);
  }
});

Deno.test("the console shows what the shell has to say, until the next key", () => {
  const player = start();
  player.session.perform(() => ({ text: ["Boards are in text."] }));
  assertEquals(player.rows().at(-2), " Boards are in text.");
  assertOmits(player.type("l").rows(), "Boards are in");
});
