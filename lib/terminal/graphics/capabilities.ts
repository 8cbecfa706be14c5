/** Asks a terminal that has said who it is about pixels, and judges its replies. */
import type { Size } from "../../core/grid.ts";
import type { Identity } from "../identity.ts";
import type { Protocol } from "../known_terminals.ts";
import type { Terminal } from "../terminal.ts";

export const GRAPHICS_CHOICES = ["auto", "kitty", "sixel", "off"] as const;
export type GraphicsChoice = typeof GRAPHICS_CHOICES[number];

/** `auto` takes no chances, `offered` takes the terminal's word, and a protocol is always tried. */
export type Wish = Protocol | "auto" | "offered";

/** How a terminal shows pixels. */
export interface Graphics {
  readonly protocol: Protocol;
  /** Of one character, in pixels. */
  readonly cell: Size;
  /** The most that one sixel image may have. */
  readonly colors: number;
  /** The mouse can be reported to the pixel. */
  readonly hasPixelMouse: boolean;
  /** It was found to draw every sixel at the top left. */
  readonly isPinned?: boolean;
}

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
/** Where xterm cuts off the size that it reports, unless it is told otherwise. */
const XTERM_LIMIT = 1000;

export class Capabilities {
  isAnswered = false;
  /** Of one character, in pixels. */
  cell?: Size;
  readonly #identity: Identity;
  #hasKitty = false;
  #pinsSixels = false;
  #hasPixelMouse = false;
  #colors = MOST_COLORS;
  /** From the replies that are coming in, the most exact first. */
  #cells: [stated?: Size, ofWindow?: Size, ofLargestImage?: Size] = [];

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

  /** `frame` goes in the same write. */
  async ask(terminal: Terminal, frame = ""): Promise<void> {
    const kitty = !this.isAnswered && this.#mayHaveKitty ? KITTY_QUERY : "";
    const mouse = this.isAnswered ? "" : PIXEL_MOUSE_QUERY;
    await terminal.ask(
      kitty + mouse + SIZE_QUERIES + (this.#hasSixel ? SIXEL_QUERIES : "") + frame,
    );
    const cell = this.#cells.find((size) => size && isLikely(size));
    if (cell) this.cell = { width: Math.floor(cell.width), height: Math.floor(cell.height) };
    this.#cells = [];
    this.isAnswered = true;
  }

  /** `window` is in characters. */
  take(reply: string, window: Size): void {
    const form = reply.slice(1);
    const [, second = 0, third = 0, fourth = 0] = form.match(/\d+/g)?.map(Number) ?? [];
    if (/^_Gi=31;OK/.test(form)) this.#hasKitty = true;
    else if (/^\[\?1016;[123]\$y/.test(form)) this.#hasPixelMouse = true;
    else if (/^\[\?80;1\$y/.test(form)) {
      this.#pinsSixels = !this.#identity.has("reversed sixel mode");
    } else if (/^\[\?1;0;\d+S/.test(form)) this.#colors = Math.min(third, MOST_COLORS);
    else if (/^\[6;\d+;\d+t/.test(form)) this.#cells[0] = { width: third, height: second };
    else if (/^\[4;\d+;\d+t/.test(form) && !this.#identity.has("points")) {
      this.#cells[1] = { width: third / window.width, height: second / window.height };
    } else if (/^\[\?2;0;\d+;\d+S/.test(form)) {
      this.#cells[2] = cellOfLargestImage({ width: third, height: fourth }, window);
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

function isLikely({ width, height }: Size): boolean {
  return [width, height].every((side) => side >= CELL_SIDE.min && side <= CELL_SIDE.max);
}

/** The largest image is the size of the window, unless the terminal has a limit of its own. */
function cellOfLargestImage({ width, height }: Size, window: Size): Size | undefined {
  const cell = { width: width / window.width, height: height / window.height };
  const isWhole = Number.isInteger(cell.width) && Number.isInteger(cell.height);
  const isCut = Math.max(width, height) === XTERM_LIMIT && cell.height !== 2 * cell.width;
  return isWhole && !isCut ? cell : undefined;
}
