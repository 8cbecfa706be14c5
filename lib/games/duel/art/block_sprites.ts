/** The sprites of four columns by two rows. Whatever is white on a tank is its front. */
import type { Piece } from "../rules/field.ts";
import { type Blocks, blocks, type Facings, facings, mirrored, upsideDown } from "./blocks.ts";
import type { BlastStage, FloorMark, TankKind } from "./tile.ts";
import type { Scenery } from "./zones.ts";

function frontless(sprite: Blocks): Facings {
  return { up: sprite, right: sprite, down: sprite, left: sprite };
}

export const TANKS: Record<TankKind, Facings> = {
  player: facings(
    "▄▐▌▄ twwt .... | ▄▄▂▂ mmww ttt.",
    "████ tmmt .... | ▀▀‾‾ mmww ttt.",
  ),
  rival: facings(
    "▄▐▌▄ twwt .... | ▙▄▂▂ mmww ttt.",
    "█▀▀█ tmmt .... | ▛▀‾‾ mmww ttt.",
  ),
  scout: facings(
    "▗▐▌▖ twwt .... | ▄▄▂▂ mmww ....",
    "▐██▌ tmmt .... | ▀▀‾‾ mmww ....",
  ),
  bull: facings(
    "▄▟▙▄ wwww .... | ▄▄█▄ mmww tt..",
    "████ tmmt .... | ▀▀█▀ mmww tt..",
  ),
  prism: facings(
    "▄▜▛▄ twwt .... | ▄▄▂▟ mmww ttt.",
    "█◆◆█ twwt .mm. | ▀▀‾▜ mmww ttt.",
  ),
  sentry: facings(
    "_▐▌_ .ww. | ██▂▂ mmww",
    "████ mmmm | ██‾‾ mmww",
  ),
  turret: facings(
    "▗▐▌▖ mwwm | ▟█▙▂ mmmw",
    "▜██▛ mmmm | ▜█▛‾ mmmw",
  ),
  patrol: facings(
    "▖▐▌▗ mwwm | ▜▛▂▂ mmww",
    "▛▀▀▜ mmmm | ▟▙‾‾ mmww",
  ),
  hunter: facings(
    "_▟▙_ .ww. | ▜▙▄▂ mmmw",
    "▟▛▜▙ mmmm | ▟▛▀‾ mmmw",
  ),
  sniper: facings(
    "_▐▌_ .ww. | ▚▂▂▂ mmww",
    "▄▀▀▄ mmmm | ▞‾‾‾ mmww",
  ),
  guard: facings(
    "▀▜▛▀ wwww | ▄▄▂█ mmmw",
    "_██_ .mm. | ▀▀‾█ mmmw",
  ),
  flanker: facings(
    "▌▐▌▐ mwwm | ▀▛▂▂ mmww",
    "▛▜▛▜ mmmm | ▄▙‾‾ mmww",
  ),
  sapper: frontless(blocks(
    "▟×▙* mkmr .m..",
    "▜█▛_ mmm.",
  )),
  mortar: frontless(blocks(
    "▟▀▀▙ mllm .kk.",
    "▜▄▄▛ mllm .kk.",
  )),
  dozer: facings(
    "▙▟▙▟ wwww .... | ≡●█▛ krmw mm..",
    "≡●●≡ krrk mmmm | ≡●█▙ krmw mm..",
  ),
  battery: facings(
    "▄██▄ swws .... | █╬█▄ mksw .m..",
    "█╬╬█ mkkm .mm. | █╬█▀ mksw .m..",
  ),
  warden: facings(
    "▞▐▌▚ cwwc .... | ▟◆▚▂ mwcw .m..",
    "▜◆◆▛ mwwm .mm. | ▜◆▞‾ mwcw .m..",
  ),
};

export const WRECK = blocks("▀▄▄▀", "▄▀▀▄");

const MIRROR = blocks("_▗▟▛", "▟▛▘_");
const SWIVEL = blocks("▟▗▟▛ pmmm .ppp", "▟▛▘▛ mmmp ppp.");
const WEDGE = blocks("_▗▟▛ mmmm ...b", "▟▛▘• mmmk .bbb");

export const PIECES: Record<Exclude<Piece, "floor" | "wall">, Blocks> = {
  bricks: blocks("─┬─┴ dddd mmmm", "─┴─┬ dddd mmmm"),
  barrel: blocks("▐▂▂▌ myym .mm.", "▐‾‾▌ myym .mm."),
  "mirror/": MIRROR,
  "mirror\\": mirrored(MIRROR),
  "swivel/": SWIVEL,
  "swivel\\": mirrored(SWIVEL),
  "wedge nw": WEDGE,
  "wedge ne": mirrored(WEDGE),
  "wedge se": upsideDown(mirrored(WEDGE)),
  "wedge sw": upsideDown(WEDGE),
  water: blocks("~~__", "__~~"),
  crate: blocks("╔══╗ dddd mmmm", "╚══╝ dddd mmmm"),
  base: blocks("▙▟▙▟", "█▛▜█ mmmm .hh."),
  core: blocks("╱▟▙╲ cmmc", "╲▜▛╱ cmmc"),
};

/** The upper row is for a wall that another joins from above. */
export const WALLS: Record<Scenery, readonly [upper: string, lower: string]> = {
  plain: ["____ llll mmmm", "____ llll mmmm"],
  yard: ["____ llll mmmm", "·__· dddd mmmm"],
  docks: ["││││ dddd mmmm", "││││ dddd mmmm"],
  glassworks: ["____ llll mmmm", "_◊◊_ llll mmmm"],
};
export const WALL_RIM = "▔▔▔▔ llll mmmm";

export const FLOORS: Record<Scenery, readonly [usual: Blocks, alternate: Blocks]> = {
  plain: [blocks("____", "____"), blocks("____", "____")],
  yard: [blocks("____", "_.__"), blocks("__·_", "____")],
  docks: [blocks("____", "▁▁▁▁"), blocks("____", "▁▁▁▁")],
  glassworks: [blocks("____", "____"), blocks("___'", "____")],
};
/** Sixteen colours have no shades to chequer the floor with. */
export const DOTTED_FLOOR = blocks("_·__", "____");
export const DEBRIS = blocks("_▖▗_", "▝▝▘_");

function pickUp(signs: string): Blocks {
  return blocks("▗▄▄▖", `▐${signs}▌ mkkm .mm.`);
}

export const MARKS: Record<FloorMark, Blocks> = {
  flag: blocks("▐▚▚▚ wmmm .kkk", "▐___ w"),
  shield: pickUp("()"),
  sidestep: pickUp("»»"),
  mirror: pickUp("╱╱"),
  pierce: pickUp("─►"),
  "arrival 1": blocks("┏in┓ mwwm", "┗_1┛ mwwm"),
  "arrival 2": blocks("┌in┐", "└_2┘"),
  shell: blocks("╭╲╱╮", "╰╱╲╯"),
};

export const DANGERS = { now: blocks("_╲╱_", "_╱╲_"), next: blocks("_▗▖_", "____") };

/** Across, up and down, and both. */
export const BEAMS = [blocks("▂▂▂▂", "‾‾‾‾"), blocks("_▐▌_", "_▐▌_"), blocks("▂▟▙▂", "‾▜▛‾")];
export const AIMS = [blocks("▂_▂_", "____"), blocks("_▗__", "_▗__"), blocks("▂▗▂_", "_▗__")];

export const BLASTS: Record<BlastStage, Blocks> = {
  flash: blocks("▚██▞ dmmd", "▞██▚ dmmd"),
  fire: blocks("▞▟▙▚ dmmd", "▚▜▛▞ dmmd"),
  smoke: blocks("▘▗▘▗ dmmd", "▝▖▝▖ dmmd"),
};
