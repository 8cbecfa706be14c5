import { assert, assertEquals, assertStringIncludes } from "@std/assert";
import * as fc from "fast-check";
import {
  type Beam,
  type BoardPicture,
  BoardView,
} from "../../../../lib/games/puzzle/art/board_view.ts";
import { tilesOf } from "../../../../lib/games/puzzle/art/picture.ts";
import { CELL_COUNT, cellName, HEADINGS } from "../../../../lib/games/puzzle/rules/board.ts";
import { playKeys } from "../../../../lib/games/puzzle/rules/engine.ts";
import { pieceOfLetter } from "../../../../lib/games/puzzle/rules/pieces.ts";
import { Position } from "../../../../lib/games/puzzle/rules/position.ts";
import type { ArtSize } from "../../../../lib/shell/settings.ts";
import { Screen } from "../../../../lib/terminal/screen.ts";
import type { Look } from "../../../../lib/terminal/style.ts";
import { BARE, FULL_COLOR } from "../../../support/scenes.ts";
import { anyBoard, anyKeys, at, play } from "../rules/scene.ts";
import { drawn, SETTINGS, shapeOf } from "./sights.ts";

const SPOT = at("B2");

/** A position with that piece at `SPOT`, amid solid blocks, and then changed. */
function showing(letter: string, change?: (position: Position) => void): BoardPicture {
  const position = play(`T# #${letter}`);
  change?.(position);
  return { position };
}

function tankOn(letter: string, change?: (position: Position) => void): BoardPicture {
  return showing(letter, (position) => {
    position.tank = SPOT;
    change?.(position);
  });
}

function objectOn(object: string, letter: string): BoardPicture {
  return showing(letter, (position) => position.setObject(SPOT, pieceOfLetter(object)!));
}

function assertAllDiffer(pictures: Record<string, BoardPicture>, settings = SETTINGS): void {
  for (const setting of settings) {
    const names = new Map<string, string>();
    for (const [name, picture] of Object.entries(pictures)) {
      const shape = shapeOf(setting, picture, SPOT);
      assert(!names.has(shape), `${name} looks like ${names.get(shape)} in ${setting.name}`);
      names.set(shape, name);
    }
  }
}

function each(letters: string, picture: (letter: string) => BoardPicture) {
  return Object.fromEntries([...letters].map((letter) => [letter, picture(letter)]));
}

function sizeFor(width: number, height: number, artSize: ArtSize, look: Look = FULL_COLOR): string {
  const { size } = BoardView.fitting({ width, height }, look, artSize);
  return `${size.width}x${size.height}`;
}

Deno.test("BoardView.fitting takes the largest art that has room", () => {
  assertEquals(sizeFor(46, 21, "auto"), "36x18");
  assertEquals(sizeFor(120 - 34, 40 - 3, "auto"), "68x34");
  assertEquals(sizeFor(100, 50, "auto"), "100x50");
  assertEquals(sizeFor(300, 65, "auto"), "100x50");
  assertEquals(sizeFor(132, 66, "auto"), "132x66");
  assertEquals(sizeFor(5, 5, "auto"), "36x18");
});

Deno.test("BoardView.fitting keeps within the chosen size, and to glyphs where it must", () => {
  assertEquals(sizeFor(300, 99, "small"), "36x18");
  assertEquals(sizeFor(300, 99, "medium"), "68x34");
  assertEquals(sizeFor(300, 99, "large"), "132x66");
  assertEquals(sizeFor(300, 99, "large", { depth: "none", ascii: false }), "68x34");
  assertEquals(sizeFor(300, 99, "large", { depth: "true", ascii: true }), "68x34");
});

Deno.test("BoardView draws the pieces under their coordinates", () => {
  const view = BoardView.fitting({ width: 36, height: 18 }, BARE, "auto");
  const rows = drawn({ view, look: BARE }, { position: play("T.F~B%>qQd*=-3") }).rows();
  assertEquals([...rows.slice(0, 2), ...rows.slice(-2)], [
    "  +A B C D E F G H I J K L M N O P +",
    " 1|T^. |>~~[]%%A>/|/o>><>___,(3####|",
    "16|################################|",
    "  +--------------------------------+",
  ]);
});

Deno.test("BoardView.cellAt gives every cell an equal area, and none to the frame", () => {
  for (const { view } of SETTINGS) {
    const { width, height } = view.size;
    const areas = new Array<number>(CELL_COUNT).fill(0);
    for (let y = -1; y <= height; y++) {
      for (let x = -1; x <= width; x++) {
        const cell = view.cellAt({ x, y });
        if (cell !== undefined) areas[cell]!++;
      }
    }
    assertEquals(new Set(areas), new Set([(width - 4) * (height - 2) / CELL_COUNT]));
    assertEquals(view.cellAt({ x: 3, y: 1 }), at("A1"));
    assertEquals(view.cellAt({ x: width - 2, y: 1 }), at("P1"));
    assertEquals(view.cellAt({ x: width - 2, y: height - 2 }), at("P16"));
  }
});

Deno.test("BoardView tells every piece apart by more than colour", () => {
  assertAllDiffer({
    ...each(".F~#B%^>v<qeczwdsa*QECZ=-01234567", showing),
    ...Object.fromEntries(
      HEADINGS.map((heading) => [
        `tank ${heading}`,
        tankOn(".", (position) => position.facing = heading),
      ]),
    ),
    bridge: showing("~", (position) => position.makeBridge(SPOT)),
    wreck: showing("^", (position) => position.makeWreck(SPOT)),
    dead: tankOn(".", (position) => position.die("own laser")),
    victor: tankOn("F", (position) => position.end("won")),
  });
});

Deno.test("BoardView shows the flag, conveyor or tunnel under the tank or an object", () => {
  const terrains = ".Fwdsa01234567";
  assertAllDiffer(each(terrains, tankOn));
  for (const object of "B^q") assertAllDiffer(each(terrains, (under) => objectOn(object, under)));
  assertAllDiffer({ tank: tankOn("3"), antiTank: objectOn("^", "3") });
});

Deno.test("BoardView tells lasers, lines of fire and highlights apart by more than colour", () => {
  const { position } = showing(".");
  const steps: Beam["steps"] = [{ cell: SPOT, entering: "right", leaving: "right" }];
  assertAllDiffer({
    ground: { position },
    ours: { position, beam: { owner: "tank", steps } },
    theirs: { position, beam: { owner: "anti-tank", steps } },
    impact: { position, beam: { owner: "tank", steps: [], impact: SPOT } },
    lineOfFire: { position: play("T# >."), linesOfFire: true },
    cursor: { position, highlights: new Map([[SPOT, "cursor"]]) },
    selection: { position, highlights: new Map([[SPOT, "selection"]]) },
    alert: { position, highlights: new Map([[SPOT, "alert"]]) },
  });
});

Deno.test("BoardView shows the cursor on every piece without colour", () => {
  const colorless = SETTINGS.filter(({ look }) => look.depth === "none");
  for (const letter of "TF~#B%^qw*Q=-0") {
    const plain = showing(letter);
    const highlights = new Map([[SPOT, "cursor" as const]]);
    assertAllDiffer({ plain, [letter]: { ...plain, highlights } }, colorless);
  }
});

Deno.test("a line of fire crosses water and stops at an object", () => {
  const tiles = tilesOf({ position: play(">.~*. T..<."), linesOfFire: true });
  const marked = tiles.flatMap(({ lineOfFire }, cell) => lineOfFire ? [cellName(cell)] : []);
  assertEquals(marked, ["B1", "C1", "A2", "B2", "C2"]);
});

Deno.test("BoardView draws a beam that turns at a mirror and bursts on what it hits", () => {
  const view = BoardView.fitting({ width: 36, height: 18 }, BARE, "auto");
  const steps: Beam["steps"] = [
    { cell: at("A2"), entering: "up", leaving: "up" },
    { cell: at("A1"), entering: "up", leaving: "right" },
    { cell: at("B1"), entering: "right", leaving: "right" },
  ];
  const beam: Beam = { owner: "tank", steps, impact: at("C1") };
  const rows = drawn({ view, look: BARE }, { position: play("c.% . T"), beam }).rows();
  assertStringIncludes(rows[1]!, " 1||/--**##");
  assertStringIncludes(rows[2]!, " 2|| ##");
});

Deno.test("BoardView uses only glyphs that the screen lets through", async () => {
  const property = fc.property(anyBoard, anyKeys, (cells, keys) => {
    const position = Position.of({ cells });
    playKeys(position, keys);
    for (const setting of SETTINGS) {
      const text = drawn(setting, { position, linesOfFire: true }).rows().join("\n");
      assert(!/\?|undefined/.test(text), `${setting.name}\n${text}`);
    }
  });
  await fc.assert(property, { seed: 1, numRuns: 8 });
});

Deno.test("BoardView is clipped to a region that is too small", () => {
  const screen = Screen.blank({ width: 12, height: 5 }, BARE);
  const region = screen.region({ x: 1, y: 1, width: 6, height: 2 });
  BoardView.fitting(region, BARE, "auto").draw(region, { position: play("T~") });
  assertEquals(screen.rows(), ["", "   +A B", "  1|T^~", "", ""]);
});
