/** Which characters may stand in a cell, and what stands in for the others. */

export const QUESTION_MARK = 0x3f;

// Alphabets, punctuation and symbols that take exactly one column, without the emoji among them.
const SINGLE_WIDTH: readonly (readonly [number, number])[] = [
  [0xa0, 0xac],
  [0xae, 0x2ff],
  [0x370, 0x482],
  [0x48a, 0x52f],
  [0x1e00, 0x1fff],
  [0x2010, 0x2027],
  [0x2030, 0x203a],
  [0x20a0, 0x20bf],
  [0x2122, 0x2122],
  [0x2190, 0x2193],
  [0x2200, 0x22ff],
  [0x2500, 0x25a9],
  [0x25ac, 0x25b5],
  [0x25b7, 0x25bf],
  [0x25c1, 0x25fa],
  [0x2605, 0x2606],
  [0x2713, 0x2713],
  [0x2717, 0x2717],
  [0xff61, 0xff9d],
];

// Chinese, Japanese and Korean, which every terminal gives two columns.
const DOUBLE_WIDTH: readonly (readonly [number, number])[] = [
  [0x3000, 0x3029],
  [0x3041, 0x3096],
  [0x309b, 0x30ff],
  [0x3105, 0x312f],
  [0x3131, 0x3163],
  [0x3400, 0x4dbf],
  [0x4e00, 0x9fff],
  [0xac00, 0xd7a3],
  [0xf900, 0xfaff],
  [0xff01, 0xff60],
  [0xffe0, 0xffe6],
  [0x20000, 0x3fffd],
];

const ASCII_STAND_INS: Record<string, string> = {
  "-": "─━═┄╌–—−",
  "|": "│┃║┆╎",
  "+": "┌┐└┘╭╮╰╯├┤┬┴┼┏┓┗┛╔╗╚╝╠╣╦╩╬✓",
  "#": "█▓▀▄▌▐■",
  ":": "▒",
  ".": "░…",
  "*": "•★☆●◆",
  "o": "○◦°øØ",
  "^": "↑▲△",
  "v": "↓▼▽",
  "<": "←◄‹«",
  ">": "→►›»",
  "x": "×✗╳",
  "/": "╱",
  "\\": "╲",
  "~": "≈",
  "'": "‘’´",
  '"': "“”",
  " ": "\u00a0",
};

/** The code point to show for `code` in one column: itself, an ASCII stand-in, or a question mark. */
export function cellGlyph(code: number, ascii: boolean): number {
  if (code < 0x7f) return code >= 0x20 ? code : code === 0x09 ? 0x20 : QUESTION_MARK;
  if (ascii) return asciiStandIn(String.fromCodePoint(code)).charCodeAt(0);
  for (const [first, last] of SINGLE_WIDTH) if (code >= first && code <= last) return code;
  return QUESTION_MARK;
}

export function isWide(code: number): boolean {
  return code >= 0x3000 && DOUBLE_WIDTH.some(([first, last]) => code >= first && code <= last);
}

export function toAscii(text: string): string {
  return text.replace(/[^\0-~]/gu, asciiStandIn);
}

function asciiStandIn(character: string): string {
  if (character === "·") return "-"; // Used as a separator, where a full stop would mislead.
  for (const [standIn, originals] of Object.entries(ASCII_STAND_INS)) {
    if (originals.includes(character)) return standIn;
  }
  const unaccented = character.normalize("NFD")[0]!;
  return /[!-~]/.test(unaccented) ? unaccented : "?";
}
