/** Recordings coming in and going out. */
import { InputError } from "../../../core/input_error.ts";
import { counted, quote } from "../../../core/text.ts";
import type { Question, Reply } from "../../../shell/scene.ts";
import type { GameContext } from "../../../shell/definition.ts";
import { MAX_NAME_LENGTH } from "../../../shell/settings.ts";
import type { LongTask } from "../../../shell/slices.ts";
import { isForUser } from "../../../storage/file_errors.ts";
import { absolutePath, exists, isFolder } from "../../../storage/files.ts";
import { writeAtomically } from "../../../storage/writing.ts";
import { extensionOf, joinPath, pathAsTyped, stemOf } from "../../../storage/paths.ts";
import { reporting } from "../events.ts";
import { lpbFileName } from "../formats/lpb.ts";
import type { Solution } from "../formats/moves.ts";
import { signatureOf } from "../formats/signature.ts";
import { type Findings, findSolutions, recordingBytes } from "../packs/solution_files.ts";
import type { Work } from "../packs/verdict.ts";
import { pathQuestion } from "../../../shell/path_question.ts";
import {
  checkedInitials,
  checkedName,
  levelsToExport,
  needsName,
  prepareExport,
} from "../progress/export.ts";
import {
  areSigned,
  type ImportOptions,
  importSolutions,
  importSummary,
} from "../progress/import.ts";
import { recordToSend, standardName, writeRecord } from "../progress/export_record.ts";
import type { PackProgress } from "../progress/pack_progress.ts";
import { INITIALS_SETTING, playerOf } from "../settings.ts";
import { SITE } from "./newcomer.ts";

type PathPrompt = Omit<Parameters<typeof pathQuestion>[0], "accept">;

/** Each method asks for its path if it is given an empty one. */
export class Transfers {
  constructor(
    private readonly context: GameContext,
    private readonly progress: PackProgress,
    private readonly task: LongTask,
  ) {}

  import(path: string): Reply {
    const prompt = {
      title: "Import recordings",
      text: "A .lpb recording, a folder of them or a .moves file. Each that wins is kept, " +
        "unless yours is better or somebody else has signed it.",
      extensions: [".lpb", ".moves"],
    };
    return this.#withPath(
      path,
      prompt,
      "Importing",
      (found) => this.#importFrom(found),
    );
  }

  /** The player has said that these are theirs. */
  importFound(findings: Findings): Reply {
    return this.task.begin("Importing", this.#import(findings, "mine"));
  }

  export(path: string, recordsOnly = false): Reply {
    const levels = levelsToExport(this.progress, recordsOnly);
    if (levels.length === 0) throw new InputError("Cannot export: no win beats a world record");
    const what = recordsOnly ? "records" : "bests";
    const prompt = {
      title: `Export your ${what}`,
      text:
        `A .hs file and a .lpb recording of each ${
          recordsOnly ? "record" : "win"
        } go into this folder. ` +
        "Whatever is better there stays.",
      initial: absolutePath(`${stemOf(this.progress.pack.title)}-${what}`),
      extensions: [],
    };
    const go = (): Reply =>
      this.#withPath(path, prompt, "Exporting", (folder) => this.#export(folder, recordsOnly));
    return needsName(this.progress, levels) ? this.#signed(go) : go();
  }

  /** An attempt need not win. It never replaces a file. */
  exportAttempt(path: string, attempt: Solution, isHelped: boolean): Reply {
    const { pack } = this.progress;
    if (attempt.keys === "") throw new InputError("Cannot export: no key has been played yet");
    const freeName = (folder: string, copy = 1): string => {
      const name = joinPath(
        folder,
        lpbFileName(`${stemOf(pack.title)}_attempt`, attempt.level, copy),
      );
      return exists(name) ? freeName(folder, copy + 1) : name;
    };
    const write = (typed: string): Reply => {
      const file = isFolder(typed)
        ? freeName(typed)
        : extensionOf(typed) === ".lpb"
        ? typed
        : `${typed}.lpb`;
      if (exists(file)) throw new InputError(`Cannot write ${quote(file)}: it already exists`);
      const author = signatureOf(this.#player, isHelped);
      writeAtomically(file, recordingBytes(pack, { ...attempt, author }));
      return { text: [`Wrote ${counted(attempt.keys.length, "key")} to ${quote(file)}.`] };
    };
    const go = (): Reply =>
      path !== "" ? write(pathAsTyped(path)) : {
        question: pathQuestion({
          title: "Export this attempt",
          text: "Its keys so far go into this .lpb recording:",
          initial: absolutePath(freeName(".")),
          extensions: [".lpb"],
          accept: (typed) => write(checkedPath(typed)),
        }),
      };
    return isHelped ? go() : this.#signed(go);
  }

  /** The keeper of the lists wants initials, so those are asked for too. */
  sendRecord(level: number, folder: string): Reply {
    const { progress } = this;
    if (!recordToSend(progress, level)) {
      throw new InputError("No win of your own beats this level's world record");
    }
    const prompt = {
      title: "Your world record",
      text: `It is written as ${standardName(progress, level)}, the name that the keeper of the ` +
        "lists wants, in this folder:",
      initial: absolutePath(`${stemOf(progress.pack.title)}-records`),
      extensions: [],
    };
    const go = (): Reply =>
      this.#withPath(folder, prompt, "Writing", (path) => this.#writeRecord(level, path));
    return this.#signed(() => this.#initialled(go));
  }

  get #player(): string {
    return playerOf(this.context.settings);
  }

  *#writeRecord(level: number, folder: string): Work<Reply> {
    const path = yield* writeRecord(this.progress, level, folder, this.#player);
    const lines = [
      `Wrote ${quote(path)}, signed ${quote(this.#player)}.`,
      "",
      `Send that file, under that name, to the keeper of the lists of records: see ${SITE}.`,
    ];
    return { question: { title: "Ready to send", lines, unasked: () => ({ text: [lines[0]!] }) } };
  }

  *#importFrom(path: string): Work<Reply> {
    const findings = findSolutions([path], this.progress.pack);
    if (!areSigned(findings.solutions) || this.#player !== "") {
      return yield* this.#import(findings);
    }
    return this.#signed(() => this.task.begin("Importing", this.#import(findings)));
  }

  *#import({ solutions, refusals, notes }: Findings, claim?: ImportOptions["claim"]): Work<Reply> {
    const imported = yield* importSolutions(this.progress, solutions, { claim });
    const failures = imported.flatMap(({ solution, failure }) =>
      failure ? `${solution.source}: ${failure}` : []
    );
    return report("Imported", importSummary(imported), [...refusals, ...failures, ...notes]);
  }

  *#export(folder: string, recordsOnly: boolean): Work<Reply> {
    const player = this.#player;
    const { replacing, problems, write } = yield* prepareExport(this.progress, folder, {
      player,
      recordsOnly,
    });
    function* finish(): Work<Reply> {
      return report("Exported", yield* write(), problems);
    }
    if (replacing === 0) return yield* finish();
    const run = (): Reply => this.task.begin("Exporting", finish());
    const text = `${quote(folder)} has ${
      counted(replacing, "recording")
    } that yours would replace. None of them is better.`;
    return {
      question: {
        title: "Replace files?",
        text,
        answers: [{ name: "yes", keys: "y", label: "replace", run }],
        unasked: run,
      },
    };
  }

  /** If the work fails after its prompt has closed, the prompt comes back as it was typed. */
  #withPath(
    path: string,
    prompt: PathPrompt,
    doing: string,
    work: (path: string) => Work<Reply>,
  ): Reply {
    if (path !== "") return this.task.begin(doing, work(pathAsTyped(path)));
    const ask = (changes: Partial<PathPrompt>): Question =>
      pathQuestion({
        ...prompt,
        ...changes,
        accept: (typed) => this.task.begin(doing, attempt(typed)),
      });
    function* attempt(typed: string): Work<Reply> {
      try {
        return yield* work(checkedPath(typed));
      } catch (error) {
        if (!isForUser(error)) throw error;
        return { question: ask({ initial: typed, refusal: error.message }) };
      }
    }
    return { question: ask({}) };
  }

  /** Asks for the player's name first, if it is not known. */
  #signed(next: () => Reply): Reply {
    const { settings } = this.context;
    if (settings.current.name !== "") return next();
    return {
      question: {
        title: "Your name",
        text:
          "It signs your recordings, and tells them from other people's. It is kept in the settings.",
        noun: "name",
        unasked: next,
        maxLength: MAX_NAME_LENGTH,
        accept(typed) {
          if (typed.trim() === "") throw new InputError("Type a name");
          settings.change({ name: checkedName(typed.trim()) });
          return next();
        },
      },
    };
  }

  #initialled(next: () => Reply): Reply {
    const { settings } = this.context;
    if (settings.text(INITIALS_SETTING) !== "") return next();
    return {
      question: {
        title: "Your initials",
        text: "Up to four characters, for the list of records. They are kept in the settings.",
        noun: "initials",
        unasked: next,
        maxLength: INITIALS_SETTING.maxLength,
        accept(typed) {
          if (typed.trim() === "") throw new InputError("Type your initials");
          settings.change({ [INITIALS_SETTING.field]: checkedInitials(typed) });
          return next();
        },
      },
    };
  }
}

function checkedPath(typed: string): string {
  if (typed.trim() === "") throw new InputError("Type a path");
  return pathAsTyped(typed);
}

/** Problems get a page, since a notice has no room to name them. */
function report(title: string, summary: string, problems: readonly string[]): Reply {
  if (problems.length === 0) return { text: [summary] };
  const sentences = problems.map((problem) => `${problem}.`);
  return {
    ...reporting({ kind: "transferred", summary, problems: sentences }),
    question: { title, lines: [summary, "", ...sentences] },
  };
}
