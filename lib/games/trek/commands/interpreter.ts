/** Turns typed lines into orders, asking for whatever a line leaves out. */
import { alternatives } from "../../../core/text.ts";
import { isForUser } from "../../../storage/file_errors.ts";
import type { Mission } from "../rules/model.ts";
import {
  type Order,
  type Preview,
  type Prompt,
  type Records,
  type Report,
  saying,
  type TypedCommand,
} from "./command.ts";
import { converse, type Reading, type Remark, splitWords } from "./dialogue.ts";
import { NAV } from "./nav.ts";
import { commandsOf, findCommand, QUIT } from "./table.ts";

export const LONGEST_LINE = 200;

interface Request {
  readonly command: TypedCommand;
  readonly answers: readonly string[];
}

/** What to show beside a half-typed line. */
export interface Guidance extends Preview {
  readonly wantsCourse?: boolean;
}

export class Interpreter {
  #mission: Mission;
  readonly #records: Records;
  #pending?: Request & { readonly question: Prompt };

  constructor(mission: Mission, records: Records) {
    this.#mission = mission;
    this.#records = records;
  }

  get mission(): Mission {
    return this.#mission;
  }

  /** Whether a command is waiting for an answer. */
  get asking(): boolean {
    return this.#pending !== undefined;
  }

  get question(): Prompt | undefined {
    return this.#pending?.question;
  }

  get prompt(): string {
    return `${this.#pending?.question.prompt ?? "COMMAND"} ?`;
  }

  /** Takes any text at all. A fault in it is reported, never thrown. */
  enter(text: string): readonly Report[] {
    if (text.length > LONGEST_LINE) {
      return [saying(`Cannot read a line of more than ${LONGEST_LINE} characters.`, "warning")];
    }
    const words = splitWords(text);
    const request = this.#request(words);
    const answered = this.#pending?.answers.length ?? -1;
    const wasAsking = this.asking;
    this.#pending = undefined;
    if (words.length === 0) return wasAsking ? [saying("Cancelled.")] : [];
    if (!request) return [{ kind: "unknown", word: words[0]! }];

    const remarks: Remark[] = [];
    const outcome = this.#converse(request, remarks);
    const said = remarks.filter(({ after }) => after > answered).flatMap(({ lines }) => lines);
    const preamble: Report[] = said.length > 0 ? [{ kind: "text", lines: said }] : [];
    return [...preamble, ...this.#act(request.command, outcome)];
  }

  /** What entering `text` would lead to. It changes nothing, and tells only what the crew knows. */
  guide(text: string): Guidance | undefined {
    const guidance = this.#guide(text);
    // The compass stays while a course is being typed, and not just until its first digit.
    const lastNumber = /(?<!\S)[\d.]+$/;
    const midCourse = lastNumber.test(text) &&
      this.#guide(text.replace(lastNumber, ""))?.wantsCourse;
    return guidance && midCourse ? { ...guidance, wantsCourse: true } : guidance;
  }

  /** Whether entering `text` would leave no question open. */
  isWhole(text: string): boolean {
    const request = this.#request(splitWords(text));
    return request !== undefined && this.#converse(request).kind !== "question";
  }

  /** Whole lines that begin with `text`. */
  completions(text: string): string[] {
    const typed = text.trimStart().toUpperCase();
    return this.#candidates(typed).filter((whole) => whole.toUpperCase().startsWith(typed));
  }

  #guide(text: string): Guidance | undefined {
    const request = this.#request(splitWords(text));
    if (!request) return undefined;
    const { command } = request;
    if (command.secretive && !this.asking) return { text: `${command.summary}.` };
    const outcome = this.#converse(request);
    switch (outcome.kind) {
      case "order":
        return outcome.order.preview?.() ?? { text: `${command.summary}.` };
      case "question": {
        const { question: { hint, wantsCourse }, complaint } = outcome;
        // A word still being typed is not yet a mistake.
        const risky = complaint !== undefined && /\s$/.test(text);
        return { text: risky ? complaint : hint, risky, wantsCourse };
      }
      case "refused": {
        const meant = this.#answersBegun(command, text);
        if (meant.length > 0) return { text: `${command.summary}: ${alternatives(meant)}.` };
        return { text: outcome.reason, risky: true };
      }
      case "cancelled":
        return { text: "0 cancels the command." };
    }
  }

  /** The command's answers that the last word of `text`, still being typed, may become. */
  #answersBegun(command: TypedCommand, text: string): string[] {
    const word = /\S\s+(\S+)$/.exec(text.toUpperCase())?.[1];
    if (!word || this.#mission.ending && !command.anyTime) return [];
    return this.#answersFor(command).filter((answer) => answer !== word && answer.startsWith(word));
  }

  #candidates(typed: string): string[] {
    if (this.#pending) {
      return this.#pending.answers.length === 0 ? this.#answersFor(this.#pending.command) : [];
    }
    if (!typed.includes(" ")) return commandsOf(this.#mission).map(({ name }) => `${name} `);
    const command = findCommand(typed.split(" ")[0]!, this.#mission);
    return command ? this.#answersFor(command).map((answer) => `${command.name} ${answer}`) : [];
  }

  #answersFor(command: TypedCommand): string[] {
    try {
      return command.completions?.(this.#mission, this.#records) ?? [];
    } catch (error) {
      if (isForUser(error)) return [];
      throw error;
    }
  }

  #request(words: readonly string[]): Request | undefined {
    const command = findCommand(words[0] ?? "", this.#mission);
    if (this.#pending && command !== QUIT) {
      return { command: this.#pending.command, answers: [...this.#pending.answers, ...words] };
    }
    // In a war the commonest order is the shortest: a sector alone is a move to it.
    if (this.#mission.war && /^\d,/.test(words[0] ?? "")) {
      return { command: NAV, answers: ["AT", ...words] };
    }
    return command && { command, answers: words.slice(1) };
  }

  #converse({ command, answers }: Request, remarks?: Remark[]): Reading {
    if (this.#mission.ending && !command.anyTime) {
      return { kind: "refused", reason: "This mission is over: NEW starts another" };
    }
    return converse(() => command.start(this.#mission, this.#records), answers, remarks);
  }

  #act(command: TypedCommand, outcome: Reading): readonly Report[] {
    switch (outcome.kind) {
      case "order":
        return this.#carryOut(outcome.order);
      case "question": {
        const { question, answers, complaint } = outcome;
        this.#pending = { command, answers, question };
        if (complaint) return [saying(`${complaint}.`, "warning")];
        return question.menu ? [{ kind: "text", lines: question.menu }] : [];
      }
      case "refused":
        return [saying(`${outcome.reason}.`, "warning")];
      case "cancelled":
        return [saying("Cancelled.")];
    }
  }

  #carryOut(order: Order): readonly Report[] {
    try {
      const reports = order.run();
      for (const report of reports) if (report.kind === "switched") this.#mission = report.mission;
      return reports;
    } catch (error) {
      if (isForUser(error)) return [saying(`${error.message}.`, "warning")];
      throw error;
    }
  }
}
