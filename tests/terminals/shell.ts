/** A real terminal with bash in it, used by keyboard and mouse and judged by eye. */
import { assert, assertEquals } from "@std/assert";
import { existsSync } from "node:fs";
import type { Rect } from "../../lib/core/grid.ts";
import { programCommand } from "../support/program.ts";
import { shellQuote } from "../support/pty.ts";
import { Desktop } from "./desktop.ts";
import type { Color, Picture } from "./picture.ts";

export interface RealTerminal {
  readonly name: string;
  /** Runs `./shell`, in a window at the top left that is white on black. */
  readonly command: readonly string[];
  /** Files to put in the home folder. */
  readonly files?: Record<string, string>;
  /** Whether boards should be drawn in pixels. */
  readonly hasPixels: boolean;
  /** By default, Escape. */
  readonly leaveKey?: string;
}

const MAGENTA: Color = (red, green, blue) => red > 150 && blue > 150 && green < 80;
const LIT: Color = (red, green, blue) => red + green + blue > 0;
const COLOURED: Color = (red, green, blue) =>
  Math.max(red, green, blue) - Math.min(red, green, blue) > 8 && !MAGENTA(red, green, blue);

/** It first paints all its room, which tells that apart from a multiplexer's bars and frames. */
const SHELL = String.raw`#!/bin/bash
echo $$ > pid
until [ -e measured ]; do
  read -r rows columns < <(stty size)
  printf '\e[H\e[45m%*s\e[m' $((rows * columns)) ''
  sleep 0.1
done
printf '\e[H\e[2J'
PS1='\[\e[45m\]  \[\e[m\]' exec bash --norc
`;

export class Shell {
  readonly desktop: Desktop;
  #pane?: Rect;

  constructor(readonly terminal: RealTerminal) {
    this.desktop = new Desktop(terminal.name);
  }

  async open(): Promise<void> {
    const { command, files = {} } = this.terminal;
    for (const [name, text] of Object.entries({ ...files, shell: SHELL })) this.#write(name, text);
    await this.desktop.open(command);
    const pane = await this.desktop.see((screen) => {
      const [paint] = screen.patches(MAGENTA);
      assert(paint && paint.height > 400, "The terminal did not open");
      assert(screen.crop(paint).share(MAGENTA) > 0.99, "The terminal is not ready");
      return paint;
    });
    this.#pane = pane;
    await this.desktop.focus();
    this.#write("measured", "");
    await this.see(assertCleanPrompt);
  }

  async launch(args: readonly string[]): Promise<void> {
    const home = `LASERTANK_HOME=${shellQuote([`${this.desktop.home}/data`])}`;
    // From source, Deno needs the tester's cache of packages.
    const cache = shellQuote([`HOME=${Deno.env.get("HOME")}`, ...denoVariables()]);
    this.#write(
      "play",
      `#!/bin/sh\nexec env ${home} ${cache} ${shellQuote([...programCommand(), ...args])}`,
    );
    await this.desktop.type("./play\n");
  }

  /** As `Desktop.see`, of the shell's own room. */
  see<T>(judge: (pane: Picture) => T): Promise<T> {
    return this.desktop.see((screen) => judge(screen.crop(this.#pane!)));
  }

  /** The board is gone, and neither a late reply nor a click is typed at the prompt. */
  async leaveCleanly(): Promise<void> {
    await this.desktop.press(this.terminal.leaveKey ?? "Escape");
    await this.see(assertCleanPrompt);
    await this.desktop.click({ x: 300, y: 300 });
    await this.desktop.type("echo $? >code\n");
    const path = `${this.desktop.home}/code`;
    await this.see((pane) => {
      assert(existsSync(path), "The shell did not get the command as it was typed");
      assertEquals(Deno.readTextFileSync(path), "0\n");
      assertCleanPrompt(pane);
    });
    Deno.removeSync(path);
  }

  /** A multiplexer outlives its window, but not its shell. */
  async close(): Promise<void> {
    const path = `${this.desktop.home}/pid`;
    if (existsSync(path)) {
      const pid = Number(Deno.readTextFileSync(path));
      if (existsSync(`/proc/${pid}`)) Deno.kill(pid, "SIGHUP");
    }
    await this.desktop.close();
  }

  #write(name: string, text: string): void {
    Deno.writeTextFileSync(`${this.desktop.home}/${name}`, text, { mode: 0o755 });
  }
}

function denoVariables(): string[] {
  const variables = Object.entries(Deno.env.toObject());
  return variables.filter(([name]) => /^(DENO_|XDG_CACHE)/.test(name)).map((pair) =>
    pair.join("=")
  );
}

/** Plain text above the last prompt, and nothing after it but the cursor. */
function assertCleanPrompt(pane: Picture): void {
  const prompts = pane.patches(MAGENTA).sort((a, b) => b.y - a.y);
  assert(prompts[0] && prompts[0].width < 30, "There is no prompt");
  const { x, width, y, height } = prompts[0];
  const [right, bottom] = [pane.area.x + pane.area.width, pane.area.y + pane.area.height];
  // Prompts on rows that touch are one patch, and a row is about as high as two columns are wide.
  const line = {
    x: x + 2 * width,
    y: y + height - width + 2,
    width: right - x - 2 * width,
    height: width - 2,
  };
  const below = { ...pane.area, y: y + height, height: bottom - y - height };
  assertEquals(pane.share(COLOURED), 0, "Some of the game is left on the screen");
  assertEquals(pane.crop(line).share(LIT), 0, "Something is left beside the prompt");
  assertEquals(pane.crop(below).share(LIT), 0, "Something is left below the prompt");
}
