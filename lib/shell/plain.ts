/** A session as lines of text: for pipes, scripts and screen readers. */
import { InputError } from "../core/input_error.ts";
import { quote } from "../core/text.ts";
import { Autosave } from "./autosave.ts";
import { HELP, QUIT } from "./commands.ts";
import type { ShellContext } from "./context.ts";
import { dialogOf } from "./dialogs.ts";
import { questionText } from "./questions.ts";
import type { Command, CommandTable, Reply, Scene, Transcript, Viewport } from "./scene.ts";
import { Session } from "./session.ts";
import { Slice } from "./slices.ts";

export interface PlainStreams {
  readonly lines: AsyncIterable<string> | Iterable<string>;
  print(lines: readonly string[]): void;
  prompt(text: string): void;
  printError(message: string): void;
  /** Resolves once the reader has taken what was printed. */
  drain?(): Promise<void>;
}

const ANY_SIZE: Viewport = { width: 1000, height: 1000, look: { depth: "none", ascii: true } };

export class PlainMode {
  readonly #transcript: Transcript;
  readonly #streams: PlainStreams;
  readonly #session: Session;
  readonly #autosave: Autosave;
  readonly #slice = new Slice();
  #command?: Command;
  #wasRefused = false;
  #isHalted = false;
  /** A word of this line was refused, so what follows may not meet what it was meant for. */
  #hasLineSlipped = false;
  #hasEnded = false;

  constructor(context: ShellContext, scene: Scene, transcript: Transcript, streams: PlainStreams) {
    this.#transcript = transcript;
    this.#streams = streams;
    this.#session = new Session(context, scene, {
      transcript,
      viewport: () => ANY_SIZE,
      dialogOf,
      show: (reply) => this.#show(reply),
      showRefusal: (message) => {
        this.#wasRefused = this.#hasLineSlipped = true;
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
        this.#isHalted = this.#hasLineSlipped = false;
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
    const transcript = this.#transcript;
    const taker = this.#tables()[0]!.named("accept");
    if (this.#session.dialog && taker) return yield [taker, line.trim()];
    if (transcript.enter) return yield [{ name: "enter", run: () => transcript.enter!(line) }, ""];
    const words = line.matchAll(/\S+/g);
    for (const { 0: word, index } of words) {
      // Of a run of keys, only the first can have been meant for a question.
      const asked = this.#session.dialog;
      for (const name of this.#namesIn(word)) {
        if (this.#session.dialog !== asked) this.#session.dialog = undefined;
        const command = this.#find((table) => table.named(name)) ?? this.#unknown(name);
        if (!command.takes) yield [command, ""];
        else if (command.takes === "word") yield [command, words.next().value?.[0] ?? ""];
        else return yield [command, line.slice(index! + word.length).trim()];
      }
    }
  }

  /** The commands that a word stands for. What is none comes back as it is, to be refused. */
  #namesIn(word: string): Iterable<string> {
    const tables = this.#tables();
    const nameOf = (key: string) => tables.map((table) => table.forKey(key)).find(Boolean)?.name;
    if (this.#transcript.readsOnlyKeys) return Array.from(word, (key) => nameOf(key) ?? key);
    const name = word.toLowerCase();
    if (tables.some((table) => table.named(name))) return [name];
    const lettered = tables.at(-1)!.commands.filter(({ letter }) => letter);
    if (lettered.length > 0) return word === HELP.keys ? [HELP.name] : inNotation(word, lettered);
    // A word can have a million keys, and no signal is heard until all are looked up.
    const names = new Map([...new Set(word)].map((key) => [key, nameOf(key)]));
    // A key that takes an argument must stand alone, or it would swallow the word after a slip.
    const fits = (name?: string) =>
      name && (word.length === 1 || !this.#find((table) => table.named(name))!.takes);
    return [...names.values()].every(fits) ? Array.from(word, (key) => names.get(key)!) : [word];
  }

  /** The answers to a question come first. Any other command lets the question drop. */
  #tables(): CommandTable[] {
    const { dialog } = this.#session;
    return [...dialog ? [dialog] : [], this.#session.scene].map((view) =>
      this.#session.tableOf(view)
    );
  }

  #find(look: (table: CommandTable) => Command | undefined): Command | undefined {
    return this.#tables().map(look).find((command) => command);
  }

  #unknown(name: string): Command {
    return {
      name,
      run: () => {
        const usual = `Unknown command ${quote(name)}: help lists them`;
        throw new InputError(this.#transcript.unknown?.(name) ?? usual);
      },
    };
  }

  #show({ events, text, question, halts }: Reply): void {
    this.#isHalted ||= halts || this.#hasLineSlipped && !!question && "answers" in question;
    if (question && "accept" in question && this.#command?.takes) {
      throw new InputError(`Missing ${question.noun}: type it after ${this.#command.name}`);
    }
    const told = events?.flatMap((event) => this.#transcript.tell!(event));
    this.#streams.print(told ?? text ?? (question ? questionText(question) : []));
  }

  async #finishTurn(): Promise<void> {
    const session = this.#session;
    const transcript = this.#transcript;
    await session.settled();
    if (this.#command && !this.#wasRefused && !session.isClosing && !session.dialog) {
      if (transcript.proceed) session.tick(() => transcript.proceed!());
      else if (session.tickMs !== undefined) session.tick();
    }
    do {
      if (this.#slice.isOver) {
        await this.#streams.drain?.();
        await this.#slice.rest();
      }
      if (session.job) await session.step();
    } while (session.job);
    const isLeaving = this.#command?.name === QUIT.name;
    if (!this.#wasRefused && !isLeaving) this.#streams.print(transcript.describe());
    this.#wasRefused = false;
    this.#autosave.saveSoon();
  }

  #prompt(): void {
    if (this.#transcript.prompt) this.#streams.prompt(this.#transcript.prompt());
  }
}

/** Reads `U3F` as up, up, up, fire. Lazily, since one word can stand for hundreds of millions. */
function* inNotation(word: string, commands: readonly Command[]): Generator<string> {
  const names = new Map(commands.map(({ letter, name }) => [letter, name]));
  const text = word.toUpperCase();
  const isRun = !/^\d|\D0|\d{4}/.test(text) &&
    [...new Set(text)].every((letter) => names.has(letter) || /\d/.test(letter));
  if (!isRun) return yield word;
  for (const [, letter, count] of text.matchAll(/(\D)(\d*)/g)) {
    for (let left = Number(count || 1); left > 0; left--) yield names.get(letter)!;
  }
}
