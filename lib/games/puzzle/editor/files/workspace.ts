import { InputError } from "../../../../core/input_error.ts";
import { quote } from "../../../../core/text.ts";
import { absolutePath, exists, isFolder, readBytes } from "../../../../storage/files.ts";
import { fileName, folderOf } from "../../../../storage/paths.ts";
import { textProblem } from "../../formats/fields.ts";
import { LEVEL_FIELDS } from "../../formats/lvl.ts";
import { makeLtp, MAX_LTP_BYTES } from "../../formats/ltp.ts";
import { keptLevels, type Pack, type PackEntry } from "../../formats/pack.ts";
import { packFormatOf, readPack } from "../../packs/pack_files.ts";
import { savePack } from "../../packs/score_files.ts";
import type { Level } from "../../rules/level.ts";
import { PackDocument } from "../document.ts";
import { type ProofFiles, readProofs, withProofs, writeProofs } from "./proof_files.ts";
import { emptyBoard } from "../painting/transforms.ts";
import { COPY_DRAFTS } from "../saves.ts";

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
  /** The proofs beside it that are for none of its levels. */
  readonly strays?: readonly string[];
}

type Warn = (message: string) => void;

/** A document together with the file that it belongs to, if any. */
export class Workspace {
  readonly document: PackDocument;
  #source: Source;

  private constructor(source: Source, entries: readonly PackEntry[]) {
    this.#source = source;
    this.document = new PackDocument(entries);
  }

  /** A pack that does not exist yet starts with `firstLevel`. Nothing is written until a save. */
  static ofFile(path: string, firstLevel: Level, warn: Warn): Workspace {
    const problem = pathProblem(path);
    if (problem) throw new InputError(`Cannot edit ${quote(path)}: ${problem}`);
    const { source, entries } = readLevels(path, warn);
    return new Workspace(source, source.pack ? entries : [firstLevel]);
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
    const found = sourceAt(path).fingerprint;
    const isOwnFile = draftGroupOf(path) === this.#source.draftGroup;
    return found !== undefined && !(isOwnFile && found === this.#source.fingerprint);
  }

  /** Writes every level, and belongs to that file from then on. Says what became of any scores. */
  writeTo(path: string): string[] {
    const notes = savePack(path, this.document.entries, this.#source.pack);
    this.#finishWriting(path, this.#source);
    return notes;
  }

  /** Adds `ownLevels` to the end of another pack, and goes on with that pack. */
  appendTo(path: string): void {
    const { source, entries: old } = readLevels(path, () => {});
    const entries = [...old, ...this.ownLevels];
    savePack(path, entries, source.pack);
    this.document.reopen(entries);
    this.#finishWriting(path, source);
  }

  /** If the proofs cannot be written, their levels still count as unsaved, and so have a draft. */
  #finishWriting(path: string, { pack, strays = [] }: Source): void {
    const { entries } = this.document;
    let saved = entries.map((entry) => entry.proof ? { ...entry, proof: undefined } : entry);
    try {
      writeProofs(path, entries, strays);
      saved = [...entries];
    } finally {
      this.#source = { ...sourceAt(path), pack, strays };
      this.document.markSaved(saved);
    }
  }
}

/** The player's name is its author's, if either format can hold it. */
export function blankLevel(playerName: string): Level {
  const author = textProblem(LEVEL_FIELDS.author, playerName) ? "" : playerName;
  return { name: "", author, hint: "", difficulty: 0, cells: emptyBoard() };
}

/** Why no pack can be kept at `path`, where that is plain without trying. */
export function pathProblem(path: string): string | undefined {
  if (packFormatOf(path) === undefined) return "a pack's name ends in .lvl or .ltp";
  if (isFolder(path)) return "it is a folder";
  return isFolder(folderOf(path)) ? undefined : "no such folder";
}

function readLevels(path: string, warn: Warn): { source: Source; entries: PackEntry[] } {
  // The fingerprint comes first: a write in between then counts as a change, not as seen.
  const proofs = readProofs(path, warn);
  const source = sourceAt(path, proofs);
  if (source.fingerprint === undefined) return { source, entries: [] };
  const pack = readPack(path);
  pack.checkLevels();
  const { entries, strays } = withProofs(pack, proofs);
  for (const stray of strays) {
    warn(`Cannot use ${quote(stray)}: ${quote(path)} has no level for it`);
  }
  return { source: { ...source, pack, strays }, entries };
}

/** A new proof is a change to the pack, though it leaves a `.lvl` as it was. */
function sourceAt(path: string, proofs: ProofFiles = readProofs(path)): Source {
  const ofProofs = proofs.size > 0
    ? `+${textFingerprint(JSON.stringify([...proofs.values()]))}`
    : "";
  const fingerprint = fileFingerprint(path)?.concat(ofProofs);
  return { title: fileName(path), draftGroup: draftGroupOf(path), path, fingerprint };
}

function draftGroupOf(path: string): string {
  return `pack-${textFingerprint(absolutePath(path))}`;
}

const LARGEST_PACK = { bytes: MAX_LTP_BYTES, described: "64 MB for a pack" };

/** Nothing if the file is missing or empty, since then it holds nothing to lose. */
function fileFingerprint(path: string): string | undefined {
  const bytes = exists(path) ? readBytes(path, LARGEST_PACK) : undefined;
  return bytes?.length ? fingerprint(bytes) : undefined;
}

function textFingerprint(text: string): string {
  return fingerprint(new TextEncoder().encode(text));
}

/** The length and a 32-bit hash, four bytes at a time. Stored drafts hold these. */
function fingerprint(bytes: Uint8Array): string {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  let hash = 1;
  let at = 0;
  for (; at + 4 <= bytes.length; at += 4) hash = mixed(hash, view.getInt32(at, true));
  for (; at < bytes.length; at++) hash = mixed(hash, bytes[at]!);
  return `${bytes.length}-${(hash >>> 0).toString(16)}`;
}

function mixed(hash: number, word: number): number {
  const product = Math.imul(hash ^ word, 0x9e37_79b1);
  return product ^ (product >>> 15);
}
