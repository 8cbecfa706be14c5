/** The puzzle's own art in true pixels: a drawing for every figure. */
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
  star,
  turned,
} from "../../../board/bitmap/drawing.ts";
import { lettering } from "../../../board/bitmap/lettering.ts";
import * as shared from "../../../board/bitmap/pieces.ts";
import { darker, lighter, shadow } from "../../../board/bitmap/pieces.ts";
import { blend, PALETTE as P } from "../../../board/palette.ts";
import { LEFT, UP } from "../rules/board.ts";
import { type Figure, type Kind, kindOf, variantOf } from "./figures.ts";
import { TUNNEL_HUES } from "./hues.ts";
import type { Tile } from "./tile.ts";

export function drawingOf(shown: Figure, tile: Tile): Drawing {
  return DRAWINGS[kindOf(shown)](variantOf(shown), tile);
}

const DRAWINGS: Readonly<Record<Kind, (variant: number, tile: Tile) => Drawing>> = {
  ground: (_, { isAlternate }) => shared.ground(isAlternate),
  bridge: () => BRIDGE,
  flag: (_, { isAlternate }) => [...shared.ground(isAlternate), ...FLAG],
  water: (_, tile) => water(tile),
  ice: (_, { isAlternate }) => ice(isAlternate),
  thinIce: () => THIN_ICE,
  conveyor: (heading) => turned(CONVEYOR, heading),
  tunnel: (colour, { isAlternate }) => [...shared.ground(isAlternate), ...tunnel(colour)],
  solid: (_, { rim }) => shared.wall(rim),
  wreck: () => shared.WRECK,
  block: () => BLOCK,
  bricks: () => shared.BRICKS,
  crystal: () => CRYSTAL,
  antiTank: (heading) => shared.gun(P.enemy, heading),
  mirror: shared.mirror,
  rotaryMirror: shared.rotaryMirror,
  tank: (heading) => shared.tank(P.tank, heading),
  deadTank: (_, { terrain }) => kindOf(terrain) === "water" ? SINKING : BURNING,
  victor: () => [...shared.tank(P.tank, UP), ...moved(PENNANT, 10, -1, 0.75)],
};

function water({ rim, isAlternate }: Tile): Drawing {
  const wave = [line(P.wave, 1.3, [0, 2, 2, 1.6, 4, 0, 6, 1.6, 8, 2, 10, 1.6, 12, 0])];
  const ripple = wave.map((shape) => ({ ...shape, color: P.ripple }));
  return [
    fill(isAlternate ? darker(P.water, 0.04) : P.water),
    ...moved(isAlternate ? ripple : wave, 4, 10),
    ...moved(isAlternate ? wave : ripple, 16, 22),
    // The bank's shadow, which makes the water lie lower than the ground.
    ...rim & 1 << UP ? [box(P.deepWater, [0, 0, 32, 4])] : [],
    ...rim & 1 << LEFT ? [box(P.deepWater, [0, 0, 2, 32])] : [],
  ];
}

function ice(isAlternate: boolean): Drawing {
  const base = isAlternate ? blend(P.ice, P.thinIce, 0.15) : P.ice;
  return [
    fill(blend(base, P.thinIce, 0.5)),
    box(base, [0, 0, 31, 31]),
    line(P.glint, 2, [5, 14, 14, 5]),
    line(P.glint, 1, [9, 16, 16, 9]),
    line(P.glint, 1.4, [20, 26, 26, 20]),
  ];
}

const THIN_ICE: Drawing = [
  fill(P.crack),
  box(P.thinIce, [0, 0, 31, 31]),
  polygon(blend(P.thinIce, P.ice, 0.5), [0, 0, 12, 0, 11, 8, 15, 15, 7, 19, 0, 17]),
  polygon(blend(P.thinIce, P.ice, 0.3), [15, 15, 24, 12, 31, 15, 31, 31, 19, 31, 21, 23]),
  line(P.crack, 1.5, [12, 0, 11, 8, 15, 15, 21, 23, 19, 32]),
  line(P.crack, 1.5, [0, 17, 7, 19, 15, 15, 24, 12, 32, 15]),
  line(P.crack, 1, [24, 12, 26, 4]),
  line(P.crack, 1, [7, 19, 6, 27]),
];

const BRIDGE: Drawing = [
  fill(P.water),
  box(P.plankDark, [1, 1, 30, 30], 2),
  ...[2, 9, 17, 24].flatMap((y) => [
    box(P.plank, [2, y, 28, 6]),
    box(P.plankLight, [2, y, 28, 1]),
    ...paired(box(P.plankDark, [4, y + 3, 2, 1])),
  ]),
];

const CONVEYOR: Drawing = [
  fill(P.belt),
  ...[2, 10, 18, 26].map((y) => box(P.rail, [0, y + 5, 32, 1])),
  ...paired(box(darker(P.rail), [0, 0, 3, 32]), box(blend(P.belt, P.arrow, 0.3), [1, 0, 1, 32])),
  ...[3, 17].map((y) =>
    polygon(lighter(P.arrow, 0.15), [16, y, 25, y + 7, 25, y + 12, 16, y + 5, 7, y + 12, 7, y + 7])
  ),
];

function tunnel(colour: number): Drawing {
  const hue = TUNNEL_HUES[colour]!;
  return [
    disc(darker(hue, 0.55), 15.5),
    disc(hue, 14.5),
    disc(darker(hue, 0.45), 12),
    disc(darker(hue, 0.75), 10.5),
    disc(P.void, 9),
    ...lettering(String(colour), lighter(hue, 0.5), 11, 1.15),
  ];
}

const PENNANT: Drawing = [
  polygon(P.void, [9, 2, 31, 10.5, 9, 19]),
  polygon(P.goldDark, [10, 3.6, 28, 10.5, 10, 17.4]),
  polygon(P.gold, [10, 3.6, 28, 10.5, 10, 13]),
  box(P.white, [8, 3, 2, 24]),
  disc(P.white, 1.8, 9, 3),
];

const FLAG: Drawing = [
  faded(disc(P.gold, 15.5), 0.12),
  faded(disc(P.gold, 11.5), 0.12),
  box(P.stoneLight, [4, 26, 10, 3], 1.5),
  ...PENNANT,
];

const BLOCK: Drawing = [
  ...shadow(box(0, [3, 3, 26, 26], 2)),
  box(darker(P.woodDark, 0.6), [3, 3, 26, 26], 2),
  box(P.woodDark, [4, 4, 24, 24], 1),
  box(P.woodLight, [4, 4, 23, 23], 1),
  box(P.wood, [5, 5, 22, 22]),
  box(blend(P.wood, P.woodDark, 0.65), [8, 8, 16, 16]),
  ...paired(line(P.woodDark, 4.6, [10, 10, 22, 22])),
  ...paired(line(P.wood, 3, [8, 8, 24, 24])),
  ...allRound(box(P.woodDark, [6, 6, 1, 1])),
];

const FACET = [2, 9, 9, 2, 23, 2, 20, 9, 12, 9, 9, 12];

const CRYSTAL: Drawing = [
  faded(polygon(P.crystalDark, [8, 1, 24, 1, 31, 8, 31, 24, 24, 31, 8, 31, 1, 24, 1, 8]), 0.7),
  ...[P.crystalLight, P.crystal, P.crystalDark, P.crystal].flatMap((hue, side) =>
    turned([faded(polygon(hue, FACET), 0.85)], side)
  ),
  line(P.crystalLight, 1.4, [13, 17, 17, 13]),
  line(P.crystal, 1, [15, 20, 20, 15]),
];

const BURNING: Drawing = [
  ...shared.tank(P.ash, UP),
  star(P.enemy, 7, 14, 7),
  star(P.flame, 7, 11, 6),
  star(P.gold, 7, 7, 4),
  disc(P.white, 2),
];

const SINKING: Drawing = [
  disc(P.wave, 14.5),
  disc(P.deepWater, 13),
  ...moved(shared.tank(blend(P.tank, P.water, 0.5), UP), 6, 5, 0.62),
  disc(P.glint, 2, 24, 9),
  disc(P.glint, 1.4, 8, 11),
  disc(P.glint, 1.2, 22, 24),
];
