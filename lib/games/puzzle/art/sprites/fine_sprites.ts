/**
 * Four pixels cannot make a barrel or a ring, so at that size these are drawn in finer block
 * characters. Each row is its glyphs, their inks and their backgrounds. A full stop is the floor.
 */
import type { Kind } from "../figures.ts";

export type FineSprite = readonly [upper: string, lower: string];

/** Each list has an entry for every heading, or one for all. A tunnel's digit replaces the `?`. */
export const FINE_SPRITES: Readonly<Partial<Record<Kind, readonly FineSprite[]>>> = {
  tank: [
    ["▄▟▙▄ tmmt ....", "≡▄▄≡ ummu tllt"],
    ["▄▄▄▂ mlmm ttt.", "▄▄▄▆ ttt. mlmm"],
    ["≡▄▄≡ ullu tmmt", "▄▜▛▄ .mm. t..t"],
    ["▂▄▄▄ mmlm .ttt", "▆▄▄▄ .ttt mmlm"],
  ],
  antiTank: [
    ["_▟▙_ .mm. ....", "▟▗▖▙ mllm .mm."],
    ["▂▅▂▂ lmmm m...", "▆▃▆▆ m... lmmm"],
    ["▜▝▘▛ mllm .mm.", "_▜▛_ .mm. ...."],
    ["▂▂▅▂ mmml ...m", "▆▆▃▆ ...m mmml"],
  ],
  wreck: [["_▗▞▘ .mmm ....", "▟▚▞▙ drmd .dd."]],
  tunnel: [["▟▀▀▙ mmmm .kk.", "▜▄▄? mmmk .kkm"]],
};

/** Across and upright. An anti-tank's is the thicker. */
export const FINE_BEAMS = {
  "tank": [["▁▁▁▁ mmmm ....", "▇▇▇▇ .... mmmm"], ["_▊▎_ ..m. .m..", "_▊▎_ ..m. .m.."]],
  "anti-tank": [["▂▂▂▂ mmmm ....", "▆▆▆▆ .... mmmm"], ["_▐▌_ .mm. ....", "_▐▌_ .mm. ...."]],
} as const;
