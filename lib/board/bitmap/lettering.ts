/** Digits and the letters A to W as strokes, for coordinates and tunnels. */
import type { Color } from "../../terminal/style.ts";
import { type Drawing, line, moved, SIDE } from "./drawing.ts";

const WIDTH = 4, HEIGHT = 6, PITCH = 6;

/** A point is two digits, its `x` and its `y`. A comma lifts the pen. */
const STROKES: Readonly<Record<string, string>> = {
  0: "10 30 41 45 36 16 05 01 10",
  1: "11 20 26, 16 36",
  2: "01 10 30 41 42 06 46",
  3: "01 10 30 41 42 33 23, 33 44 45 36 16 05",
  4: "36 30 04 44",
  5: "40 00 03 32 43 45 36 16 05",
  6: "30 20 02 05 16 36 45 44 33 03",
  7: "00 40 16",
  8: "13 02 01 10 30 41 42 33 13 04 05 16 36 45 44 33",
  9: "16 26 44 41 30 10 01 02 13 43",
  A: "06 20 46, 14 34",
  B: "03 33 42 41 30 00 06 36 45 44 33",
  C: "41 30 10 01 05 16 36 45",
  D: "00 20 42 44 26 06 00",
  E: "40 00 06 46, 03 33",
  F: "40 00 06, 03 33",
  G: "41 30 10 01 05 16 36 45 43 23",
  H: "00 06, 40 46, 03 43",
  I: "10 30, 20 26, 16 36",
  J: "40 45 36 16 05",
  K: "00 06, 40 03 46",
  L: "00 06 46",
  M: "06 00 23 40 46",
  N: "06 00 46 40",
  O: "10 30 41 45 36 16 05 01 10",
  P: "06 00 30 41 42 33 03",
  Q: "10 30 41 44 26 16 05 01 10, 24 46",
  R: "06 00 30 41 42 33 03, 23 46",
  S: "41 30 10 01 02 13 33 44 45 36 16 05",
  T: "00 40, 20 26",
  U: "00 05 16 36 45 40",
  V: "00 26 40",
  W: "00 16 23 36 40",
};

/** In the middle of the square, `height` tall. */
export function lettering(text: string, color: Color, height: number, weight = 1): Drawing {
  const strokes = [...text].flatMap((character, place) =>
    STROKES[character]!.split(",").map((stroke) => {
      const digits = Array.from(stroke.replaceAll(" ", ""), Number);
      return line(color, weight, digits.map((digit, i) => digit + (i % 2 ? 0 : place * PITCH)));
    })
  );
  const scale = height / HEIGHT;
  const width = ((text.length - 1) * PITCH + WIDTH) * scale;
  return moved(strokes, (SIDE - width) / 2, (SIDE - height) / 2, scale);
}
