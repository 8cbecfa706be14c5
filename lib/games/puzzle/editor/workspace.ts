import { InputError } from "../../../core/input_error.ts";
import { quote } from "../../../core/text.ts";
import { absolutePath, isFolder } from "../../../storage/files.ts";
import { fileName, folderOf } from "../../../storage/paths.ts";
import { makeLtp } from "../formats/ltp.ts";
import { keptLevels, type Pack, type PackEntry } from "../formats/pack.ts";
import { packFormatOf, readPack, writePack } from "../packs/pack_files.ts";
import type { Level } from "../rules/level.ts";
import { PackDocument } from "./document.ts";
import { fileFingerprint, textFingerprint } from "./fingerprint.ts";
import { COPY_DRAFTS } from "./unsaved_copy.ts";

/** Where the saved levels are. */
interface Source {
  readonly title: string;
  /** Drafts are offered again to an editor that opens the same group. */
  readonly draftGroup: string;
  /** None for a copy that belongs to no file yet. */
  readonly path?: string;
  /** Of the saved levels. None if they cannot be read again. */
  readonly fingerprint?: string;
  /** A text pack lends its opening comments and its line ends to what is written. */
  readonly pack?: Pack;
}

/** A document together with the file that it belongs to, if any. */
export class Workspace {
  readonly document: PackDocument;
  #source: Source;

  private constructor(source: Source, entries: readonly PackEntry[]) {
    this.#source = source;
    this.document = new PackDocument(entries);
  }

  /** A pack that does not exist yet starts with `firstLevel`. Nothing is written until a save. */
  static ofFile(path: string, firstLevel: Level): Workspace {
    const problem = pathProblem(path);
    if (problem) throw new InputError(`Cannot edit ${quote(path)}: ${problem}`);
    const source = readSource(path);
    return new Workspace(source, source.pack ? keptLevels(source.pack) : [firstLevel]);
  }

  static ofBuiltin(pack: Pack): Workspace {
    const entries = keptLevels(pack);
    const fingerprint = textFingerprint(makeLtp(entries, pack));
    return new Workspace({ title: "Built-in levels", draftGroup: "builtin", fingerprint }, entries);
  }

  static ofCopy(level: Level): Workspace {
    return new Workspace({ title: "Copy of a level", draftGroup: COPY_DRAFTS }, [level]);
  }

  get source(): Source {
    return this.#source;
  }

  /** Whether a file holds just what the editor does. */
  get isOnDisk(): boolean {
    const { path, fingerprint } = this.#source;
    return path !== undefined && fingerprint !== undefined && !this.document.isChanged;
  }

  /** The levels that were edited or added since the last save; if none was, the one in hand. */
  get ownLevels(): PackEntry[] {
    const { entries, index } = this.document;
    const own = entries.filter((entry) => this.document.savedNumber(entry) === undefined);
    return own.length > 0 ? own : [entries[index]!];
  }

  /** Whether writing to `path` would destroy something that the editor has not seen. */
  wouldOverwrite(path: string): boolean {
    const found = fileFingerprint(path);
    const isOwnFile = draftGroupOf(path) === this.#source.draftGroup;
    return found !== undefined && !(isOwnFile && found === this.#source.fingerprint);
  }

  /** Writes every level, and belongs to that file from then on. */
  writeTo(path: string): void {
    const { pack } = this.#source;
    writePack(path, this.document.entries, pack);
    this.#source = sourceAt(path, pack);
    this.document.markSaved();
  }

  /** Adds `ownLevels` to the end of another pack, and goes on with that pack. */
  appendTo(path: string): void {
    const { pack } = readSource(path);
    const entries = [...pack ? keptLevels(pack) : [], ...this.ownLevels];
    writePack(path, entries, pack);
    this.#source = sourceAt(path, pack);
    this.document.reopen(entries);
  }
}

/** Why no pack can be kept at `path`, where that is plain without trying. */
export function pathProblem(path: string): string | undefined {
  if (packFormatOf(path) === undefined) return "a pack's name ends in .lvl or .ltp";
  if (isFolder(path)) return "it is a folder";
  return isFolder(folderOf(path)) ? undefined : "no such folder";
}

function readSource(path: string): Source {
  // The fingerprint comes first: a write in between then counts as a change, not as seen.
  const source = sourceAt(path);
  if (source.fingerprint === undefined) return source;
  const pack = readPack(path);
  pack.checkLevels();
  return { ...source, pack };
}

function sourceAt(path: string, pack?: Pack): Source {
  const fingerprint = fileFingerprint(path);
  return { title: fileName(path), draftGroup: draftGroupOf(path), path, fingerprint, pack };
}

function draftGroupOf(path: string): string {
  return `pack-${textFingerprint(absolutePath(path))}`;
}
