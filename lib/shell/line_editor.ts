import { displayWidth, fitting, fittingEnd } from "../core/text.ts";
import type { Input } from "../terminal/keys.ts";
import type { Screen } from "../terminal/screen.ts";
import type { Style } from "../terminal/style.ts";
import { TextBuffer, type TextOptions } from "./text_buffer.ts";

export interface LineEditorOptions extends TextOptions {
  /** The whole lines that Tab may complete `text` to. */
  complete?(text: string): readonly string[];
}

const HISTORY_LENGTH = 200;

/** One line of text being typed, with history and Tab completion. */
export class LineEditor extends TextBuffer {
  readonly #complete: LineEditorOptions["complete"];
  readonly #history: string[] = [];
  /** How many lines back in the history we are, and the line that was being typed before. */
  #recalled = 0;
  #unsent = "";
  #candidates: readonly string[] = [];

  constructor(options: LineEditorOptions) {
    super(options);
    this.#complete = options.complete;
  }

  /** The completions that the last key, a Tab, could not choose between. */
  get candidates(): readonly string[] {
    return this.#candidates;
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

  override handle(input: Input): void {
    if (input.type === "mouse") return;
    this.#candidates = [];
    super.handle(input);
    const key = input.type === "key" && input.key;
    if (key === "tab") this.#completeText();
    else if (key === "up" || key === "down") this.#recall(this.#recalled + (key === "up" ? 1 : -1));
  }

  /** Draws on the first row of `screen`, scrolled so that the cursor shows. */
  draw(screen: Screen, style?: Style): void {
    const before = fittingEnd(this.text.slice(0, this.cursor), screen.width - 1);
    const rest = this.text.slice(this.cursor - before.length);
    screen.write(0, 0, rest.slice(0, fitting(rest, screen.width)), style);
    screen.placeCursor(displayWidth(before), 0);
  }

  #recall(linesBack: number): void {
    if (linesBack < 0 || linesBack > this.#history.length) return;
    if (this.#recalled === 0) this.#unsent = this.text;
    this.#recalled = linesBack;
    this.text = linesBack === 0 ? this.#unsent : this.#history.at(-linesBack)!;
  }

  #completeText(): void {
    const candidates = this.#complete?.(this.text) ?? [];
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
