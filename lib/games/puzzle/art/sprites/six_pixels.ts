import { type SpriteSheet, spriteSheet } from "./sprite.ts";

export const SIX_PIXELS: SpriteSheet = spriteSheet(6, {
  floors: `
    ......   mmmmmm   mmmmmm   mmdmmm   dddddd   mmmmmm   .llll.
    ......   mllmmm   mmmlmm   mmdmlm   llllll   mmllmm   lmmmml
    ......   dmmdmm   mmlmmm   ddmdmm   mmmmmm   mllllm   mmkkmm
    ......   mmmmmm   mlmmmm   mmmmdd   dddddd   llllll   mkkkkm
    ......   mmmddm   mmmmlm   mlmdmm   llllll   dddddd   mkkkkm
    ......   mmmmmm   mmmmmm   mmmdmm   mmmmmm   mmmmmm   dkkkkd
  `,
  objects: `
    mmmmmm   llllld   lllllm   ..lm..   .....w   .uu..w
    mmmmmm   mmmmmd   lmmmmd   .llmm.   ....wm   u...w.
    mmmmmm   dddddd   lmdlmd   lllmmm   ...wmm   u..wmm
    mmmmmm   lldlll   lmllmd   mmmddd   ..wmmd   ..wmmm
    mmmmdm   mmdmmm   lmmmmd   .mmdd.   .wmmdd   .wmmmd
    mmmmmm   dddddd   mddddd   ..md..   wmmddd   w.mmd.
  `,
  actors: `
    .wmm..   ..ll..   y.wyyy   ..r..r   ..ll..   ......
    .wmmmm   t.ll.t   ..wyy.   r.yr..   ..ll..   ....m.
    .wddd.   dmllmd   ..w..y   .ryyr.   .mllm.   ...m..
    .w....   tmmmmt   .mmmm.   rywyyr   .mmmm.   .mmrd.
    .w....   dmmmmd   dmmmmd   dcywcd   mmmmmm   mdrddm
    uuu...   t....t   tututu   ucuccu   dd..dd   dd.dmd
  `,
  lasers: `
    ..mm..   ..ll..   m.yy.m
    ..mm..   ..mm..   .ywwy.
    ..mm..   ..mm..   ywwwwy
    ......   ......   ywwwwy
    ......   ......   .ywwy.
    ......   ......   m.yy.m
  `,
});
