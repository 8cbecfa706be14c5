/** Turning a workspace's unsaved work into a draft, and back. */
import { InputError } from "../../../../core/input_error.ts";
import { grouped } from "../../../../core/text.ts";
import { levelOfEntry, MAX_LEVELS, type PackEntry } from "../../formats/pack.ts";
import type { Level } from "../../rules/level.ts";
import type { PackDocument } from "../document.ts";
import type { EditedLevel, SavedRun, UnsavedWork } from "../saves.ts";
import type { Workspace } from "./workspace.ts";

/** With no fingerprint there is no pack to refer to, and every level is stored in full. */
export function unsavedWork({ document, source: { fingerprint } }: Workspace): UnsavedWork {
  const parts: (SavedRun | EditedLevel)[] = [];
  const { saved } = document;
  const numberOf = (entry?: PackEntry) =>
    entry && fingerprint ? document.savedNumber(entry) : undefined;
  let run: SavedRun | undefined;
  for (const entry of document.entries) {
    if (run && saved[run.last] === entry) {
      run.last++;
      continue;
    }
    const number = numberOf(entry);
    run = number === undefined ? undefined : { first: number, last: number };
    parts.push(run ?? { level: levelOfEntry(entry), from: numberOf(document.originOf(entry)) });
  }
  return { fingerprint, current: document.index + 1, parts };
}

export function editedLevels({ parts }: UnsavedWork): Level[] {
  return parts.flatMap((part) => "level" in part ? [part.level] : []);
}

/** Whether the draft's level numbers still mean the same levels. */
export function stillFits({ source, document }: Workspace, work: UnsavedWork): boolean {
  return work.fingerprint === source.fingerprint &&
    work.parts.every((part) => "level" in part || part.last <= document.saved.length);
}

/** Work that no longer fits its pack goes at the end. */
export function restore(workspace: Workspace, work: UnsavedWork): void {
  const { document, source } = workspace;
  if (stillFits(workspace, work)) return restoreInPlace(document, work);
  const entries = [...source.fingerprint ? document.entries : [], ...editedLevels(work)];
  if (entries.length > MAX_LEVELS) {
    throw new InputError(`Cannot restore it: a pack holds at most ${grouped(MAX_LEVELS)} levels`);
  }
  if (entries.length > 0) document.restore(entries, entries.length - 1, new Map());
}

function restoreInPlace(document: PackDocument, { parts, current }: UnsavedWork): void {
  const origins = new Map<Level, PackEntry>();
  const entries = parts.flatMap((part) => {
    if ("first" in part) return document.saved.slice(part.first - 1, part.last);
    const origin = part.from && document.saved[part.from - 1];
    if (origin) origins.set(part.level, origin);
    return [part.level];
  });
  document.restore(entries, current - 1, origins);
}
