/**
 * The boards' colours. A board paints its own background, so it looks alike on dark and light.
 * Many shades are picked for the one of 256 that they round to: look at that depth after a change.
 */
import { type Color, color } from "../terminal/style.ts";

export const PALETTE = {
  void: color(0x08080c, "black"),
  white: color(0xffffff, "brightWhite"),
  bezel: color(0x383e4a, "black"),
  frameLine: color(0x858585, "brightBlack"),
  label: color(0xa4adbd, "white"),
  ground: color(0x191d24, "black"),
  alternateGround: color(0x21262e, "black"),
  grit: color(0x4a5260, "brightBlack"),
  selectedGround: color(0x2f4a80, "brightBlue"),
  water: color(0x1453b8, "blue"),
  wave: color(0x4b90f0, "brightBlue"),
  deepWater: color(0x0a2c88, "blue"),
  ripple: color(0x2474cc, "brightBlue"),
  ice: color(0xaadcfa, "cyan"),
  glint: color(0xe6f8ff, "brightWhite"),
  thinIce: color(0x72b2de, "cyan"),
  crack: color(0x2463b4, "blue"),
  belt: color(0x37344f, "black"),
  rail: color(0x2a283d, "black"),
  arrow: color(0x8c86d4, "magenta"),
  arrowLight: color(0xc3bdff, "brightMagenta"),
  meadow: color(0x3a3a1c, "black"),
  stoneLight: color(0xa2a9b4, "white"),
  stone: color(0x79808c, "brightBlack"),
  stoneShade: color(0x6a707c, "black"),
  stoneDark: color(0x565c68, "brightBlack"),
  brickLight: color(0xa45c42, "red"),
  brick: color(0x8c4836, "red"),
  mortar: color(0x60221e, "black"),
  brickGlyph: color(0xc08462, "red"),
  brickShade: color(0x6e3c2c, "black"),
  woodLight: color(0xf7cd72, "brightYellow"),
  wood: color(0xdba044, "yellow"),
  woodDark: color(0x8f5f1e, "black"),
  plankLight: color(0xa0782e, "yellow"),
  plank: color(0x86622e, "yellow"),
  plankDark: color(0x57401f, "black"),
  tankLight: color(0xd7ffc0, "brightWhite"),
  tank: color(0x52dd5c, "brightGreen"),
  tankDark: color(0x1f8f2e, "green"),
  enemyLight: color(0xd3dbe8, "brightWhite"),
  enemy: color(0xff2a2e, "brightRed"),
  enemyDark: color(0xa4141e, "red"),
  ash: color(0x8a8084, "white"),
  char: color(0x544c50, "brightBlack"),
  ember: color(0xb8402a, "red"),
  flame: color(0xff8a1f, "brightRed"),
  gold: color(0xffdc32, "brightYellow"),
  goldDark: color(0xd9a012, "yellow"),
  silver: color(0xf0feff, "brightWhite"),
  mirrorBack: color(0x1f9aa5, "brightBlue"),
  mirrorGlyph: color(0x2cc4d0, "brightCyan"),
  mirrorDark: color(0x14707c, "blue"),
  rotor: color(0xe08a1e, "yellow"),
  rotorDark: color(0x9c5612, "red"),
  crystalLight: color(0xfbd9ff, "brightWhite"),
  crystal: color(0xd77cf5, "brightMagenta"),
  crystalShade: color(0x4c2470, "black"),
  crystalDark: color(0x8f45c4, "magenta"),
} as const;

const RGB = 0xffffff;

/** `base` with a share of `tint`. Among 16 colours, the larger share wins. */
export function blend(base: Color, tint: Color, share: number): Color {
  let mixed = (share > 0.5 ? tint : base) & ~RGB;
  for (let shift = 0; shift <= 16; shift += 8) {
    const from = base >> shift & 0xff;
    mixed |= Math.round(from + ((tint >> shift & 0xff) - from) * share) << shift;
  }
  return mixed as Color;
}
