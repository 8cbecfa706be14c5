/** Work on a copy belongs to no file, so it is offered where it began: in play. */
import { CANCEL } from "../../../shell/dialogs.ts";
import type { Outcome, Reply } from "../../../shell/scene.ts";
import { Kept } from "../../../storage/shelf.ts";
import type { Store } from "../../../storage/store.ts";
import { DRAFT_FORMAT, type UnsavedWork } from "./draft_format.ts";

export const COPY_DRAFTS = "copy";
export const ASK_NEXT_TIME = { ...CANCEL, label: "ask next time" };

/** `reply`, with a question added if there is such work. */
export function offerUnsavedCopy(store: Store, reply: Reply, restore: () => Outcome): Outcome {
  const question = {
    title: "Unsaved work",
    text: "The editor was closed before your changes to a copy of a level were saved.",
    answers: [{ name: "yes", keys: "enter", label: "restore them", run: restore }, ASK_NEXT_TIME],
  };
  const drafts = Kept.stored(store, DRAFT_FORMAT, COPY_DRAFTS);
  return withLeftDraft(drafts, (draft) => draft ? { ...reply, question } : reply);
}

/** Answers with the next draft that no running editor has. With no draft at all, it does not wait. */
export function withLeftDraft(
  drafts: Iterator<Kept<UnsavedWork>, undefined>,
  answer: (draft?: Kept<UnsavedWork>) => Reply,
): Reply | Promise<Reply> {
  const draft = drafts.next().value;
  if (!draft) return answer();
  return draft.isHeld().then((isHeld) => isHeld ? withLeftDraft(drafts, answer) : answer(draft));
}
