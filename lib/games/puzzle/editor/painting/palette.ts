/** Every piece that can be painted, in families, with its name and the key that picks it. */
import { DIRECTIONS } from "../../../../core/grid.ts";
import * as pieces from "../../rules/pieces.ts";
import type { Piece } from "../../rules/pieces.ts";

export interface Family {
  readonly key: string;
  readonly name: string;
  /** One piece, or its four facings clockwise, or the tunnels. */
  readonly members: readonly Piece[];
  /** What follows the name for each member. */
  readonly variants?: readonly string[];
  readonly about: string;
}

const HEADINGS = DIRECTIONS.map((direction) => ` ${direction}`);
const FACES = [" up-left", " up-right", " down-right", " down-left"];
const COLOURS = Array.from({ length: pieces.TUNNEL_COLOURS }, (_, colour) => colour);

export const TUNNELS: Family = {
  key: "0",
  name: "Tunnel",
  members: COLOURS.map(pieces.tunnel),
  variants: COLOURS.map((colour) => ` ${colour}`),
  about: "leads to another tunnel of its number",
};

export const FAMILIES: readonly Family[] = [
  single("Ground", pieces.GROUND, "rubs out what was there"),
  single("Tank", pieces.TANK_START, "where the player starts, facing up"),
  single("Flag", pieces.FLAG, "the tank wins by reaching it"),
  single("Water", pieces.WATER, "drowns the tank, until a block bridges it"),
  single("Solid block", pieces.SOLID, "stops the tank and the laser"),
  single("Movable block", pieces.BLOCK, "the laser pushes it"),
  single("Bricks", pieces.BRICKS, "one shot clears them"),
  single("Crystal", pieces.CRYSTAL, "stops the tank, but lets the laser through"),
  single("Ice", pieces.ICE, "the tank and objects slide across"),
  single("Thin ice", pieces.THIN_ICE, "turns to water once it is crossed"),
  facing("A", "Anti-tank", pieces.ANTI_TANK, "fires when it sees the tank"),
  facing("C", "Conveyor", pieces.CONVEYOR, "carries the tank along"),
  facing("M", "Mirror", pieces.MIRROR, "bends the laser; a shot from behind pushes it"),
  facing("R", "Rotary mirror", pieces.ROTARY_MIRROR, "a shot from behind turns it"),
  TUNNELS,
];

const ALL_PIECES = FAMILIES.flatMap(({ members }) => members);

export function familyOf(piece: Piece): Family {
  return FAMILIES.find(({ members }) => members.includes(pieces.usualCode(piece)))!;
}

export function pieceName(piece: Piece): string {
  const { name, members, variants } = familyOf(piece);
  return name + (variants?.[members.indexOf(pieces.usualCode(piece))] ?? "");
}

export function canTurn(piece: Piece): boolean {
  return familyOf(piece).members.length > 1;
}

/** A quarter turn clockwise, or the next tunnel. Other pieces stay as they are. */
export function turned(piece: Piece): Piece {
  return following(familyOf(piece).members, pieces.usualCode(piece), 1);
}

/** The piece that many places on in the palette, going round at the ends. */
export function pieceAfter(piece: Piece, places: 1 | -1): Piece {
  return following(ALL_PIECES, piece, places);
}

/** What each key picks while `held` is in hand: a family's key, pressed again, turns the piece. */
export const PICKS = [
  ...FAMILIES.filter((family) => family !== TUNNELS).map(({ name, key, members }) => (
    { name, key, pick: (held: Piece) => members.includes(held) ? turned(held) : members[0]! }
  )),
  ...TUNNELS.members.map((piece, n) => ({
    name: pieceName(piece),
    key: `${n}`,
    pick: () => piece,
  })),
];

function following(list: readonly Piece[], piece: Piece, places: number): Piece {
  return list.at((list.indexOf(piece) + places) % list.length)!;
}

/** Its key is its letter in a text pack. */
function single(name: string, piece: Piece, about: string): Family {
  return { key: pieces.letterOf(piece), name, members: [piece], about };
}

function facing(key: string, name: string, first: Piece, about: string): Family {
  const variants = pieces.isMirror(first) || pieces.isRotaryMirror(first) ? FACES : HEADINGS;
  return { key, name, members: variants.map((_, turns) => first + turns), variants, about };
}
