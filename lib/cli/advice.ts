/** What a refusal can add once every command and kind of file is known. */
import { distance } from "fastest-levenshtein";
import { ForeignFileError, UnknownWordError } from "../shell/arguments.ts";
import { allGames } from "./games.ts";
import { kindIn } from "./route.ts";

const MOST_TYPOS = 2;

export async function withAdvice(error: Error): Promise<string> {
  if (error instanceof UnknownWordError) {
    const meant = likeliest(error.word, error.expected);
    if (meant) return `${error.refusal}: did you mean ${meant}?`;
  } else if (error instanceof ForeignFileError) {
    const kind = (await allGames()).map(({ game }) => kindIn(game, error.path)).find(Boolean);
    if (kind) return `${error.refusal}: it is ${kind.name}; ${kind.advice}`;
  }
  return error.message;
}

/** The candidate that `word` is most likely a slip for, if any is close. */
function likeliest(word: string, candidates: readonly string[]): string | undefined {
  return candidates
    .filter((candidate) => Math.abs(candidate.length - word.length) <= MOST_TYPOS)
    .map((candidate) => ({ candidate, typos: distance(word.toLowerCase(), candidate) }))
    .filter(({ typos }) => typos <= MOST_TYPOS && typos < word.length - 1)
    .sort((a, b) => a.typos - b.typos)[0]?.candidate;
}
