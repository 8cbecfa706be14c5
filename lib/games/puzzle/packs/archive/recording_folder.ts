/** Adding solutions to a folder of `.lpb` recordings, one for each level. */
import { InputError } from "../../../../core/input_error.ts";
import { quote } from "../../../../core/text.ts";
import { exists, makeFolder, writeAtomically } from "../../../../storage/files.ts";
import { joinPath, stemOf } from "../../../../storage/paths.ts";
import { lpbFileName } from "../../formats/lpb.ts";
import type { Pack } from "../../formats/pack.ts";
import { compareScores, type Win } from "../../rules/score.ts";
import { readRecording, recordingBytes } from "../solution_files.ts";
import { judge } from "../verdict.ts";
import type { Destination } from "./destination.ts";

const PLAYER = "laserTank solver";

export class RecordingFolder implements Destination {
  readonly lockPath: string;
  readonly found = new Map<number, Win>();
  readonly #path: string;
  readonly #pack: Pack;
  /** The last that was seen of each level. A replay can take seconds. */
  readonly #known = new Map<number, Win>();

  constructor(path: string, pack: Pack, levels: readonly number[]) {
    this.#path = path;
    this.#pack = pack;
    this.lockPath = joinPath(path, ".lock");
    makeFolder(path);
    for (const level of levels) {
      const win = this.#stored(level);
      if (win) this.found.set(level, win);
      recordingBytes(pack, { level, keys: "" }, PLAYER); // Not every name fits a recording.
    }
  }

  write(wins: ReadonlyMap<number, Win>): number[] {
    const written: number[] = [];
    for (const [level, win] of wins) {
      const old = this.#stored(level);
      if (old && compareScores(old, win) <= 0) continue;
      writeAtomically(this.#fileOf(level), recordingBytes(this.#pack, { level, ...win }, PLAYER));
      this.#known.set(level, win);
      written.push(level);
    }
    return written;
  }

  #stored(level: number): Win | undefined {
    const file = this.#fileOf(level);
    if (!exists(file)) return undefined;
    const { keys } = readRecording(file);
    const known = this.#known.get(level);
    const win = known && keys.startsWith(known.keys)
      ? known
      : judge(this.#pack, { level, keys }).win;
    if (win) return this.#known.set(level, win).get(level);
    throw new InputError(
      `Cannot replace ${quote(file)}: it does not win level ${level}, ` +
        "so move it away or choose another folder",
    );
  }

  #fileOf(level: number): string {
    return joinPath(this.#path, lpbFileName(stemOf(this.#pack.title), level));
  }
}
