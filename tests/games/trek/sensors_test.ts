import { assertEquals } from "@std/assert";
import { condition } from "../../../lib/games/trek/rules/status.ts";
import { assertOmits, assertPrints, assertRefused } from "./asserts.ts";
import { bridge, type Contents, missionOf, type Scene } from "./teletype.ts";

/** A quadrant whose code has these three digits. */
function coded(code: string): Contents {
  const [klingons, bases, stars] = [...code].map(Number);
  const row = (row: number, length = 0) => Array.from({ length }, (_, at) => `${row},${at + 1}`);
  return {
    klingons: Object.fromEntries(row(1, klingons).map((sector) => [sector, 500])),
    base: bases ? "8,8" : undefined,
    stars: row(2, stars),
  };
}

const BOOK: Scene = {
  sector: "7,6",
  stars: ["2,1", "5,5", "6,4", "6,5", "6,7", "8,6"],
  klingons: { "3,8": 312, "3,4": 640 },
  elsewhere: {
    "3,5": coded("001"),
    "3,6": coded("012"),
    "3,7": coded("104"),
    "4,5": coded("002"),
    "4,7": coded("307"),
    "5,5": coded("717"),
    "5,6": coded("001"),
    "5,7": coded("003"),
    "8,1": coded("701"),
    "8,2": coded("101"),
  },
  state: { timeLeft: 2390, shields: 2556, energy: 34_560, torpedoes: 3 },
};

Deno.test("SRS prints the book's display", () => {
  assertEquals(bridge(BOOK).type("srs"), [
    "SHORT RANGE SENSORS IN QUADRANT 4,6",
    "   1 2 3 4 5 6 7 8    SCORE              16",
    "1  . . . . . . . .    TIME LEFT          23.9",
    "2  * . . . . . . .    CONDITION          RED",
    "3  . . . K . . . K    SHIELDS            255.6",
    "4  . . . . . . . .    ENERGY             3456.0",
    "5  . . . . * . . .    PHOTON TORPEDOES   3",
    "6  . . . * * . * .    STARBASES          2",
    "7  . . . . . E . .    KLINGONS LEFT      21",
    "8  . . . . . * . .    KLINGONS CAPTURED  0",
  ]);
});

Deno.test("SRS when damaged prints only the status, and maps nothing", () => {
  const game = bridge({ ...BOOK, damage: { "SHORT RANGE SENSORS": 1 } });
  const lines = game.type("srs");
  assertPrints(lines, "KLINGONS LEFT      21");
  assertOmits(lines, ". .");
  assertPrints(game.type("map"), "+***+");
});

Deno.test("LRS and MAP print the book's displays", () => {
  const game = bridge(BOOK);
  assertEquals(game.type("lrs"), [
    "LONG RANGE SENSORS FOR QUADRANT 4,6",
    " 001 012 104",
    " 002 206 307",
    " 717 001 003",
  ]);
  assertEquals(game.type("map").slice(0, 7), [
    "MAP FOR QUADRANT 4,6",
    "    1    2    3    4    5    6    7    8",
    "1  ***  ***  ***  ***  ***  ***  ***  ***",
    "2  ***  ***  ***  ***  ***  ***  ***  ***",
    "3  ***  ***  ***  ***  001  012  104  ***",
    "4  ***  ***  ***  ***  002 +206+ 307  ***",
    "5  ***  ***  ***  ***  717  001  003  ***",
  ]);
  assertEquals(game.type("com 1"), game.type("map"));
  assertPrints(game.type("tor at 3,8", "map"), "+106+");
});

Deno.test("LRS shows stars for what lies outside the galaxy", () => {
  assertEquals(bridge({ quadrant: "1,8" }).type("lrs").slice(1), [
    " *** *** ***",
    " 000 000 ***",
    " 000 000 ***",
  ]);
});

Deno.test("a scan made without the computer is printed but never mapped", () => {
  const game = bridge({ stars: ["1,1"], elsewhere: BOOK.elsewhere, damage: { COMPUTER: 1 } });
  assertPrints(game.type("lrs"), "717");
  assertRefused(game, "map", "COMPUTER DAMAGED");
  assertRefused(game, "com", "COMPUTER DAMAGED");
  assertOmits(game.type("dam 1", "map"), "717");
  assertRefused(bridge({ damage: { "LONG RANGE SENSORS": 1 } }), "lrs", "SENSORS DAMAGED");
});

Deno.test("VIS always works, and maps nothing", () => {
  const game = bridge({
    sector: "7,4",
    stars: ["5,3", "7,2", "8,3", "8,4"],
    klingons: { "5,4": 500 },
    base: "7,6",
    damage: { "SHORT RANGE SENSORS": 1 },
  });
  assertEquals(game.type("vis"), [". * K . .", ". . . . .", "* . E . B", ". * * . .", "$ $ $ $ $"]);
  assertPrints(game.type("map"), "+***+");
});

Deno.test("KST lists the Klingons, and needs the computer and the sensors", () => {
  assertEquals(bridge(BOOK).type("kst"), [
    "KLINGON STATUS AT QUADRANT 4,6",
    "SECTOR  ENERGY  DISTANCE  COURSE  PHASER",
    "3,4      640.0      4.47    3.59     78%",
    "3,8      312.0      4.47    2.41     78%",
  ]);
  assertPrints(bridge().type("com 2"), "No Klingons");
  assertRefused(bridge({ damage: { COMPUTER: 1 } }), "kst", "COMPUTER DAMAGED");
  assertRefused(bridge({ damage: { "SHORT RANGE SENSORS": 1 } }), "kst", "SENSORS DAMAGED");
});

Deno.test("COM offers its menu only when the function is left out", () => {
  const game = bridge();
  assertPrints(game.type("com"), "4 survey");
  assertPrints(game.type("6"), "use 1 to 5");
  assertPrints(game.type("0"), "Cancelled");
  assertEquals(game.type("com 4"), ["SURVEY AT QUADRANT 4,6", "Nothing of use here."]);
});

Deno.test("COM 3 prints a course, with its cost and any warning", () => {
  assertEquals(bridge().type("com 3 2,4").at(-1), "COURSE 4.00  WARP 2.83  ENERGY 90.0");
  assertPrints(bridge({ stars: ["4,6"] }).type("com 3 4,7 4,1"), "WARP 0.63", "star at sector 4,6");
  assertPrints(bridge({ quadrant: "1,1" }).type("com 3 8,8"), "above the limit of warp 8");
  assertPrints(bridge().type("com", "3", "4,6"), "already there");
});

Deno.test("scans are free and draw no fire", () => {
  const game = bridge(BOOK);
  game.type("srs", "lrs");
  const before = game.state;
  game.type("srs", "lrs", "map", "kst", "vis", "com 4", "com 5", "dam", "help", "sav");
  assertEquals(game.state, before);
});

Deno.test("condition is RED in battle, YELLOW when damaged or under 400, else GREEN", () => {
  const scenes: Scene[] = [
    { ...BOOK, damage: { PHASERS: 1 } },
    { damage: { PHASERS: 0.01 } },
    { state: { energy: 3999 } },
    { state: { energy: 4000 } },
  ];
  assertEquals(scenes.map(missionOf).map(condition), ["RED", "YELLOW", "YELLOW", "GREEN"]);
});
