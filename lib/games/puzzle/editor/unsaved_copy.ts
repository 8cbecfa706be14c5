/** Work on a copy belongs to no file, so it is offered where it began: in play. */
import { choiceDialog } from "../../../shell/dialogs.ts";
import type { Dialog } from "../../../shell/scene.ts";
import { Draft } from "../../../storage/draft.ts";
import type { Store } from "../../../storage/store.ts";
import { DRAFT_FORMAT } from "./draft_format.ts";

export const COPY_DRAFTS = "copy";

/** A question that may end in `command`, if there is such work. */
export function unsavedCopyOffer(store: Store, command: string): Dialog | undefined {
  if (!Draft.newest(store, DRAFT_FORMAT, COPY_DRAFTS)) return undefined;
  return choiceDialog(
    "Unsaved work",
    "The editor was closed before your changes to a copy of a level were saved.",
    [{ key: "enter", label: "restore them", command }],
    { label: "ask next time" },
  );
}
