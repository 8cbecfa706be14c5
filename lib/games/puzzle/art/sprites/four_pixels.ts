import { strip } from "../../../../board/sprite.ts";
import type { SpriteSheet } from "./sprite.ts";

// deno-fmt-ignore
export const FOUR_PIXELS: SpriteSheet = {
  side: 4,
  sprites: {
    ...strip(["ground", "water", "ice", "thinIce", "bridge", "conveyor", "tunnel"], `
      ....   mmmm   mmmm   mdmm   llll   mmmm   .mm.
      ....   ddmm   mmlm   mmdm   dddd   mmmm   mkkm
      ....   mmmm   mlmm   mdmd   llll   mmmm   mkkm
      ....   mmdd   mmmm   dmmm   mmmm   mmmm   .mm.
    `),
    ...strip(["solid", "bricks", "block", "crystal", "mirror", "rotaryMirror"], `
      mmmm   llld   lllm   .lm.   ...w   ...w
      mmmm   mmmd   lmmd   llmm   ..wd   ..w.
      mmdm   ldll   lmmd   mmdd   .wmd   .wmm
      mmmm   mdmm   mddd   .md.   wddd   w.md
    `),
    ...strip(["flag", "tank", "victor", "deadTank", "antiTank", "wreck"], `
      wmm.   .ll.   wyyy   r.yr   .mm.   ..m.
      wmmm   tllt   wyy.   ryyr   .mm.   .m..
      w...   tmmt   mmmm   cwyc   mmmm   mdrm
      w...   tmmt   dmmd   dccd   mllm   dmdd
    `),
    ...strip(["tankBeam", "antiTankBeam", "impact"], `
      .mm.   .ll.   y..y
      .mm.   .mm.   .ww.
      ....   ....   .ww.
      ....   ....   y..y
    `),
  },
};
