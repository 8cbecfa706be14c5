import { assert, assertEquals } from "@std/assert";
import { painterOf } from "../../../lib/board/art.ts";
import { DIRECTIONS } from "../../../lib/core/grid.ts";
import { courseOf } from "../../../lib/games/duel/arena/rules/course.ts";
import { play, startRun } from "../../../lib/games/duel/arena/rules/run.ts";
import type { Move } from "../../../lib/games/duel/arena/rules/gadgets.ts";
import { glidePictures } from "../../../lib/games/duel/arena/view/pictures.ts";
import { BITMAP_ART } from "../../../lib/games/duel/art/bitmap_art.ts";
import { artsOf, FieldView } from "../../../lib/games/duel/art/field_view.ts";
import { glidesOf, tilesOf } from "../../../lib/games/duel/art/picture.ts";
import {
  FINDS,
  hasFront,
  TANK_KINDS,
  type TankFigure,
  type TankKind,
  type Tile,
} from "../../../lib/games/duel/art/tile.ts";
import { PIECES, ZONES } from "../../../lib/games/duel/rules/field.ts";
import { traceBeam } from "../../../lib/games/duel/rules/laser.ts";
import type { Screen } from "../../../lib/terminal/screen.ts";
import type { Look } from "../../../lib/terminal/style.ts";
import { BARE, FULL_COLOR } from "../../support/scenes.ts";
import { battleOf } from "./arena/battles.ts";

const FLOOR: Tile = { isAlternate: false, piece: "floor" };

function tank(kind: TankKind, more: Partial<TankFigure> = {}): Partial<Tile> {
  return { tank: { kind, facing: "up", ...more } };
}

function tanks(kinds: readonly TankKind[]): Partial<Tile>[] {
  return kinds.flatMap((kind) =>
    (hasFront({ kind, facing: "up" }) ? DIRECTIONS : ["up" as const])
      .map((facing) => tank(kind, { facing }))
  );
}

/** A field has one of these or the plain tank, never two. */
const OTHER_PLAYERS: TankKind[] = ["scout", "bull", "prism"];
const MARKS: Partial<Tile>[] = [
  { hasFlag: true },
  { hasShell: true },
  { arrival: 1 },
  { arrival: 2 },
  ...FINDS.map((find) => ({ find })),
];
const ARROWS = DIRECTIONS.map((arrow) => ({ arrow }));

/** What even two columns must tell apart. */
const THINGS: Partial<Tile>[] = [
  ...tanks(TANK_KINDS.filter((kind) => !OTHER_PLAYERS.includes(kind))),
  tank("player", { state: "wrecked" }),
  tank("player", { state: "shielded" }),
  ...PIECES.map((piece) => ({ piece })),
  ...MARKS,
  ...ARROWS,
  ...(["now", "next"] as const).flatMap((danger) =>
    [{}, { piece: "base" as const }, MARKS[0], MARKS[2], MARKS[4], ...ARROWS]
      .map((tile) => ({ ...tile, danger }))
  ),
];
const DETAILS: Partial<Tile>[] = [
  ...tanks(OTHER_PLAYERS),
  ...DIRECTIONS.flatMap((facing) =>
    DIRECTIONS.filter((way) => way !== facing).flatMap((turning) =>
      [1, 2].map((hitsLeft) => tank("dozer", { facing, turning, hitsLeft }))
    )
  ),
  ...(["now", "next"] as const).flatMap((danger) =>
    [tank("player"), ...MARKS.slice(5), { hasShell: true }].map((tile) => ({ ...tile, danger }))
  ),
  ...MARKS.flatMap((mark) => ARROWS.map((arrow) => ({ ...mark, ...arrow }))),
];

/** Numbers each colour as it is met, so that only where colours change is left. */
function withoutHues<Hue>(): (hue: Hue) => number {
  const met: Hue[] = [];
  return (hue) => met.includes(hue) ? met.indexOf(hue) : met.push(hue) - 1;
}

function formOf({ picture: { cells } }: Screen): string {
  const numbered = withoutHues();
  return Array.from({ length: cells.length / 4 }, (_, cell) => {
    const [glyph, fg, bg, effects] = cells.subarray(4 * cell);
    return [glyph, glyph === 32 ? "" : numbered(fg), numbered(bg), effects];
  }).join();
}

function assertAllDiffer(tiles: readonly Partial<Tile>[], form: (tile: Tile) => string, art = "") {
  const seen = new Map<string, Partial<Tile>>();
  for (const tile of tiles) {
    const shown = form({ ...FLOOR, ...tile });
    assert(!seen.has(shown), `${art}: ${JSON.stringify([tile, seen.get(shown)])} look alike`);
    seen.set(shown, tile);
  }
}

const LOOKS: Look[] = [FULL_COLOR, BARE, { depth: "none", ascii: false }];

Deno.test("no two things differ by colour alone, in any size of text and in any zone", () => {
  for (const look of LOOKS) {
    for (const art of artsOf(look)) {
      const paint = painterOf(art, look);
      const tiles = art.cell.width < 4 ? THINGS : [...THINGS, ...DETAILS];
      for (const zone of [undefined, ...ZONES]) {
        const name = `${art.cell.width} columns in ${zone}, ${JSON.stringify(look)}`;
        assertAllDiffer(tiles, (tile) => formOf(paint({ ...tile, zone })), name);
      }
      assert(tiles.every((tile) => !paint({ ...FLOOR, ...tile }).rows().join().includes("?")));
    }
  }
});

Deno.test("nor in pixels", () => {
  assertAllDiffer(
    [...THINGS, ...DETAILS],
    (tile) =>
      JSON.stringify(
        BITMAP_ART.layersOf(tile),
        (key, value) => key === "color" || key === "opacity" ? undefined : value,
      ),
  );
});

Deno.test("each zone has a floor and walls of its own", () => {
  for (const piece of ["floor", "wall"] as const) {
    const tiles = ZONES.map((zone) => ({ zone, piece }));
    assertAllDiffer(tiles, (tile) => JSON.stringify(BITMAP_ART.layersOf(tile)));
    for (const look of LOOKS) {
      for (const art of artsOf(look).slice(0, -1)) {
        assertAllDiffer(tiles, (tile) => formOf(painterOf(art, look)(tile)));
      }
    }
  }
});

Deno.test("an aim or a spent laser hides no danger, plan or mark", () => {
  for (const strength of ["aim", "faint"] as const) {
    const beam = { shooter: "player", strength, arms: ["left", "right"] } as const;
    const tiles = [
      {},
      { danger: "now" } as const,
      { danger: "next" } as const,
      ...ARROWS,
      ...MARKS,
    ];
    for (const look of LOOKS) {
      for (const art of artsOf(look)) {
        assertAllDiffer(tiles, (tile) => formOf(painterOf(art, look)({ ...tile, beam })));
      }
    }
  }
});

Deno.test("each tank that drove glides from its own cell, whoever was destroyed before it", () => {
  const start = battleOf("@>. Sv##", "######. ", "P>. ####");
  const before = startRun(courseOf(1), "free", { number: 1, start, win: [] });
  const glides = (move: Move) =>
    glidesOf(glidePictures(before.attempt, play(before, move)!)[0]!.picture)
      .map(({ from, to }) => [from.x, from.y, to.x, to.y].join(""));
  assertEquals([glides("fire"), glides("right")], [["0212"], ["0212", "0010"]]);
});

Deno.test("cells stay square, and grow with the window", () => {
  const widths = [[56, 20], [82, 29], [108, 38], [55, 20]].map(([width, height]) => {
    const { cell } = FieldView.fitting({ width: width!, height: height! }, FULL_COLOR, "auto")
      .arts[0]!;
    assertEquals(cell.width, 2 * cell.height);
    return cell.width;
  });
  assertEquals(widths, [4, 6, 8, 2]);
});

Deno.test("a beam bends in a mirror's cell", () => {
  const { field, player } = battleOf("@>. | ", ". . . ");
  const { path } = traceBeam(field, player, () => false);
  const beams = [{ shooter: "player", strength: "bright", path } as const];
  const arms = tilesOf({ field, tanks: [], beams }).map(({ beam }) => beam?.arms.join(" "));
  assertEquals(arms, [undefined, "left right", "down left", undefined, undefined, "down up"]);
});
