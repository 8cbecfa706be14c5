/** Drawings that more than one game has. What turns is drawn heading up. */
import type { Color } from "../../terminal/style.ts";
import { blend, PALETTE as P } from "../palette.ts";
import {
  allRound,
  box,
  disc,
  type Drawing,
  faded,
  fill,
  line,
  moved,
  paired,
  polygon,
  type Shape,
  star,
  turned,
} from "./drawing.ts";

export function lighter(hue: Color, share = 0.35): Color {
  return blend(hue, P.white, share);
}

export function darker(hue: Color, share = 0.35): Color {
  return blend(hue, P.void, share);
}

/** What a piece with this outline casts. The light comes from the upper left. */
export function shadow(...outline: Drawing): Drawing {
  return moved(outline, 1, 1.5).map((shape) => ({ ...shape, color: P.void, opacity: 0.4 }));
}

/** Every other cell is alternate, as on a chessboard, so that the eye can count them. */
export function ground(isAlternate: boolean): Drawing {
  const base = blend(P.ground, P.grit, isAlternate ? 0.42 : 0.3);
  const speck = blend(base, P.grit, 0.45);
  const specks = [box(speck, [6, 8, 2, 1]), box(speck, [23, 13, 1, 1]), box(speck, [13, 25, 2, 1])];
  return [fill(base), ...turned(specks, isAlternate ? 2 : 0)];
}

/** `rim` has bit `1 << heading` for each side where the wall ends. Elsewhere it joins the next. */
export function wall(rim: number): Drawing {
  const face = blend(P.stone, P.stoneDark, 0.25);
  return [
    fill(darker(face, 0.12)),
    box(lighter(face, 0.07), [0, 0, 31, 31]),
    box(face, [1, 1, 30, 30]),
    ...[[6, 6], [24, 6], [6, 23], [24, 23]].map(([x, y]) =>
      box(darker(face, 0.25), [x!, y!, 2, 2])
    ),
    ...wallEdges(face, rim),
  ];
}

export function wallEdges(face: Color, rim: number): Drawing {
  const edges = [
    [3, box(lighter(face, 0.18), [0, 0, 2, 32])],
    [1, box(darker(face, 0.3), [30, 0, 2, 32])],
    [0, box(lighter(face, 0.4), [0, 0, 32, 2])],
    [2, box(darker(face, 0.5), [0, 28, 32, 4])],
  ] as const;
  return edges.flatMap(([side, edge]) => rim & 1 << side ? [edge] : []);
}

export const BRICKS: Drawing = [
  fill(darker(P.mortar, 0.3)),
  ...[0, 1, 2, 3].flatMap((course) =>
    (course % 2 ? [-8, 8, 24] : [0, 16]).flatMap((x) => {
      const clay = blend(P.brickLight, P.flame, (course + (x + 32) % 32 / 8) % 3 * 0.09);
      return [
        box(clay, [x, course * 8, 15, 7]),
        box(lighter(clay, 0.22), [x, course * 8, 15, 1]),
        box(darker(clay, 0.2), [x, course * 8 + 6, 15, 1]),
      ];
    })
  ),
];

export function tank(hue: Color, heading: number): Drawing {
  const outline = darker(hue, 0.85);
  const links = [9, 13, 17, 21, 25].map((y) => box(P.stoneLight, [4, y, 5, 2]));
  return [
    ...shadow(...turned([box(0, [3, 7, 26, 23], 3)], heading)),
    ...turned([
      ...paired(box(P.void, [3, 6, 7, 24], 2.5), box(P.stoneDark, [4, 7, 5, 22], 1.5), ...links),
      box(outline, [8, 8, 16, 21], 2),
      box(darker(hue, 0.3), [9, 9, 14, 19], 1.5),
      box(hue, [10, 9, 12, 2]),
      box(darker(hue, 0.6), [12, 26, 8, 1]),
      disc(outline, 7, 16, 18.5),
      box(outline, [13, 1, 6, 13]),
      disc(hue, 6, 16, 18.5),
      box(lighter(hue, 0.55), [14, 1, 4, 14]),
      box(outline, [12, 0, 8, 5], 1),
      box(lighter(hue, 0.85), [13, 1, 6, 3]),
      disc(darker(hue, 0.35), 3, 16, 19.5),
      disc(lighter(hue, 0.55), 2, 16, 19.5),
    ], heading),
  ];
}

/** A dome on a bolted plate, with a long barrel. It has no tracks, so it is no tank in any colour. */
export function gun(hue: Color, heading: number): Drawing {
  const outline = darker(hue, 0.85);
  const plate = box(outline, [3, 9, 26, 22], 4);
  return [
    ...shadow(...turned([plate], heading)),
    ...turned([
      plate,
      box(darker(hue, 0.5), [4, 10, 24, 20], 3),
      ...paired(disc(lighter(hue, 0.4), 1.1, 6.8, 12.8), disc(lighter(hue, 0.4), 1.1, 6.8, 27.2)),
      disc(outline, 9.5, 16, 20),
      disc(darker(hue, 0.18), 8.5, 16, 20),
      disc(hue, 6.8, 16, 20),
      box(P.void, [13, 1, 6, 14]),
      box(P.enemyLight, [14, 1, 4, 14]),
      box(P.void, [12, 0, 8, 5], 1),
      box(P.white, [13, 1, 6, 3]),
      box(outline, [11, 12, 10, 6], 1.5),
      box(lighter(hue, 0.25), [12, 13, 8, 4], 1),
      disc(lighter(hue, 0.45), 2.2, 16, 22.5),
    ], heading),
  ];
}

const HULK = polygon(P.void, [3, 12, 9, 4, 15, 7, 23, 3, 29, 11, 27, 18, 30, 26, 21, 30, 4, 29]);

export const WRECK: Drawing = [
  ...shadow(HULK),
  HULK,
  ...moved([{ ...HULK, color: P.char }], 1.4, 1.5, 0.91),
  polygon(P.ash, [5, 12, 9.5, 6, 14, 9, 10, 16]),
  polygon(darker(P.ash, 0.2), [20, 22, 26, 20, 28, 25.5, 21, 28]),
  polygon(darker(P.enemyDark, 0.25), [5.5, 20, 11, 22, 13, 27.5, 5.5, 27.5]),
  disc(P.void, 6, 16, 18),
  line(P.void, 5, [16, 17, 20, 10, 25, 9]),
  line(P.ash, 3, [17, 15, 20, 10, 25, 9]),
  disc(P.ember, 2.4, 15, 19),
  disc(P.flame, 1.1, 15, 19),
];

/** Face 0 is to the upper left, and the others follow clockwise. */
export function mirror(face: number): Drawing {
  const body = polygon(darker(P.mirrorDark, 0.7), [28, 1, 31, 1, 31, 31, 1, 31, 1, 28]);
  return turned([
    body,
    polygon(P.mirrorDark, [30, 4, 30, 30, 4, 30]),
    polygon(P.mirrorBack, [27.5, 6, 27.5, 27.5, 6, 27.5]),
    disc(P.mirrorDark, 1.6, 23, 23),
    ...glass(28.6),
  ], face);
}

/** A mirror on a turntable. */
export function rotaryMirror(face: number): Drawing {
  const back = Array.from({ length: 13 }, (_, i) => (i / 12 - 0.25) * Math.PI)
    .flatMap((angle) => [16 + 12 * Math.cos(angle), 16 + 12 * Math.sin(angle)]);
  return turned([
    disc(P.void, 15),
    star(P.rotorDark, 12, 16, 12),
    disc(P.rotorDark, 13.5),
    disc(darker(P.stoneDark, 0.65), 12),
    polygon(P.rotor, back),
    disc(P.rotorDark, 2.4, 21, 21),
    disc(lighter(P.rotor, 0.6), 1.2, 21, 21),
    ...glass(25.5),
  ], face);
}

function glass(end: number): Drawing {
  const diagonal = [32 - end, end, end, 32 - end];
  return [line(P.void, 5, diagonal), line(P.ice, 3.4, diagonal), line(P.white, 1.6, diagonal)];
}

/** From the middle to each side that has bit `1 << heading` in `sides`. */
export function beam(hue: Color, sides: number): Drawing {
  const headings = [0, 1, 2, 3].filter((side) => sides & 1 << side);
  const arms = (arm: Shape) => headings.flatMap((side) => turned([arm], side));
  return [
    ...arms(faded(box(hue, [11, 0, 10, 16]), 0.22)),
    ...arms(box(hue, [13.5, 0, 5, 18])),
    ...arms(box(lighter(hue, 0.85), [15, 0, 2, 17])),
  ];
}

export function blast(hue: Color): Drawing {
  return [faded(disc(hue, 13), 0.3), star(hue, 8, 15, 6), star(P.gold, 8, 10, 5), disc(P.white, 4)];
}

/** Marks a cell's corners, and leaves its middle clear. */
export function brackets(hue: Color): Drawing {
  return allRound(
    box(P.void, [0, 0, 11, 4]),
    box(P.void, [0, 0, 4, 11]),
    box(hue, [0, 0, 10, 3]),
    box(hue, [0, 0, 3, 10]),
  );
}
