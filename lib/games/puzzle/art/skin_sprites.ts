/** Tiles from a skin's sheet, put together as the original game does it. */
import type { Layers } from "../../../board/bitmap/bitmap_art.ts";
import { box, type Drawing, fill, sprite, turned } from "../../../board/bitmap/drawing.ts";
import { blast } from "../../../board/bitmap/pieces.ts";
import { rasterize } from "../../../board/bitmap/rasterize.ts";
import { PALETTE as P } from "../../../board/palette.ts";
import { cached } from "../../../core/cached.ts";
import { blankImage, type Image } from "../../../terminal/graphics/image.ts";
import { HEADINGS } from "../rules/board.ts";
import { type Figure, figure, type Kind, kindOf, variantOf } from "./figures.ts";
import { LASER_HUES } from "./hues.ts";
import type { Tile } from "./tile.ts";

/** Sprites that a player has chosen in place of ours. */
export interface Skin {
  readonly name: string;
  readonly author: string;
  readonly sprites: Image;
  readonly mask: Image;
}

const SIDE = 32;
const SPRITES_IN_A_ROW = 10;

/** Counted from 1, for each variant. Of the three frames of what moves, this is the first. */
const NUMBERS: Readonly<Record<Kind, readonly number[]>> = {
  ground: [1],
  bridge: [19],
  flag: [6],
  water: [9],
  ice: [56],
  thinIce: [57],
  conveyor: [24, 27, 30, 33],
  tunnel: new Array(8).fill(55),
  solid: [13],
  wreck: [54, 52, 12, 53],
  block: [14],
  bricks: [15],
  crystal: [45],
  antiTank: [16, 36, 39, 42],
  mirror: [20, 21, 22, 23],
  rotaryMirror: [47, 48, 49, 50],
  tank: [2, 3, 4, 5],
  deadTank: [2],
  victor: [2],
};
const MOVING: readonly Kind[] = ["flag", "water", "conveyor", "antiTank"];
export const SKIN_FRAMES = 3;
const LIT_CRYSTALS = { "tank": 46, "anti-tank": 51 };

const MASKED: readonly Kind[] = [
  "tunnel",
  "wreck",
  "block",
  "antiTank",
  "mirror",
  "tank",
  "deadTank",
  "victor",
];
const TUNNEL_COLORS = [
  0xff0000,
  0x00ff00,
  0x0000ff,
  0x00ffff,
  0xffff00,
  0xff00ff,
  0xffffff,
  0x808080,
];

export class SkinSprites {
  readonly #skin: Skin;
  readonly #images = new Map<string, Image>();
  readonly #moving = new Map<Figure, boolean>();

  constructor(skin: Skin) {
    this.#skin = skin;
  }

  /** Whether its frames differ. Many skins leave some pieces still. */
  moves({ terrain, object }: Tile): boolean {
    return this.#moves(terrain) || object !== undefined && this.#moves(object);
  }

  layersOf(tile: Tile, frame: number): Layers {
    const floor = this.#floor(tile.terrain, frame);
    const isWreck = tile.object === figure("wreck");
    const object = isWreck ? figure("wreck", tile.wreckHeading) : tile.object;
    const pieces = [object, tile.tank].filter((shown) => shown !== undefined);
    const isCrystal = tile.object !== undefined && kindOf(tile.object) === "crystal";
    const isDead = tile.tank !== undefined && kindOf(tile.tank) === "deadTank";
    const piece = pieces.map((shown) => {
      if (isCrystal && tile.beam) return sprite(this.#cut(LIT_CRYSTALS[tile.shooter]));
      return sprite(
        this.#cut(this.#numberIn(frame, shown), MASKED.includes(kindOf(shown)) ? floor : undefined),
      );
    });
    const effects = [...isCrystal ? [] : laser(tile), ...isDead ? blast(P.flame) : []];
    return { floor: [sprite(floor)], piece, effects };
  }

  #moves(shown: Figure): boolean {
    return cached(this.#moving, shown, () => {
      if (!MOVING.includes(kindOf(shown))) return false;
      const [first, ...others] = [0, 1, 2].map((frame) => this.#cut(numberOf(shown) + frame).rgba);
      return others.some((rgba) => rgba.some((value, at) => value !== first![at]));
    });
  }

  #numberIn(frame: number, shown: Figure): number {
    return numberOf(shown) + (frame > 0 && this.#moves(shown) ? frame : 0);
  }

  #floor(terrain: Figure, frame: number): Image {
    if (kindOf(terrain) !== "tunnel") return this.#cut(this.#numberIn(frame, terrain));
    return cached(this.#images, `tunnel ${terrain}`, () => {
      const size = { width: SIDE, height: SIDE };
      const color = rasterize([fill(TUNNEL_COLORS[variantOf(terrain)]!)], size);
      return rasterize([sprite(color), sprite(this.#cut(numberOf(terrain), color))], size);
    });
  }

  /** Over a floor, a pixel is `floor & mask | sprite`. Where that is the floor, it is left clear. */
  #cut(number: number, floor?: Image): Image {
    return cached(this.#images, `${number} ${floor?.id}`, () => {
      const { sprites, mask } = this.#skin;
      const image = blankImage({ width: SIDE, height: SIDE });
      const left = (number - 1) % SPRITES_IN_A_ROW * SIDE;
      const top = Math.floor((number - 1) / SPRITES_IN_A_ROW) * SIDE;
      for (let pixel = 0; pixel < SIDE * SIDE; pixel++) {
        const from = ((top + Math.floor(pixel / SIDE)) * sprites.width + left + pixel % SIDE) * 4;
        let isClear = floor !== undefined;
        for (let channel = 0; channel < 3; channel++) {
          const [ink, hole] = [sprites.rgba[from + channel]!, mask.rgba[from + channel]!];
          image.rgba[pixel * 4 + channel] = (floor?.rgba[pixel * 4 + channel] ?? 0) & hole | ink;
          isClear &&= hole === 255 && ink === 0;
        }
        image.rgba[pixel * 4 + 3] = isClear ? 0 : 255;
      }
      return image;
    });
  }
}

function numberOf(shown: Figure): number {
  return NUMBERS[kindOf(shown)][variantOf(shown)]!;
}

function laser({ beam, shooter }: Tile): Drawing {
  const arms = (...arm: Drawing) =>
    HEADINGS.flatMap((side) => beam & 1 << side ? turned(arm, side) : []);
  return [
    ...arms(box(P.void, [10, 0, 12, 22])),
    ...arms(box(LASER_HUES[shooter], [11, 0, 10, 21])),
  ];
}
