/** The questions on the way to a saved pack. No file is replaced without a yes. */
import { InputError } from "../../../../core/input_error.ts";
import { counted, grouped, quote } from "../../../../core/text.ts";
import type { Reply } from "../../../../shell/scene.ts";
import { isForUser } from "../../../../storage/file_errors.ts";
import { extensionOf, lastPartOf, pathAsTyped } from "../../../../storage/paths.ts";
import { pathQuestion } from "../../../../shell/path_question.ts";
import { pathProblem, type Workspace } from "./workspace.ts";
import { PACK_EXTENSIONS } from "../../file_kinds.ts";

const WHERE = "Type the name of a new pack, or of a pack to add to. " +
  "A .lvl file opens in the original game too, and a .ltp file is text. Tab completes a name.";

export function saveMenu(workspace: Workspace): Reply {
  const { source: { path, title, fingerprint }, document } = workspace;
  const save = new Save(workspace);
  if (path === undefined) return save.start();
  const answers = [{ name: "save", keys: "enter", label: "save", run: () => save.start() }];
  let text = `Save ${counted(document.count, "level")} in ${quote(title)}?`;
  // The blank level that a new pack starts with is nothing to keep.
  if (document.hasOriginal && fingerprint !== undefined) {
    const label = "as a new level";
    answers.push({ name: "new", keys: "n", label, run: () => new Save(workspace, label).start() });
    text += `\n\nYour changes replace level ${grouped(document.index + 1)}. ` +
      "Saved as a new level, they go at the end, and the old level stays as it was.";
  }
  answers.push({ name: "file", keys: "f", label: "another file", run: () => save.askPath() });
  return { question: { title: "Save", text, answers } };
}

type Manner = "as a new level" | "and leave";

/** One wish to save, whose manner holds through any questions that follow. */
export class Save {
  readonly #workspace: Workspace;
  readonly #manner?: Manner;

  constructor(workspace: Workspace, manner?: Manner) {
    this.#workspace = workspace;
    this.#manner = manner;
  }

  start(): Reply {
    const { path } = this.#workspace.source;
    return path === undefined ? this.askPath() : this.#saveTo(path);
  }

  askPath(problem?: string, initial = ""): Reply {
    const [title, text] = problem === undefined
      ? ["Save as", WHERE]
      : ["Not saved. Save as", `${problem}.\n\n${WHERE}`];
    const accept = (typed: string): Reply => {
      const name = pathAsTyped(typed);
      if (lastPartOf(name) === "") return this.askPath(undefined, name);
      return this.#saveTo(extensionOf(name) === "" ? `${name}.lvl` : name);
    };
    return {
      question: pathQuestion({ extensions: PACK_EXTENSIONS, title, text, initial, accept }),
    };
  }

  #saveTo(path: string): Reply {
    return this.#attempt(path, () => {
      const problem = pathProblem(path);
      if (problem) throw new InputError(`Cannot write ${quote(path)}: ${problem}`);
      return this.#workspace.wouldOverwrite(path) ? this.#confirm(path) : this.#write(path);
    });
  }

  #confirm(path: string): Reply {
    const { source, ownLevels: { length } } = this.#workspace;
    const [title, fact] = path === source.path
      ? ["Not saved", "has changed on disk since you opened it"]
      : ["That pack exists", "exists already"];
    const text = `${quote(path)} ${fact}. You can add ` +
      `${length === 1 ? "your level" : `your ${counted(length, "edited level")}`} to its end, ` +
      "save as another file, or overwrite all that it holds.";
    const attempt = (action: () => Reply) => () => this.#attempt(path, action);
    const answers = [
      { name: "add", keys: "a", label: "add to it", run: attempt(() => this.#append(path)) },
      { name: "file", keys: "f", label: "save as", run: () => this.askPath() },
      { name: "overwrite", keys: "o", label: "overwrite", run: attempt(() => this.#write(path)) },
    ];
    return { question: { title, text, answers } };
  }

  #write(path: string): Reply {
    const { document } = this.#workspace;
    if (this.#manner === "as a new level") document.splitFromOriginal();
    const notes = this.#workspace.writeTo(path);
    const saved = `Saved ${counted(document.count, "level")} in ${quote(path)}`;
    return { text: notes.length === 0 ? [saved] : [`${saved}.`, ...notes] };
  }

  #append(path: string): Reply {
    const added = counted(this.#workspace.ownLevels.length, "level");
    this.#workspace.appendTo(path);
    return { text: [`Added ${added} to the end of ${quote(path)}`] };
  }

  #attempt(path: string, action: () => Reply): Reply {
    try {
      const reply = action();
      return { ...reply, done: !reply.question && this.#manner === "and leave" };
    } catch (error) {
      if (!isForUser(error)) throw error;
      return this.askPath(error.message, path);
    }
  }
}
