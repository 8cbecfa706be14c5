import { clamp } from "../core/grid.ts";
import { type Input, typedCharacter } from "../terminal/keys.ts";
import type { Screen } from "../terminal/screen.ts";
import type { Style } from "../terminal/style.ts";

export interface LineEditorOptions {
  readonly text?: string;
  readonly maxLength: number;
  /** Whether a character may be typed. By default any may. */
  accepts?(character: string): boolean;
  /** The whole lines that Tab may complete `text` to. */
  complete?(text: string): readonly string[];
}

const HISTORY_LENGTH = 200;

/** One line of text being typed, with the usual editing keys, history and Tab completion. */
export class LineEditor {
  readonly #options: LineEditorOptions;
  readonly #history: string[] = [];
  #characters: string[] = [];
  #cursor = 0;
  /** How many lines back in the history we are, and the line that was being typed before. */
  #recalled = 0;
  #unsent = "";
  #candidates: readonly string[] = [];
  #refusal?: string;

  constructor(options: LineEditorOptions) {
    this.#options = options;
    this.text = options.text ?? "";
  }

  get text(): string {
    return this.#characters.join("");
  }

  set text(text: string) {
    this.#characters = [...text];
    this.#cursor = this.#characters.length;
  }

  /** How many characters stand before the cursor. */
  get cursor(): number {
    return this.#cursor;
  }

  /** The completions that the last key, a Tab, could not choose between. */
  get candidates(): readonly string[] {
    return this.#candidates;
  }

  /** Why the last key typed nothing, if it was refused. */
  get refusal(): string | undefined {
    return this.#refusal;
  }

  /** Returns the line, adds it to the history and starts an empty one. */
  submit(): string {
    const line = this.text;
    if (line.trim() !== "" && line !== this.#history.at(-1)) this.#history.push(line);
    if (this.#history.length > HISTORY_LENGTH) this.#history.shift();
    this.text = "";
    this.#recalled = 0;
    this.#candidates = [];
    return line;
  }

  /** Applies a key. Enter, Escape and anything else that does not edit are the caller's. */
  handle(input: Input): void {
    if (input.type !== "key") return;
    this.#candidates = [];
    this.#refusal = undefined;
    const character = typedCharacter(input);
    if (character === undefined) this.#edit(input.key);
    else this.#insert(character);
  }

  /** Draws on the first row of `screen`, scrolled so that the cursor shows. */
  draw(screen: Screen, style?: Style): void {
    const first = Math.max(0, this.#cursor - screen.width + 1);
    screen.write(0, 0, this.#characters.slice(first).join(""), style);
    screen.placeCursor(this.#cursor - first, 0);
  }

  #insert(character: string): void {
    const { accepts, maxLength } = this.#options;
    if (accepts?.(character) === false) this.#refusal = `"${character}" cannot be used here`;
    else if (this.#characters.length >= maxLength) {
      this.#refusal = `The limit is ${maxLength} characters`;
    } else this.#characters.splice(this.#cursor++, 0, character);
  }

  #edit(key: string): void {
    const end = this.#characters.length;
    switch (key) {
      case "left":
        return this.#moveTo(this.#cursor - 1);
      case "right":
        return this.#moveTo(this.#cursor + 1);
      case "ctrl+left":
        return this.#moveTo(this.#wordStart());
      case "ctrl+right":
        return this.#moveTo(this.#wordEnd());
      case "home":
      case "ctrl+a":
        return this.#moveTo(0);
      case "end":
      case "ctrl+e":
        return this.#moveTo(end);
      case "backspace":
        return this.#erase(Math.max(0, this.#cursor - 1), this.#cursor);
      case "delete":
      case "ctrl+d":
        return this.#erase(this.#cursor, this.#cursor + 1);
      case "ctrl+w":
        return this.#erase(this.#wordStart(), this.#cursor);
      case "ctrl+u":
        return this.#erase(0, this.#cursor);
      case "ctrl+k":
        return this.#erase(this.#cursor, end);
      case "up":
        return this.#recall(this.#recalled + 1);
      case "down":
        return this.#recall(this.#recalled - 1);
      case "tab":
        return this.#complete();
    }
  }

  #moveTo(position: number): void {
    this.#cursor = clamp(position, 0, this.#characters.length);
  }

  #erase(from: number, to: number): void {
    this.#characters.splice(from, to - from);
    this.#cursor = from;
  }

  #wordStart(): number {
    let start = this.#cursor;
    while (start > 0 && this.#characters[start - 1] === " ") start--;
    while (start > 0 && this.#characters[start - 1] !== " ") start--;
    return start;
  }

  #wordEnd(): number {
    let end = this.#cursor;
    while (this.#characters[end] === " ") end++;
    while (end < this.#characters.length && this.#characters[end] !== " ") end++;
    return end;
  }

  #recall(linesBack: number): void {
    if (linesBack < 0 || linesBack > this.#history.length) return;
    if (this.#recalled === 0) this.#unsent = this.text;
    this.#recalled = linesBack;
    this.text = linesBack === 0 ? this.#unsent : this.#history.at(-linesBack)!;
  }

  #complete(): void {
    const candidates = this.#options.complete?.(this.text) ?? [];
    if (candidates.length === 0) return;
    const common = candidates.reduce(commonStart);
    if (common.length >= this.text.length) this.text = common;
    if (candidates.length > 1) this.#candidates = candidates;
  }
}

function commonStart(a: string, b: string): string {
  let length = 0;
  while (length < a.length && a[length] === b[length]) length++;
  return a.slice(0, length);
}
