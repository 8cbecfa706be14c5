/** Skins made for the tests. Sprite N is all of one colour, with N as its red. */
import { scratchFolder } from "../../../support/program.ts";

/** At 24 bits. `rgbAt` gets a sprite's number, and a place in it. */
export function bmpOf(
  rgbAt: (number: number, x: number, y: number) => number,
  width = 320,
  height = 192,
) {
  const bytes = new Uint8Array(54 + width * height * 3);
  const view = new DataView(bytes.buffer);
  bytes.set([0x42, 0x4d]);
  const fields = { 2: bytes.length, 10: 54, 14: 40, 18: width, 22: height, 26: 24 << 16 | 1 };
  for (const [at, value] of Object.entries(fields)) view.setUint32(Number(at), value, true);
  for (let i = 0; i < width * height; i++) {
    const [x, y] = [i % width, height - 1 - Math.floor(i / width)];
    const rgb = rgbAt(1 + (y >> 5) * 10 + (x >> 5), x & 31, y & 31);
    bytes.set([rgb & 0xff, rgb >> 8 & 0xff, rgb >> 16], 54 + 3 * i);
  }
  return bytes;
}

/** The mask is open in the upper half, where the sprites are black but for their top row. */
export const SPRITES = bmpOf((number, _, y) =>
  y === 0 || y >= 16 || number === 1 ? number << 16 : 0
);
export const MASK = bmpOf((_, __, y) => y < 16 ? 0xffffff : 0);

export function skinBytes(sprites = SPRITES, mask = MASK): Uint8Array {
  const bytes = new Uint8Array(324 + sprites.length + mask.length);
  const write = (at: number, text: string) => bytes.set([...text].map((c) => c.charCodeAt(0)), at);
  write(0, "Flat\0junk");
  write(40, "Zoë\x1b[2J");
  write(315, "LTG1");
  new DataView(bytes.buffer).setUint32(320, 324 + sprites.length, true);
  bytes.set(sprites, 324);
  bytes.set(mask, 324 + sprites.length);
  return bytes;
}

export function skinFile(bytes = skinBytes()): string {
  const path = `${scratchFolder()}/flat.ltg`;
  Deno.writeFileSync(path, bytes);
  return path;
}
