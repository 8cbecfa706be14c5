import { type SpriteSheet, spriteSheet } from "./sprite.ts";

export const EIGHT_PIXELS: SpriteSheet = spriteSheet(8, {
  floors: `
    ........   mmmmmmmm   mmmmmmmm   mmmdmmmm   dddddddd   mmmmmmmm   ..llll..
    ........   mmllmmmm   mmmmlmmm   mlmdmmmm   llllllll   mmmmmmmm   .lmmmml.
    ........   mdmmdmmm   mmmlmmmm   mmmmdmmd   mdmmmmdm   mmmllmmm   lmmddmml
    ........   mmmmmmmm   mmlmmmmm   ddmmdddm   mmmmmmmm   mmllllmm   mmdkkdmm
    ........   mmmmmmmm   mlmmmmlm   mmddmmmm   dddddddd   mllllllm   mdkkkkdm
    ........   mmmmmddm   mmmmmlmm   mmmdmmlm   llllllll   llllllll   mdkkkkdm
    ........   dmmmdmmm   mmmmmmmm   mmmmdmmm   mdmmmmdm   dddddddd   mdkkkkdm
    ........   mmmmmmmm   mmmmmmmm   mmmdmmmm   mmmmmmmm   mmmmmmmm   ddkkkkdd
  `,
  objects: `
    mmmmmmmm   llllllld   lllllllm   ...lm...   .......w   ..uuu..w
    mmmmmmmm   mmmmmmmd   lmmmmmmd   ..llmm..   ......wm   .u....w.
    mmlmmmmm   mmmmmmmd   lmddddmd   .lllmmm.   .....wmm   u....wmm
    mmmmmmmm   dddddddd   lmdmmlmd   llllmmmm   ....wmmd   u...wmmm
    mmmmmmmm   llldllll   lmdmmlmd   mmmmdddd   ...wmmdd   u..wmddm
    mmmmmdmm   mmmdmmmm   lmllllmd   .mmmddd.   ..wmmddd   ..wmddmm
    mmmmmmmm   mmmdmmmm   lmmmmmmd   ..mmdd..   .wmmdddd   .wmmmmm.
    mmmmmmmm   dddddddd   mddddddd   ...md...   wmmddddd   w.mmmm..
  `,
  actors: `
    .wmmm...   ...ll...   y..wyyy.   ...r...r   ...ll...   ........
    .wmmmmmm   ...ll...   ...wyyyy   r..rr...   ...ll...   ......m.
    .wmmmmm.   td.ll.dt   .y.w....   ..ryr.r.   ...ll...   .....m..
    .wdddddd   udmllmdu   ...w...y   .ryyyrr.   ..mllm..   ..m.mm..
    .w......   tdmmmmdt   ..mmmlll   .rywwyr.   .mmmmmm.   .mmdrd..
    .w......   udmmmmdu   dmmmmmd.   dcywwycd   .mmddmm.   .mdrddm.
    .w......   tddddddt   tututut.   dccyyccd   dmmmmmmd   dmdddmmd
    uuu.....   uu....uu   .ututu..   ucu.cucu   dd....dd   dd.d..dd
  `,
  lasers: `
    ...mm...   ...ll...   m..mm..m
    ...mm...   ...mm...   .m.yy.m.
    ...mm...   ...mm...   ..ywwy..
    ...mm...   ...ll...   mywwwwym
    ........   ........   mywwwwym
    ........   ........   ..ywwy..
    ........   ........   .m.yy.m.
    ........   ........   m..mm..m
  `,
});
