/** Colours, signs and a bitmap, each beside the words for how it should look. */
import type { Rect, Size } from "../../core/grid.ts";
import { drawBox } from "../../shell/drawing.ts";
import { moveTo, renderLines } from "../../terminal/diff.ts";
import { loadProtocol } from "../../terminal/display.ts";
import { color, type Graphics, type Look } from "../../terminal/style.ts";
import { blankImage, type Image, paintPixel } from "../../terminal/graphics/image.ts";
import { inPixels } from "../../terminal/graphics/visible.ts";
import { SIXEL_AT_CURSOR } from "../../terminal/modes.ts";
import { Screen } from "../../terminal/screen.ts";
import type { Examination } from "./examination.ts";

const CARD: Size = { width: 66, height: 8 };
const SAMPLE_WIDTH = 24;
/** Where the bitmap goes on the card. */
const PICTURE: Rect = { x: 2, y: 4, width: SAMPLE_WIDTH, height: 3 };
const SIGNS = "←↑→↓ ▲►▼◄ ░▒▓█ ▀▄ ●○★ ┼·";
const HUES = ["red", "yellow", "green", "cyan", "blue", "magenta"] as const;

export async function drawTestCard(examination: Examination, look: Look): Promise<void> {
  const { terminal } = examination;
  const window = terminal.size();
  if (window.width < CARD.width || window.height <= CARD.height) return;
  const { graphics } = look;
  const height = graphics ? CARD.height : PICTURE.y;
  terminal.write(`${renderLines(textOfCard(look, height)).join("\r\n")}\r\n`);
  const below = graphics && await examination.cursorRow();
  if (!graphics || !below) return;
  if (graphics.isPinned) terminal.keep(SIXEL_AT_CURSOR);
  const area = inPixels({ ...PICTURE, y: below - height + PICTURE.y }, graphics.cell);
  terminal.write(await bitmapAt(area, graphics) + moveTo(0, below));
}

function textOfCard(look: Look, height: number): Screen {
  const size = { ...CARD, height };
  const screen = Screen.blank(size, look);
  const inside = drawBox(screen, { x: 0, y: 0, ...size }, "Test card");
  for (let x = 0; x < SAMPLE_WIDTH; x++) {
    const turn = x / SAMPLE_WIDTH;
    inside.write(x, 0, " ", { bg: color(rainbow(turn), HUES[Math.floor(turn * HUES.length)]!) });
  }
  inside.write(0, 1, SIGNS);
  const notes = [
    look.depth === "none" ? "no colours" : "a rainbow",
    "signs, and a straight edge here",
    "",
    "a rainbow in a white frame,",
    "as wide as the one above,",
    "and as high as these three lines",
  ];
  notes.forEach((note, y) => inside.write(SAMPLE_WIDTH + 2, y, note));
  return screen;
}

async function bitmapAt(area: Rect, graphics: Graphics): Promise<string> {
  // kitty replaces an image of the same number, which another card or program may be showing.
  const image = { ...framedRainbow(area), id: 1 + Math.floor(Math.random() * 2 ** 24) };
  const part = { image, level: 0, x: area.x, y: area.y, area };
  const { openWriter } = await loadProtocol(graphics);
  return openWriter(graphics).changes(new Map(), new Map([[image.id, part]]));
}

function framedRainbow({ width, height }: Size): Image {
  const image = blankImage({ width, height });
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const isEdge = Math.min(x, y, width - 1 - x, height - 1 - y) < 2;
      paintPixel(image, y * width + x, isEdge ? 0xffffff : rainbow(x / width), 1);
    }
  }
  return image;
}

/** The hue at that part of a turn, from red. */
function rainbow(turn: number): number {
  const channel = (offset: number): number =>
    Math.round(127.5 * (1 + Math.cos(2 * Math.PI * (turn - offset))));
  return channel(0) << 16 | channel(1 / 3) << 8 | channel(2 / 3);
}
