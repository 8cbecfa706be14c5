import { counted, quote } from "../../../../core/text.ts";
import { CANCEL } from "../../../../shell/dialogs.ts";
import type { Outcome, Reply } from "../../../../shell/scene.ts";
import { Kept } from "../../../../storage/shelf.ts";
import type { Store } from "../../../../storage/store.ts";
import { levelTitle } from "../../wording.ts";
import { COPY_DRAFTS, DRAFT_FORMAT, type UnsavedWork } from "../saves.ts";
import { editedLevels, restore, stillFits, unsavedWork } from "./drafts.ts";
import type { Workspace } from "./workspace.ts";

const ASK_NEXT_TIME = { ...CANCEL, label: "ask next time" };

/**
 * Keeps a draft of unsaved work, and offers the drafts that a kill or a hang-up left behind. Unlike
 * a game in hand, a draft is resumed only on a yes, and follows its pack to another file.
 */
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
    const { document, source: { draftGroup } } = this.#workspace;
    const isNeeded = document.isChanged && !this.#isAbandoned;
    if (!isNeeded || this.#draft?.group !== draftGroup) {
      this.#draft?.discard();
      this.#draft = undefined;
    }
    if (!isNeeded) return;
    const work = unsavedWork(this.#workspace);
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
    const text = `${describe(this.#workspace, draft.value)} Restore them?`;
    return { question: { title: "Unsaved work", text, answers } };
  }

  #restore(draft: Kept<UnsavedWork>): Reply {
    restore(this.#workspace, draft.value);
    this.#draft = draft;
    this.hasRestored = true;
    return { text: ["Your work is back, and not saved yet"] };
  }
}

/** Work on a copy belongs to no file, so play offers it, as a question added to `reply`. */
export function offerUnsavedCopy(store: Store, reply: Reply, reopen: () => Outcome): Outcome {
  const question = {
    title: "Unsaved work",
    text: "The editor was closed before your changes to a copy of a level were saved.",
    answers: [{ name: "yes", keys: "enter", label: "restore them", run: reopen }, ASK_NEXT_TIME],
  };
  const drafts = Kept.stored(store, DRAFT_FORMAT, COPY_DRAFTS);
  return withLeftDraft(drafts, (draft) => draft ? { ...reply, question } : reply);
}

/** Answers with the next draft that no running editor has. With no draft at all, it does not wait. */
function withLeftDraft(
  drafts: Iterator<Kept<UnsavedWork>, undefined>,
  answer: (draft?: Kept<UnsavedWork>) => Reply,
): Reply | Promise<Reply> {
  const draft = drafts.next().value;
  if (!draft) return answer();
  return draft.isHeld().then((isHeld) => isHeld ? withLeftDraft(drafts, answer) : answer(draft));
}

function describe(workspace: Workspace, work: UnsavedWork): string {
  const found = `The editor was closed before your changes to ${whatChanged(work)} were saved.`;
  if (stillFits(workspace, work)) return found;
  return `${found} The pack has changed since, so restoring adds the levels that you edited ` +
    "to its end.";
}

function whatChanged(work: UnsavedWork): string {
  const levels = editedLevels(work);
  if (levels.length === 0) return "the list of levels";
  return levels.length === 1 ? quote(levelTitle(levels[0]!)) : counted(levels.length, "level");
}
