import * as v from "valibot";
import { checked } from "../core/shape.ts";
import { alternatives } from "../core/text.ts";
import type { RecordFormat } from "../storage/record_format.ts";
import type { Store } from "../storage/store.ts";
import { GRAPHICS_CHOICES } from "../terminal/graphics/capabilities.ts";
import { COLOR_DEPTHS } from "../terminal/style.ts";
import { LAYOUTS } from "./layouts.ts";
import type { Dialog, Reply } from "./scene.ts";

/** The settings that are one of a few words. Speeds run from slowest to fastest. */
export const CHOICES = {
  colors: ["auto", ...COLOR_DEPTHS],
  artSize: ["auto", "small", "medium", "large"],
  graphics: GRAPHICS_CHOICES,
  speed: ["slowest", "slow", "normal", "fast", "fastest", "off"],
  layout: LAYOUTS,
  sound: ["off", "on"],
} as const;
export const MAX_NAME_LENGTH = 30;

type Chosen = { readonly [Field in keyof typeof CHOICES]: typeof CHOICES[Field][number] };
export type ArtSize = Chosen["artSize"];
export type Speed = Chosen["speed"];

export interface Preferences extends Chosen {
  /** Goes on records. It may be empty. */
  readonly name: string;
}

interface SettingRow {
  /** Its name in the stored settings. */
  readonly field: string;
  readonly label: string;
  /** One line, under the list of settings. */
  readonly about: string;
}

/** A game's setting that is one of a few words. The first is its default. */
export interface ChoiceSetting<Choice extends string = string> extends SettingRow {
  readonly choices: readonly Choice[];
}

/** A game's setting that is typed, and empty until then. It takes the characters that a name does. */
export interface TextSetting extends SettingRow {
  readonly maxLength: number;
}

/** A game's setting that is the path of art for boards in pixels, or empty. It is an option too. */
export interface ArtSetting extends SettingRow {
  readonly extension: string;
  /** Of the option. */
  readonly help: string;
  /** Gives what a look then has in its `artwork`, under this field. Throws an `InputError`. */
  load(path: string): Promise<unknown>;
  /** Lets the player choose some. `done` gets its path, or an empty one, or nothing for no change. */
  chooser(place: { store: Store; path: string }, done: (path?: string) => Reply): Promise<Dialog>;
}

export type GameSetting = ChoiceSetting | TextSetting | ArtSetting;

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
  speed: "normal",
  layout: "QWERTY",
  sound: "off",
  name: "",
};
const KEY = "preferences";

/** Each value is checked as it is read, so one that is bad, or a later release's, costs no other. */
export const SETTINGS_FORMAT: RecordFormat<Record<string, unknown>> = {
  name: "settings",
  version: 1,
  decode: (data) => checked(v.record(v.string(), v.unknown()), data),
};

/** The preferences that all games share, and those that games bring, kept from one start to the next. */
export class Settings {
  readonly #store: Store;
  #values?: Record<string, unknown>;
  #current?: Preferences;

  constructor(store: Store) {
    this.#store = store;
  }

  get current(): Preferences {
    if (this.#current) return this.#current;
    const chosen = Object.entries(CHOICES).map((
      [field, choices],
    ) => [field, this.#valueOf(field, DEFAULTS[field as keyof Chosen], choices)]);
    const name = this.#valueOf("name", "").slice(0, MAX_NAME_LENGTH);
    return this.#current = { ...Object.fromEntries(chosen) as Chosen, name };
  }

  choice<Choice extends string>({ field, choices }: ChoiceSetting<Choice>): Choice {
    return this.#valueOf(field, choices[0]!, choices) as Choice;
  }

  text({ field, maxLength }: TextSetting): string {
    return this.#valueOf(field, "").slice(0, maxLength);
  }

  path({ field }: ArtSetting): string {
    return this.#valueOf(field, "");
  }

  /** For this run only, as a flag asks. */
  assume(changes: Partial<Preferences> | Record<string, string>): void {
    this.#values = { ...this.#stored(), ...changes };
    this.#current = undefined;
  }

  change(changes: Partial<Preferences> | Record<string, string>): void {
    this.assume(changes);
    this.#store.update(
      SETTINGS_FORMAT,
      KEY,
      (stored = { ...DEFAULTS }) => ({ ...stored, ...changes }),
    );
  }

  #stored(): Record<string, unknown> {
    return this.#values ??= this.#store.read(SETTINGS_FORMAT, KEY) ?? {};
  }

  #valueOf(field: string, usual: string, choices?: readonly string[]): string {
    const value = this.#stored()[field] ?? usual;
    if (typeof value === "string" && (choices?.includes(value) ?? true)) return value;
    const wanted = choices ? alternatives(choices) : "text";
    this.#store.warn(`A stored setting is left at its default: ${field} is not ${wanted}`);
    return usual;
  }
}
