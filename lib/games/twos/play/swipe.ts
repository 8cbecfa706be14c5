import type { Direction, Point } from "../../../core/grid.ts";
import type { Mouse } from "../../../terminal/keys.ts";

/** In columns. A row counts as two, since a cell is twice as tall as wide. */
const SHORTEST_SWIPE = 3;

/** Reads a drag with the left button as one slide, as soon as its direction is clear. */
export class Swipe {
  #start?: Point;

  /** `"click"` if the button went up too near to where it went down. */
  follow(mouse: Mouse): Direction | "click" | undefined {
    if (mouse.button !== "left") return undefined;
    if (mouse.action === "press") this.#start = mouse;
    if (!this.#start) return undefined;
    const direction = directionOf(mouse.x - this.#start.x, 2 * (mouse.y - this.#start.y));
    if (!direction && mouse.action !== "release") return undefined;
    this.#start = undefined;
    return direction ?? "click";
  }
}

/** A wrong slide cannot be taken back unassisted, so a diagonal is none. */
function directionOf(across: number, down: number): Direction | undefined {
  const [width, height] = [Math.abs(across), Math.abs(down)];
  if (Math.max(width, height) < Math.max(SHORTEST_SWIPE, 1.5 * Math.min(width, height))) return;
  if (width > height) return across < 0 ? "left" : "right";
  return down < 0 ? "up" : "down";
}
