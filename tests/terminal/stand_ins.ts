// deno-lint-ignore-file no-control-regex -- escape sequences are made of control characters
/** What a `Display` or a `Survey` needs around it. */
import type { Size } from "../../lib/core/grid.ts";
import { InputDecoder } from "../../lib/terminal/decoder.ts";
import type { PixelOptions } from "../../lib/terminal/display.ts";
import type { GraphicsChoice } from "../../lib/terminal/graphics/capabilities.ts";
import type { Terminal } from "../../lib/terminal/terminal.ts";

export function pixelOptionsOf(
  choice: GraphicsChoice,
  env: Record<string, string> = {},
): PixelOptions {
  return {
    variable: (name) => env[name],
    graphics: () => choice,
    obstacle: () => undefined,
    switchedTo: () => undefined,
    switchTo() {},
    artworkPaths: () => [],
    loadArtwork: () => Promise.resolve(undefined),
    onTextOnly() {},
  };
}

/** Answers at once, with what `repliesTo` gives for each query. */
export class ScriptedTerminal implements Terminal {
  output = "";
  erasure = "";

  constructor(
    readonly window: Size,
    readonly repliesTo: (query: string) => string,
    readonly take: (reply: string) => void,
  ) {}

  size = () => this.window;
  write = (text: string) => void (this.output += text);
  isReady = () => true;
  answered = () => new Promise<void>((resolve) => setTimeout(resolve));
  caughtUp = this.answered;
  close = this.answered;
  reportMouse() {}
  report() {}
  keep() {}

  ask(text: string): Promise<void> {
    this.write(text);
    const queries = `${text}\x1b[c`.match(/(?<=\x1b)(\[[>?\d;$]*[cnpqtuS]|_G)/g)!;
    for (const decoded of new InputDecoder().push(queries.map(this.repliesTo).join(""))) {
      if (decoded.type === "reply") this.take(decoded.text);
    }
    return Promise.resolve();
  }
}
