import { assertEquals } from "@std/assert";
import { frameOf } from "../../../lib/games/twos/view/board.ts";
import { colorsOf, luminance, PALETTES } from "../../../lib/games/twos/view/palette.ts";
import { colorCode, nearestOf256 } from "../../../lib/terminal/style.ts";

const VALUES = Array.from({ length: 17 }, (_, index) => 2 << index);
const NEEDS_COLOR = { ignore: Deno.noColor };
const palettes = Object.entries(PALETTES);

const XTERM = [
  0x000000,
  0xcd0000,
  0x00cd00,
  0xcdcd00,
  0x0000ee,
  0xcd00cd,
  0x00cdcd,
  0xe5e5e5,
  0x7f7f7f,
  0xff0000,
  0x00ff00,
  0xffff00,
  0x5c5cff,
  0xff00ff,
  0x00ffff,
  0xffffff,
];

/** What xterm shows for a colour, at each depth. */
const SHOWN = {
  true: (color: number) => color & 0xffffff,
  256(color: number) {
    const index = nearestOf256(color & 0xffffff) - 16;
    if (index >= 216) return 0x010101 * (8 + 10 * (index - 216));
    return [index / 36, index / 6 % 6, index % 6].map(Math.floor)
      .reduce((rgb, step) => rgb << 8 | (step && 55 + 40 * step), 0);
  },
  16: (color: number) => XTERM[(color >> 24) - 1]!,
};

Deno.test("every value up to 131072 looks different at every colour depth", NEEDS_COLOR, () => {
  for (const [name, palette] of palettes) {
    for (const depth of ["true", "256", "16"] as const) {
      const looks = VALUES.map((value) => colorsOf(palette, value))
        .map(({ fg, bg }) => colorCode(fg, "fg", depth) + colorCode(bg, "bg", depth));
      assertEquals(new Set(looks).size, VALUES.length, `${name} in ${depth}`);
    }
  }
  for (const ascii of [false, true]) {
    const frames = VALUES.map((value) => JSON.stringify(frameOf(value, ascii)));
    assertEquals(new Set(frames).size, VALUES.length);
  }
});

Deno.test("numerals have a contrast of 4.5 or more, in every palette and depth", () => {
  const weak = palettes.flatMap(([name, palette]) =>
    Object.entries(SHOWN).flatMap(([depth, shown]) =>
      VALUES.filter((value) => {
        const { fg, bg } = colorsOf(palette, value);
        const ratio = (luminance(shown(fg)) + 0.05) / (luminance(shown(bg)) + 0.05);
        return Math.max(ratio, 1 / ratio) < 4.5;
      }).map((value) => `${value} of ${name} in ${depth}`)
    )
  );
  assertEquals(weak, []);
});

Deno.test("tiles grow steadily lighter up to 4096, or darker on paper", () => {
  for (const [name, palette] of palettes) {
    const steps = VALUES.slice(0, 12).map((value) => luminance(colorsOf(palette, value).bg));
    if (name === "paper") steps.reverse();
    assertEquals(steps, steps.toSorted((a, b) => a - b), name);
  }
});

Deno.test("the board, a blank and the tiles all have grounds of their own in 256 colours", () => {
  for (const [name, { board, slot, tiles }] of palettes) {
    const grounds = [board, slot, ...tiles.map(({ bg }) => bg)].map(SHOWN[256]);
    assertEquals(grounds.filter((rgb, index) => grounds.indexOf(rgb) < index), [], name);
  }
});

/** Machado, Oliveira and Fernandes (2009), at full severity, on linear RGB. */
const BLINDNESSES = {
  protanopia: [[0.152, 1.053, -0.205], [0.115, 0.786, 0.099], [-0.004, -0.048, 1.052]],
  deuteranopia: [[0.367, 0.861, -0.228], [0.280, 0.673, 0.047], [-0.012, 0.043, 0.969]],
  tritanopia: [[1.256, -0.077, -0.179], [-0.078, 0.931, 0.148], [0.005, 0.691, 0.304]],
};
const TO_XYZ = [[0.434, 0.376, 0.190], [0.213, 0.715, 0.072], [0.018, 0.109, 0.873]];

function times(matrix: number[][], vector: number[]) {
  return matrix.map((row) => Math.max(0, row.reduce((sum, x, i) => sum + x * vector[i]!, 0)));
}

/** In CIELAB, where a distance of 2 or so can just be seen. */
function seenAs(rgb: number, blindness: number[][]) {
  const linear = [16, 8, 0].map((shift) => luminance(0x010101 * (rgb >> shift & 0xff)));
  const [x, y, z] = times(TO_XYZ, times(blindness, linear))
    .map((t) => t > 0.008856 ? Math.cbrt(t) : 7.787 * t + 16 / 116);
  return [116 * y!, 500 * (x! - y!), 200 * (y! - z!)];
}

Deno.test("no two colours of the colorblind palette look alike to a colour-blind eye", () => {
  const { tiles, slot } = PALETTES.colorblind;
  const alike: string[] = [];
  for (const [kind, blindness] of Object.entries(BLINDNESSES)) {
    for (const shown of [SHOWN.true, SHOWN[256]]) {
      const seen = [slot, ...tiles.map(({ bg }) => bg)].map((bg) => seenAs(shown(bg), blindness));
      seen.forEach((one, rank) =>
        seen.slice(0, rank).forEach((other, lower) => {
          const distance = Math.hypot(...one.map((part, index) => part - other[index]!));
          if (distance < 10) alike.push(`${kind} ${shown.name}: ${2 ** lower}, ${2 ** rank}`);
        })
      );
    }
  }
  assertEquals(alike, []);
});
