import { clamp } from "../core/grid.ts";
import { type Input, typedCharacter } from "../terminal/keys.ts";

export interface TextOptions {
  readonly initial?: string;
  readonly maxLength: number;
  /** Why a character cannot be added to that text, if it cannot. */
  refuses?(character: string, text: string): string | undefined;
  /** Whether a pasted line break stays one. Otherwise it becomes a space. */
  readonly hasLines?: boolean;
}

/** Text being typed, with a cursor and the usual editing keys. */
export class TextBuffer {
  readonly #options: TextOptions;
  #characters: string[] = [];
  #cursor = 0;
  #refusal?: string;

  constructor(options: TextOptions) {
    this.#options = options;
    this.text = options.initial ?? "";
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

  set cursor(position: number) {
    this.#cursor = clamp(position, 0, this.#characters.length);
  }

  /** Why the last input was not all typed, if it was not. */
  get refusal(): string | undefined {
    return this.#refusal;
  }

  /** Applies a key or a paste. Enter, Escape and all else that does not edit are the caller's. */
  handle(input: Input): void {
    if (input.type === "mouse") return;
    this.#refusal = undefined;
    if (input.type === "paste") {
      const { text } = input;
      this.insert(this.#options.hasLines ? text : text.replace(/\n+$/, "").replaceAll("\n", " "));
    } else this.insert(typedCharacter(input) ?? "") || this.#edit(input.key);
  }

  /** Types as much of the text as may be, and says whether there was any. */
  insert(text: string): boolean {
    const { refuses, maxLength } = this.#options;
    for (const character of text) {
      const isFull = this.#characters.length >= maxLength;
      const refusal = refuses?.(character, this.text) ??
        (isFull ? `The limit is ${maxLength} characters` : undefined);
      if (refusal === undefined) this.#characters.splice(this.#cursor++, 0, character);
      else this.#refusal = refusal;
      if (isFull) break;
    }
    return text !== "";
  }

  #edit(key: string): void {
    const at = this.#cursor;
    const end = this.#characters.length;
    const before = this.#characters.slice(0, at).join("");
    const wordStart = [...before.replace(/[^ ]* *$/, "")].length;
    const wordEnd = at + [.../ *[^ ]*/.exec(this.text.slice(before.length))![0]].length;
    // deno-fmt-ignore
    const moves: Record<string, number> = {
      left: at - 1, right: at + 1, "ctrl+left": wordStart, "ctrl+right": wordEnd,
      home: 0, "ctrl+a": 0, end, "ctrl+e": end,
    };
    // deno-fmt-ignore
    const erasures: Record<string, number> = {
      backspace: Math.max(0, at - 1), delete: at + 1, "ctrl+d": at + 1,
      "ctrl+w": wordStart, "ctrl+u": 0, "ctrl+k": end,
    };
    const erasedTo = erasures[key] ?? at;
    this.#characters.splice(Math.min(at, erasedTo), Math.abs(erasedTo - at));
    this.cursor = moves[key] ?? Math.min(at, erasedTo);
  }
}
