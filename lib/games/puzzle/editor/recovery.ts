import { InputError } from "../../../core/input_error.ts";
import { counted, grouped, quote } from "../../../core/text.ts";
import type { Outcome, Reply } from "../../../shell/scene.ts";
import { Kept } from "../../../storage/shelf.ts";
import type { Store } from "../../../storage/store.ts";
import { levelOfEntry, MAX_LEVELS, type PackEntry } from "../formats/pack.ts";
import type { Level } from "../rules/level.ts";
import { levelTitle } from "../wording.ts";
import type { PackDocument } from "./document.ts";
import { DRAFT_FORMAT, type EditedLevel, type SavedRun, type UnsavedWork } from "./draft_format.ts";
import { ASK_NEXT_TIME, withLeftDraft } from "./unsaved_copy.ts";
import type { Workspace } from "./workspace.ts";

/** Keeps a draft of unsaved work, and offers the drafts that a kill or a hang-up left behind. */
export class Recovery {
  hasRestored = false;
  readonly #store: Store;
  readonly #workspace: Workspace;
  readonly #restoresUnasked: boolean;
  #draft?: Kept<UnsavedWork>;
  #isAbandoned = false;

  constructor(store: Store, workspace: Workspace, restoresUnasked: boolean) {
    this.#store = store;
    this.#workspace = workspace;
    this.#restoresUnasked = restoresUnasked;
  }

  /** Asks about the newest draft of this pack, and about the next if that is discarded. */
  offer(
    otherwise: Reply,
    drafts = Kept.stored(this.#store, DRAFT_FORMAT, this.#workspace.source.draftGroup),
  ): Outcome {
    const next = () => this.offer(otherwise, drafts);
    return withLeftDraft(drafts, (draft) => draft ? this.#ask(draft, next) : otherwise);
  }

  /** Brings the draft up to date. Once the work is saved or given up, there is none. */
  keep(): void {
    const { document, source: { draftGroup, fingerprint } } = this.#workspace;
    const isNeeded = document.isChanged && !this.#isAbandoned;
    if (!isNeeded || this.#draft?.group !== draftGroup) {
      this.#draft?.discard();
      this.#draft = undefined;
    }
    if (!isNeeded) return;
    const work = unsavedWork(document, fingerprint);
    if (this.#draft) this.#draft.value = work;
    else (this.#draft = new Kept(this.#store, DRAFT_FORMAT, draftGroup, work)).touch();
    this.#draft.save();
  }

  abandon(): Reply {
    this.#isAbandoned = true;
    return { done: true };
  }

  #ask(draft: Kept<UnsavedWork>, next: () => Outcome): Reply {
    if (this.#restoresUnasked) return this.#restore(draft);
    const discard = () => {
      draft.discard();
      return next();
    };
    const answers = [
      { name: "yes", keys: "enter", label: "restore", run: () => this.#restore(draft) },
      { name: "no", keys: "n", label: "no, discard", run: discard },
      ASK_NEXT_TIME,
    ];
    const text = `${this.#describe(draft.value)} Restore them?`;
    return { question: { title: "Unsaved work", text, answers } };
  }

  #restore(draft: Kept<UnsavedWork>): Reply {
    if (this.#fits(draft.value)) restoreInPlace(this.#workspace.document, draft.value);
    else this.#restoreAtEnd(draft.value);
    this.#draft = draft;
    this.hasRestored = true;
    return { text: ["Your work is back, and not saved yet"] };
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
        levels.length === 1 ? quote(levelTitle(levels[0]!)) : counted(levels.length, "level")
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
