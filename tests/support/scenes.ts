/** Scenes played in memory, with no terminal and no clock, and read back as rows. */
import { compose } from "../../lib/shell/compose.ts";
import type {
  Dialog,
  GameContext,
  Notice,
  Play,
  Reply,
  Scene,
  Step,
} from "../../lib/shell/game.ts";
import { runPlain } from "../../lib/shell/plain.ts";
import { Settings } from "../../lib/shell/settings.ts";
import { isForUser } from "../../lib/storage/file_errors.ts";
import { Store } from "../../lib/storage/store.ts";
import type { Input, Mouse } from "../../lib/terminal/keys.ts";
import { Screen } from "../../lib/terminal/screen.ts";
import type { Look } from "../../lib/terminal/style.ts";
import { scratchFolder } from "./program.ts";

export const FULL_COLOR: Look = { depth: "true", ascii: false };
export const BARE: Look = { depth: "none", ascii: true };

export interface TestContext extends GameContext {
  readonly home: string;
  readonly warnings: string[];
}

/** A context on a real data folder. Give two contexts one `home` to get a restart, or two copies. */
export function testContext({ home = scratchFolder(), plain = false } = {}): TestContext {
  const warnings: string[] = [];
  const store = new Store(home, (message) => warnings.push(message));
  return { home, warnings, store, settings: new Settings(store), plain, newSeed: () => 1 };
}

/** Feeds a scene as the shell would, except that frames are skipped and tasks wait to be run. */
export class Driver {
  reply: Reply = {};
  notice?: Notice;
  dialog?: Dialog;
  done = false;

  constructor(
    readonly scene: Scene,
    public size = { width: 80, height: 24 },
    public look: Look = FULL_COLOR,
  ) {
    this.follow(() => scene.start?.() ?? {});
  }

  /** Key names, such as `"left"`, `"enter"` or `"f"`. */
  press(...keys: string[]): this {
    for (const key of keys) this.input({ type: "key", key });
    return this;
  }

  type(text: string): this {
    return this.press(...[...text].map((key) => key === " " ? "space" : key));
  }

  mouse(action: Mouse["action"], x: number, y: number, button: Mouse["button"] = "left"): this {
    this.screen(); // A scene learns where things are by drawing them.
    this.input({ type: "mouse", action, button, x, y });
    return this;
  }

  input(input: Input): void {
    const answer = this.dialog?.handle(input);
    if (answer === "stay") return;
    this.dialog = undefined;
    if (answer === "close") return;
    const command = answer?.command ?? this.scene.commandFor(input);
    if (command !== undefined) this.follow(() => this.scene.run(command));
  }

  /** Runs the last reply's task to its end, or for that many steps. */
  async runTask(mostSteps = Infinity): Promise<void> {
    const controller = new AbortController();
    for await (const step of this.reply.task?.(controller.signal) ?? []) {
      this.#show(step);
      if (--mostSteps === 0) break;
    }
    controller.abort();
  }

  /** Takes a reply that no input asked for, such as that of `resume`. */
  follow(ask: () => Reply): void {
    this.notice = undefined;
    this.reply = {};
    try {
      this.#show(this.reply = ask());
    } catch (error) {
      if (!isForUser(error)) throw error;
      this.notice = { text: error.message, isError: true };
    }
  }

  screen(): Screen {
    const screen = Screen.blank(this.size, this.look);
    compose(screen, { scene: this.scene, notice: this.notice, dialog: this.dialog, warnings: [] });
    return screen;
  }

  /** The screen of each frame of the last reply. */
  frames(): Screen[] {
    return Array.from(this.reply.frames ?? [], (frame) => {
      const screen = Screen.blank(this.size, this.look);
      frame.draw(screen);
      return screen;
    });
  }

  rows(): string[] {
    return this.screen().rows();
  }

  text(): string {
    return this.rows().join("\n");
  }

  #show({ text, dialog, done }: Step): void {
    if (dialog) this.dialog = dialog;
    else if (text) this.notice = { text: text.join(" "), isError: false };
    this.done ||= done ?? false;
    this.scene.save?.();
  }
}

/** Plays those lines in plain mode, and returns what was printed and what was complained of. */
export async function playPlain(
  play: Play,
  lines: readonly string[],
): Promise<{ output: string[]; errors: string[] }> {
  const output: string[] = [];
  const errors: string[] = [];
  await runPlain(play, {
    lines,
    print: (printed) => output.push(...printed),
    prompt: (text) => output.push(text.trimEnd()),
    printError: (message) => errors.push(message),
  });
  return { output, errors };
}

/** The glyph and style of one cell, as a value that can be compared. */
export function cellOf(screen: Screen, x: number, y: number) {
  const start = (y * screen.width + x) * 4;
  const [glyph = 0, fg, bg, effects] = screen.picture.cells.subarray(start, start + 4);
  return { glyph: String.fromCodePoint(glyph), fg, bg, effects };
}
