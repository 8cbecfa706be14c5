/** Puts screens on a terminal: their text, and their bitmaps once it has said that it can. */
import { InputError } from "../core/input_error.ts";
import { HIDE_CURSOR, moveTo, renderChanges, SHOW_CURSOR } from "./diff.ts";
import type { Graphics, Look } from "./style.ts";
import type { BitmapWriter, Parts } from "./graphics/visible.ts";
import { NUMBERED_KEYS, SIXEL_AT_CURSOR } from "./modes.ts";
import type { Screen } from "./screen.ts";
import { type BoardForm, type Choices, Survey } from "./survey.ts";
import type { Terminal } from "./terminal.ts";

export interface PixelOptions extends Choices {
  /** Remembers what `switchedTo` is to give. */
  switchTo(terminal: string, form: BoardForm): void;
  /** The files that `loadArtwork` would read now. */
  artworkPaths(): readonly string[];
  loadArtwork(): Promise<Look["artwork"]>;
  /** A board has been drawn in text, and will stay so. */
  onTextOnly(): void;
}

/** What is loaded only for a terminal that shows pixels. */
interface Pixels extends Pick<Look, "artwork"> {
  readonly graphics: Graphics;
  newWriter(): BitmapWriter;
  partsOf(screen: Screen): Parts;
}

const NO_PARTS: Parts = new Map();

export class Display {
  /** Called when `look` has changed, so that the screen should be drawn again. */
  onChange?: () => void;
  /** The last screen had a board that can be in pixels. */
  hasBoard = false;
  readonly #options: PixelOptions;
  readonly #survey: Survey;
  #pixels?: Pixels;
  /** What `#pixels` is for, or soon will be. */
  #wanted = "";
  #isIntroduced = false;
  #mustAsk = true;
  #shown?: { screen: Screen; parts: Parts; writer?: BitmapWriter };

  constructor(options: PixelOptions) {
    this.#options = options;
    this.#survey = new Survey(options);
  }

  /** What the terminal adds to a look, or overrules. */
  get look(): Partial<Look> {
    return {
      ...this.#survey.textLook,
      graphics: this.#pixels?.graphics,
      artwork: this.#pixels?.artwork,
    };
  }

  get mouseHoldsEscape(): boolean {
    return this.#survey.identity.has("mouse holds Esc");
  }

  /** What was shown is gone. The font, and so the size of a character, may have changed too. */
  forget(): void {
    this.#shown = undefined;
    this.#mustAsk = true;
  }

  takeReply(reply: string): void {
    this.#survey.take(reply);
  }

  /** In one write. A game without a board never asks the terminal about pixels. */
  show(terminal: Terminal, screen: Screen): void {
    const { identity } = this.#survey;
    this.hasBoard = screen.picture.wantsPixels ?? false;
    // Once pixels are in use, clicks depend on the size of a character, with or without a board.
    const wantsPixels = this.hasBoard || this.#pixels !== undefined;
    const asks = wantsPixels && this.#mustAsk && this.#survey.isCurious;
    // A stranger may print the queries, so a whole frame follows them.
    if (asks && !identity.known?.pixels) this.#shown = undefined;
    const frame = this.#render(terminal, screen);
    if (!this.#isIntroduced) this.#introduce(terminal, screen.look.ascii, frame);
    else if (asks) this.#askAboutPixels(terminal, frame);
    else if (frame !== "") terminal.write(frame);
    this.#mustAsk &&= !asks;
    if (wantsPixels) this.#follow(terminal);
  }

  /** From pixels to text or back, in this terminal from now on. Throws if it has no pixels. */
  async switchBoards(terminal: Terminal): Promise<BoardForm> {
    const survey = this.#survey;
    await terminal.answered();
    const form = survey.verdict().graphics ? "text" : "pixels";
    if (form === "pixels") {
      await survey.examine(terminal);
      const { graphics, reason } = survey.verdict(form);
      if (!graphics) throw new InputError(`Cannot show pixels: ${reason}`);
    }
    this.#options.switchTo(survey.identity.name, form);
    await this.#follow(terminal);
    return form;
  }

  #render(terminal: Terminal, screen: Screen): string {
    const { cursor } = screen.picture;
    const shown = isAlike(this.#shown?.screen, screen) ? this.#shown : undefined;
    const erasure = shown ? "" : terminal.erasure;
    const writer = shown ? shown.writer : this.#pixels?.newWriter();
    const parts = this.#pixels?.partsOf(screen) ?? NO_PARTS;
    const bitmaps = writer?.changes(shown?.parts ?? NO_PARTS, parts) ?? "";
    terminal.erasure = writer?.erasure ?? "";
    this.#shown = { screen, parts, writer };
    const text = erasure + renderChanges(shown?.screen, screen);
    if (!bitmaps || !cursor) return text + bitmaps;
    // xterm leaves a hole in a sixel where it drew the cursor while that was arriving.
    return text + HIDE_CURSOR + bitmaps + moveTo(cursor.x, cursor.y) + SHOW_CURSOR;
  }

  async #introduce(terminal: Terminal, isAscii: boolean, frame: string): Promise<void> {
    const { identity } = this.#survey;
    this.#isIntroduced = true;
    await identity.ask(terminal, { isAscii, frame });
    if (identity.hasNumberedKeys) terminal.keep(NUMBERED_KEYS);
    if (this.hasBoard || this.#survey.textLook.ascii || this.mouseHoldsEscape) this.onChange?.();
  }

  async #askAboutPixels(terminal: Terminal, frame: string): Promise<void> {
    const hasDrawn = await this.#survey.capabilities.ask(terminal, frame);
    await this.#follow(terminal);
    if (!hasDrawn) return;
    this.#shown = undefined;
    this.onChange?.();
  }

  async #follow(terminal: Terminal): Promise<void> {
    const options = this.#options;
    const { graphics } = this.#survey.verdict();
    if (!graphics && this.#survey.isComplete) options.onTextOnly();
    const wanted = graphics ? JSON.stringify([graphics, options.artworkPaths()]) : "";
    if (wanted === this.#wanted) return;
    this.#wanted = wanted;
    if (graphics?.isPinned) terminal.keep(SIXEL_AT_CURSOR);
    const pixels = graphics && await loadPixels(graphics, options);
    if (wanted !== this.#wanted) return;
    this.#pixels = pixels;
    this.onChange?.();
  }
}

function isAlike(shown: Screen | undefined, next: Screen): boolean {
  return shown?.width === next.width && shown.height === next.height &&
    (["depth", "ascii", "graphics"] as const).every((each) => shown.look[each] === next.look[each]);
}

export function loadProtocol(
  { protocol }: Graphics,
): Promise<{ openWriter(graphics: Graphics): BitmapWriter }> {
  return protocol === "kitty" ? import("./graphics/kitty.ts") : import("./graphics/sixel.ts");
}

async function loadPixels(graphics: Graphics, options: PixelOptions): Promise<Pixels> {
  const [{ openWriter }, { visibleParts }, artwork] = await Promise.all([
    loadProtocol(graphics),
    import("./graphics/visible.ts"),
    options.loadArtwork(),
  ]);
  return {
    graphics,
    artwork,
    newWriter: () => openWriter(graphics),
    partsOf: ({ picture }) => visibleParts(picture, graphics.cell),
  };
}
