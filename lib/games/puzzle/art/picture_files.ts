/** A position as a PNG, and keys as an animated GIF. */
import { placeTiles } from "../../../board/bitmap/bitmap_art.ts";
import type { Size } from "../../../core/grid.ts";
import { InputError } from "../../../core/input_error.ts";
import { grouped } from "../../../core/text.ts";
import { exists, readBytes, statOf } from "../../../storage/files.ts";
import { joinPath } from "../../../storage/paths.ts";
import { writeAtomically } from "../../../storage/writing.ts";
import { type GifFrame, makeGif } from "../../../terminal/graphics/gif.ts";
import { flatten, type Placement } from "../../../terminal/graphics/image.ts";
import { lpbFileName } from "../formats/lpb.ts";
import { keyOfLetter } from "../rules/keys.ts";
import type { Footage, Tick } from "../turn.ts";
import type { Skin } from "./skin_sprites.ts";
import { makePng } from "../../../terminal/graphics/png.ts";
import { BOARD_SIDE } from "../rules/board.ts";
import { MAX_TICKS, playKeys, ticksOfKey } from "../rules/engine.ts";
import type { Level } from "../rules/level.ts";
import { Position } from "../rules/position.ts";
import { bitmapArt } from "./bitmap_art.ts";
import { filmOf, type Still } from "./film.ts";
import { type BoardPicture, tilesOf } from "./picture.ts";
import { BOARD_IN_FRAME, FRAMED, frameOf, type Subject, TILE } from "./picture_frame.ts";

/** Without `frame`, it is the board alone. */
export interface PictureStyle {
  readonly skin?: Skin;
  readonly frame?: Subject;
}

const BARE = { width: BOARD_SIDE * TILE.width, height: BOARD_SIDE * TILE.height };
const CORNER = { x: 0, y: 0 };
const MS = { first: 800, tick: 40, rest: 60, last: 2000 };
/** Over half an hour of film. */
const MOST_FRAMES = 100_000;
const PNG_LIMIT = { bytes: 16 * 1024 * 1024, described: "16 MB for a picture" };

export function positionPng(position: Position, style: PictureStyle = {}): Uint8Array {
  return makePng(flatten(placed({ position }, style), { ...CORNER, ...sizeOf(style) }));
}

/** Gives the file's name. It replaces no other picture, and does not write the same one twice. */
export function writeSnapshot(
  folder: string,
  frame: Subject,
  position: Position,
  skin?: Skin,
): string {
  const bytes = positionPng(position, { frame, skin });
  const { pack = "level", number = 1 } = frame.place ?? {};
  for (let copy = 1;; copy++) {
    const name = lpbFileName(pack, number, copy).replace(/lpb$/, "png");
    const path = joinPath(folder, name);
    if (!exists(path)) writeAtomically(path, bytes);
    else if (statOf(path)?.size !== bytes.length) continue;
    if (readBytes(path, PNG_LIMIT).every((byte, at) => byte === bytes[at])) return name;
  }
}

/** Where keys lead. Throws an `InputError` if one sets off too long a ride. */
export function positionAfter(level: Level, keys: string): Position {
  const position = Position.of(level).noteWrecks();
  const used = playKeys(position, keys, MAX_TICKS);
  if (position.isAtRest || position.isOver) return position;
  throw new InputError(
    `Cannot draw the picture: key ${used} takes over ${grouped(MAX_TICKS)} ticks`,
  );
}

/** Throws an `InputError` if the film would be too long. */
export function filmGif(
  start: Position,
  keys: string,
  style: PictureStyle = {},
): Promise<Uint8Array> {
  let count = 0;
  for (const _ of stillsOf(start, keys)) {
    if (++count <= MOST_FRAMES) continue;
    throw new InputError(`Cannot film the solution: it takes over ${grouped(MOST_FRAMES)} frames`);
  }
  function* frames(): Generator<GifFrame> {
    for (const { picture, ms } of stillsOf(start, keys)) {
      yield { placements: placed(picture, style), ms };
    }
  }
  return makeGif(sizeOf(style), frames());
}

function* stillsOf(position: Position, keys: string): Generator<Still> {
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

function sizeOf({ frame }: PictureStyle): Size {
  return frame ? FRAMED : BARE;
}

function placed(picture: BoardPicture, { skin, frame }: PictureStyle): Placement[] {
  const tiling = { origin: frame ? BOARD_IN_FRAME : CORNER, columns: BOARD_SIDE, tile: TILE };
  return [
    ...frame ? frameOf(frame, picture.position) : [],
    ...placeTiles(bitmapArt(skin), tiling, tilesOf(picture), picture.glides),
  ];
}
