/** Where solutions are written as they are found. Nothing there is replaced but a worse win. */
import { InputError, withContext } from "../../core/input_error.ts";
import { counted, quote, splitLines } from "../../core/text.ts";
import { lpbFileName } from "../../games/puzzle/formats/lpb.ts";
import { makeMoves, parseMoves, type SolutionLine } from "../../games/puzzle/formats/moves.ts";
import type { Pack } from "../../games/puzzle/formats/pack.ts";
import { Position } from "../../games/puzzle/rules/position.ts";
import { compareScores, type Win } from "../../games/puzzle/rules/score.ts";
import {
  MOVES_LIMIT,
  readSolutions,
  recordingBytes,
} from "../../games/puzzle/packs/solution_files.ts";
import { replay } from "../../games/puzzle/solver/solution.ts";
import { exists, isFolder, makeFolder, readText, writeAtomically } from "../../storage/files.ts";
import { extensionOf, joinPath, stemOf } from "../../storage/paths.ts";
import { printWarning } from "../output.ts";

const PLAYER = "laserTank solver";

/** Checks what is there already, so that a fault shows before any time is spent. */
export function openArchive(path: string, pack: Pack, levels: readonly number[]): Archive {
  if (path === "-") throw new InputError("--out names a file or a folder: --json prints solutions");
  const extension = isFolder(path) ? "" : extensionOf(path);
  if (extension === ".moves") return new MovesFile(path, pack, levels);
  if (extension === "" || /[\\/]$/.test(path)) return new RecordingFolder(path, pack, levels);
  throw new InputError(`Cannot write ${quote(path)}: --out is a .moves file or a folder`);
}

abstract class Archive {
  readonly #offered = new Set<number>();
  readonly #written = new Set<number>();

  constructor(protected readonly path: string, protected readonly pack: Pack) {}

  keep(level: number, win: Win): void {
    this.#offered.add(level);
    if (this.writeIfBetter(level, win)) this.#written.add(level);
  }

  summary(): string {
    const kept = this.#offered.size - this.#written.size;
    const wrote = `Wrote ${counted(this.#written.size, "solution")} to ${quote(this.path)}`;
    return kept === 0 ? `${wrote}.` : `${wrote}, and kept ${kept} there as good or better.`;
  }

  /** The best win that is there. Like writing, it reads afresh: another run may be at work. */
  abstract stored(level: number): Win | undefined;

  protected abstract writeIfBetter(level: number, win: Win): boolean;

  protected replay(level: number, keys: string): Win | undefined {
    return replay(Position.of(this.pack.level(level)), keys);
  }
}

class MovesFile extends Archive {
  constructor(path: string, pack: Pack, levels: readonly number[]) {
    super(path, pack);
    if (!exists(path)) writeAtomically(path, "");
    const chosen = new Set(levels);
    const stray = this.#parse(this.#read())
      .find(({ level, keys }) => chosen.has(level) && !this.replay(level, keys));
    if (!stray) return;
    printWarning(
      `line ${stray.line} of ${quote(path)} does not win level ${stray.level}. ` +
        "It will stay, but is the file for another pack?",
    );
  }

  override stored(level: number): Win | undefined {
    return this.#wins(this.#parse(this.#read()), level).sort(compareScores)[0];
  }

  protected override writeIfBetter(level: number, win: Win): boolean {
    const text = this.#read();
    const solutions = this.#parse(text);
    const rivals = this.#wins(solutions, level);
    if (rivals.some((rival) => compareScores(rival, win) <= 0)) return false;

    const lines = text === "" ? [] : splitLines(text);
    if (lines.at(-1) === "") lines.pop();
    const entry = makeMoves([{ level, keys: win.keys }]).trimEnd();
    if (rivals[0]) {
      const index = rivals[0].line - 1;
      lines[index] = entry + (/\s*#.*/s.exec(lines[index]!)?.[0] ?? "");
    } else {
      const later = solutions.some((solution) => solution.level > level);
      const earlier = solutions.findLast((solution) => solution.level <= level);
      lines.splice(later ? earlier?.line ?? solutions[0]!.line - 1 : lines.length, 0, entry);
    }
    const lineEnd = text.includes("\r\n") ? "\r\n" : "\n";
    writeAtomically(this.path, lines.join(lineEnd) + lineEnd);
    return true;
  }

  #wins(solutions: readonly SolutionLine[], level: number): (Win & { line: number })[] {
    return solutions.filter((solution) => solution.level === level).flatMap(({ keys, line }) => {
      const win = this.replay(level, keys);
      return win ? { ...win, line } : [];
    });
  }

  #read(): string {
    return exists(this.path) ? readText(this.path, MOVES_LIMIT) : "";
  }

  #parse(text: string): SolutionLine[] {
    return withContext(`Cannot add to ${quote(this.path)}`, () => parseMoves(text));
  }
}

class RecordingFolder extends Archive {
  constructor(path: string, pack: Pack, levels: readonly number[]) {
    super(path, pack);
    makeFolder(path);
    for (const level of levels) {
      this.stored(level);
      recordingBytes(pack, { level, keys: "" }, PLAYER); // Not every name fits a recording.
    }
  }

  protected override writeIfBetter(level: number, win: Win): boolean {
    const old = this.stored(level);
    if (old && compareScores(old, win) <= 0) return false;
    writeAtomically(this.#fileOf(level), recordingBytes(this.pack, { level, ...win }, PLAYER));
    return true;
  }

  override stored(level: number): Win | undefined {
    const file = this.#fileOf(level);
    if (!exists(file)) return undefined;
    const win = this.replay(level, readSolutions(file)[0]!.keys);
    if (win) return win;
    throw new InputError(
      `Cannot replace ${quote(file)}: it does not win level ${level}, ` +
        "so move it away or choose another folder",
    );
  }

  #fileOf(level: number): string {
    return joinPath(this.path, lpbFileName(stemOf(this.pack.title), level));
  }
}
