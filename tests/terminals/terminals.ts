/** The terminals that are tried. Each has its default settings, but for size, font and colours. */
import { playArena, playPuzzle } from "./games.ts";
import { type RealTerminal, Shell } from "./shell.ts";

export function xterm(...args: string[]): string[] {
  const window = "-geometry 90x32+0+0 -bg black -fg white".split(" ");
  // Smoothed edges would give text as many shades as pixels have.
  const font = "DejaVu Sans Mono:antialias=false:pixelsize=16";
  return ["xterm", "-tn", "xterm-256color", ...window, "-fa", font, ...args];
}

export function kitty(...args: string[]): string[] {
  const size = ["remember_window_size=no", "initial_window_width=90c", "initial_window_height=32c"];
  const settings = [...size, "font_family=DejaVu Sans Mono"].flatMap((setting) => ["-o", setting]);
  return ["env", "LIBGL_ALWAYS_SOFTWARE=1", "kitty", ...settings, ...args];
}

export function testTerminal(terminal: RealTerminal): void {
  const ignore = Deno.build.os !== "linux";
  const name = `in ${terminal.name}, the tank is where the game says and the prompt is left clean`;
  Deno.test({
    name: ignore ? `${name} (skipped: needs Linux)` : name,
    ignore,
    async fn() {
      const shell = new Shell(terminal);
      try {
        await shell.open();
        await playPuzzle(shell);
        await playArena(shell);
      } finally {
        await shell.close();
      }
    },
  });
}
