/** Work on a copy belongs to no file, so it is offered where it began: in play. */
import { CANCEL } from "../../../shell/dialogs.ts";
import type { Question } from "../../../shell/questions.ts";
import type { Outcome } from "../../../shell/scene.ts";
import { Kept } from "../../../storage/shelf.ts";
import type { Store } from "../../../storage/store.ts";
import { DRAFT_FORMAT } from "./draft_format.ts";

export const COPY_DRAFTS = "copy";
export const ASK_NEXT_TIME = { ...CANCEL, label: "ask next time" };

/** The question to ask, if there is such work. */
export function unsavedCopyOffer(store: Store, restore: () => Outcome): Question | undefined {
  return Kept.stored(store, DRAFT_FORMAT, COPY_DRAFTS).next().value && {
    title: "Unsaved work",
    text: "The editor was closed before your changes to a copy of a level were saved.",
    answers: [{ name: "yes", keys: "enter", label: "restore them", run: restore }, ASK_NEXT_TIME],
  };
}
