/**
 * The pixel art, in two sizes. Tanks face up, and a mirror is `/`. `l`, `m` and `d` are light,
 * middle and dark shades, `w` is white, `y` is yellow and `k` is black. `arm` is half of a beam.
 */
import { strip } from "../../../board/sprite.ts";

const TANKS = ["player", "sentry", "turret", "patrol", "hunter", "sniper", "guard"] as const;
const PIECES = ["wall", "bricks", "barrel", "mirror", "swivel", "wreck", "scorch"] as const;
const EFFECTS = ["now", "next", "arrow", "arm", "aim", "flash", "fire", "smoke"] as const;

export type SpriteName = typeof TANKS[number] | typeof PIECES[number] | typeof EFFECTS[number];

export interface SpriteSheet {
  readonly side: number;
  readonly sprites: Record<SpriteName, string>;
}

export const SIX_PIXELS: SpriteSheet = sheetOf(6, {
  tanks: `
    ..ww..   ..ll..   ..ll..   ..ll..   ..ll..   ..ll..   wwwwww
    l.ww.l   ..ll..   ..ll..   d.ll.d   ..ll..   ..ll..   w.ll.w
    mmwwmm   .mllm.   .mllm.   dmllmd   .mmmm.   ..ll..   .mmmm.
    lmwwml   .mmmm.   mmmmmm   .mmmm.   .mkkm.   ..mm..   .mddm.
    mmmmmm   .mmmm.   mmmmmm   dmmmmd   mmmmmm   .mmmm.   .mmmm.
    l....l   .dddd.   .dddd.   d....d   md..dm   mm..mm   ......
  `,
  pieces: `
    llllll   llllld   .dddd.   ....lm   dd..lm   m....m   ......
    mmmmmm   mmmmmd   .mmmm.   ...lm.   d..lm.   .m..m.   .k..k.
    mmmmmm   dddddd   .yyyy.   ..lm..   ..ww..   ..mm..   ..kk..
    mmmmmm   lldlll   .yyyy.   .lm...   .lww..   ..mm..   .kkk..
    mmmmmm   mmdmmm   .mmmm.   lm....   lm...d   .m..m.   ....k.
    mmmmmm   dddddd   .dddd.   m.....   m...dd   m....m   ......
  `,
  effects: `
    ......   ......   ......   ..mm..   ......   d.mm.d   .d..d.   d...d.
    .m..m.   ......   ..mm..   ..mm..   ..mm..   .mmmm.   ddmmdd   ..d...
    ..mm..   ..mm..   .mmmm.   ..mm..   ......   mmmmmm   .mmmm.   .dm..d
    ..mm..   ..mm..   mm..mm   ..mm..   ......   mmmmmm   .mmmm.   ...md.
    .m..m.   ......   ......   ......   ......   .mmmm.   ddmmdd   d.d...
    ......   ......   ......   ......   ......   d.mm.d   .d..d.   ....d.
  `,
});

export const EIGHT_PIXELS: SpriteSheet = sheetOf(8, {
  tanks: `
    ...ww...   ...ll...   ...ll...   ...ll...   ...ll...   ...ll...   .wwwwww.
    ...ww...   ...ll...   ...ll...   dd.ll.dd   ...ll...   ...ll...   wwwwwwww
    ll.ww.ll   ...ll...   ..mllm..   ddmllmdd   ..mllm..   ...ll...   w..ll..w
    mmmwwmmm   .mmllmm.   .mmllmm.   ..mmmm..   ..mmmm..   ...ll...   ..mllm..
    llmwwmll   .mmllmm.   .mmllmm.   ..mmmm..   .mkmmkm.   ..mmmm..   .mmmmmm.
    mmmmmmmm   .mmmmmm.   .mmmmmm.   ddmmmmdd   .mmmmmm.   ..mwwm..   .mmddmm.
    lldmmdll   .mmmmmm.   .dmmmmd.   ddmmmmdd   mmmddmmm   .mm..mm.   .mmmmmm.
    mm....mm   .dddddd.   ..dddd..   ........   md....dm   mm....mm   ........
  `,
  pieces: `
    llllllll   llllllld   ..dddd..   ......lm   .dd...lm   mm....mm   ........
    mmmmmmmm   mmmmmmmd   .dllmmd.   .....lmd   d....lm.   mmm..mmm   ..k...k.
    mmmmmmmm   mmmmmmmd   .mlmmmm.   ....lmd.   d...lm..   .mmmmmm.   ...kk...
    mmmmmmmm   dddddddd   .yykyyk.   ...lmd..   ...ww...   ..mkkm..   .kkkkk..
    mmmmmmmm   llldllll   .ykyyky.   ..lmd...   ..lww...   ..mkkm..   ..kkkk.k
    mmmmmmmm   mmmdmmmm   .mlmmmm.   .lmd....   .lm....d   .mmmmmm.   ...kk...
    mmmmmmmm   mmmdmmmm   .mmmmmm.   lmd.....   lm.....d   mmm..mmm   .k....k.
    mmmmmmmm   dddddddd   ..dddd..   md......   m....dd.   mm....mm   ........
  `,
  effects: `
    ........   ........   ........   ...mm...   ........   d..mm..d   ..d..d..   .d....d.
    ........   ........   ...mm...   ...mm...   ...mm...   .dmmmmd.   .dddddd.   ...d....
    ..m..m..   ........   ..mmmm..   ...mm...   ...mm...   .mmmmmm.   dddmmddd   d.dd..d.
    ...mm...   ...mm...   .mmmmmm.   ...mm...   ........   mmmmmmmm   .dmmmmd.   ...m.dd.
    ...mm...   ...mm...   ...mm...   ...mm...   ........   mmmmmmmm   .dmmmmd.   .d..m...
    ..m..m..   ........   ...mm...   ........   ........   .mmmmmm.   dddmmddd   .dd..d.d
    ........   ........   ...mm...   ........   ........   .dmmmmd.   .dddddd.   ....dd..
    ........   ........   ........   ........   ........   d..mm..d   ..d..d..   d.......
  `,
});

function sheetOf(
  side: number,
  { tanks, pieces, effects }: Record<"tanks" | "pieces" | "effects", string>,
): SpriteSheet {
  const sprites = { ...strip(TANKS, tanks), ...strip(PIECES, pieces), ...strip(EFFECTS, effects) };
  return { side, sprites };
}
