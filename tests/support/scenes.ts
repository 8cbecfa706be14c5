/** Scenes played in memory, with no terminal and no clock, and read back as rows. */
import { flagsOf } from "../../lib/cli/commands.ts";
import { allDefinitions } from "../../lib/cli/games.ts";
import { Arguments } from "../../lib/shell/arguments.ts";
import { ShellContext } from "../../lib/shell/context.ts";
import type { Game } from "../../lib/shell/definition.ts";
import { dialogOf } from "../../lib/shell/dialogs.ts";
import { requestOf } from "../../lib/shell/flags.ts";
import type { StartRequest } from "../../lib/shell/keeping.ts";
import { PlainMode } from "../../lib/shell/plain.ts";
import type { Dialog, Frame, Notice, Reply, Scene, Transcript } from "../../lib/shell/scene.ts";
import { Session } from "../../lib/shell/session.ts";
import { Settings } from "../../lib/shell/settings.ts";
import { Store } from "../../lib/storage/store.ts";
import type { Input, Mouse } from "../../lib/terminal/keys.ts";
import { Screen } from "../../lib/terminal/screen.ts";
import type { Look } from "../../lib/terminal/style.ts";
import { scratchFolder } from "./program.ts";

export const FULL_COLOR: Look = { depth: "true", ascii: false };
export const BARE: Look = { depth: "none", ascii: true };

const NO_FLUSHES = { file() {}, folders() {} };

export interface TestContext extends ShellContext {
  readonly home: string;
  readonly warnings: string[];
}

export interface TestSetup extends StartRequest {
  /** The data folder. Give two contexts one to get a restart, or two copies. */
  readonly home?: string;
  readonly plain?: boolean;
  /** A person types plain mode's lines. */
  readonly isTyped?: boolean;
  readonly look?: Look;
  /** What a game gets that was given no seed. */
  readonly randomSeed?: number;
}

/** A scene is played in the context that was made last, unless it is given another. */
let latestContext: TestContext | undefined;

/** A context on a real data folder. */
export function testContext(setup: TestSetup = {}): TestContext {
  const { home = scratchFolder(), plain, isTyped, look = FULL_COLOR, randomSeed = 1 } = setup;
  const warnings: string[] = [];
  const store = new Store(home, (message) => warnings.push(message), NO_FLUSHES);
  const context = new ShellContext({
    mode: !plain ? "screen" : isTyped ? "typed" : "plain",
    store,
    settings: new Settings(store),
    look: () => look,
    randomSeed: () => randomSeed,
    allGames: allDefinitions,
  }, setup);
  return latestContext = Object.assign(context, { home, warnings });
}

/** Starts a game as the command line does with those words after its name. */
export async function startGame<Played extends Scene>(
  game: Game<unknown, Played>,
  words: string | readonly string[] = [],
  setup: TestSetup = {},
): Promise<{ scene: Played; context: TestContext }> {
  const syntax = { usage: game.usage, flags: flagsOf(game, []) };
  const args = await Arguments.parse(
    "",
    syntax,
    typeof words === "string" ? words.match(/\S+/g) ?? [] : words,
  );
  const options = await game.options(args);
  const context = testContext({ ...setup, ...requestOf(game.flags, args) });
  return { scene: await game.start(context, options), context };
}

export async function onScreen(...start: Parameters<typeof startGame>): Promise<Driver> {
  const { scene, context } = await startGame(...start);
  return new Driver(scene, undefined, context.look(), context).settled();
}

export async function runScript(
  game: Game,
  words: string | readonly string[],
  lines: readonly string[],
  setup: TestSetup = {},
): Promise<{ output: string[]; errors: string[] }> {
  const { scene, context } = await startGame(game, words, { ...setup, plain: true });
  return playPlain(scene, lines, context, await game.transcript!(scene));
}

/** A session on a screen in memory. Frames are skipped, and jobs and ticks wait to be run. */
export class Driver {
  /** The latest one, since the last input. */
  reply: Reply = {};
  readonly session: Session;
  readonly #store: Store;

  constructor(
    scene: Scene,
    public size = { width: 80, height: 24 },
    public look: Look = FULL_COLOR,
    context: ShellContext = latestContext ?? testContext(),
  ) {
    this.#store = context.store;
    this.session = new Session(context, scene, {
      viewport: () => ({ ...this.size, look: this.look }),
      dialogOf,
      show: (reply) => this.reply = reply,
    });
    this.#do(() => this.session.start());
  }

  /** The one in front. */
  get scene(): Scene {
    return this.session.scene;
  }

  get notice(): Notice | undefined {
    return this.session.notice;
  }

  get dialog(): Dialog | undefined {
    return this.session.dialog;
  }

  /** The first scene has closed. */
  get done(): boolean {
    return this.session.isOver;
  }

  /** Key names, such as `"left"`, `"enter"` or `"f"`. */
  press(...keys: string[]): this {
    for (const key of keys) this.input({ type: "key", key });
    return this;
  }

  type(text: string): this {
    return this.press(...[...text].map((key) => key === " " ? "space" : key));
  }

  paste(text: string): this {
    return this.input({ type: "paste", text });
  }

  mouse(action: Mouse["action"], x: number, y: number, button: Mouse["button"] = "left"): this {
    return this.input({ type: "mouse", action, button, x, y });
  }

  input(input: Input): this {
    return this.#do(() => this.session.input(input));
  }

  /** Runs a command of the scene by its name. */
  run(name: string, argument = ""): this {
    const command = this.session.tableOf(this.scene).named(name)!;
    return this.#do(() => this.session.perform(() => command.run(argument)));
  }

  /** Lets that many ticks pass, or as many as the scene wants. */
  tick(count = 1): this {
    while (count-- > 0 && this.session.tickMs !== undefined) this.#do(() => this.session.tick());
    return this;
  }

  /** Waits for a reply that is a promise, such as a scene that is being loaded. */
  async settled(): Promise<this> {
    while (this.session.settled()) {
      await this.session.settled();
      this.#tidy();
    }
    return this;
  }

  /** Runs the job to its end, or for that many steps. */
  async runJob(mostSteps = Infinity): Promise<this> {
    await this.settled();
    while (this.session.job && mostSteps-- > 0) {
      await this.session.step();
      this.#tidy();
    }
    return this;
  }

  screen(frame?: Frame): Screen {
    const screen = Screen.blank(this.size, this.look);
    this.session.draw(screen, frame);
    return screen;
  }

  /** The screen of each frame of the last reply. */
  frames(): Screen[] {
    return Array.from(this.reply.frames ?? [], (frame) => this.screen(frame));
  }

  rows(): string[] {
    return this.screen().rows();
  }

  text(): string {
    return this.rows().join("\n");
  }

  /** A dialog as running text. Use it for any that has a path, whose length moves the wraps. */
  prose(): string {
    const inDialog = this.rows().flatMap((row) => /([│|]) (.*) \1/.exec(row)?.[2] ?? []);
    // A word that fills its row was cut there, and goes on in the next.
    return inDialog.map((row) => row.includes(" ") ? `${row} ` : row).join("").replace(/\s+/g, " ");
  }

  #do(action: () => void): this {
    this.reply = {};
    action();
    this.#tidy();
    return this;
  }

  #tidy(): void {
    while (this.session.isClosing && !this.session.isOver) this.session.closeScene();
    this.session.save();
    this.#store.finish();
  }
}

/** Plays those lines in plain mode, and returns what was printed and what was complained of. */
export async function playPlain(
  scene: Scene,
  lines: readonly string[],
  context: ShellContext = latestContext ?? testContext(),
  transcript: Transcript = { describe: () => [] },
): Promise<{ output: string[]; errors: string[] }> {
  const output: string[] = [];
  const errors: string[] = [];
  await new PlainMode(context, scene, transcript, {
    lines,
    print: (printed) => output.push(...printed),
    prompt: (text) => output.push(text.trimEnd()),
    printError: (message) => errors.push(message),
  }).run();
  return { output, errors };
}

/** The glyph and style of one cell, as a value that can be compared. */
export function cellOf(screen: Screen, x: number, y: number) {
  const start = (y * screen.width + x) * 4;
  const [glyph = 0, fg, bg, effects] = screen.picture.cells.subarray(start, start + 4);
  return { glyph: String.fromCodePoint(glyph), fg, bg, effects };
}
