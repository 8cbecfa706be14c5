/** The palette that the player has chosen, kept from one start to the next. */
import { asChoice, asObject } from "../../core/shape.ts";
import type { RecordFormat } from "../../storage/record_format.ts";
import type { Store } from "../../storage/store.ts";
import { PALETTE_NAMES, type PaletteName } from "./view/palette.ts";

const KEY = "palette";

const FORMAT: RecordFormat<{ readonly name: PaletteName }> = {
  name: "twos/preferences",
  version: 1,
  decode: (data) => ({ name: asChoice(asObject(data, "the palette").name, "name", PALETTE_NAMES) }),
};

export function readPalette(store: Store): PaletteName {
  return store.read(FORMAT, KEY)?.name ?? PALETTE_NAMES[0];
}

export function writePalette(store: Store, name: PaletteName): void {
  store.write(FORMAT, KEY, { name });
}
