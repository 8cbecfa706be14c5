/** The pieces as text. Each list has an entry for every variant. */
import type { Shooter } from "../rules/events.ts";
import type { Kind } from "./figures.ts";

export interface GlyphShapes {
  /** Two columns. */
  readonly pairs: Readonly<Record<Kind, readonly string[]>>;
  /** One column, for a piece that shares its cell: a character a variant. */
  readonly marks: Readonly<Record<Kind, string>>;
  /** Across, upright, and both. */
  readonly beams: Readonly<Record<Shooter, readonly string[]>>;
  readonly linesOfFire: readonly string[];
  readonly impact: string;
}

const DIGITS = "01234567";

export const UNICODE_SHAPES: GlyphShapes = {
  pairs: {
    ground: ["· "],
    bridge: ["╫╫"],
    flag: ["▕▀"],
    water: ["≈≈"],
    ice: ["░░"],
    thinIce: ["░╳"],
    conveyor: ["∧∧", ">>", "∨∨", "<<"],
    tunnel: [...DIGITS].map((digit) => `○${digit}`),
    solid: ["▓▓"],
    wreck: ["▞▚"],
    block: ["[]"],
    bricks: ["┴┬"],
    crystal: ["<>"],
    antiTank: ["▲▲", "►►", "▼▼", "◄◄"],
    mirror: ["╱◢", "◣╲", "◤╱", "╲◥"],
    rotaryMirror: ["○◢", "◣○", "◤○", "○◥"],
    tank: ["▟▙", "█━", "▜▛", "━█"],
    deadTank: ["✗✗"],
    victor: ["★★"],
  },
  marks: {
    ground: "·",
    bridge: "╫",
    flag: "F",
    water: "≈",
    ice: "░",
    thinIce: "╳",
    conveyor: "↑→↓←",
    tunnel: DIGITS,
    solid: "▓",
    wreck: "▚",
    block: "■",
    bricks: "┬",
    crystal: "◊",
    antiTank: "▲►▼◄",
    mirror: "◢◣◤◥",
    rotaryMirror: "QECZ",
    tank: "▲►▼◄",
    deadTank: "✗",
    victor: "★",
  },
  beams: { "tank": ["━━", "▕▏", "┿┿"], "anti-tank": ["══", "││", "╪╪"] },
  linesOfFire: ["╌╌", "╎ ", "╎╌"],
  impact: "╳╳",
};

/** Without colour the tank is in inverse video, which would turn its silhouette inside out. */
export const COLORLESS_SHAPES: GlyphShapes = {
  ...UNICODE_SHAPES,
  pairs: { ...UNICODE_SHAPES.pairs, tank: ["T▲", "T►", "T▼", "◄T"] },
};

export const ASCII_SHAPES: GlyphShapes = {
  pairs: {
    ground: [". "],
    bridge: ["HH"],
    flag: ["|>"],
    water: ["~~"],
    ice: ["__"],
    thinIce: ["_,"],
    conveyor: ["^^", ">>", "vv", "<<"],
    tunnel: [...DIGITS].map((digit) => `(${digit}`),
    solid: ["##"],
    wreck: ["&&"],
    block: ["[]"],
    bricks: ["%%"],
    crystal: ["<>"],
    antiTank: ["A^", "A>", "Av", "<A"],
    mirror: ["/|", "|\\", "|/", "\\|"],
    rotaryMirror: ["/o", "o\\", "o/", "\\o"],
    tank: ["T^", "T>", "Tv", "<T"],
    deadTank: ["XX"],
    victor: ["T*"],
  },
  marks: {
    ground: ".",
    bridge: "H",
    flag: "F",
    water: "~",
    ice: "_",
    thinIce: ",",
    conveyor: "wdsa",
    tunnel: DIGITS,
    solid: "#",
    wreck: "&",
    block: "B",
    bricks: "%",
    crystal: "*",
    antiTank: "^>v<",
    mirror: "qecz",
    rotaryMirror: "QECZ",
    tank: "^>v<",
    deadTank: "X",
    victor: "*",
  },
  beams: { "tank": ["--", "| ", "+-"], "anti-tank": ["==", "||", "#="] },
  linesOfFire: ["..", ": ", ":."],
  impact: "**",
};
