import type { Size } from "../core/grid.ts";
import type { TerminalReply } from "./decoder.ts";
import type { Focus, Input, Release } from "./keys.ts";
import type { Mode } from "./modes.ts";

export type TerminalEvent =
  | Input
  | Release
  | Focus
  | TerminalReply
  /** What was on the screen is gone: the window was resized, or the program was suspended. */
  | { readonly type: "repaint" }
  /** It was not ready for a frame, and may be now. */
  | { readonly type: "ready" }
  /** Ctrl-Z is about to stop the program. */
  | { readonly type: "suspend" }
  /** Ctrl-C, a signal or a hang-up. */
  | { readonly type: "stop"; readonly exitCode: number };

/** What a terminal tells of only while it is asked to. */
export interface Reports {
  readonly focus?: boolean;
  /** Only where it has kitty's keyboard protocol. */
  readonly releases?: boolean;
}

/** A terminal that has been taken over for a full screen. */
export interface Terminal {
  size(): Size;
  /** It never waits. */
  write(output: string): void;
  /** Writes output with queries in it. Resolves after their replies, and never if it is silent. */
  ask(output: string): Promise<void>;
  /** False while a frame would only queue up behind others, and go out of date there. */
  isReady(): boolean;
  /** Resolves once no reply is on its way, since one that came later would go to the shell. */
  answered(): Promise<void>;
  /** Resolves once it has drawn what was written. Keys that came before were typed ahead. */
  caughtUp(): Promise<void>;
  /** Written before the screen is given back, to remove what leaving it would not. */
  erasure: string;
  /** To the pixel, if the size of a character is given. */
  reportMouse(wanted: boolean, character?: Size): void;
  /** Ctrl-Z switches them off, so ask with every frame. */
  report(wanted: Reports): void;
  /** Switches it on until the terminal is given back, and again after Ctrl-Z. */
  keep(mode: Mode): void;
  /** Puts everything back as it was. Calling it again does no harm. */
  close(): Promise<void>;
}

export type OpenTerminal = (listener: (event: TerminalEvent) => void) => Terminal;

/** OSC 52, which a terminal that lacks it ignores. */
export function copyToClipboard(asciiText: string): string {
  return `\x1b]52;c;${btoa(asciiText)}\x07`;
}
