import type { Display } from "../terminal/display.ts";
import type { Terminal } from "../terminal/terminal.ts";
import type { Command } from "./scene.ts";

/** The switch, while a board is shown. Zellij and VS Code keep most Ctrl keys for themselves. */
export function graphicsCommands(display: Display, terminal: Terminal): Command[] {
  if (!display.hasBoard) return [];
  return [{
    name: "graphics",
    keys: "f2",
    help: "pixels or text",
    async run() {
      return { text: [`Boards are in ${await display.switchBoards(terminal)}. F2 switches back.`] };
    },
  }];
}
