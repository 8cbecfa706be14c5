import { InputError } from "../../../core/input_error.ts";
import { counted, grouped, quote } from "../../../core/text.ts";
import { type Choice, choiceDialog } from "../../../shell/dialogs.ts";
import type { Reply } from "../../../shell/scene.ts";
import { isForUser } from "../../../storage/file_errors.ts";
import { expandHome, extensionOf, lastPartOf } from "../../../storage/paths.ts";
import { pathDialog } from "../path_dialog.ts";
import { pathProblem, type Workspace } from "./workspace.ts";

const WHERE = "Type the name of a new pack, or of a pack to add to. " +
  "A .lvl file opens in the original game too, and a .ltp file is text. Tab completes a name.";
const SAVE_AS: Choice = { key: "f", label: "another file", command: "ask-path" };

/** The questions on the way to a saved pack. No file is replaced without a yes. */
export class Saving {
  readonly #workspace: Workspace;
  readonly #onSaved: () => void;
  #leavesAfterwards = false;
  #asNewLevel = false;

  constructor(workspace: Workspace, onSaved: () => void) {
    this.#workspace = workspace;
    this.#onSaved = onSaved;
  }

  menu(): Reply {
    const { source: { path, title, fingerprint }, document } = this.#workspace;
    if (path === undefined) return this.save("");
    this.#leavesAfterwards = this.#asNewLevel = false;
    const choices: Choice[] = [{ key: "enter", label: "save", command: "save" }];
    let question = `Save ${counted(document.count, "level")} in ${quote(title)}?`;
    // The blank level that a new pack starts with is nothing to keep.
    if (document.hasOriginal && fingerprint !== undefined) {
      choices.push({ key: "n", label: "as a new level", command: "save new-level" });
      question += `\n\nYour changes replace level ${grouped(document.index + 1)}. ` +
        "Saved as a new level, they go at the end, and the old level stays as it was.";
    }
    return { dialog: choiceDialog("Save", question, [...choices, SAVE_AS]) };
  }

  /** `manner` is empty, `new-level` or `and-leave`, and holds through any questions that follow. */
  save(manner: string): Reply {
    this.#leavesAfterwards = manner === "and-leave";
    this.#asNewLevel = manner === "new-level";
    const { path } = this.#workspace.source;
    return path === undefined ? this.askPath() : this.#saveTo(path);
  }

  askPath(problem?: string, text = ""): Reply {
    return {
      dialog: pathDialog({
        title: problem === undefined ? "Save as" : "Not saved. Save as",
        question: problem === undefined ? WHERE : `${problem}.\n\n${WHERE}`,
        command: "save-as",
        text,
      }),
    };
  }

  /** Takes a path as it was typed. */
  saveAs(typed: string): Reply {
    const name = expandHome(typed.trim());
    if (lastPartOf(name) === "") return this.askPath(undefined, name);
    return this.#saveTo(extensionOf(name) === "" ? `${name}.lvl` : name);
  }

  overwrite(path: string): Reply {
    return this.#attempt(path, () => this.#write(path));
  }

  append(path: string): Reply {
    return this.#attempt(path, () => {
      const added = counted(this.#workspace.ownLevels.length, "level");
      this.#workspace.appendTo(path);
      return this.#saved(`Added ${added} to the end of ${quote(path)}`);
    });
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
    const question = `${quote(path)} ${fact}. You can add ` +
      `${length === 1 ? "your level" : `your ${counted(length, "edited level")}`} to its end, ` +
      "save as another file, or overwrite all that it holds.";
    return {
      dialog: choiceDialog(title, question, [
        { key: "a", label: "add to it", command: `append ${path}` },
        { ...SAVE_AS, label: "save as" },
        { key: "o", label: "overwrite", command: `overwrite ${path}` },
      ]),
    };
  }

  #write(path: string): Reply {
    const { document } = this.#workspace;
    if (this.#asNewLevel) document.splitFromOriginal();
    this.#workspace.writeTo(path);
    return this.#saved(`Saved ${counted(document.count, "level")} in ${quote(path)}`);
  }

  #saved(message: string): Reply {
    this.#onSaved();
    return { text: [message], done: this.#leavesAfterwards };
  }

  #attempt(path: string, action: () => Reply): Reply {
    try {
      return action();
    } catch (error) {
      if (!isForUser(error)) throw error;
      return this.askPath(error.message, path);
    }
  }
}
