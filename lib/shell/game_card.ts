import type { Screen } from "../terminal/screen.ts";
import type { GameContext, Scene } from "./scene.ts";

/** A game's place in the menu. Each game exports one, as `card`, from its `card.ts`. */
export interface GameCard<T extends Scene = Scene> {
  readonly title: string;
  /** What it is, in at most 34 characters. */
  readonly blurb: string;
  /** Reads what is stored. Called again whenever the player comes back to the menu. */
  overview(context: GameContext): Overview | Promise<Overview>;
  open(context: GameContext, options: GameOptions): T | Promise<T>;
}

export interface GameOptions {
  readonly seed?: number;
  /** Go on with the game in progress, if there is one. */
  readonly resume: boolean;
}

export interface Overview {
  /** One short line; empty before any play. */
  readonly progress: string;
  /** Draws in the middle of a region of at least 38 x 18. */
  drawPreview(screen: Screen): void;
}
