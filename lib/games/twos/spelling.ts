/** How plain mode reads a word. */
import type { CommandTable } from "../../shell/scene.ts";

const SLIDING_LETTER = /[wasd]/i;
/** In a run of letters these are slips, or `the` and `cat` would be runs of keys. */
const LONE_LETTER = /[cet]/i;

/** A word with a letter that is no key is a slip, so all it does is slide: `foo` starts no `f`. */
export function spell(word: string, table: CommandTable, startsLine: boolean): string[] {
  const name = word.toLowerCase();
  // A game is deleted only by a line of its own, and opened only by its digit.
  if (name === "delete" ? startsLine : name !== "open" && table.named(name)) return [name];
  function commandOf(letter: string): string | undefined {
    if (word.length > 1 && LONE_LETTER.test(letter)) return undefined;
    if (letter.toLowerCase() === "y") return "yes";
    return /[1-9]/.test(letter) ? `open ${letter}` : table.forKey(letter)?.name;
  }
  const letters = [...word];
  const isSlip = !letters.every(commandOf);
  return letters
    .filter((letter) => !isSlip || SLIDING_LETTER.test(letter) || !commandOf(letter))
    .map((letter) => commandOf(letter) ?? letter);
}
