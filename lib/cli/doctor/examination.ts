/** Asking the terminal what a game would, without taking over its screen. */
import type { Survey } from "../../terminal/survey.ts";
import type { Terminal } from "../../terminal/terminal.ts";
import { openTtyInline } from "../../terminal/tty.ts";

export class Examination {
  readonly terminal: Terminal;
  /** Set by Ctrl-C or a signal. No wait here is long, so it is only passed on. */
  exitCode?: number;
  readonly #survey: Survey;
  #lastRow?: number;

  /** Standard error serves too, so that a report can go to a file. */
  static open(survey: Survey): Examination | undefined {
    const stream = [Deno.stdout, Deno.stderr].find((each) => each.isTerminal());
    const isThere = stream && Deno.stdin.isTerminal() && Deno.env.get("TERM") !== "dumb";
    return isThere ? new Examination(survey, stream) : undefined;
  }

  private constructor(survey: Survey, stream: typeof Deno.stdout) {
    this.#survey = survey;
    this.terminal = openTtyInline((event) => {
      if (event.type === "stop") this.exitCode ??= event.exitCode;
      if (event.type !== "reply") return;
      survey.take(event.text);
      const row = /^\[(\d+);\d+R$/.exec(event.text.slice(1))?.[1];
      if (row) this.#lastRow = Number(row) - 1;
    }, stream);
  }

  async run(isAscii: boolean): Promise<void> {
    this.#survey.identity.ask(this.terminal, { isAscii });
    await this.#survey.examine(this.terminal);
    this.terminal.write("\r\x1b[K"); // It may have printed a query.
  }

  /** The row that the cursor is in, counted from 0, if the terminal says. */
  async cursorRow(): Promise<number | undefined> {
    this.#lastRow = undefined;
    await Promise.race([this.terminal.ask("\x1b[6n"), this.terminal.answered()]);
    return this.#lastRow;
  }
}
