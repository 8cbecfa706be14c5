import type { Size } from "../core/grid.ts";
import type { Input } from "./keys.ts";

export type TerminalEvent =
  | Input
  /** What was on the screen is gone: the window was resized, or the program was suspended. */
  | { readonly type: "repaint" }
  /** Ctrl-Z is about to stop the program. */
  | { readonly type: "suspend" }
  /** Ctrl-C, a signal or a hang-up. */
  | { readonly type: "stop"; readonly exitCode: number };

/** A terminal that has been taken over for a full screen. */
export interface Terminal {
  size(): Size;
  write(output: string): void;
  reportMouse(wanted: boolean): void;
  /** Puts everything back as it was. Calling it again does no harm. */
  close(): void;
}

export type OpenTerminal = (listener: (event: TerminalEvent) => void) => Terminal;
