/** The ship from the side, whole or wrecked. */
import type { Viewport } from "../../../shell/scene.ts";

const SHIP = [
  " ▄▄▄▄▄▄▄▄      ▄▄▟█▙▄▄  ",
  " ▀▀▀▜▛▀▀▀  ▝▀▀▀▜█▛▀▀▀▀▀▘",
  "    ▐▙▄▄▄▄▄▄▄▄██▙       ",
  "      ▀▀▀▀▀▀████▛       ",
];
const WRECK = [
  " ▄▄▄▖ ▗▄   *    ▗▄▟▙  ▄ ",
  " ▀▀▘ *  ▘  \\ | /  ▝▀▘ * ",
  "   * ▐▙▄▖ -- * --  ▟▙   ",
  "       ▝▀  / | \\  ▝█▛  *",
];
const ASCII_SHIP = [
  " ________      __.--.__ ",
  "(_______/   '-----..---'",
  "    \\\\________/ /       ",
  "     '--_______/        ",
];
const ASCII_WRECK = [
  " ____  _   *     _.-  _ ",
  "(___/ *    \\ | /   .--'*",
  "   *  \\\\_ -- * --  /    ",
  "       '-  / | \\ __/   *",
];
/** The block glyphs, in the order of the four bits that say which quarters they fill. */
const QUARTERS = " ▘▝▀▖▌▞▛▗▚▐▜▄▙▟█";

export function shipArt({ width, height, look }: Viewport, isWreck: boolean): string[] {
  if (look.ascii) return isWreck ? ASCII_WRECK : ASCII_SHIP;
  const art = isWreck ? WRECK : SHIP;
  return width >= 2 * art[0]!.length + 8 && height >= 2 * art.length + 2 ? doubled(art) : art;
}

/** Each quarter of a block becomes a whole one. */
function doubled(art: readonly string[]): string[] {
  return art.flatMap((row) =>
    [0, 1].map((half) =>
      [...row].map((glyph) => {
        const bits = QUARTERS.indexOf(glyph);
        if (bits < 0) return half === 0 ? `${glyph} ` : "  ";
        return [0, 1].map((side) => bits >> (2 * half + side) & 1 ? "█" : " ").join("");
      }).join("")
    )
  );
}
