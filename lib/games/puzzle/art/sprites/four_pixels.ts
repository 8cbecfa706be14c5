import { strip } from "../../../../board/sprite.ts";
import type { SpriteSheet } from "./sprite.ts";

// deno-fmt-ignore
export const FOUR_PIXELS: SpriteSheet = {
  side: 4,
  sprites: {
    ...strip(["ground", "water", "ice", "thinIce", "bridge", "conveyor", "tunnel"], `
      ....   mmmm   mmmm   mdmm   llll   mmmm   .ll.
      ....   ddmm   mmlm   mmdm   dddd   mmmm   mmmm
      ....   mmmm   mlmm   mdmd   llll   mmmm   mkkm
      ....   mmdd   mmmm   dmmm   mmmm   mmmm   mkkm
    `),
    ...strip(["solid", "bricks", "block", "crystal", "mirror", "rotaryMirror"], `
      mmmm   llld   lllm   .lm.   ...w   ...w
      mmmm   mmmd   lmmd   llmm   ..wm   ..w.
      mmdm   ldll   lmmd   mmdd   .wmm   .wmm
      mmmm   mdmm   mddd   .md.   wmmd   w.md
    `),
    ...strip(["flag", "tank", "victor", "deadTank", "antiTank", "wreck"], `
      wmm.   .ll.   wyyy   r.yr   .ll.   ..m.
      wmmm   mllm   wyy.   ryyr   .ll.   .m..
      w...   mmmm   mmmm   cwyc   mmmm   mdrm
      w...   d..d   dmmd   dccd   dmmd   dmdd
    `),
    ...strip(["tankBeam", "antiTankBeam", "impact"], `
      .mm.   .ll.   y..y
      .mm.   .mm.   .ww.
      ....   ....   .ww.
      ....   ....   y..y
    `),
  },
};
