/** What we switch on in a terminal, each with what switches it off again. */
import { HIDE_CURSOR, RESET_STYLE, SHOW_CURSOR } from "./diff.ts";

export interface Mode {
  readonly on: string;
  readonly off: string;
}

/** It is wiped before it is left, for a terminal with no alternate screen, such as GNU screen. */
export const FULL_SCREEN: Mode = {
  on: `\x1b[?1049h\x1b[?2004h${HIDE_CURSOR}`,
  off: `\x1b[?2004l${RESET_STYLE}\x1b[H\x1b[J${SHOW_CURSOR}\x1b[?1049l`,
};

export const NO_MODE: Mode = { on: "", off: "" };
export const CHARACTER_MOUSE: Mode = {
  on: "\x1b[?1002h\x1b[?1006h",
  off: "\x1b[?1006l\x1b[?1002l",
};
export const PIXEL_MOUSE: Mode = { on: "\x1b[?1002h\x1b[?1016h", off: "\x1b[?1016l\x1b[?1002l" };

/** kitty's keyboard protocol: Esc is a sequence, and Ctrl and a letter names its Latin key too. */
export const NUMBERED_KEYS: Mode = { on: "\x1b[>5u", off: "\x1b[<u" };

/** Within `NUMBERED_KEYS`: every key is a sequence, with its text, and so is its going up. */
export const KEY_RELEASES: Mode = { on: "\x1b[=31u\x1b[?u", off: "\x1b[=5u" };
/** The reply of a terminal that has switched all of that on. */
export const KEY_RELEASES_ARE_ON = "\x1b[?31u";

export const FOCUS_REPORTS: Mode = { on: "\x1b[?1004h", off: "\x1b[?1004l" };

/** For a terminal that was found with mode 80 set, which draws every sixel at the top left. */
export const SIXEL_AT_CURSOR: Mode = { on: "\x1b[?80l", off: "\x1b[?80h" };
