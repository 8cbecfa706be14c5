/** The offer of a new mission, under either set of rules. */
import type { Question, Reply } from "../../../shell/scene.ts";
import { DAY, LENGTHS, LEVELS, type Mission, type WarLength } from "../rules/model.ts";
import { termsOf } from "../rules/terms.ts";

const KINDS = [undefined, ...LENGTHS];
const BLURBS: Record<WarLength | "book", string> = {
  book: "Kasser's game: the Klingons wait for you",
  short: "A living galaxy: fleets, sieges, supernovas",
  medium: "The same, with two commanders to hunt you",
  long: "Four commanders, and the highest ranks",
};

/** `start` is given the order for the mission that is chosen. */
export function newMissionQuestion(present: Mission, start: (order: string) => Reply): Question {
  const choose = (level: string) => (index: number) =>
    start(`NEW ${KINDS[index] ?? "book"} ${level}`.toUpperCase());
  return {
    title: `New mission, on ${present.level}`,
    items: KINDS.map((length) => {
      const days = `${termsOf({ level: present.level, length }).time / DAY} days`;
      const name = length ? `War, ${length}` : "By the book";
      return `${name.padEnd(13)}${days.padEnd(9)}${BLURBS[length ?? "book"]}`;
    }),
    selected: KINDS.indexOf(present.length),
    actions: [
      { name: "start", keys: "enter", label: "start", run: choose(present.level) },
      ...LEVELS.filter((level) => level !== present.level)
        .map((level) => ({
          name: level,
          keys: level[0],
          label: `on ${level}`,
          run: choose(level),
        })),
    ],
  };
}
