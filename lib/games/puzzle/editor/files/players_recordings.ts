/** The recordings beside a pack, any of which may do as a level's proof. */
import { InputError } from "../../../../core/input_error.ts";
import { fileName } from "../../../../storage/paths.ts";
import type { Recording } from "../../formats/lpb.ts";
import type { Pack } from "../../formats/pack.ts";
import { filesBeside } from "../../library/recordings.ts";
import { readRecording } from "../../packs/solution_files.ts";

export interface NamedRecording extends Recording {
  readonly file: string;
}

/** Each is played on every board that is drawn. */
const MOST_TRIED = 20;

/** Thousands may lie there, so one that is named for another level is not read. */
export function recordingsOfLevel(pack: Pack, number: number): NamedRecording[] {
  const { name } = pack.summary(number);
  return filesBeside(pack).flatMap((path) => {
    const file = fileName(path);
    const numbered = /_(\d{4,5})(_\d{1,3})?\.lpb$/i.exec(file)?.[1];
    if (/(_proof\.lpb|\.moves)$/i.test(file) || Number(numbered ?? number) !== number) return [];
    try {
      const recording = readRecording(path);
      return recording.level === number || recording.name === name ? { ...recording, file } : [];
    } catch (error) {
      if (error instanceof InputError) return []; // The list of recordings in the game names it.
      throw error;
    }
  }).slice(0, MOST_TRIED);
}
