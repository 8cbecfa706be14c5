/**
 * The pixel art, in two sizes. Tanks face up, and glass is `/`. The letters are those of `shadesOf`,
 * with `t` for tracks and `e` for a wall's upper edge. `arm` is half of a beam.
 */
import { strip } from "../../../board/sprite.ts";

const STRIPS = {
  players: ["player", "rival", "scout", "bull", "prism", "wreck"],
  enemies: ["sentry", "turret", "patrol", "hunter", "sniper", "guard"],
  elite: ["flanker", "sapper", "mortar", "dozer", "battery", "warden"],
  pieces: ["bricks", "barrel", "mirror", "swivel", "wedge", "water", "crate", "base", "core"],
  walls: ["plain wall", "yard wall", "docks wall", "glassworks wall"],
  floors: ["yard floor", "docks floor", "glassworks floor", "scorch"],
  marks: ["flag mark", "arrival 1 mark", "arrival 2 mark", "shell mark"],
  finds: ["shield mark", "sidestep mark", "mirror mark", "pierce mark"],
  effects: ["now", "next", "arrow", "arm", "aim", "flash", "fire", "smoke"],
} as const;
type StripName = keyof typeof STRIPS;

export type SpriteName = typeof STRIPS[StripName][number];

export interface SpriteSheet {
  readonly side: number;
  readonly sprites: Record<SpriteName, string>;
}

export const SIX_PIXELS: SpriteSheet = sheetOf(6, {
  players: `
    ..ww..   ..ww..   ..ww..   ..ww..   .wwww.   m....m
    t.ww.t   t.ww.t   ..ww..   .wwww.   t.ww.t   .m..m.
    tmwwmt   tmwwmt   tmwwmt   wwwwww   tmwwmt   ..mm..
    tmmmmt   .mmmm.   .mmmm.   tmmmmt   tmccmt   ..mm..
    tmmmmt   tmmmmt   .mmmm.   tmmmmt   tmmmmt   .m..m.
    t....t   t.mm.t   t.mm.t   tmmmmt   t....t   m....m
  `,
  enemies: `
    ..ww..   ..ww..   ..ww..   ..ww..   ..ww..   wwwwww
    ..ww..   ..ww..   d.ww.d   ..ww..   ..ww..   w.ll.w
    .mwwm.   .mwwm.   dmwwmd   .mmmm.   ..ww..   .mmmm.
    .mmmm.   mmmmmm   .mmmm.   .mkkm.   ..mm..   .mddm.
    .mmmm.   mmmmmm   dmmmmd   mmmmmm   .mmmm.   .mmmm.
    dddddd   .dddd.   d....d   md..dm   mm..mm   ......
  `,
  elite: `
    ..ww..   ....wr   .mmmm.   w.ww.w   .swws.   ..ww..
    m.ww.m   ..mw..   mmllmm   wwwwww   sswwss   c.ww.c
    m.ll.m   .mmmm.   mlkklm   dmmmmd   mmwwmm   cmllmc
    mmllmm   mlmmmm   mlkklm   smrrms   mkmmkm   mlwwlm
    m....m   mmmmmm   mmllmm   dmmmmd   mmmmmm   .mllm.
    m....m   .mmmm.   .mmmm.   smmmms   m.mm.m   c.mm.c
  `,
  pieces: `
    llllld   .dddd.   ....lm   .ppplm   ....lm   ......   dddddd   m.mm.m   ..cc..
    mmmmmd   .mmmm.   ...lm.   ppplmp   ...lmb   .mm...   dlllld   mmmmmm   .cmmc.
    dddddd   .yyyy.   ..lm..   pplmpp   ..lmbb   ......   dmmmmd   mmmmmm   cmwmmc
    lldlll   .yyyy.   .lm...   plmppp   .lmbbb   ......   dlllld   mmhhmm   cmmmmc
    mmdmmm   .mmmm.   lm....   lmpppp   lmbbbb   ...mm.   dmmmmd   mmhhmm   .cmmc.
    dddddd   .dddd.   m.....   mpppp.   mbbbbb   ......   dddddd   ......   ..cc..
  `,
  walls: `
    eeeeee   eeeeee   eeeeee   eeeeee
    mmmmmm   mmmmmm   mdmdmd   mmmmmm
    mmmmmm   mdmmmm   mdmdmd   mmldmm
    mmmmmm   mmmmmm   mdmdmd   mmddmm
    mmmmmm   mmmmdm   mdmdmd   mmmmmm
    mmmmmm   mmmmmm   mdmdmd   mmmmmm
  `,
  floors: `
    ......   ......   ......   ......
    .m....   ......   ....m.   .k..k.
    ......   mmmmmm   ...m..   ..kk..
    ......   ......   ......   .kkk..
    ....m.   ......   ......   ....k.
    ......   mmmmmm   ......   ......
  `,
  marks: `
    .wmm..   mm..mm   mm..mm   ..mm..
    .wmmmm   m....m   m....m   .m..m.
    .wmm..   ..ww..   .w..w.   m.rr.m
    .w....   ..ww..   .w..w.   m.rr.m
    .w....   m....m   m....m   .m..m.
    sss...   mm..mm   mm..mm   ..mm..
  `,
  finds: `
    ......   ......   ......   ......
    .mmmm.   m..m..   .mmmw.   ...m..
    .mwwm.   .w..w.   .mmwm.   wwwwm.
    .mwwm.   .w..w.   .mwmm.   wwwwm.
    ..mm..   m..m..   .wmmm.   ...m..
    ......   ......   ......   ......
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
  players: `
    ...ww...   ...ww...   ...ww...   ...ww...   ...ww...   mm....mm
    ...ww...   ...ww...   ...ww...   ..wwww..   ..wccw..   mmm..mmm
    tt.ww.tt   tt.ww.tt   .t.ww.t.   wwwwwwww   tt.ww.tt   .mmmmmm.
    ttmwwmtt   ttmwwmtt   .tmwwmt.   ttmmmmtt   ttmwwmtt   ..mkkm..
    ttmwwmtt   .mmwwmm.   ..mmmm..   ttmllmtt   ttmccmtt   ..mkkm..
    ttmmmmtt   .mmmmmm.   ..mmmm..   ttmllmtt   ttmccmtt   .mmmmmm.
    ttmmmmtt   ttmmmmtt   .tmmmmt.   ttmmmmtt   ttmmmmtt   mmm..mmm
    tt....tt   tt.mm.tt   .t.mm.t.   ttmmmmtt   tt....tt   mm....mm
  `,
  enemies: `
    ...ww...   ...ww...   ...ww...   ...ww...   ...ww...   .wwwwww.
    ...ww...   ...ww...   dd.ww.dd   ...ww...   ...ww...   wwwwwwww
    ...ww...   ..mwwm..   ddmwwmdd   ..mwwm..   ...ww...   w..ll..w
    .mmwwmm.   .mmwwmm.   ..mmmm..   ..mmmm..   ...ww...   ..mllm..
    .mmwwmm.   dmmllmmd   ..mmmm..   .mkmmkm.   ..mmmm..   .mmmmmm.
    .mmmmmm.   dmmmmmmd   ddmmmmdd   .mmmmmm.   ..mllm..   .mmddmm.
    .mmmmmm.   .dmmmmd.   ddmmmmdd   mmmddmmm   .mm..mm.   .mmmmmm.
    dddddddd   ..dddd..   ........   md....dm   mm....mm   ........
  `,
  elite: `
    ...ww...   .....wr.   d.mmmm.d   w.w..w.w   ..wwww..   ...ww...
    m..ww..m   ....w...   .mllllm.   wwwwwwww   sswwwwss   c..ww..c
    m..ww..m   ..mmmm..   mllkkllm   .s.ww.s.   ssswwsss   cc.ww.cc
    m.mllm.m   .mlmmmm.   mlkkkklm   ddmmmmdd   mmmwwmmm   cmmllmmc
    mmmllmmm   .mkmmkm.   mlkkkklm   ssrmmrss   mkmmmmkm   mmlwwlmm
    m.mmmm.m   .mmmmmm.   mllkkllm   ddmmmmdd   mmmkkmmm   .mmllmm.
    m......m   ..mmmm..   .mllllm.   ssmkkmss   mmmmmmmm   c.mmmm.c
    m......m   .ss..ss.   d.mmmm.d   ddmmmmdd   mm.mm.mm   ...mm...
  `,
  pieces: `
    llllllld   ..dddd..   ......lm   ..pppplm   ......lm   ........   dddddddd   mm.mm.mm   ...cc...
    mmmmmmmd   .dllmmd.   .....lmd   .pppplmd   .....lmb   .mm.....   dlllllld   mmmmmmmm   ..c..c..
    mmmmmmmd   .mlmmmm.   ....lmd.   pppplmdp   ....lmbb   m..m....   dlmmmdld   .mmmmmm.   .c.mm.c.
    dddddddd   .yykyyk.   ...lmd..   pppwwdpp   ...lmbbb   ........   dlmmdmld   .mmmmmm.   c.mwmm.c
    llldllll   .ykyyky.   ..lmd...   pplwwppp   ..lmbbbb   ........   dlmdmmld   .mmhhmm.   c.mmmm.c
    mmmdmmmm   .mlmmmm.   .lmd....   plmdpppp   .lmbbbbb   .....mm.   dldmmmld   .mmhhmm.   .c.mm.c.
    mmmdmmmm   .mmmmmm.   lmd.....   lmdpppp.   lmbbbbbb   ....m..m   dlllllld   mmmhhmmm   ..c..c..
    dddddddd   ..dddd..   md......   mdpppp..   mbbbbbbb   ........   dddddddd   ........   ...cc...
  `,
  walls: `
    eeeeeeee   eeeeeeee   eeeeeeee   eeeeeeee
    mmmmmmmm   mmmmmmmm   mdmdmdmd   mmmmmmmm
    mmmmmmmm   mdmmmmmm   mdmdmdmd   mmmldmmm
    mmmmmmmm   mmmmmmmm   mdmdmdmd   mmllddmm
    mmmmmmmm   mmmmmmmm   mdmdmdmd   mmddddmm
    mmmmmmmm   mmmmmdmm   mdmdmdmd   mmmddmmm
    mmmmmmmm   mmmmmmdm   mdmdmdmd   mmmmmmmm
    mmmmmmmm   mmmmmmmm   mdmdmdmd   mmmmmmmm
  `,
  floors: `
    ........   ........   ........   ........
    .m......   ........   ......m.   ..k...k.
    ........   ........   .....m..   ...kk...
    ........   mmmmmmmm   ....m...   .kkkkk..
    ........   ........   ........   ..kkkk.k
    ......m.   ........   ........   ...kk...
    ...m....   ........   ........   .k....k.
    ........   mmmmmmmm   ........   ........
  `,
  marks: `
    ..wmm...   mm....mm   mm....mm   ..mmmm..
    ..wmmmm.   m..ww..m   m.www..m   .m....m.
    ..wmmmmm   ..www...   .....w..   m......m
    ..wmmm..   ...ww...   ....w...   m..rr..m
    ..w.....   ...ww...   ...w....   m..rr..m
    ..w.....   ...ww...   ..w.....   m......m
    ..w.....   m.wwww.m   m.wwww.m   .m....m.
    .sss....   mm....mm   mm....mm   ..mmmm..
  `,
  finds: `
    ........   ........   ........   ........
    .mmmmmm.   .m..m...   ..mmmm..   ..m.....
    .mwwwwm.   ..m..m..   .mmmmwm.   ..m..w..
    .mwwwwm.   ...w..w.   .mmmwmm.   wwwwwww.
    .mmwwmm.   ...w..w.   .mmwmmm.   wwwwwww.
    ..mmmm..   ..m..m..   .mwmmmm.   ..m..w..
    ...mm...   .m..m...   ..mmmm..   ..m.....
    ........   ........   ........   ........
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

function sheetOf(side: number, pictures: Record<StripName, string>): SpriteSheet {
  const strips = Object.entries(STRIPS)
    .map(([name, sprites]) => strip<SpriteName>(sprites, pictures[name as StripName]));
  return { side, sprites: Object.assign({}, ...strips) };
}
