// deno-lint-ignore-file no-control-regex -- escape sequences are made of control characters
/** A terminal that shows pixels: its replies, and what it would make of the program's output. */
import { Buffer } from "node:buffer";
import { inflateSync } from "node:zlib";
import xterm from "@xterm/headless";
import { decode as decodePng } from "fast-png";
import { decode as decodeSixel } from "sixel/decoder";
import type { Rect, Size } from "../../lib/core/grid.ts";
import type { Pty } from "./pty.ts";

export type Protocol = "kitty" | "sixel";

export interface Pixels extends Size {
  readonly rgba: ArrayLike<number>;
}

/** What kitty or foot says to all of the queries. */
export function repliesOf(protocol: Protocol, cell: Size, hasPixelMouse = false): string {
  return (protocol === "kitty"
    ? "\x1bP>|kitty(0.40.1)\x1b\\\x1b_Gi=31;OK\x1b\\"
    : "\x1bP>|foot(1.20.2)\x1b\\") +
    (hasPixelMouse ? "\x1b[?1016;2$y" : "") + `\x1b[6;${cell.height};${cell.width}t` +
    (protocol === "kitty" ? "\x1b[?62;22c" : "\x1b[?62;4;22c");
}

/** Sends `replies()`, in place of the emulator's, whenever the program asks for the attributes. */
export function answer(pty: Pty, replies: () => string | Promise<string>): void {
  pty.answers = false;
  pty.terminal.parser.registerCsiHandler({ final: "c" }, () => {
    Promise.resolve(replies()).then((text) => pty.send(text)).catch(() => {});
    return true;
  });
}

export function readPng(bytes: Uint8Array): Pixels {
  const { width, height, data } = decodePng(bytes);
  return { width, height, rgba: data };
}

/** Stands in the emulator's characters where a sixel lies, until text replaces it. */
const UNDER_SIXEL = "\u{2591}";
const COMMAND = /(?:\x1b\[(\d+);(\d+)H)?\x1b(?:_G([^\x1b]*)|P[\d;]*q([^\x1b]*))\x1b\\/g;

/** The window's pixels after `output`. They are transparent wherever text shows. */
export async function pixelsAfter(output: string, window: Size, cell: Size): Promise<Pixels> {
  const [width, height] = [window.width * cell.width, window.height * cell.height];
  const rgba = new Uint8Array(width * height * 4);
  function draw(image: Pixels, left: number, top: number, crop: Rect): void {
    for (let y = 0; y < crop.height && top + y < height; y++) {
      for (let x = 0; x < crop.width && left + x < width; x++) {
        const from = ((crop.y + y) * image.width + crop.x + x) * 4;
        const to = ((top + y) * width + left + x) * 4;
        const opacity = image.rgba[from + 3]! / 255;
        for (let i = 0; i < 4; i++) {
          const value = i === 3 ? 255 : image.rgba[from + i]!;
          rgba[to + i] = Math.round(value * opacity + rgba[to + i]! * (1 - opacity));
        }
      }
    }
  }

  const kitty = new KittyState();
  const text = output.replace(COMMAND, (_, row, column, keys, sixel) => {
    const [left, top] = [(column - 1) * cell.width, (row - 1) * cell.height];
    if (keys !== undefined) return kitty.take(keys, left, top), "";
    const { data8, ...size } = decodeSixel(sixel);
    draw({ ...size, rgba: data8 }, left, top, { x: 0, y: 0, ...size });
    const marks = UNDER_SIXEL.repeat(size.width / cell.width);
    const rows = Array.from({ length: size.height / cell.height }, (_, y) => Number(row) + y);
    return rows.map((y) => `\x1b[${y};${column}H\x1b[8m${marks}\x1b[m`).join("");
  });

  const emulator = new xterm.Terminal({
    cols: window.width,
    rows: window.height,
    allowProposedApi: true,
  });
  await new Promise<void>((resolve) => emulator.write(text, resolve));
  for (let y = 0; y < height; y++) {
    const line = emulator.buffer.active.getLine(Math.floor(y / cell.height))!;
    for (let x = 0; x < window.width; x++) {
      const start = (y * width + x * cell.width) * 4;
      if (!line.getCell(x)!.isInvisible()) rgba.fill(0, start, start + cell.width * 4);
    }
  }
  emulator.dispose();
  for (const { image, left, top, crop } of kitty.shown()) draw(image, left, top, crop);
  return { width, height, rgba };
}

/** Neither text nor clearing the screen removes anything here, so the program must. */
class KittyState {
  readonly #images = new Map<string, Pixels>();
  readonly #placed = new Map<
    string,
    { image: Pixels; left: number; top: number; crop: Rect; z: number }
  >();
  #upload = { id: "", width: 0, height: 0, data: "" };

  take(command: string, left: number, top: number): void {
    const [pairs = "", payload = ""] = command.split(";");
    const keys = Object.fromEntries(pairs.split(",").map((pair) => pair.split("=")));
    if (payload.length > 4096) throw new Error("A chunk is too long");
    if (keys.a !== "q" && keys.q !== "2") throw new Error(`${pairs} would be replied to`);
    if (keys.a === "t") this.#upload = { id: keys.i, width: +keys.s, height: +keys.v, data: "" };
    if (keys.m) this.#upload.data += payload;
    if (keys.m === "0") {
      const { id, data, ...size } = this.#upload;
      this.#images.set(id, { ...size, rgba: inflateSync(Buffer.from(data, "base64")) });
    }
    if (keys.a === "d" && keys.d === "A") {
      [this.#placed, this.#images].forEach((all) => all.clear());
    }
    if (keys.a === "d" && keys.d === "i") this.#placed.delete(`${keys.i} ${keys.p}`);
    if (keys.a !== "p") return;
    const image = this.#images.get(keys.i);
    if (!image) throw new Error(`Image ${keys.i} was placed before it was sent`);
    const { x = 0, y = 0, w = image.width, h = image.height, X = 0, Y = 0, z = 0 } = keys;
    const crop = { x: +x, y: +y, width: +w, height: +h };
    this.#placed.set(`${keys.i} ${keys.p}`, { image, left: left + +X, top: top + +Y, crop, z: +z });
  }

  shown() {
    return [...this.#placed.values()].sort((a, b) => a.z - b.z);
  }
}

export function colorAt({ rgba, width }: Pixels, x: number, y: number): number[] {
  return [0, 1, 2, 3].map((channel) => rgba[(y * width + x) * 4 + channel]!);
}

/** How many pixels differ, where `part` is laid on `whole`. Sixel has colours in hundredths. */
export function differences(whole: Pixels, part: Pixels, left = 0, top = 0, tolerance = 3): number {
  let count = 0;
  for (let y = 0; y < part.height; y++) {
    for (let x = 0; x < part.width; x++) {
      const [a, b] = [((top + y) * whole.width + left + x) * 4, (y * part.width + x) * 4];
      let gap = 0;
      for (let i = 0; i < 4; i++) {
        gap = Math.max(gap, Math.abs(whole.rgba[a + i]! - part.rgba[b + i]!));
      }
      if (!(gap <= tolerance)) count++;
    }
  }
  return count;
}

export function isBlank({ rgba }: Pixels): boolean {
  return (rgba as Uint8Array).every((value) => value === 0);
}
