import type { Display } from "../terminal/display.ts";
import type { Terminal } from "../terminal/terminal.ts";
import type { KeyLayout } from "./layouts.ts";
import type { Command } from "./scene.ts";

/** The switch, while a board is shown. Zellij and VS Code keep most Ctrl keys for themselves. */
export function graphicsCommands(
  display: Display,
  terminal: Terminal,
  layout: KeyLayout,
): Command[] {
  if (!display.hasBoard) return [];
  const [keys, key] = layout === "original" ? ["ctrl+g", "Ctrl-G"] : ["f2", "F2"];
  return [{
    name: "graphics",
    keys,
    help: "pixels or text",
    async run() {
      return {
        text: [`Boards are in ${await display.switchBoards(terminal)}. ${key} switches back.`],
      };
    },
  }];
}
