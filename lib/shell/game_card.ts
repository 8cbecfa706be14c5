import type { Screen } from "../terminal/screen.ts";
import type { GameContext, Scene } from "./game.ts";

/** What a game shows in the menu. Each game exports one, as `card`, from its `card.ts`. */
export interface GameCard {
  readonly title: string;
  /** What it is, in at most 34 characters. */
  readonly blurb: string;
  /** Reads what is stored. Called again whenever the player comes back to the menu. */
  glance(context: GameContext): Glance | Promise<Glance>;
}

export interface Glance {
  /** One short line; empty before any play. */
  readonly progress: string;
  /** Draws in the middle of a region of at least 38 x 18. */
  drawPreview(screen: Screen): void;
  open(): Promise<Scene>;
}
