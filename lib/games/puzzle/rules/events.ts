/** What the engine tells a screen about a tick. None of it affects the game. */
import type { Cell, Heading } from "./board.ts";
import type { Piece } from "./pieces.ts";

export type Shooter = "tank" | "anti-tank";

export type Death =
  | { readonly cause: "water" | "black hole" | "own laser" }
  /** `from` is where the anti-tank stood when it fired. */
  | { readonly cause: "anti-tank"; readonly from: Cell };

export type HitEffect = "wrecked" | "pushed" | "destroyed" | "turned" | "none";

export type TickEvent =
  /** A laser starts in the shooter's cell. */
  | { kind: "fired"; shooter: Shooter; cell: Cell; heading: Heading }
  /** The laser enters a cell going `heading` and will leave going `leaving`: a mirror turns it. */
  | { kind: "beam"; shooter: Shooter; cell: Cell; heading: Heading; leaving: Heading }
  /** The laser ends on `piece`, which stood in `cell`. */
  | { kind: "hit"; shooter: Shooter; cell: Cell; piece: Piece; effect: HitEffect }
  /** The tank or an object passes through a tunnel. */
  | { kind: "tunnelled"; traveller: "tank" | "object"; from: Cell; to: Cell }
  /** An object is lost, or, if it is a block in water, becomes a bridge. */
  | { kind: "sank"; into: "water" | "black hole"; cell: Cell; piece: Piece };
