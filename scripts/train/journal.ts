/** The steps of a training run that are done, a file for each. */
import { existsSync } from "node:fs";
import { join } from "node:path";
import { deserialize, serialize } from "node:v8";
import { crc32 } from "node:zlib";
import { Random } from "../../lib/core/random.ts";
import { makeFolder, writeAtomically } from "../../lib/storage/writing.ts";

export class Journal {
  constructor(readonly folder: string, readonly seed: number) {
    makeFolder(folder);
  }

  /** A step has a generator of its own, so that it is the same whatever ran before it. */
  randomFor(step: string): Random {
    return new Random(crc32(`${this.seed} ${step}`));
  }

  once<T>(step: string, work: (random: Random) => T): T {
    const path = join(this.folder, step);
    if (existsSync(path)) return deserialize(Deno.readFileSync(path));
    const result = work(this.randomFor(step));
    writeAtomically(path, serialize(result));
    return result;
  }
}
