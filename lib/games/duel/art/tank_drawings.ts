/** Tanks as shapes, for a terminal that shows pixels. What turns is drawn heading up. */
import {
  allRound,
  box,
  disc,
  type Drawing,
  line,
  moved,
  paired,
  polygon,
  star,
  turned,
} from "../../../board/bitmap/drawing.ts";
import { darker, gun, lighter, shadow, tank } from "../../../board/bitmap/pieces.ts";
import { PALETTE as P } from "../../../board/palette.ts";
import type { Color } from "../../../terminal/style.ts";
import { TANK_COLORS } from "./colors.ts";
import type { TankKind } from "./tile.ts";

/** A gun of that width, from the top edge down to `end`. */
function cannon(width: number, end: number): Drawing {
  const left = 16 - width / 2;
  return [
    box(P.void, [left - 1, 0, width + 2, end + 1], 1),
    box(P.enemyLight, [left, 1, width, end - 1]),
    box(P.white, [left, 1, width, 2]),
  ];
}

/** The first shape of each is its outline, which casts the shadow. */
const TANKS: Record<Exclude<TankKind, "player" | "sentry">, (hue: Color) => Drawing> = {
  turret: (hue) => [
    disc(P.void, 13),
    star(darker(hue, 0.35), 10, 14.5, 10.5),
    disc(darker(hue, 0.8), 10.5),
    disc(hue, 9.5),
    disc(lighter(hue, 0.3), 6.5),
    ...cannon(4, 16),
    disc(darker(hue, 0.7), 4),
    disc(lighter(hue, 0.6), 2),
  ],
  patrol: (hue) => [
    box(P.void, [8, 5, 16, 26], 5),
    ...[7, 21].flatMap((y) =>
      paired(box(P.void, [2, y, 8, 9], 2.5), box(P.stoneLight, [3, y + 1, 6, 7], 2))
    ),
    box(hue, [9, 6, 14, 24], 4),
    box(darker(hue, 0.5), [11, 24, 10, 3], 1),
    ...cannon(3, 16),
    box(darker(hue, 0.8), [11, 13, 10, 9], 3),
    box(lighter(hue, 0.45), [12, 14, 8, 7], 2.5),
  ],
  hunter: (hue) => [
    polygon(P.void, [16, 2, 32, 31, 16, 25, 0, 31]),
    polygon(darker(hue, 0.3), [16, 4.5, 29.5, 28.8, 16, 23.7, 2.5, 28.8]),
    polygon(hue, [16, 4.5, 24, 25, 16, 22, 8, 25]),
    ...cannon(3, 11),
    ...paired(polygon(P.void, [9.5, 19, 15, 15.5, 15, 20.5]), disc(P.white, 1.1, 13.3, 18.6)),
  ],
  sniper: (hue) => [
    disc(P.void, 6.5, 16, 21),
    ...paired(line(P.void, 5, [16, 20, 5, 29]), line(hue, 3, [16, 20, 5, 29])),
    ...paired(line(P.void, 4, [16, 20, 7, 14]), line(darker(hue, 0.25), 2, [16, 20, 7, 14])),
    ...cannon(2, 18),
    disc(P.void, 6.5, 16, 21),
    disc(hue, 5.5, 16, 21),
    disc(P.void, 3, 16, 21),
    disc(P.enemy, 1.8, 16, 21),
  ],
  guard: (hue) => [
    box(P.void, [6, 10, 20, 21], 3),
    box(darker(hue, 0.25), [7, 11, 18, 19], 2),
    disc(darker(hue, 0.8), 7, 16, 20),
    disc(hue, 6, 16, 20),
    ...cannon(4, 19),
    line(P.void, 8, [4, 11, 10, 6.5, 22, 6.5, 28, 11]),
    line(P.stoneLight, 6, [4, 11, 10, 6.5, 22, 6.5, 28, 11]),
    line(P.white, 2.5, [4, 9.7, 10, 5.2, 22, 5.2, 28, 9.7]),
    box(P.void, [14, 3, 4, 4], 1),
  ],
  flanker: (hue) => [
    box(P.void, [3, 17, 26, 6]),
    box(darker(hue, 0.3), [3, 18, 26, 4]),
    ...paired(
      polygon(P.void, [7, 6, 7, 32, 0, 27, 0, 13]),
      polygon(hue, [6, 8.5, 6, 30, 1, 26.5, 1, 13.5]),
    ),
    polygon(P.void, [16, 11, 25, 20, 16, 29, 7, 20]),
    polygon(lighter(hue, 0.25), [16, 12.5, 23.5, 20, 16, 27.5, 8.5, 20]),
    ...cannon(3, 19),
  ],
  sapper: (hue) => [
    disc(P.void, 12, 15, 18),
    ...[7, 23].flatMap((x) => [disc(P.void, 4, x, 27.5), disc(P.stoneLight, 2.8, x, 27.5)]),
    line(P.void, 4, [19, 9, 22, 5, 26, 5]),
    line(P.enemyLight, 2, [19, 9, 22, 5, 26, 5]),
    disc(darker(hue, 0.25), 11, 15, 18),
    disc(hue, 9, 14, 17),
    line(P.void, 2.5, [10.5, 13.5, 19.5, 22.5]),
    line(P.void, 2.5, [19.5, 13.5, 10.5, 22.5]),
    ...moved([star(P.enemy, 6, 16, 7), disc(P.white, 5)], 22, 0, 0.32),
  ],
  mortar: (hue) => [
    disc(P.void, 14),
    ...allRound(line(P.void, 6, [4, 4, 16, 16]), line(darker(hue, 0.4), 4, [4, 4, 16, 16])),
    disc(P.void, 13),
    disc(hue, 12),
    disc(darker(hue, 0.5), 9.5),
    disc(P.enemyLight, 8),
    disc(P.void, 6),
    disc(P.ember, 2.2),
  ],
  dozer: (hue) => [
    box(P.void, [0, 9, 32, 23], 2),
    ...paired(
      box(P.stoneDark, [1, 11, 6, 20], 1.5),
      ...[13, 17, 21, 25, 29].map((y) => box(P.stoneLight, [1, y, 6, 1.5])),
    ),
    box(hue, [8, 10, 16, 21], 1.5),
    ...[9, 14, 19].map((x) => polygon(P.void, [x, 30, x + 2, 26, x + 4.5, 26, x + 2.5, 30])),
    box(darker(hue, 0.8), [10, 14, 12, 9], 2),
    ...paired(polygon(P.enemy, [11, 16, 15, 18.5, 15, 21, 11, 21])),
    box(P.void, [0, 3, 32, 8]),
    ...[0, 8, 16, 24].map((x) => polygon(P.white, [x, 5, x + 4, 0, x + 8, 5])),
    box(P.white, [0, 4, 32, 3]),
    box(P.stoneLight, [0, 7, 32, 3]),
  ],
  battery: (hue) => [
    box(P.void, [0, 5, 32, 27], 1),
    box(darker(hue, 0.45), [1, 9, 30, 22]),
    ...paired(box(hue, [1, 12, 5, 5]), box(hue, [1, 25, 6, 6]), box(hue, [10, 28, 4, 3])),
    disc(P.void, 9.5, 16, 19),
    disc(hue, 8.5, 16, 19),
    box(P.stoneLight, [0, 5, 32, 6], 1),
    box(P.white, [0, 5, 32, 2]),
    ...cannon(7, 15),
    disc(P.enemyLight, 4.5, 16, 21),
    disc(P.void, 3, 16, 21),
  ],
  warden: (hue) => [
    polygon(P.void, [16, 4, 29, 18, 16, 32, 3, 18]),
    ...paired(...[4, 22].map((y) => polygon(P.ice, [3, y, 6, y + 5, 3, y + 10, 0, y + 5]))),
    polygon(lighter(hue, 0.45), [16, 5.5, 16, 18, 4.5, 18]),
    polygon(hue, [16, 5.5, 27.5, 18, 4.5, 18, 16, 30.5, 16, 18]),
    polygon(darker(hue, 0.4), [16, 18, 27.5, 18, 16, 30.5]),
    polygon(darker(hue, 0.15), [16, 18, 4.5, 18, 16, 30.5]),
    ...cannon(2.5, 15),
    disc(P.void, 4.5, 16, 18),
    disc(P.white, 3.3, 16, 18),
    disc(P.enemy, 1.8, 16, 18),
  ],
  rival: (hue) => [
    ...hullOf(hue),
    box(darker(hue, 0.85), [9, 12, 14, 13], 1),
    box(hue, [10, 13, 12, 11]),
    polygon(P.white, [16, 16, 20, 22, 12, 22]),
  ],
  scout: (hue) => [
    polygon(P.void, [11, 6, 21, 6, 25, 31, 7, 31]),
    ...[9, 22].flatMap((y) =>
      paired(disc(P.void, 4.5, 6, y + 3), disc(P.stoneLight, 3.2, 6, y + 3))
    ),
    polygon(darker(hue, 0.25), [12, 7, 20, 7, 23.8, 30, 8.2, 30]),
    ...cannon(3, 17),
    disc(darker(hue, 0.85), 6, 16, 20),
    disc(hue, 5, 16, 20),
  ],
  bull: (hue) => [
    ...hullOf(hue),
    polygon(P.void, [16, -1, 32, 7, 32, 13, 0, 13, 0, 7]),
    polygon(P.white, [16, 0.3, 31, 7.7, 31, 11.7, 16, 8, 1, 11.7, 1, 7.7]),
  ],
  prism: (hue) => [
    ...hullOf(hue),
    polygon(P.void, [16, -1, 23, 8, 16, 19, 9, 8]),
    polygon(P.white, [16, 0.7, 16, 17, 10.4, 8]),
    polygon(P.ice, [16, 0.7, 21.6, 8, 16, 17]),
  ],
};

/** The plain tank, for others to be built on. */
function hullOf(hue: Color): Drawing {
  return [box(P.void, [3, 7, 26, 23], 3), ...tank(hue, 0).slice(1)];
}

export function tankDrawing(kind: TankKind, heading: number): Drawing {
  const hue = TANK_COLORS[kind];
  if (kind === "player") return tank(hue, heading);
  if (kind === "sentry") return gun(hue, heading);
  const drawing = turned(TANKS[kind](hue), heading);
  return [...shadow(drawing[0]!), ...drawing];
}
