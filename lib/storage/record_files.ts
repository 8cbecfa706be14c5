import { InputError } from "../core/input_error.ts";
import { quote } from "../core/text.ts";
import { WriteError, writing } from "./file_errors.ts";
import { exists, isFolder, listFolder, makeFolder, readText } from "./files.ts";
import { removeFile, writeAtomically } from "./files.ts";
import { folderOf, joinPath } from "./paths.ts";
import { NewerRecordError, parseRecord, type RecordFormat } from "./record_format.ts";

const RECORD_LIMIT = { bytes: 64 * 1024 * 1024, described: "64 MB for stored data" };

/** Records as they are on the disk, a file each. A damaged or newer one is never overwritten. */
export class RecordFiles {
  readonly #folder: string;
  readonly #warn: (message: string) => void;
  /** The text last parsed or written in each format. Finding it again spares a second check. */
  readonly #soundText = new Map<string, string>();

  constructor(folder: string, warn: (message: string) => void) {
    this.#folder = folder;
    this.#warn = warn;
  }

  path<T>(format: RecordFormat<T>, key: string): string {
    return joinPath(this.#folder, `${format.name}/${fileOfKey(key)}`);
  }

  keys<T>(format: RecordFormat<T>): string[] {
    const folder = joinPath(this.#folder, format.name);
    return (isFolder(folder) ? listFolder(folder) : []).flatMap((name) => keyOfFile(name) ?? []);
  }

  /** A record's file as it stands, unchecked. */
  text<T>(format: RecordFormat<T>, key: string): string | undefined {
    const path = this.path(format, key);
    return exists(path) ? readText(path, RECORD_LIMIT) : undefined;
  }

  /** Throws an `InputError` that names the file, if its text cannot be used. */
  parse<T>(format: RecordFormat<T>, key: string, text: string): T {
    try {
      const value = parseRecord(format, text);
      this.#soundText.set(format.name, text);
      return value;
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      const cause = error instanceof NewerRecordError ? "" : "it is damaged: ";
      const path = quote(this.path(format, key));
      throw new InputError(`Cannot use ${path}, which is kept: ${cause}${error.message}`);
    }
  }

  /** No text removes it. After a failure, the older record is intact. */
  write<T>(format: RecordFormat<T>, key: string, text?: string, scratchTag?: string): void {
    const path = this.path(format, key);
    this.#protect(format, key);
    if (text === undefined) {
      return void (exists(path) && removeFile(path));
    }
    makeFolder(folderOf(path));
    writeAtomically(path, text, { scratchTag, flushesLater: true });
    this.#soundText.set(format.name, text);
  }

  /** Before a file is replaced: a damaged one is set aside, and a newer one stops the write. */
  #protect<T>(format: RecordFormat<T>, key: string): void {
    const path = this.path(format, key);
    const text = this.text(format, key);
    if (text === undefined || text === this.#soundText.get(format.name)) return;
    try {
      parseRecord(format, text);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      if (error instanceof NewerRecordError) {
        throw new WriteError(`Cannot write ${quote(path)}: ${error.message}`);
      }
      let copy = 1;
      while (exists(`${path}.damaged-${copy}`)) copy++;
      writing(path, () => Deno.renameSync(path, `${path}.damaged-${copy}`));
      this.#warn(`A damaged file is kept as ${quote(`${path}.damaged-${copy}`)}`);
    }
  }
}

/** Any text may be a key. Its file name is safe, and distinct where letter case is ignored too. */
function fileOfKey(key: string): string {
  const isWindowsDevice = /^(con|prn|aux|nul|com\d|lpt\d)$/.test(key);
  const unsafe = isWindowsDevice ? /^./ : /[^a-z0-9_-]/g;
  return `${key.replace(unsafe, (c) => `%${c.charCodeAt(0).toString(16).padStart(4, "0")}`)}.json`;
}

function keyOfFile(name: string): string | undefined {
  const key = name.slice(0, -".json".length)
    .replace(/%([0-9a-f]{4})/g, (_, code: string) => String.fromCharCode(parseInt(code, 16)));
  return fileOfKey(key) === name ? key : undefined;
}
