/** Asks a terminal that has said who it is about pixels, and judges its replies. */
import type { Point, Size } from "../../core/grid.ts";
import type { Identity } from "../identity.ts";
import type { Protocol } from "../known_terminals.ts";
import { SIXEL_AT_CURSOR } from "../modes.ts";
import type { Graphics } from "../style.ts";
import type { Terminal } from "../terminal.ts";
import { cellByRulers, isCutOff, rulersFor } from "./ruler.ts";

export const GRAPHICS_CHOICES = ["auto", "kitty", "sixel", "off"] as const;
export type GraphicsChoice = typeof GRAPHICS_CHOICES[number];

/** `auto` takes no chances, `offered` takes the terminal's word, and a protocol is always tried. */
export type Wish = Protocol | "auto" | "offered";

/** Pixels or text, and why. */
export interface Verdict {
  readonly graphics?: Graphics;
  readonly reason: string;
}

const KITTY_QUERY = "\x1b_Gi=31,s=1,v=1,a=q,t=d,f=24;AAAA\x1b\\";
const SIZE_QUERIES = "\x1b[16t\x1b[14t";
const SIXEL_QUERIES = "\x1b[?1;1;0S\x1b[?2;1;0S\x1b[?80$p";
const PIXEL_MOUSE_QUERY = "\x1b[?1016$p";

const SIXEL_ATTRIBUTE = 4;
/** Terminals that claim less may print kitty's query, or take it for a title. */
const VT220 = 62;
const USUAL_CELL: Size = { width: 10, height: 20 };
const CELL_SIDE = { min: 4, max: 200 };
const MOST_COLORS = 256;
const FEWEST_COLORS = 64;

export class Capabilities {
  isAnswered = false;
  /** Of one character, in pixels. */
  cell?: Size;
  readonly #identity: Identity;
  #hasKitty = false;
  #pinsSixels = false;
  #hasPixelMouse = false;
  #colors = MOST_COLORS;
  /** From the replies that are coming in. */
  #sizes: { cell?: Size; window?: Size; largestImage?: Size } = {};
  #reaches: Point[] = [];

  constructor(identity: Identity) {
    this.#identity = identity;
  }

  /** Whether its replies could lead to pixels. If not, it is spared the questions. */
  isWorthAsking(wish: Wish): boolean {
    if (!this.#identity.isAnswered) return false;
    if (wish === "kitty" || wish === "sixel") return true;
    if (wish === "auto" && this.#distrust) return false;
    return this.#hasSixel || this.#hasKitty || !this.isAnswered && this.#mayHaveKitty;
  }

  /** `frame` goes in the same write. Resolves with whether it then had to draw over that. */
  async ask(terminal: Terminal, frame = ""): Promise<boolean> {
    const kitty = !this.isAnswered && this.#mayHaveKitty ? KITTY_QUERY : "";
    const mouse = this.isAnswered ? "" : PIXEL_MOUSE_QUERY;
    await terminal.ask(
      kitty + mouse + SIZE_QUERIES + (this.#hasSixel ? SIXEL_QUERIES : "") + frame,
    );
    const { cell, window, largestImage } = this.#sizes;
    const characters = terminal.size();
    this.#sizes = {};
    const isCut = largestImage && isCutOff(largestImage);
    let found = [
      cell,
      window && perCharacter(window, characters),
      largestImage && !isCut ? wholeOnly(perCharacter(largestImage, characters)) : undefined,
    ].find(isLikely);
    const measures = !found && !!isCut && this.#identity.has("cut-off size");
    if (measures) found = await this.#measure(terminal, largestImage);
    if (isLikely(found)) {
      this.cell = { width: Math.floor(found.width), height: Math.floor(found.height) };
    }
    this.isAnswered = true;
    return measures;
  }

  take(reply: string): void {
    const form = reply.slice(1);
    const [first = 0, second = 0, third = 0, fourth = 0] = form.match(/\d+/g)?.map(Number) ?? [];
    if (/^_Gi=31;OK/.test(form)) this.#hasKitty = true;
    else if (/^\[\?1016;[123]\$y/.test(form)) this.#hasPixelMouse = true;
    else if (/^\[\?80;1\$y/.test(form)) {
      this.#pinsSixels = !this.#identity.has("reversed sixel mode");
    } else if (/^\[\?1;0;\d+S/.test(form)) this.#colors = Math.min(third, MOST_COLORS);
    else if (/^\[\d+;\d+R/.test(form)) this.#reaches.push({ x: second - 1, y: first });
    else if (/^\[6;\d+;\d+t/.test(form)) this.#sizes.cell = { width: third, height: second };
    else if (/^\[4;\d+;\d+t/.test(form) && !this.#identity.has("points")) {
      this.#sizes.window = { width: third, height: second };
    } else if (/^\[\?2;0;\d+;\d+S/.test(form)) {
      this.#sizes.largestImage = { width: third, height: fourth };
    }
  }

  judge(wish: Wish): Verdict {
    if (wish === "kitty" || wish === "sixel") return this.#using(wish, `${wish} was asked for`);
    const { isAnswered, known } = this.#identity;
    if (!isAnswered) return { reason: "the terminal does not answer questions" };
    const protocol = this.#offered.find((each) => each === known?.pixels) ?? this.#offered[0];
    const doubt = wish === "auto" ? this.#distrust : undefined;
    if (doubt) return { reason: doubt };
    if (!protocol) return { reason: "the terminal offers neither kitty graphics nor sixel" };
    if (!this.cell) return { reason: "the terminal does not give the size of its characters" };
    if (wish === "offered") return this.#using(protocol, "pixels were chosen for this terminal");
    if (known && protocol !== known.pixels) {
      return { reason: `only ${known.pixels} is known to work in ${known.name}, and it is off` };
    }
    if (protocol === "sixel" && this.#colors < FEWEST_COLORS) {
      return { reason: `the terminal's sixel has only ${this.#colors} colours` };
    }
    const reason = known
      ? `${protocol} graphics are known to work in ${known.name}`
      : `the terminal offers ${protocol} graphics, and gives the size of its characters`;
    return this.#using(protocol, reason);
  }

  /** Sixel comes first, since many terminals have only a part of kitty's protocol. */
  get #offered(): Protocol[] {
    const has = { sixel: this.#hasSixel, kitty: this.#hasKitty };
    return (["sixel", "kitty"] as const).filter((protocol) => has[protocol]);
  }

  /** Every multiplexer that claims pixels gives its name, so one with none speaks for itself. */
  get #distrust(): string | undefined {
    const { known, version, name } = this.#identity;
    if (this.#identity.has("multiplexer")) {
      return `${name} cannot tell what the terminal around it shows`;
    }
    const isStranger = version !== undefined && !known?.pixels;
    return isStranger ? `pixels are not known to work in ${name}` : undefined;
  }

  get #hasSixel(): boolean {
    return this.#identity.attributes.includes(SIXEL_ATTRIBUTE, 1);
  }

  get #mayHaveKitty(): boolean {
    const { known, attributes: [level = 0] } = this.#identity;
    return known ? known.pixels === "kitty" : level >= VT220;
  }

  async #measure(terminal: Terminal, largestImage: Size): Promise<Size | undefined> {
    if (this.#pinsSixels) terminal.keep(SIXEL_AT_CURSOR);
    const window = terminal.size();
    const reaches = this.#reaches = [];
    await terminal.ask(rulersFor(largestImage));
    return wholeOnly(cellByRulers(largestImage, window, reaches));
  }

  #using(protocol: Protocol, reason: string): Verdict {
    const isMouseExact = !this.#identity.has("offset mouse") && !this.#identity.has("multiplexer");
    const graphics = {
      protocol,
      cell: this.cell ?? USUAL_CELL,
      colors: Math.max(2, this.#colors),
      hasPixelMouse: this.#hasPixelMouse && isMouseExact && this.cell !== undefined,
      isPinned: protocol === "sixel" && this.#pinsSixels,
    };
    return { graphics, reason };
  }
}

function isLikely(cell: Size | undefined): cell is Size {
  return !!cell &&
    [cell.width, cell.height].every((side) => side >= CELL_SIDE.min && side <= CELL_SIDE.max);
}

function perCharacter(pixels: Size, characters: Size): Size {
  return { width: pixels.width / characters.width, height: pixels.height / characters.height };
}

/** Where the largest image is no whole number of characters, it is a limit and not the window. */
function wholeOnly(cell: Size | undefined): Size | undefined {
  return cell && Number.isInteger(cell.width) && Number.isInteger(cell.height) ? cell : undefined;
}
