/** Ships, stars and starbases as shapes. Ships head up. */
import {
  allRound,
  box,
  disc,
  type Drawing,
  faded,
  line,
  paired,
  polygon,
  ring,
  star,
} from "../../../board/bitmap/drawing.ts";
import { darker, lighter } from "../../../board/bitmap/pieces.ts";
import { PALETTE as P } from "../../../board/palette.ts";
import type { Color } from "../../../terminal/style.ts";
import type { Occupant } from "../rules/model.ts";
import { HUES } from "./colors.ts";

const SHIP: Drawing = [
  ...paired(
    line(P.stoneLight, 2, [16, 23, 8, 25]),
    faded(line(HUES.ship, 6, [7.5, 20, 7.5, 29]), 0.3),
    line(HUES.ship, 3.2, [7.5, 20, 7.5, 29]),
    disc(P.flame, 1.5, 7.5, 19.5),
  ),
  line(P.enemyLight, 5, [16, 15, 16, 26]),
  disc(P.stoneDark, 9.4, 16, 10.5),
  disc(P.silver, 8.6, 16, 10.2),
  disc(P.enemyLight, 5, 16, 10.2),
  disc(P.mirrorBack, 2.4, 16, 10.2),
];

function cruiser(hue: Color): Drawing {
  return [
    ...paired(
      polygon(darker(hue, 0.3), [16, 14, 3, 20, 3, 26, 16, 23]),
      line(hue, 3.4, [3.5, 17, 3.5, 27]),
    ),
    line(hue, 3, [16, 6, 16, 18]),
    box(hue, [12, 15, 8, 10], 2),
    disc(hue, 4.4, 16, 6),
    disc(P.white, 1.6, 16, 5.5),
  ];
}

function flagship(hue: Color): Drawing {
  return [
    ...paired(
      polygon(darker(hue, 0.35), [16, 9, 1, 17, 1, 27, 16, 29]),
      line(hue, 3.6, [2.5, 8, 2.5, 27]),
      line(lighter(hue), 2, [8.5, 10, 8.5, 22]),
    ),
    polygon(hue, [16, 0, 21.5, 9, 21, 28, 11, 28, 10.5, 9]),
    disc(darker(hue, 0.6), 4.2, 16, 17),
    disc(P.gold, 2.8, 16, 17),
  ];
}

function rammer(hue: Color): Drawing {
  return [
    ...paired(line(P.gold, 3, [11, 26, 11, 29])),
    polygon(darker(hue, 0.35), [16, 5, 29, 26, 3, 26]),
    polygon(hue, [16, 5, 22, 26, 10, 26]),
    polygon(P.silver, [16, 0.5, 24, 15, 16, 11, 8, 15]),
    disc(P.void, 2, 16, 19),
  ];
}

function sniper(hue: Color): Drawing {
  return [
    line(lighter(hue, 0.6), 2.2, [16, 1.5, 16, 18]),
    box(hue, [13.5, 3, 5, 3]),
    ...paired(polygon(darker(hue, 0.25), [16, 16, 5, 29, 16, 25])),
    disc(hue, 5.4, 16, 19),
    disc(P.void, 2.8, 16, 19),
    disc(P.enemy, 1.6, 16, 19),
  ];
}

const WINGS = [16, 6, 24, 12, 29, 4, 31, 17, 21, 23, 16, 29, 11, 23, 1, 17, 3, 4, 8, 12];

function ghost(hue: Color): Drawing {
  return [
    polygon(darker(hue, 0.25), WINGS),
    polygon(hue, [16, 6, 21, 17, 16, 29, 11, 17]),
    ...paired(disc(P.void, 1.4, 14, 15)),
  ];
}

export const DRAWINGS: Record<Occupant, Drawing> = {
  ship: SHIP,
  klingon: cruiser(HUES.klingon),
  commander: flagship(HUES.commander),
  rammer: rammer(HUES.rammer),
  sniper: sniper(HUES.sniper),
  ghost: ghost(HUES.ghost),
  cloaked: [
    faded(polygon(HUES.cloaked, WINGS), 0.15),
    faded(line(HUES.cloaked, 1, [...WINGS, ...WINGS.slice(0, 2)]), 0.7),
  ],
  base: [
    ...allRound(line(P.stoneLight, 2, [16, 16, 16, 5])),
    ...ring(darker(HUES.base, 0.4), 11.5, 5),
    ...ring(HUES.base, 11.5, 3),
    ...allRound(box(P.silver, [13, 1, 6, 6], 1)),
    disc(HUES.base, 5),
    disc(P.white, 2.5),
  ],
  star: [
    faded(disc(P.flame, 15), 0.14),
    faded(star(P.gold, 8, 15.5, 7), 0.55),
    disc(P.flame, 9.5),
    disc(P.gold, 8.2),
    disc(lighter(P.gold, 0.75), 5.2),
  ],
};
