import { rankOf } from "../rules/moves.ts";

/** Without colour, values differ by their frame and by how much of the tile is inverted. */
interface TileFrame {
  /** The top, middle and bottom rows, each as its left, inner and right character. */
  readonly rows: readonly string[];
  readonly inverted: "none" | "inside" | "all";
}

const FRAMES = [
  "┌╌┐ ╎.╎ └╌┘",
  "╭─╮ │.│ ╰─╯",
  "┏━┓ ┃.┃ ┗━┛",
  "╔═╗ ║.║ ╚═╝",
  "░░░ ░.░ ░░░",
  "▛▀▜ ▌.▐ ▙▄▟",
];
const ASCII_FRAMES = [
  "... :.: :.:",
  "+-+ |.| +-+",
  "/~\\ (.) \\~/",
  "+=+ [.] +=+",
  "*** *.* ***",
  "### #.# ###",
];

export function frameOf(value: number, ascii: boolean): TileFrame {
  const index = rankOf(value) - 1;
  return {
    rows: (ascii ? ASCII_FRAMES : FRAMES)[index % FRAMES.length]!.split(" "),
    inverted: index < FRAMES.length ? "none" : index < 2 * FRAMES.length ? "inside" : "all",
  };
}
