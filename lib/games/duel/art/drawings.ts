/** Tanks and pieces as shapes, for a terminal that shows pixels. What turns is drawn heading up. */
import {
  box,
  disc,
  type Drawing,
  faded,
  line,
  paired,
  polygon,
  star,
  turned,
} from "../../../board/bitmap/drawing.ts";
import { darker, gun, lighter, shadow, tank } from "../../../board/bitmap/pieces.ts";
import { PALETTE as P } from "../../../board/palette.ts";
import type { Color } from "../../../terminal/style.ts";
import { DRUM, TANK_COLORS } from "./colors.ts";
import { drawnAs, type TankKind } from "./tile.ts";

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
const ENEMIES: Record<
  "turret" | "patrol" | "hunter" | "sniper" | "guard",
  (hue: Color) => Drawing
> = {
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
};

export function tankDrawing(figure: TankKind, heading: number): Drawing {
  const [kind, hue] = [drawnAs(figure), TANK_COLORS[figure]];
  if (kind === "player" || kind === "rival") return tank(hue, heading);
  if (kind === "sentry") return gun(hue, heading);
  const drawing = turned(ENEMIES[kind](hue), heading);
  return [...shadow(drawing[0]!), ...drawing];
}

const DRUM_OUTLINE = box(P.void, [6, 2, 20, 28], 4);

export const BARREL: Drawing = [
  ...shadow(DRUM_OUTLINE),
  DRUM_OUTLINE,
  box(DRUM, [7, 3, 18, 26], 3),
  box(lighter(DRUM, 0.3), [9, 4, 3, 24], 1),
  box(darker(DRUM, 0.3), [21, 4, 3, 24], 1),
  ...[7, 24].map((y) => box(darker(DRUM, 0.6), [7, y, 18, 1.5])),
  polygon(P.gold, [16, 9.5, 23, 22, 9, 22]),
  box(P.void, [15, 13.5, 2, 4.5]),
  box(P.void, [15, 19, 2, 1.8]),
];

/** Slanted as `/`. Both of its sides reflect. */
export function mirrorDrawing(glass: Color): Drawing {
  const diagonal = [4.5, 27.5, 27.5, 4.5];
  return [
    ...shadow(line(0, 6, diagonal)),
    line(P.void, 6.5, diagonal),
    line(glass, 4.5, diagonal),
    line(P.white, 1.5, diagonal),
  ];
}

export const TURNTABLE: Drawing = [
  star(P.rotorDark, 12, 14, 10.5),
  disc(P.rotorDark, 12),
  disc(darker(P.stoneDark, 0.65), 10.5),
];

/** A shell of light around a tank. */
export function bubble(hue: Color): Drawing {
  const ring = Array.from({ length: 25 }, (_, step) => step * Math.PI / 12)
    .flatMap((angle) => [16 + 14.8 * Math.cos(angle), 16 + 14.8 * Math.sin(angle)]);
  return [faded(disc(hue, 15), 0.3), line(hue, 1.6, ring)];
}
