/** The recordings beside a pack or in a folder of its name, any of which may do as a level's proof. */
import { InputError } from "../../../../core/input_error.ts";
import { listFolder } from "../../../../storage/files.ts";
import { folderOf, joinPath, stemOf } from "../../../../storage/paths.ts";
import type { Recording } from "../../formats/lpb.ts";
import type { Pack } from "../../formats/pack.ts";
import { isRecordingIn, readRecording } from "../../packs/solution_files.ts";

export interface NamedRecording extends Recording {
  readonly file: string;
}

/** Each is played on every board that is drawn. */
const MOST_TRIED = 20;

/** Thousands may lie there, so one that is named for another level is not read. */
export function recordingsOfLevel(pack: Pack, number: number): NamedRecording[] {
  const { name } = pack.summary(number);
  const [home, stem] = [folderOf(pack.title), stemOf(pack.title).toLowerCase()];
  const own = orNone(() => listFolder(home)).filter((each) => each.toLowerCase() === stem);
  function mayFit(file: string): boolean {
    const numbered = /_(\d{4,5})(_\d{1,3})?\.lpb$/i.exec(file)?.[1];
    return !/_proof\.lpb$/i.test(file) && Number(numbered ?? number) === number;
  }
  return [home, ...own.map((each) => joinPath(home, each))].flatMap((folder) =>
    orNone(() => listFolder(folder))
      .filter((file) => mayFit(file) && isRecordingIn(folder, file))
      .flatMap((file) => orNone(() => [{ ...readRecording(joinPath(folder, file)), file }]))
  ).filter((recording) => recording.level === number || recording.name === name).slice(
    0,
    MOST_TRIED,
  );
}

/** A damaged file is no concern of the editor's: the game's list of recordings names it. */
function orNone<T>(read: () => T[]): T[] {
  try {
    return read();
  } catch (error) {
    if (error instanceof InputError) return [];
    throw error;
  }
}
