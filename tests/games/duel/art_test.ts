import { assert, assertEquals } from "@std/assert";
import { painterOf } from "../../../lib/board/art.ts";
import { DIRECTIONS } from "../../../lib/core/grid.ts";
import { afterMove, startAttempt } from "../../../lib/games/duel/arena/rules/attempt.ts";
import type { Move } from "../../../lib/games/duel/arena/rules/gadgets.ts";
import { glidePictures } from "../../../lib/games/duel/arena/view/pictures.ts";
import { BITMAP_ART } from "../../../lib/games/duel/art/bitmap_art.ts";
import { FieldView } from "../../../lib/games/duel/art/field_view.ts";
import { glidesOf, tilesOf } from "../../../lib/games/duel/art/picture.ts";
import { drawnAs, TANK_KINDS, type Tile } from "../../../lib/games/duel/art/tile.ts";
import { PIECES } from "../../../lib/games/duel/rules/field.ts";
import { traceBeam } from "../../../lib/games/duel/rules/laser.ts";
import type { Look } from "../../../lib/terminal/style.ts";
import { BARE, FULL_COLOR } from "../../support/scenes.ts";
import { battleOf } from "./arena/battles.ts";

const LARGE = { width: 200, height: 60 };

const TANKS = TANK_KINDS.filter((kind) => drawnAs(kind) === kind).flatMap((kind) =>
  DIRECTIONS.map((facing): Partial<Tile> => ({ tank: { kind, facing } }))
);
const PLANS = DIRECTIONS.flatMap((facing) =>
  DIRECTIONS.filter((way) => way !== facing)
    .map((turning): Partial<Tile> => ({ tank: { kind: "hunter", facing, turning } }))
);
const FLOORS: Partial<Tile>[] = [
  ...PIECES.slice(0, PIECES.indexOf("water")).map((piece) => ({ piece })),
  ...DIRECTIONS.map((arrow) => ({ arrow })),
  { danger: "now" },
  { danger: "next" },
];

/** For each art of at least four columns, every tile's cells and its text. */
function painted(look: Look, tiles: readonly Partial<Tile>[]) {
  const arts = FieldView.fitting(LARGE, look, "auto").arts.filter(({ cell }) => cell.width >= 4);
  return arts.map((art) =>
    tiles.map((tile) => painterOf(art, look)({ isAlternate: false, piece: "floor", ...tile }))
  );
}

Deno.test("every tank, facing, plan, piece and threat looks different, at every size", () => {
  const tiles = [...TANKS, ...PLANS, ...FLOORS];
  const looks: Look[] = [FULL_COLOR, BARE, { depth: "none", ascii: false }];
  for (const screens of looks.flatMap((look) => painted(look, tiles))) {
    assertEquals(new Set(screens.map(({ picture }) => picture.cells.join())).size, tiles.length);
    assert(screens.every((screen) => !screen.rows().join().includes("?")));
  }
});

Deno.test("and so they do in pixels", () => {
  const tiles = [...TANKS, ...PLANS, ...FLOORS];
  const drawings = tiles.map((tile) =>
    JSON.stringify(BITMAP_ART.layersOf({ isAlternate: false, piece: "floor", ...tile }))
  );
  assertEquals(new Set(drawings).size, tiles.length);
});

Deno.test("each tank that drove glides from its own cell, whoever was destroyed before it", () => {
  const start = battleOf("@>. Sv##", "######. ", "P>. ####");
  const before = startAttempt({ number: 1, start, win: [] });
  const glides = (move: Move) =>
    glidesOf(glidePictures(before, afterMove(before, move)!)[0]!.picture)
      .map(({ from, to }) => [from.x, from.y, to.x, to.y].join(""));
  assertEquals([glides("fire"), glides("right")], [["0212"], ["0212", "0010"]]);
});

Deno.test("at 80 x 24 in colour, enemies differ by their outline as well", () => {
  const enemies = TANKS.filter(({ tank }) => tank!.kind !== "rival");
  const outlines = painted(FULL_COLOR, enemies).at(-1)!.map((screen) => screen.rows().join());
  assertEquals(new Set(outlines).size, enemies.length);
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
