/** Puts screens on a terminal: their text, and their bitmaps once it has said that it can. */
import type { Size } from "../core/grid.ts";
import { moveTo, renderChanges } from "./diff.ts";
import { Capabilities, type Graphics, type GraphicsChoice } from "./graphics/capabilities.ts";
import type { Skin } from "./graphics/image.ts";
import type { BitmapWriter, Parts } from "./graphics/visible.ts";
import type { Screen } from "./screen.ts";
import type { Look } from "./style.ts";
import type { Terminal } from "./terminal.ts";

/** It is asked for every frame, since the settings can change. */
export interface PixelOptions {
  choice(): GraphicsChoice;
  /** Empty for our own art. */
  skinPath(): string;
  openSkin(path: string): Promise<Skin | undefined>;
  /** A board has been drawn in text, and will stay so. */
  onTextOnly(): void;
}

/** What is loaded only for a terminal that shows pixels. */
interface Pixels extends Pick<Look, "skin"> {
  readonly graphics: Graphics;
  newWriter(): BitmapWriter;
  partsOf(screen: Screen): Parts;
}

const NO_PARTS: Parts = new Map();

export class Display {
  /** Called when `look` has changed, so that the screen should be drawn again. */
  onChange?: () => void;
  readonly #options?: PixelOptions;
  readonly #capabilities = new Capabilities();
  #pixels?: Pixels;
  /** What `#pixels` is for, or soon will be. */
  #wanted = "";
  #mustAsk = true;
  #shown?: { screen: Screen; parts: Parts; writer?: BitmapWriter };

  /** Without options it shows text alone. */
  constructor(options?: PixelOptions) {
    this.#options = options;
  }

  get look(): Pick<Look, "graphics" | "skin"> {
    return { graphics: this.#pixels?.graphics, skin: this.#pixels?.skin };
  }

  /** What was shown is gone. The font, and so the size of a character, may have changed too. */
  forget(): void {
    this.#shown = undefined;
    this.#mustAsk ||= this.#capabilities.hasPixels;
  }

  takeReply(reply: string, window: Size): void {
    if (this.#capabilities.take(reply, window)) this.onChange?.();
  }

  /** In one write. A game without a board never asks the terminal anything. */
  show(terminal: Terminal, screen: Screen): void {
    const choice = this.#options?.choice() ?? "off";
    const { cursor } = screen.picture;
    // Once pixels are in use, clicks depend on the size of a character, with or without a board.
    const wantsPixels = screen.picture.wantsPixels || this.#pixels !== undefined;
    const asks = wantsPixels && this.#mustAsk && choice !== "off";
    // Some terminals print the queries, so a whole frame follows them.
    const shown = asks || !isAlike(this.#shown?.screen, screen) ? undefined : this.#shown;
    const erasure = shown ? "" : terminal.erasure;
    const writer = shown ? shown.writer : this.#pixels?.newWriter();
    const parts = this.#pixels?.partsOf(screen) ?? NO_PARTS;
    const bitmaps = writer?.changes(shown?.parts ?? NO_PARTS, parts) ?? "";
    const output = erasure + renderChanges(shown?.screen, screen) + bitmaps +
      (bitmaps && cursor ? moveTo(cursor.x, cursor.y) : "");
    terminal.erasure = writer?.erasure ?? "";
    if (asks) terminal.ask(this.#capabilities.queries + output);
    else if (output !== "") terminal.write(output);
    this.#mustAsk &&= !asks;
    this.#shown = { screen, parts, writer };
    if (this.#options && wantsPixels) this.#follow(this.#options, choice);
  }

  async #follow(options: PixelOptions, choice: GraphicsChoice): Promise<void> {
    const graphics = this.#capabilities.graphicsFor(choice);
    if (!graphics && (choice === "off" || this.#capabilities.isAnswered)) options.onTextOnly();
    const wanted = graphics ? JSON.stringify([graphics, options.skinPath()]) : "";
    if (wanted === this.#wanted) return;
    this.#wanted = wanted;
    const pixels = graphics && await loadPixels(graphics, options);
    if (wanted !== this.#wanted) return;
    this.#pixels = pixels;
    this.onChange?.();
  }
}

function isAlike(shown: Screen | undefined, next: Screen): boolean {
  return shown?.width === next.width && shown.height === next.height &&
    shown.look.depth === next.look.depth && shown.look.graphics === next.look.graphics;
}

async function loadPixels(graphics: Graphics, options: PixelOptions): Promise<Pixels> {
  const [{ openWriter }, { visibleParts }, skin] = await Promise.all([
    graphics.protocol === "kitty" ? import("./graphics/kitty.ts") : import("./graphics/sixel.ts"),
    import("./graphics/visible.ts"),
    options.openSkin(options.skinPath()),
  ]);
  return {
    graphics,
    skin,
    newWriter: () => openWriter(graphics),
    partsOf: ({ picture }) => visibleParts(picture, graphics.cell),
  };
}
