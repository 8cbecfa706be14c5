import { asArray, asString } from "../../lib/core/shape.ts";
import type { RecordFormat } from "../../lib/storage/record_format.ts";

/** Version 1 held one text, and version 2 holds a list. */
export const NOTES: RecordFormat<string[]> = {
  name: "test/notes",
  version: 2,
  decode: (data, version) =>
    (version === 1 ? [data] : asArray(data, "notes")).map((note) => asString(note, "a note")),
};

export function recordText(version: number, data: unknown): string {
  return JSON.stringify({ format: NOTES.name, version, data });
}
