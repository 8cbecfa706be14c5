/** Plays a game as lines of text: for pipes, scripts and screen readers. */
import { isForUser } from "../storage/file_errors.ts";
import { Autosave } from "./autosave.ts";
import type { Play, Reply } from "./game.ts";

export interface PlainStreams {
  readonly lines: AsyncIterable<string> | Iterable<string>;
  print(lines: readonly string[]): void;
  prompt(text: string): void;
  printError(message: string): void;
}

/** Runs until the game is done or the input ends. It never sleeps. */
export async function runPlain(play: Play, streams: PlainStreams): Promise<void> {
  const autosave = new Autosave(() => play.save?.());

  /** Prints the outcome of one command, and says whether the game is done. */
  async function follow(ask: () => Reply | undefined, isLeaving = false): Promise<boolean> {
    try {
      const reply = ask() ?? {};
      let done = reply.done ?? false;
      streams.print(reply.text ?? []);
      for await (const step of reply.task?.(new AbortController().signal) ?? []) {
        streams.print(step.text ?? []);
        done ||= step.done ?? false;
      }
      if (!isLeaving) streams.print(play.describe());
      autosave.markChanged();
      autosave.saveSoon();
      return done;
    } catch (error) {
      if (!isForUser(error)) throw error;
      streams.printError(error.message);
      return false;
    }
  }

  function prompt(): void {
    if (play.prompt) streams.prompt(play.prompt());
  }

  try {
    if (await follow(() => play.start?.())) return;
    prompt();
    for await (const line of streams.lines) {
      for (const command of play.commandsIn(line)) {
        if (await follow(() => play.run(command), command === "quit")) return;
      }
      prompt();
    }
  } finally {
    autosave.saveNow();
  }
}
