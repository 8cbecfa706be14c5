import { asChoice, asObject, asString } from "../core/shape.ts";
import type { RecordFormat } from "../storage/record_format.ts";
import type { Store } from "../storage/store.ts";
import { GRAPHICS_CHOICES } from "../terminal/graphics/capabilities.ts";
import { COLOR_DEPTHS } from "../terminal/style.ts";
import { type KeyLayout, LAYOUTS } from "./layouts.ts";

/** The settings that are one of a few words. Speeds run from slowest to fastest. */
export const CHOICES = {
  colors: ["auto", ...COLOR_DEPTHS],
  artSize: ["auto", "small", "medium", "large"],
  graphics: GRAPHICS_CHOICES,
  speed: ["slowest", "slow", "normal", "fast", "fastest", "off"],
  layout: LAYOUTS,
  sound: ["off", "on"],
  spock: ["auto", "on", "off"],
} as const;
export const MAX_NAME_LENGTH = 30;

type Chosen = { readonly [Field in keyof typeof CHOICES]: typeof CHOICES[Field][number] };
export type ArtSize = Chosen["artSize"];
export type Speed = Chosen["speed"];

export interface Preferences extends Chosen {
  /** Goes on records. It may be empty. */
  readonly name: string;
  /** The absolute path of a `.ltg` file, or empty for our own art. */
  readonly skin: string;
}

/** What the duration of every frame is multiplied by. */
export const TIME_SCALES: Record<Speed, number> = {
  slowest: 4,
  slow: 2,
  normal: 1,
  fast: 0.5,
  fastest: 0.2,
  off: 0,
};

const DEFAULTS: Preferences = {
  colors: "auto",
  artSize: "auto",
  graphics: "auto",
  skin: "",
  speed: "normal",
  layout: "QWERTY",
  sound: "off",
  spock: "auto",
  name: "",
};
const KEY = "preferences";

const FORMAT: RecordFormat<Preferences> = {
  name: "settings",
  version: 1,
  decode(data) {
    // A setting that a file is too old to have is at its default.
    const fields: Record<string, unknown> = { ...DEFAULTS, ...asObject(data, "settings") };
    const chosen = Object.entries(CHOICES)
      .map(([field, choices]) => [field, asChoice(fields[field], field, choices)]);
    return {
      ...Object.fromEntries(chosen) as Chosen,
      skin: asString(fields.skin, "skin"),
      name: asString(fields.name, "name").slice(0, MAX_NAME_LENGTH),
    };
  },
};

/** The preferences that all games share, kept from one start to the next. */
export class Settings {
  readonly #store: Store;
  #current?: Preferences;

  constructor(store: Store) {
    this.#store = store;
  }

  get current(): Preferences {
    return this.#current ??= this.#store.read(FORMAT, KEY) ?? DEFAULTS;
  }

  /** For this run only, as a flag asks. */
  assume(changes: Partial<Preferences>): void {
    this.#current = { ...this.current, ...changes };
  }

  change(changes: Partial<Preferences>): void {
    this.assume(changes);
    this.#store.update(FORMAT, KEY, (stored = DEFAULTS) => ({ ...stored, ...changes }));
  }
}

/** A script's keys are the same for everyone. */
export function layoutOf({ plain, settings }: { plain: boolean; settings: Settings }): KeyLayout {
  return plain ? "QWERTY" : settings.current.layout;
}
