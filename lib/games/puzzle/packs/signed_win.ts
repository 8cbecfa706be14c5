import { isHelp, mayReplace, namesPerson } from "../formats/signature.ts";
import { compareScores, type Win } from "../rules/score.ts";

export interface SignedWin extends Win {
  /** Empty if nobody signed it. */
  readonly author: string;
}

/**
 * Where a win goes among those that a file or folder has of its level: in the place of a worse one
 * that it may replace, beside them, or nowhere, if it would add nothing.
 */
export function placeAmong<Old extends SignedWin>(
  rivals: readonly Old[],
  win: SignedWin,
): Old | "beside" | "nowhere" {
  const peers = rivals.filter(({ author }) => mayReplace(win.author, author));
  // A person's win is worth having though help or a stranger did better. Help is not.
  const toBeat = isHelp(win.author) ? rivals : peers.filter(({ author }) => !isHelp(author));
  const beats = (old: Old): boolean =>
    (compareScores(win, old) || Number(namesPerson(old.author)) - Number(namesPerson(win.author))) <
      0;
  const isThere = rivals.some(({ keys, author }) =>
    keys === win.keys && (author === win.author || (win.author === "" && namesPerson(author)))
  );
  if (isThere || !toBeat.every(beats)) return "nowhere";
  return toBeat.find((old) => peers.includes(old)) ??
    peers.find((old) => compareScores(win, old) <= 0) ?? "beside";
}
