/** The pieces, by the codes that the original's level files give them. */
import { DOWN, type Heading, LEFT, RIGHT, UP } from "./board.ts";

export type Piece = number;

export const GROUND = 0;
/** The object of a cell that has none. */
export const NOTHING = 0;
export const TANK_START = 1;
export const FLAG = 2;
export const WATER = 3;
export const SOLID = 4;
export const BLOCK = 5;
export const BRICKS = 6;
export const CRYSTAL = 19;
export const ICE = 24;
export const THIN_ICE = 25;

// Each of these is the first of four codes. Add a heading to the first two, a face to the others.
export const ANTI_TANK = 7;
export const CONVEYOR = 15;
export const MIRROR = 11;
export const ROTARY_MIRROR = 20;

/** Where a mirror's face looks, clockwise: up-left, up-right, down-right, down-left. */
export type Face = 0 | 1 | 2 | 3;

export const TUNNEL_COLOURS = 8;
const FIRST_TUNNEL = 64;

/** The letters of the codes up to `THIN_ICE`. A tunnel's letter is the digit of its colour. */
const LETTERS = ".TF~#B%^>v<qeczwdsa*QECZ=-";

/** The laser meets the back. With `undefined` in the table, V8 would allocate at every look-up. */
const BACK = -1;

/** For each face, how it turns a laser that is going up, right, down or left. */
const REFLECTIONS: readonly (readonly (Heading | typeof BACK)[])[] = [
  [BACK, UP, LEFT, BACK],
  [BACK, BACK, RIGHT, UP],
  [RIGHT, BACK, BACK, DOWN],
  [LEFT, DOWN, BACK, BACK],
];

export function isAntiTank(piece: Piece): boolean {
  return piece >= ANTI_TANK && piece < ANTI_TANK + 4;
}

export function isConveyor(piece: Piece): boolean {
  return piece >= CONVEYOR && piece < CONVEYOR + 4;
}

/** The kind that can be pushed, not the rotary kind. */
export function isMirror(piece: Piece): boolean {
  return piece >= MIRROR && piece < MIRROR + 4;
}

export function isRotaryMirror(piece: Piece): boolean {
  return piece >= ROTARY_MIRROR && piece < ROTARY_MIRROR + 4;
}

/** The original takes every code that it does not know for a tunnel. */
export function isTunnel(piece: Piece): boolean {
  return piece > THIN_ICE;
}

/** Of either thickness. */
export function isIce(piece: Piece): boolean {
  return piece === ICE || piece === THIN_ICE;
}

export function isObject(piece: Piece): boolean {
  return piece >= SOLID && piece < ICE && !isConveyor(piece);
}

export function tunnel(colour: number): Piece {
  return FIRST_TUNNEL + 2 * colour;
}

export function tunnelColour(piece: Piece): number {
  return (piece & 15) >> 1;
}

/** The usual code of the piece that `code` plays as. Only tunnels have several. */
export function usualCode(code: Piece): Piece {
  return isTunnel(code) ? tunnel(tunnelColour(code)) : code;
}

/** Of an anti-tank or a conveyor. */
export function headingOf(piece: Piece): Heading {
  return (piece - (piece < CONVEYOR ? ANTI_TANK : CONVEYOR)) as Heading;
}

/** Of a mirror of either kind. */
export function faceOf(piece: Piece): Face {
  return (piece - (piece < ROTARY_MIRROR ? MIRROR : ROTARY_MIRROR)) as Face;
}

/** A laser's heading after it meets `piece`, if that is a mirror and it meets the face. */
export function reflection(piece: Piece, heading: Heading): Heading | undefined {
  if (!isMirror(piece) && !isRotaryMirror(piece)) return undefined;
  const leaving = REFLECTIONS[faceOf(piece)]![heading]!;
  return leaving === BACK ? undefined : leaving;
}

export function letterOf(piece: Piece): string {
  return isTunnel(piece) ? String(tunnelColour(piece)) : LETTERS[piece]!;
}

export function pieceOfLetter(letter: string): Piece | undefined {
  if (letter.length !== 1) return undefined;
  const code = LETTERS.indexOf(letter);
  if (code >= 0) return code;
  const colour = letter.charCodeAt(0) - "0".charCodeAt(0);
  return colour >= 0 && colour < TUNNEL_COLOURS ? tunnel(colour) : undefined;
}
