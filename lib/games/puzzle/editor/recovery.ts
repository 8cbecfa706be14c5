import { InputError } from "../../../core/input_error.ts";
import { counted, grouped } from "../../../core/text.ts";
import { choiceDialog } from "../../../shell/dialogs.ts";
import type { Reply } from "../../../shell/scene.ts";
import { Draft } from "../../../storage/draft.ts";
import type { Store } from "../../../storage/store.ts";
import { levelOfEntry, MAX_LEVELS, type PackEntry } from "../formats/pack.ts";
import type { Level } from "../rules/level.ts";
import { levelTitle } from "../wording.ts";
import type { PackDocument } from "./document.ts";
import { DRAFT_FORMAT, type EditedLevel, type SavedRun, type UnsavedWork } from "./draft_format.ts";
import type { Workspace } from "./workspace.ts";

/** Keeps a draft of unsaved work, and offers the drafts that a kill or a hang-up left behind. */
export class Recovery {
  readonly #store: Store;
  readonly #workspace: Workspace;
  #draft?: Draft<UnsavedWork>;
  #offered?: { draft: Draft<UnsavedWork>; value: UnsavedWork };
  #stored?: { document: PackDocument; revision: number };

  constructor(store: Store, workspace: Workspace) {
    this.#store = store;
    this.#workspace = workspace;
  }

  /** Asks about the newest draft of this pack, if there is one. */
  offer(): Reply {
    this.#offered = Draft.newest(this.#store, DRAFT_FORMAT, this.#workspace.source.draftGroup);
    if (!this.#offered) return {};
    const choices = [
      { key: "enter", label: "restore", command: "restore" },
      { key: "n", label: "no, discard", command: "discard-draft" },
    ];
    const question = `${this.#describe(this.#offered.value)} Restore them?`;
    return { dialog: choiceDialog("Unsaved work", question, choices, { label: "ask next time" }) };
  }

  restore(): Reply {
    if (!this.#offered) return {};
    const { draft, value: work } = this.#offered;
    const { document } = this.#workspace;
    if (this.#fits(work)) restoreInPlace(document, work);
    else this.#restoreAtEnd(work);
    this.#draft = draft;
    this.#offered = undefined;
    return { text: ["Your work is back, and not saved yet"] };
  }

  discardOffered(): Reply {
    const discarded = this.#offered?.value;
    this.#offered?.draft.discard();
    const next = this.offer();
    // A data folder that cannot be written would offer the same draft for ever.
    return JSON.stringify(this.#offered?.value) === JSON.stringify(discarded) ? {} : next;
  }

  /** Brings the draft up to date. It does nothing if nothing has changed. */
  keep(): void {
    const { document, source } = this.#workspace;
    if (this.#stored?.document === document && this.#stored.revision === document.revision) return;
    if (!document.isChanged) return this.forget();
    this.#stored = { document, revision: document.revision };
    this.#draft ??= new Draft(this.#store, DRAFT_FORMAT, source.draftGroup);
    this.#draft.save(unsavedWork(document, source.fingerprint));
  }

  /** The work is saved, or its author has given it up. */
  forget(): void {
    const { document } = this.#workspace;
    this.#stored = { document, revision: document.revision };
    this.#draft?.discard();
    this.#draft = undefined;
  }

  /** Whether the draft's level numbers still mean the same levels. */
  #fits({ fingerprint, parts }: UnsavedWork): boolean {
    const { source, document } = this.#workspace;
    return fingerprint === source.fingerprint &&
      parts.every((part) => "level" in part || part.last <= document.saved.length);
  }

  #describe(work: UnsavedWork): string {
    const levels = editedLevels(work);
    const what = levels.length === 0
      ? "to the list of levels"
      : `to ${
        levels.length === 1 ? `"${levelTitle(levels[0]!)}"` : counted(levels.length, "level")
      }`;
    const found = `The editor was closed before your changes ${what} were saved.`;
    if (this.#fits(work)) return found;
    return `${found} The pack has changed since, so restoring adds the levels that you edited ` +
      "to its end.";
  }

  #restoreAtEnd(work: UnsavedWork): void {
    const { document, source } = this.#workspace;
    const entries = [...source.fingerprint ? document.entries : [], ...editedLevels(work)];
    if (entries.length > MAX_LEVELS) {
      throw new InputError(`Cannot restore it: a pack holds at most ${grouped(MAX_LEVELS)} levels`);
    }
    if (entries.length > 0) document.restore(entries, entries.length - 1, new Map());
  }
}

function editedLevels({ parts }: UnsavedWork): Level[] {
  return parts.flatMap((part) => "level" in part ? [part.level] : []);
}

/** With no fingerprint there is no pack to refer to, and every level is stored in full. */
function unsavedWork(document: PackDocument, fingerprint: string | undefined): UnsavedWork {
  const parts: (SavedRun | EditedLevel)[] = [];
  const { saved } = document;
  const numberOf = (entry?: PackEntry) =>
    entry && fingerprint ? document.savedNumber(entry) : undefined;
  let run: SavedRun | undefined;
  for (const entry of document.entries) {
    if (run && saved[run.last] === entry) {
      run.last++;
      continue;
    }
    const number = numberOf(entry);
    run = number === undefined ? undefined : { first: number, last: number };
    parts.push(run ?? { level: levelOfEntry(entry), from: numberOf(document.originOf(entry)) });
  }
  return { fingerprint, current: document.index + 1, parts };
}

function restoreInPlace(document: PackDocument, { parts, current }: UnsavedWork): void {
  const origins = new Map<Level, PackEntry>();
  const entries = parts.flatMap((part) => {
    if ("first" in part) return document.saved.slice(part.first - 1, part.last);
    const origin = part.from && document.saved[part.from - 1];
    if (origin) origins.set(part.level, origin);
    return [part.level];
  });
  document.restore(entries, current - 1, origins);
}
