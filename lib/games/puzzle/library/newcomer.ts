/** Where the other levels are, for a player who has only ours. */
export const SITE = "laser-tank.com";

export const MORE_LEVELS = [
  `Over 20,000 more levels are free at ${SITE}.`,
  "Download the zip of level updates, and drop it on this window, or press Tab and type its path.",
  "A LaserTank folder comes in the same way, with your scores.",
];

/** `key` opens the library. */
export function afterLastChapter(key: string): string {
  return `Over 20,000 more levels are free at ${SITE}. Press ${key} to add them.`;
}
