import { InputError } from "../core/input_error.ts";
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

/** Each value is checked as it is read, so one that is bad, or a later release's, costs no other. */
const FORMAT: RecordFormat<Record<string, unknown>> = {
  name: "settings",
  version: 1,
  decode: (data) => asObject(data, "settings"),
};

function checked(field: string, value: unknown): string {
  if (field in CHOICES) return asChoice(value, field, CHOICES[field as keyof Chosen]);
  return asString(value, field).slice(0, field === "name" ? MAX_NAME_LENGTH : undefined);
}

/** The preferences that all games share, kept from one start to the next. */
export class Settings {
  readonly #store: Store;
  #current?: Preferences;

  constructor(store: Store) {
    this.#store = store;
  }

  get current(): Preferences {
    return this.#current ??= this.#read();
  }

  /** For this run only, as a flag asks. */
  assume(changes: Partial<Preferences>): void {
    this.#current = { ...this.current, ...changes };
  }

  change(changes: Partial<Preferences>): void {
    this.assume(changes);
    this.#store.update(FORMAT, KEY, (stored = { ...DEFAULTS }) => ({ ...stored, ...changes }));
  }

  #read(): Preferences {
    const stored = this.#store.read(FORMAT, KEY) ?? {};
    const values = Object.entries(DEFAULTS).map(([field, usual]) => {
      try {
        return [field, checked(field, stored[field] ?? usual)];
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
        this.#store.warn(`A stored setting is left at its default: ${error.message}`);
        return [field, usual];
      }
    });
    return Object.fromEntries(values);
  }
}

/** A script's keys are the same for everyone. */
export function layoutOf({ plain, settings }: { plain: boolean; settings: Settings }): KeyLayout {
  return plain ? "QWERTY" : settings.current.layout;
}
