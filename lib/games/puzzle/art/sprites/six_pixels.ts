import { strip } from "../../../../board/sprite.ts";
import type { SpriteSheet } from "./sprite.ts";

// deno-fmt-ignore
export const SIX_PIXELS: SpriteSheet = {
  side: 6,
  sprites: {
    ...strip(["ground", "water", "ice", "thinIce", "bridge", "conveyor", "tunnel"], `
      ......   mmmmmm   mmmmmm   mmdmmm   dddddd   mmmmmm   .llll.
      ......   mllmmm   mmmlmm   mmdmlm   llllll   mmllmm   lmmmml
      ......   dmmdmm   mmlmmm   ddmdmm   mmmmmm   mllllm   mmkkmm
      ......   mmmmmm   mlmmmm   mmmmdd   dddddd   llllll   mkkkkm
      ......   mmmddm   mmmmlm   mlmdmm   llllll   dddddd   mkkkkm
      ......   mmmmmm   mmmmmm   mmmdmm   mmmmmm   mmmmmm   dkkkkd
    `),
    ...strip(["solid", "bricks", "block", "crystal", "mirror", "rotaryMirror"], `
      mmmmmm   llllld   lllllm   ..lm..   .....w   .uu..w
      mmmmmm   mmmmmd   lmmmmd   .llmm.   ....wm   u...w.
      mmmmmm   dddddd   lmdlmd   lllmmm   ...wmm   u..wmm
      mmmmmm   lldlll   lmllmd   mmmddd   ..wmmd   ..wmmm
      mmmmdm   mmdmmm   lmmmmd   .mmdd.   .wmmdd   .wmmmd
      mmmmmm   dddddd   mddddd   ..md..   wmmddd   w.mmd.
    `),
    ...strip(["flag", "tank", "victor", "deadTank", "antiTank", "wreck"], `
      .wmm..   ..ll..   y.wyyy   ..r..r   ..ll..   ......
      .wmmmm   t.ll.t   ..wyy.   r.yr..   ..ll..   ....m.
      .wddd.   dmllmd   ..w..y   .ryyr.   .mllm.   ...m..
      .w....   tmmmmt   .mmmm.   rywyyr   .mmmm.   .mmrd.
      .w....   dmmmmd   dmmmmd   dcywcd   mmmmmm   mdrddm
      uuu...   t....t   tututu   ucuccu   dd..dd   dd.dmd
    `),
    ...strip(["tankBeam", "antiTankBeam", "impact"], `
      ..mm..   ..ll..   m.yy.m
      ..mm..   ..mm..   .ywwy.
      ..mm..   ..mm..   ywwwwy
      ......   ......   ywwwwy
      ......   ......   .ywwy.
      ......   ......   m.yy.m
    `),
  },
};
