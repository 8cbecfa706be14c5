/** Finding levels by the words that are typed into the table. */
import { cached } from "../../../core/cached.ts";
import { withoutCaseOrAccents } from "../packs/level_filter.ts";
import type { PackProgress } from "../progress/pack_progress.ts";
import type { Entry } from "./catalog.ts";

/** By a level's index, without case or accents. */
interface SearchTexts {
  readonly titles: readonly string[];
  readonly holders: readonly string[];
}

const searchTexts = new WeakMap<PackProgress, SearchTexts>();

export function searchTextsOf(progress: PackProgress): SearchTexts {
  let texts = searchTexts.get(progress);
  if (texts) return texts;
  const folded = new Map<string, string>();
  const holders = progress.records.map((record) => {
    const initials = record?.initials ?? "";
    return cached(folded, initials, () => withoutCaseOrAccents(initials.trim()));
  });
  texts = { titles: withoutCaseOrAccents(progress.pack.titleLines()).split("\n"), holders };
  searchTexts.set(progress, texts);
  return texts;
}

/**
 * A level must have every word: in its name, author or holder, or as its number; or, where there
 * are `severalPacks`, as the start of its pack's name. `@MB` is that holder and nothing else.
 */
export function searchTest(search: string, severalPacks: boolean): (entry: Entry) => boolean {
  const words = (withoutCaseOrAccents(search).match(/\S+/g) ?? []).filter((word) => word !== "@")
    .map((text) => ({ text, level: Number(text), holder: text[0] === "@" && text.slice(1) }));
  if (words.length === 0) return () => true;
  const packs = new Map<PackProgress, SearchTexts & { wanted: typeof words }>();
  function prepare(progress: PackProgress) {
    const name = severalPacks ? withoutCaseOrAccents(progress.name) : "";
    const wanted = words.filter(({ text }) => !name.startsWith(text));
    return packs.set(progress, { ...searchTextsOf(progress), wanted }).get(progress)!;
  }
  return ({ progress, number }) => {
    const { titles, holders, wanted } = packs.get(progress) ?? prepare(progress);
    const held = holders[number - 1] ?? "";
    for (const { text, level, holder } of wanted) {
      const isFound = holder
        ? held === holder
        : titles[number - 1]!.includes(text) || held.includes(text) || level === number;
      if (!isFound) return false;
    }
    return true;
  };
}
