import { type SpriteSheet, spriteSheet } from "./sprite.ts";

export const FOUR_PIXELS: SpriteSheet = spriteSheet(4, {
  floors: `
    ....   mmmm   mmmm   mdmm   llll   mmmm   .mm.
    ....   ddmm   mmlm   mmdm   dddd   mmmm   mkkm
    ....   mmmm   mlmm   mdmd   llll   mmmm   mkkm
    ....   mmdd   mmmm   dmmm   mmmm   mmmm   .mm.
  `,
  objects: `
    mmmm   llld   lllm   .lm.   ...w   ...w
    mmmm   mmmd   lmmd   llmm   ..wd   ..w.
    mmdm   ldll   lmmd   mmdd   .wmd   .wmm
    mmmm   mdmm   mddd   .md.   wddd   w.md
  `,
  actors: `
    wmm.   .ll.   wyyy   r.yr   .mm.   ..m.
    wmmm   tllt   wyy.   ryyr   .mm.   .m..
    w...   tmmt   mmmm   cwyc   mmmm   mdrm
    w...   tmmt   dmmd   dccd   mllm   dmdd
  `,
  lasers: `
    .mm.   .ll.   y..y
    .mm.   .mm.   .ww.
    ....   ....   .ww.
    ....   ....   y..y
  `,
});
