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
  /** On either side of the cursor. */
  #before = "";
  #after = "";
  #refusal?: string;

  constructor(options: TextOptions) {
    this.#options = options;
    this.text = options.initial ?? "";
  }

  get text(): string {
    return this.#before + this.#after;
  }

  set text(text: string) {
    [this.#before, this.#after] = [text, ""];
  }

  /** As an index into the text. */
  get cursor(): number {
    return this.#before.length;
  }

  set cursor(position: number) {
    const { text } = this;
    [this.#before, this.#after] = [text.slice(0, position), text.slice(position)];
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
      this.insert(
        this.#options.hasLines ? text : text.replace(/(?<!\n)\n+$/, "").replaceAll("\n", " "),
      );
    } else this.insert(typedCharacter(input) ?? "") || this.#edit(input.key);
  }

  /** Types as much of the text as may be, and says whether there was any. */
  insert(text: string): boolean {
    const { refuses, maxLength } = this.#options;
    for (const character of text) {
      const isFull = this.#before.length + this.#after.length + character.length > maxLength;
      const refusal = refuses?.(character, this.text) ??
        (isFull ? `The limit is ${maxLength} characters` : undefined);
      if (refusal === undefined) this.#before += character;
      else this.#refusal = refusal;
      if (isFull) break;
    }
    return text !== "";
  }

  #edit(key: string): void {
    const [before, after] = [this.#before, this.#after];
    const { text, cursor: at } = this;
    const left = at - ([...before.slice(-2)].at(-1)?.length ?? 0);
    const right = at + ([...after.slice(0, 2)][0]?.length ?? 0);
    const wordStart = before.trimEnd().lastIndexOf(" ") + 1;
    const wordEnd = at + /^ *[^ ]*/.exec(after)![0].length;
    const end = text.length;
    const moves: Record<string, number> = {
      left,
      right,
      "ctrl+left": wordStart,
      "ctrl+right": wordEnd,
      home: 0,
      "ctrl+a": 0,
      end,
      "ctrl+e": end,
    };
    const erasures: Record<string, number> = {
      backspace: left,
      delete: right,
      "ctrl+d": right,
      "ctrl+w": wordStart,
      "ctrl+u": 0,
      "ctrl+k": end,
    };
    const erasedTo = erasures[key] ?? at;
    this.#before = text.slice(0, Math.min(at, erasedTo));
    this.#after = text.slice(Math.max(at, erasedTo));
    if (key in moves) this.cursor = moves[key]!;
  }
}
