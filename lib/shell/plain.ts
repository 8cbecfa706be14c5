/** A session as lines of text: for pipes, scripts and screen readers. */
import { InputError } from "../core/input_error.ts";
import { quote } from "../core/text.ts";
import { Autosave } from "./autosave.ts";
import type { CommandTable } from "./commands.ts";
import { questionText } from "./questions.ts";
import { rest } from "./rest.ts";
import type { Command, Game, GameContext, Reply, Viewport } from "./scene.ts";
import { Session } from "./session.ts";

export interface PlainStreams {
  readonly lines: AsyncIterable<string> | Iterable<string>;
  print(lines: readonly string[]): void;
  prompt(text: string): void;
  printError(message: string): void;
  /** Resolves once the reader has taken what was printed. */
  drain?(): Promise<void>;
}

const ANY_SIZE: Viewport = { width: 1000, height: 1000, look: { depth: "none", ascii: true } };
/** A signal gets through only while we wait for something. */
const BREATH_EVERY_MS = 50;

export class PlainMode {
  readonly #game: Game;
  readonly #streams: PlainStreams;
  readonly #session: Session;
  readonly #autosave: Autosave;
  #command?: Command;
  #wasRefused = false;
  #isHalted = false;
  #hasEnded = false;
  #breathAt = performance.now();

  constructor(context: GameContext, game: Game, streams: PlainStreams) {
    this.#game = game;
    this.#streams = streams;
    this.#session = new Session(context, game, {
      viewport: () => ANY_SIZE,
      show: (reply) => this.#show(reply),
      showRefusal: (message) => {
        this.#wasRefused = true;
        this.#session.dialog = undefined;
        streams.printError(message);
      },
    });
    this.#autosave = new Autosave(this.#session, context.store);
  }

  /** Runs until the game is done or the input ends. It never sleeps. */
  async run(): Promise<void> {
    const session = this.#session;
    try {
      session.start();
      await this.#finishTurn();
      if (session.isOver) return;
      this.#prompt();
      for await (const line of this.#streams.lines) {
        this.#isHalted = false;
        for (const [command, argument] of this.#commandsIn(line)) {
          if (this.#hasEnded) return;
          if (this.#isHalted) {
            this.#streams.print(["The rest of the line was not played."]);
            break;
          }
          this.#command = command;
          session.dialog = undefined;
          session.perform(() => command.run(argument));
          await this.#finishTurn();
          if (session.isOver) return;
        }
        this.#prompt();
      }
    } finally {
      await this.end();
    }
  }

  /** After a signal, no further command is played while the last save is waited for. */
  end(): Promise<void> {
    this.#hasEnded = true;
    this.#autosave.stop();
    return this.#session.end();
  }

  /** Lazily, since each command may change what the next word means. */
  *#commandsIn(line: string): Generator<[command: Command, argument: string]> {
    const game = this.#game;
    const taker = this.#tables()[0]!.named("accept");
    if (this.#session.dialog && taker) return yield [taker, line.trim()];
    if (game.enter) return yield [{ name: "enter", run: () => game.enter!(line) }, ""];
    const words = line.matchAll(/\S+/g);
    for (const { 0: word, index } of words) {
      const startsLine = index === line.search(/\S/);
      const spelling = game.spell?.(word, this.#session.tableOf(game), startsLine) ??
        this.#spell(word);
      // Of a run of keys, only the first can have been meant for a question.
      const asked = this.#session.dialog;
      for (const spelled of spelling) {
        if (this.#session.dialog !== asked) this.#session.dialog = undefined;
        const [name = "", given] = spelled.split(" ");
        const command = this.#find((table) => table.named(name)) ?? this.#unknown(name);
        if (given !== undefined || !command.takes) yield [command, given ?? ""];
        else if (command.takes === "word") yield [command, words.next().value?.[0] ?? ""];
        else return yield [command, line.slice(index! + word.length).trim()];
      }
    }
  }

  #spell(word: string): string[] {
    const name = word.toLowerCase();
    if (this.#find((table) => table.named(name))) return [name];
    // A word can have a million keys, and no signal is heard until all are looked up.
    const names = new Map<string, string>();
    for (const key of new Set(word)) {
      const command = this.#find((table) => table.forKey(key));
      if (!command) return [word];
      names.set(key, command.name);
    }
    return Array.from(word, (key) => names.get(key)!);
  }

  /** The answers to a question come first. Any other command lets the question drop. */
  #tables(): CommandTable[] {
    const { dialog } = this.#session;
    return [...dialog ? [dialog] : [], this.#game].map((view) => this.#session.tableOf(view));
  }

  #find(look: (table: CommandTable) => Command | undefined): Command | undefined {
    return this.#tables().map(look).find((command) => command);
  }

  #unknown(name: string): Command {
    return {
      name,
      run: () => {
        const usual = `Unknown command ${quote(name)}: help lists them`;
        throw new InputError(this.#game.unknown?.(name) ?? usual);
      },
    };
  }

  #show({ printed, text, question, halts }: Reply): void {
    this.#isHalted ||= halts ?? false;
    if (question && "accept" in question && this.#command?.takes) {
      throw new InputError(`Missing ${question.noun}: type it after ${this.#command.name}`);
    }
    this.#streams.print(printed ?? text ?? (question ? questionText(question) : []));
  }

  async #finishTurn(): Promise<void> {
    const session = this.#session;
    await session.settled();
    if (this.#command && !this.#wasRefused && session.tickMs !== undefined) session.tick();
    do {
      if (performance.now() > this.#breathAt + BREATH_EVERY_MS) await this.#breathe();
      if (session.job) await session.step();
    } while (session.job);
    const isLeaving = this.#command?.name === "quit";
    if (!this.#wasRefused && !isLeaving) this.#streams.print(this.#game.describe());
    this.#wasRefused = false;
    this.#autosave.saveSoon();
  }

  async #breathe(): Promise<void> {
    await this.#streams.drain?.();
    await rest();
    this.#breathAt = performance.now();
  }

  #prompt(): void {
    if (this.#game.prompt) this.#streams.prompt(this.#game.prompt());
  }
}
