/** What a player can send. */
import type { Point } from "../core/grid.ts";

export interface Key {
  readonly type: "key";
  /**
   * The character typed, or one of: space, enter, escape, tab, backspace, delete, up, down, left,
   * right, home, end, pageup, pagedown, f2. `shift+` or `ctrl+` may come first: `ctrl+r`.
   */
  readonly key: string;
  /** Known only where the terminal has its keypad in application mode. */
  readonly isKeypad?: boolean;
  /** A `Release` will follow. */
  readonly willRelease?: boolean;
  /** It is still down. Known only while releases are reported. */
  readonly isRepeat?: boolean;
}

/** A key going up, named without its modifiers. */
export interface Release {
  readonly type: "release";
  readonly key: string;
}

export interface Focus {
  readonly type: "focus";
  readonly hasFocus: boolean;
}

export interface Mouse extends Point {
  readonly type: "mouse";
  readonly action: "press" | "drag" | "release";
  readonly button: "left" | "middle" | "right" | "wheel-up" | "wheel-down";
  /** Where within the character, as fractions, if the terminal reports pixels. */
  readonly exact?: Point;
}

/** Text that was pasted, with `\n` between its lines. It is never taken for keys. */
export interface Paste {
  readonly type: "paste";
  readonly text: string;
}

export type Input = Key | Mouse | Paste;

/** A key or a button going down. */
export function isPress(input: Input): boolean {
  return input.type === "mouse" ? input.action === "press" : input.type === "key";
}

/** The character that a key types, if it types one. */
export function typedCharacter(input: Input): string | undefined {
  if (input.type !== "key") return undefined;
  if (input.key === "space") return " ";
  return [...input.key].length === 1 ? input.key : undefined;
}
