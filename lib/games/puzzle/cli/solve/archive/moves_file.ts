/** Adding solutions to a `.moves` file, whose comments and other lines stay as they are. */
import { withContext } from "../../../../../core/input_error.ts";
import { quote, splitLines } from "../../../../../core/text.ts";
import { absolutePath, exists, readText } from "../../../../../storage/files.ts";
import { appendText, writeAtomically } from "../../../../../storage/writing.ts";
import { fileName, folderOf, joinPath } from "../../../../../storage/paths.ts";
import { makeMovesLine, parseMoves } from "../../../formats/moves.ts";
import type { Pack } from "../../../formats/pack.ts";
import { better, type Win } from "../../../rules/score.ts";
import { placeAmong, type SignedWin } from "../../../packs/signed_win.ts";
import { levelOfLine, MOVES_LIMIT } from "../../../packs/solution_files.ts";
import { judge } from "../../../packs/verdict.ts";
import type { Destination } from "./destination.ts";

/** A line of the file. Comments, blank lines and those of another pack have no level. */
interface Line {
  text: string;
  level?: number;
  keys?: string;
  author?: string;
}

export class MovesFile implements Destination {
  readonly lockPath: string;
  readonly found = new Map<number, SignedWin>();
  readonly #path: string;
  readonly #pack: Pack;
  /** What was last read or written. It is parsed again only if somebody else has changed it. */
  #text = "";
  #lines: Line[] = [];
  /** By level and keys. A replay can take seconds. */
  readonly #verdicts = new Map<string, Win | undefined>();

  constructor(path: string, pack: Pack, levels: readonly number[], warn: (text: string) => void) {
    this.#path = path;
    this.#pack = pack;
    if (!exists(path)) appendText(path, "");
    const real = absolutePath(path);
    this.lockPath = joinPath(folderOf(real), `.${fileName(real)}.lock`);
    this.#read();
    const chosen = new Set(levels);
    const ours = this.#lines.filter(({ level }) => chosen.has(level!));
    for (const line of ours) {
      const best = better(this.found.get(line.level!), this.#winOf(line));
      if (best) this.found.set(line.level!, best);
    }
    const stray = ours.find((line) => !this.#winOf(line));
    if (!stray) return;
    warn(
      `line ${this.#lines.indexOf(stray) + 1} of ${quote(path)} does not win level ` +
        `${stray.level}. It will stay, but is the file for another pack?`,
    );
  }

  write(wins: ReadonlyMap<number, SignedWin>): number[] {
    this.#read();
    const lines = [...this.#lines];
    const written = [...wins].filter(([level, win]) => this.#place(lines, level, win));
    if (written.length === 0) return [];
    const lineEnd = this.#text.includes("\r\n") ? "\r\n" : "\n";
    const text = lines.map((line) => line.text + lineEnd).join("");
    writeAtomically(this.#path, text);
    this.#text = text;
    this.#lines = lines;
    return written.map(([level]) => level);
  }

  /** Puts a win in the place of a worse one, or else in order. False if it would add nothing. */
  #place(lines: Line[], level: number, win: SignedWin): boolean {
    const rivals = lines.filter((line) => line.level === level && this.#winOf(line))
      .map((line) => ({ ...this.#winOf(line)!, line }));
    const place = placeAmong(rivals, win);
    if (place === "nowhere") return false;
    const old = place === "beside" ? undefined : place.line;
    const solution = { level, keys: win.keys, author: win.author };
    const { name } = this.#pack.summary(level);
    const line = { ...solution, text: makeMovesLine({ ...solution, name }, old?.text) };
    if (old) this.#verdicts.delete(`${level} ${old.keys}`);
    this.#verdicts.set(`${level} ${win.keys}`, win);
    if (old) lines[lines.indexOf(old)] = line;
    else {
      const firstLater = lines.findIndex((other) => other.level! > level);
      const afterEarlier = lines.findLastIndex((other) => other.level! <= level) + 1;
      lines.splice(firstLater < 0 ? lines.length : afterEarlier || firstLater, 0, line);
    }
    return true;
  }

  #winOf({ level, keys, author = "" }: Line): SignedWin | undefined {
    const name = `${level} ${keys}`;
    if (!this.#verdicts.has(name)) {
      this.#verdicts.set(name, judge(this.#pack, { level: level!, keys: keys! }).win);
    }
    const win = this.#verdicts.get(name);
    return win && { ...win, author };
  }

  #read(): void {
    const text = exists(this.#path) ? readText(this.#path, MOVES_LIMIT) : "";
    if (text === this.#text) return;
    const solutions = withContext(`Cannot add to ${quote(this.#path)}`, () => parseMoves(text));
    const lines: Line[] = splitLines(text).map((line) => ({ text: line }));
    if (lines.at(-1)?.text === "") lines.pop();
    for (const solution of solutions) {
      const { keys, author, line } = solution;
      Object.assign(lines[line - 1]!, { level: levelOfLine(this.#pack, solution), keys, author });
    }
    this.#text = text;
    this.#lines = lines;
  }
}
