/** Adding solutions to a folder of `.lpb` recordings. */
import { InputError } from "../../../../../core/input_error.ts";
import { quote } from "../../../../../core/text.ts";
import { exists } from "../../../../../storage/files.ts";
import { makeFolder, writeAtomically } from "../../../../../storage/writing.ts";
import { joinPath, stemOf } from "../../../../../storage/paths.ts";
import { lpbFileName } from "../../../formats/lpb.ts";
import type { Pack } from "../../../formats/pack.ts";
import { better } from "../../../rules/score.ts";
import { readRecording, recordingBytes } from "../../../packs/solution_files.ts";
import { placeAmong, type SignedWin } from "../../../packs/signed_win.ts";
import { judge } from "../../../packs/verdict.ts";
import type { Destination } from "./destination.ts";

export class RecordingFolder implements Destination {
  readonly lockPath: string;
  readonly found = new Map<number, SignedWin>();
  readonly #path: string;
  readonly #pack: Pack;
  /** The last that was seen in each file. A replay can take seconds. */
  readonly #known = new Map<string, SignedWin>();

  constructor(path: string, pack: Pack, levels: readonly number[]) {
    this.#path = path;
    this.#pack = pack;
    this.lockPath = joinPath(path, ".lock");
    makeFolder(path);
    for (const level of levels) {
      const wins = this.#stored(level).wins;
      if (wins.length > 0) this.found.set(level, wins.reduce((a, b) => better(a, b)!));
      recordingBytes(pack, { level, keys: "" }); // Not every name fits a recording.
    }
  }

  write(wins: ReadonlyMap<number, SignedWin>): number[] {
    const written: number[] = [];
    for (const [level, win] of wins) {
      const stored = this.#stored(level);
      const place = placeAmong(stored.wins, win);
      if (place === "nowhere") continue;
      const file = place === "beside" ? stored.freeFile : place.file;
      writeAtomically(file, recordingBytes(this.#pack, { level, ...win }));
      this.#known.set(file, win);
      written.push(level);
    }
    return written;
  }

  #stored(level: number): { wins: (SignedWin & { file: string })[]; freeFile: string } {
    const wins = [];
    for (let copy = 1;; copy++) {
      const file = joinPath(this.#path, lpbFileName(stemOf(this.#pack.title), level, copy));
      if (!exists(file)) return { wins, freeFile: file };
      const win = this.#winIn(file, level);
      if (win) wins.push({ ...win, file });
      else if (copy === 1) {
        throw new InputError(
          `Cannot replace ${quote(file)}: it does not win level ${level}, ` +
            "so move it away or choose another folder",
        );
      }
    }
  }

  #winIn(file: string, level: number): SignedWin | undefined {
    const { keys, author } = readRecording(file);
    const known = this.#known.get(file);
    const win = known && keys.startsWith(known.keys)
      ? known
      : judge(this.#pack, { level, keys }).win;
    return win && this.#known.set(file, { ...win, author }).get(file);
  }
}
