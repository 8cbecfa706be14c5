const MOST_TYPOS = 2;

/** `did you mean X?` for the candidate that `word` is most likely a slip for, if any is close. */
export function suggestion(word: string, candidates: readonly string[]): string | undefined {
  const [closest] = candidates
    .filter((candidate) => Math.abs(candidate.length - word.length) <= MOST_TYPOS)
    .map((candidate) => ({ candidate, typos: editDistance(word.toLowerCase(), candidate) }))
    .filter(({ typos }) => typos <= MOST_TYPOS && typos < word.length - 1)
    .sort((a, b) => a.typos - b.typos);
  return closest && `did you mean ${closest.candidate}?`;
}

function editDistance(a: string, b: string): number {
  let row = Array.from({ length: b.length + 1 }, (_, j) => j);
  for (let i = 0; i < a.length; i++) {
    const above = row;
    row = [i + 1];
    for (let j = 0; j < b.length; j++) {
      row.push(Math.min(above[j + 1]! + 1, row[j]! + 1, above[j]! + (a[i] === b[j] ? 0 : 1)));
    }
  }
  return row[b.length]!;
}
