import * as v from "valibot";
import { checked } from "../../lib/core/shape.ts";
import { Kept, type KeptFormat } from "../../lib/storage/shelf.ts";
import type { Store } from "../../lib/storage/store.ts";

/** Version 1 held one text, and version 2 holds a list. */
export const NOTES: KeptFormat<string[]> = {
  name: "test/notes",
  version: 2,
  isInProgress: (notes) => notes.length > 0,
  decode: (data, version) => checked(v.array(v.string()), version === 1 ? [data] : data),
};

export function recordText(version: number, data: unknown): string {
  return JSON.stringify({ format: NOTES.name, version, data });
}

export function newNotes(store: Store): Kept<string[]> {
  return new Kept(store, NOTES, "draft", []);
}

export function keep(kept: Kept<string[]>, ...notes: string[]): void {
  kept.value = notes;
  kept.save();
}
