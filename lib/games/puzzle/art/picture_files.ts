/** A level as a PNG, and a solution as an animated GIF. */
import { placeTiles } from "../../../board/bitmap/bitmap_art.ts";
import { InputError } from "../../../core/input_error.ts";
import { grouped } from "../../../core/text.ts";
import { type GifFrame, makeGif } from "../../../terminal/graphics/gif.ts";
import { flatten, type Placement } from "../../../terminal/graphics/image.ts";
import { keyOfLetter } from "../rules/keys.ts";
import type { Footage, Tick } from "../turn.ts";
import type { Skin } from "./skin_sprites.ts";
import { makePng } from "../../../terminal/graphics/png.ts";
import { BOARD_SIDE } from "../rules/board.ts";
import { ticksOfKey } from "../rules/engine.ts";
import type { Level } from "../rules/level.ts";
import { Position } from "../rules/position.ts";
import { bitmapArt } from "./bitmap_art.ts";
import { filmOf, type Still } from "./film.ts";
import { type BoardPicture, tilesOf } from "./picture.ts";

const TILE = 32;
const WHOLE = { x: 0, y: 0, width: BOARD_SIDE * TILE, height: BOARD_SIDE * TILE };
const MS = { first: 800, tick: 40, rest: 60, last: 2000 };
/** Over half an hour of film. */
const MOST_FRAMES = 100_000;

export function levelPng(level: Level, skin?: Skin): Uint8Array {
  return makePng(flatten(placed({ position: Position.of(level) }, skin), WHOLE));
}

/** Throws an `InputError` if the film would be too long. */
export function solutionGif(level: Level, keys: string, skin?: Skin): Promise<Uint8Array> {
  let count = 0;
  for (const _ of stillsOf(level, keys)) {
    if (++count <= MOST_FRAMES) continue;
    throw new InputError(`Cannot film the solution: it takes over ${grouped(MOST_FRAMES)} frames`);
  }
  function* frames(): Generator<GifFrame> {
    for (const { picture, ms } of stillsOf(level, keys)) {
      yield { placements: placed(picture, skin), ms };
    }
  }
  return makeGif(WHOLE, frames());
}

function* stillsOf(level: Level, keys: string): Generator<Still> {
  let position = Position.of(level);
  let ms = MS.first;
  for (const letter of keys) {
    if (position.isOver) break;
    yield { picture: { position }, ms };
    const footage = wholeFootage(position, letter);
    yield* filmOf(footage, { tickMs: MS.tick, glides: true });
    position = footage.after;
    ms = MS.rest;
  }
  yield { picture: { position }, ms: MS.last };
}

/** Every tick, however long the ride, played only as it is asked for. */
function wholeFootage(before: Position, letter: string): Required<Footage> {
  const position = before.clone();
  const steps = ticksOfKey(position, keyOfLetter(letter));
  // Not `for...of`: a film that stops early must leave the rest for `after`.
  function* ticks(): Generator<Tick> {
    for (let step = steps.next(); !step.done; step = steps.next()) {
      yield { events: step.value, position: position.clone() };
    }
  }
  return {
    before,
    ticks: ticks(),
    get after() {
      while (!steps.next().done);
      return position;
    },
  };
}

function placed(picture: BoardPicture, skin: Skin | undefined): Placement[] {
  const tiling = { origin: WHOLE, columns: BOARD_SIDE, tile: { width: TILE, height: TILE } };
  return placeTiles(bitmapArt(skin), tiling, tilesOf(picture), picture.glides);
}
