import type { Point } from "../../../core/grid.ts";
import { LineEditor } from "../../../shell/line_editor.ts";
import { type Key, typedCharacter } from "../../../terminal/keys.ts";
import type { Screen } from "../../../terminal/screen.ts";
import type { Style } from "../../../terminal/style.ts";

/** What a field may hold. */
export interface TextLimit {
  readonly length: number;
  /** Why a character cannot be stored, if it cannot. */
  problemWith?(character: string): string | undefined;
}

/** As levels store it. It takes two characters of the field's room. */
const LINE_END = "\r\n";

/** Text being typed, over several rows if need be, that never outgrows its place in the file. */
export class TextField {
  readonly limit: TextLimit;
  readonly #editor: LineEditor;
  readonly #original: string;
  #refusal?: string;
  #width = Infinity;

  constructor(text: string, limit: TextLimit) {
    this.limit = limit;
    this.#original = text;
    this.#editor = new LineEditor({ text: forEditing(text), maxLength: Infinity });
  }

  /** Untouched text comes back exactly, odd line ends included. */
  get text(): string {
    const { text } = this.#editor;
    return text === forEditing(this.#original) ? this.#original : text.replaceAll("\n", LINE_END);
  }

  /** Why the last key typed nothing, if it was refused. */
  get refusal(): string | undefined {
    return this.#refusal;
  }

  handle(key: Key): void {
    const character = typedCharacter(key);
    this.#refusal = character === undefined ? undefined : this.#problemAdding(character);
    if (this.#refusal === undefined) this.#editor.handle(key);
  }

  breakLine(): void {
    this.handle({ type: "key", key: "\n" });
  }

  /** Moves the cursor a row up or down, and says whether there was such a row. */
  moveByRow(rows: 1 | -1): boolean {
    const { x, y } = this.#cursorIn(this.#rows());
    const target = this.#rows()[y + rows];
    if (!target) return false;
    const wanted = target.start + Math.min(x, target.characters.length - 1);
    const key = rows < 0 ? "left" : "right";
    while (this.#editor.cursor !== wanted) this.handle({ type: "key", key });
    return true;
  }

  /** Fills `screen`, scrolled so that the cursor shows. */
  draw(screen: Screen, style: Style, hasFocus: boolean): void {
    this.#width = screen.width;
    const rows = this.#rows();
    const cursor = this.#cursorIn(rows);
    const top = hasFocus ? Math.max(0, cursor.y - screen.height + 1) : 0;
    rows.slice(top).forEach(({ characters }, y) => {
      screen.write(0, y, characters.join("").trimEnd(), style);
    });
    if (hasFocus) screen.placeCursor(cursor.x, cursor.y - top);
  }

  #problemAdding(character: string): string | undefined {
    const { length, problemWith } = this.limit;
    const room = character === "\n" ? LINE_END.length : 1;
    const used = this.#editor.text.replaceAll("\n", LINE_END).length;
    return used + room > length ? `The limit is ${length} characters` : problemWith?.(character);
  }

  /** Each row keeps the space or line end that closes it, so every character has a place. */
  #rows(): Row[] {
    const all = [...this.#editor.text, "\n"];
    const rows: Row[] = [];
    for (let start = 0; start < all.length;) {
      const rest = all.slice(start, start + this.#width);
      const length = rest.indexOf("\n") + 1 || rest.lastIndexOf(" ") + 1 || rest.length;
      rows.push({ start, characters: rest.slice(0, length) });
      start += length;
    }
    return rows;
  }

  #cursorIn(rows: readonly Row[]): Point {
    const y = rows.findLastIndex(({ start }) => start <= this.#editor.cursor);
    return { x: this.#editor.cursor - rows[y]!.start, y };
  }
}

interface Row {
  readonly start: number;
  readonly characters: readonly string[];
}

function forEditing(text: string): string {
  return text.replaceAll(LINE_END, "\n");
}
