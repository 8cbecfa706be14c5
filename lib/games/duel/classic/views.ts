/** How the window is shared between the brief's screen and the large field. It needs none of the art. */
import type { Rect, Size } from "../../../core/grid.ts";
import type { Viewport } from "../../../shell/scene.ts";
import type { ChoiceSetting } from "../../../shell/settings.ts";

export type DuelView = "both" | "field" | "letters";

export const VIEW_SETTING: ChoiceSetting<DuelView> = {
  field: "duelView",
  label: "Duel view",
  about: "The classic duel's large field, its letters, or both.",
  choices: ["both", "field", "letters"],
};

const GAP = 2;
/** Under a field that has the window to itself: a notice and the hints. */
const ROWS_UNDER_FIELD = 2;

/** Where the large field goes, if the view has one and its smallest art fits. */
export function fieldArea(
  view: DuelView,
  window: Viewport,
  map: Size,
  lettersWidth: number,
): Rect | undefined {
  if (view === "letters" || window.look.ascii) return undefined;
  const x = view === "both" ? lettersWidth + GAP : 0;
  const height = window.height - (view === "both" ? 1 : ROWS_UNDER_FIELD);
  const area = { x, y: 0, width: window.width - x, height };
  return area.width >= 2 * map.width && area.height >= map.height ? area : undefined;
}
