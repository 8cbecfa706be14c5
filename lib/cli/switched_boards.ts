/** Whether the player switched boards to pixels or to text, for each terminal. */
import * as v from "valibot";
import { checked } from "../core/shape.ts";
import type { RecordFormat } from "../storage/record_format.ts";
import type { Store } from "../storage/store.ts";
import { GRAPHICS_CHOICES, type GraphicsChoice } from "../terminal/graphics/capabilities.ts";
import { BOARD_FORMS, type BoardForm } from "../terminal/survey.ts";

export interface Switch {
  readonly terminal: string;
  readonly boards: BoardForm;
  /** The Graphics setting at the time. A later change of that is the newer wish. */
  readonly setting: GraphicsChoice;
}

const KEY = "switches";
const MOST_TERMINALS = 100;

export const SWITCHES_FORMAT: RecordFormat<readonly Switch[]> = {
  name: "terminals",
  version: 1,
  decode(data) {
    const each = v.object({
      terminal: v.string(),
      boards: v.picklist(BOARD_FORMS),
      setting: v.picklist(GRAPHICS_CHOICES),
    });
    return checked(v.array(each), data);
  },
};

/** The latest first. */
export function readSwitches(store: Store): readonly Switch[] {
  return store.read(SWITCHES_FORMAT, KEY) ?? [];
}

export function rememberSwitch(store: Store, latest: Switch): void {
  store.update(SWITCHES_FORMAT, KEY, (stored = []) => {
    const others = stored.filter(({ terminal }) => terminal !== latest.terminal);
    return [latest, ...others].slice(0, MOST_TERMINALS);
  });
}
