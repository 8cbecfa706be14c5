/** How plain mode reads a word. */
import type { CommandTable } from "../../shell/commands.ts";

const SLIDING_LETTER = /[wasd]/i;

/** A word with a letter that is no key is a slip, so all it does is slide: `foo` starts no `f`. */
export function spell(word: string, table: CommandTable): string[] {
  if (table.named(word.toLowerCase())) return [word.toLowerCase()];
  function commandOf(letter: string): string | undefined {
    if (letter.toLowerCase() === "y") return "yes";
    return /[1-9]/.test(letter) ? `open ${letter}` : table.forKey(letter)?.name;
  }
  const letters = [...word];
  const isSlip = !letters.every(commandOf);
  return letters
    .filter((letter) => !isSlip || SLIDING_LETTER.test(letter) || !commandOf(letter))
    .map((letter) => commandOf(letter) ?? letter);
}
