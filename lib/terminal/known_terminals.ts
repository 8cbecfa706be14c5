/** All that we know of particular terminals. The first row that fits is the one that counts. */

export type Protocol = "kitty" | "sixel";

export interface KnownTerminal {
  readonly name: string;
  /** How its reply to XTVERSION starts. */
  readonly version?: string;
  /** The row is only for releases before this one. */
  readonly before?: string;
  /** For one that gives no name: how its attributes start. */
  readonly attributes?: string;
  /** For one that gives no name: a variable that it sets, or how `TERM` starts. */
  readonly variable?: string;
  readonly term?: string;
  /** What works there, if it is offered. Without it, boards are text. */
  readonly pixels?: Protocol;
  readonly quirks?: readonly Quirk[];
  readonly source: string;
}

export type Quirk =
  /** It answers for itself, whatever the terminal around it can do. */
  | "multiplexer"
  /** It garbles true colour, though it passes on a `COLORTERM` that promises it. */
  | "no true colour"
  /** While it reports the mouse, it keeps Esc until the next key. */
  | "mouse holds Esc"
  /** Its mouse reports in pixels are not counted from the first character. */
  | "offset mouse"
  /** It measures its window in points, and only its largest image in pixels. */
  | "points"
  /** It gives no size beyond 1,000 pixels. */
  | "cut-off size"
  /** Mode 80 means the opposite of what it does elsewhere. */
  | "reversed sixel mode";

const XTERM_LOG = "https://invisible-island.net/xterm/xterm.log.html";
const KITTY_GRAPHICS = "https://sw.kovidgoyal.net/kitty/graphics-protocol/";

const KNOWN_TERMINALS: readonly KnownTerminal[] = [
  // It claims sixel inside any terminal, and gives a row of 20 pixels as 19.
  {
    name: "Zellij",
    version: "Zellij(",
    variable: "ZELLIJ",
    quirks: ["multiplexer"],
    source: "https://github.com/zellij-org/zellij",
  },
  // These two take kitty's query for a title.
  {
    name: "tmux",
    version: "tmux ",
    variable: "TMUX",
    term: "tmux",
    quirks: ["multiplexer"],
    source: "https://github.com/tmux/tmux",
  },
  {
    name: "GNU screen",
    variable: "STY",
    term: "screen",
    quirks: ["multiplexer", "no true colour", "mouse holds Esc"],
    source: "https://www.gnu.org/software/screen/manual/",
  },
  // It counts `window_padding_width` in.
  {
    name: "kitty",
    version: "kitty(",
    before: "0.28",
    pixels: "kitty",
    quirks: ["offset mouse"],
    source: "https://github.com/kovidgoyal/kitty",
  },
  { name: "kitty", version: "kitty(", pixels: "kitty", source: KITTY_GRAPHICS },
  {
    name: "Ghostty",
    version: "ghostty ",
    pixels: "kitty",
    source: "https://github.com/ghostty-org/ghostty",
  },
  { name: "Konsole", version: "Konsole ", pixels: "kitty", source: KITTY_GRAPHICS },
  { name: "WezTerm", version: "WezTerm ", pixels: "kitty", source: KITTY_GRAPHICS },
  {
    name: "xterm",
    version: "XTerm(",
    before: "369",
    pixels: "sixel",
    quirks: ["reversed sixel mode"],
    source: `${XTERM_LOG}#xterm_369`,
  },
  {
    name: "xterm",
    version: "XTerm(",
    pixels: "sixel",
    quirks: ["cut-off size"],
    source: XTERM_LOG,
  },
  // As in VS Code. It answers kitty's query, but keeps only one placement of each image.
  {
    name: "xterm.js",
    version: "xterm.js(",
    attributes: "62;4;9;22",
    pixels: "sixel",
    source: "https://github.com/xtermjs/xterm.js/tree/master/addons/addon-image",
  },
  {
    name: "iTerm2",
    version: "iTerm2 ",
    pixels: "sixel",
    quirks: ["points", "offset mouse"],
    source: "https://github.com/gnachman/iTerm2",
  },
  {
    name: "Windows Terminal",
    attributes: "61;4;6;7;14",
    pixels: "sixel",
    source: "https://github.com/microsoft/terminal",
  },
  { name: "foot", version: "foot(", pixels: "sixel", source: "https://codeberg.org/dnkl/foot" },
  {
    name: "mlterm",
    version: "mlterm(",
    pixels: "sixel",
    source: "https://github.com/arakiken/mlterm",
  },
];

/** What a terminal has said of itself, and the environment that it gave us. */
export interface Clues {
  readonly version?: string;
  readonly attributes: readonly number[];
  variable(name: string): string | undefined;
}

/** A name outranks the environment, which one terminal inherits from another and ssh drops. */
export function recognize({ version, attributes, variable }: Clues): KnownTerminal | undefined {
  if (version !== undefined) {
    return KNOWN_TERMINALS.find((row) =>
      row.version && version.startsWith(row.version) &&
      (!row.before || isBefore(version, row.before))
    );
  }
  return KNOWN_TERMINALS.find((row) =>
    row.variable && variable(row.variable) || row.term && variable("TERM")?.startsWith(row.term) ||
    row.attributes && `${attributes.join(";")};`.startsWith(`${row.attributes};`)
  );
}

/** By hand, since a numeric collator takes longer to load than a frame to draw. */
function isBefore(version: string, release: string): boolean {
  const sortable = (text: string) => text.match(/\d+/g)?.map((n) => n.padStart(9)).join() ?? "";
  return sortable(version) < sortable(release);
}
