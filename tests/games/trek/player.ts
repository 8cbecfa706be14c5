/** Startrek on a real store, played by keys and read from the screen. */
import type { Size } from "../../../lib/core/grid.ts";
import { openTrek } from "../../../lib/games/trek/mod.ts";
import type { TrekOptions } from "../../../lib/games/trek/session.ts";
import type { Dialog, GameContext, Play, Reply } from "../../../lib/shell/game.ts";
import { Settings } from "../../../lib/shell/settings.ts";
import { Store } from "../../../lib/storage/store.ts";
import { Screen } from "../../../lib/terminal/screen.ts";

export class Home {
  readonly folder = Deno.makeTempDirSync({ prefix: "trek" });
  readonly warnings: string[] = [];

  context(plain = false): GameContext {
    const store = new Store(this.folder, (message) => this.warnings.push(message));
    return { store, settings: new Settings(store), plain, newSeed: () => 99 };
  }

  path(save: string): string {
    return `${this.folder}/trek/saves/${save}.json`;
  }
}

export function testAtHome(name: string, test: (home: Home) => void): void {
  Deno.test(name, () => {
    const home = new Home();
    try {
      test(home);
    } finally {
      Deno.removeSync(home.folder, { recursive: true });
    }
  });
}

function rowsOf(draw: (screen: Screen) => void, size: Size = { width: 80, height: 24 }): string[] {
  const screen = Screen.blank(size, { depth: "none", ascii: false });
  draw(screen);
  return screen.rows();
}

export class Player {
  readonly #play: Play;
  #dialog?: Dialog;
  reply: Reply;

  constructor(context: GameContext, options: TrekOptions = {}) {
    this.#play = openTrek(context, options);
    this.reply = this.#play.start!();
    this.#dialog = this.reply.dialog;
  }

  press(...keys: string[]): this {
    for (const key of keys) {
      const command = this.#dialog
        ? this.#answer(this.#dialog, key)
        : this.#play.commandFor({ type: "key", key });
      if (command !== undefined) this.#run(command);
    }
    return this;
  }

  type(text: string): this {
    return this.press(...text);
  }

  order(...lines: string[]): this {
    for (const line of lines) this.#run(line);
    return this;
  }

  rows(size?: Size): string[] {
    return rowsOf((screen) => {
      this.#play.draw(screen);
      this.#dialog?.draw(screen);
    }, size);
  }

  /** The rows of each frame of the last order's animation. */
  frames(): string[][] {
    return Array.from(this.reply.frames ?? [], (frame) => rowsOf(frame.draw));
  }

  #answer(dialog: Dialog, key: string): string | undefined {
    const result = dialog.handle({ type: "key", key });
    if (result !== "stay") this.#dialog = undefined;
    return typeof result === "string" ? undefined : result.command;
  }

  #run(command: string): void {
    this.reply = this.#play.run(command);
    this.#play.save!();
  }
}
