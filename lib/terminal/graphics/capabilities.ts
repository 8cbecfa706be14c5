/** Asks a terminal whether it shows pixels, and makes sense of its replies. */
import type { Size } from "../../core/grid.ts";

export const GRAPHICS_CHOICES = ["auto", "kitty", "sixel", "off"] as const;
export type GraphicsChoice = typeof GRAPHICS_CHOICES[number];

/** How a terminal shows pixels. */
export interface Graphics {
  readonly protocol: "kitty" | "sixel";
  /** Of one character, in pixels. */
  readonly cell: Size;
  /** The most that one sixel image may have. */
  readonly colors: number;
  /** The mouse can be reported to the pixel. */
  readonly hasPixelMouse: boolean;
}

const KITTY_QUERY = "\x1b_Gi=31,s=1,v=1,a=q,t=d,f=24;AAAA\x1b\\";
const SIZE_QUERIES = "\x1b[16t\x1b[14t";
const SIXEL_QUERIES = "\x1b[?1;1;0S\x1b[?2;1;0S";
const PIXEL_MOUSE_QUERY = "\x1b[?1016$p";
const ATTRIBUTES_QUERY = "\x1b[c";

const USUAL_CELL: Size = { width: 10, height: 20 };
const CELL_SIDE = { min: 4, max: 200 };
const MOST_COLORS = 256;
const FEWEST_COLORS = 64;
/** Where xterm cuts off the size that it reports, unless it is told otherwise. */
const XTERM_LIMIT = 1000;

export function isLastReply(reply: string): boolean {
  return /^\[\?[\d;]*c/.test(reply.slice(1));
}

export class Capabilities {
  /** The last reply has come. Every terminal gives that one, which is why it is asked for last. */
  isAnswered = false;
  #kitty?: "certain" | "doubtful";
  #hasSixel = false;
  #hasPixelMouse = false;
  #colors = MOST_COLORS;
  #cell?: Size;
  #isCellStated = false;

  get queries(): string {
    const once = this.isAnswered ? "" : KITTY_QUERY + PIXEL_MOUSE_QUERY;
    return once + SIZE_QUERIES + SIXEL_QUERIES + ATTRIBUTES_QUERY;
  }

  get hasPixels(): boolean {
    return this.#hasSixel || this.#kitty !== undefined;
  }

  /** `window` is in characters. Returns whether this was the last reply to some queries. */
  take(reply: string, window: Size): boolean {
    const form = reply.slice(1);
    const numbers = form.match(/\d+/g)?.map(Number) ?? [];
    const [, second = 0, third = 0, fourth = 0] = numbers;
    if (/^_G.*;OK/.test(form)) this.#kitty = form.includes("i=31") ? "certain" : "doubtful";
    else if (/^\[\?1016;[123]\$y/.test(form)) this.#hasPixelMouse = true;
    else if (/^\[\?1;0;\d+S/.test(form)) this.#colors = Math.min(third, MOST_COLORS);
    else if (/^\[6;\d+;\d+t/.test(form)) this.#isCellStated = this.#takeCell(third, second);
    else if (/^\[4;\d+;\d+t/.test(form) && !this.#isCellStated) {
      this.#isCellStated = this.#takeCell(third / window.width, second / window.height);
    } else if (/^\[\?2;0;\d+;\d+S/.test(form) && !this.#isCellStated) {
      this.#takeLargestImage({ width: third, height: fourth }, window);
    } else if (isLastReply(reply)) {
      this.#hasSixel = numbers.includes(4, 1);
      this.#isCellStated = false;
      return this.isAnswered = true;
    }
    return false;
  }

  /** Left to itself it takes no chances, whereas a protocol that was asked for is always tried. */
  graphicsFor(choice: GraphicsChoice): Graphics | undefined {
    const protocol = choice === "auto" ? this.#bestProtocol() : choice;
    const isPoor = !this.#cell || protocol === "sixel" && this.#colors < FEWEST_COLORS;
    if (!protocol || protocol === "off" || choice === "auto" && isPoor) return undefined;
    return {
      protocol,
      cell: this.#cell ?? USUAL_CELL,
      colors: Math.max(2, this.#colors),
      hasPixelMouse: this.#hasPixelMouse && this.#cell !== undefined,
    };
  }

  /** iTerm2 has both, and its reply to kitty's query lacks the number that was asked about. */
  #bestProtocol(): Graphics["protocol"] | undefined {
    if (!this.isAnswered) return undefined;
    return this.#hasSixel && this.#kitty !== "certain" ? "sixel" : this.#kitty && "kitty";
  }

  /** The largest image is the size of the window, unless the terminal has a limit of its own. */
  #takeLargestImage({ width, height }: Size, window: Size): void {
    const cell = { width: width / window.width, height: height / window.height };
    const isWhole = Number.isInteger(cell.width) && Number.isInteger(cell.height);
    const isCut = Math.max(width, height) === XTERM_LIMIT && cell.height !== 2 * cell.width;
    if (isWhole && !isCut) this.#takeCell(cell.width, cell.height);
  }

  #takeCell(width: number, height: number): boolean {
    const isLikely = [width, height].every((side) =>
      side >= CELL_SIDE.min && side <= CELL_SIDE.max
    );
    if (isLikely) this.#cell = { width: Math.floor(width), height: Math.floor(height) };
    return isLikely;
  }
}
