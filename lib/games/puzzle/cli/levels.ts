import { InputError } from "../../../core/input_error.ts";
import { parseChoice } from "../../../core/parse.ts";
import { counted, grouped, quote } from "../../../core/text.ts";
import { openNamedPack } from "../packs/own_packs.ts";
import { BUILTIN } from "../packs/pack_files.ts";
import { packsUnder } from "../packs/recorded_pack.ts";
import { unclaimedScores } from "../progress/import.ts";
import { StoredScores } from "../progress/stored_scores.ts";
import type { Score } from "../rules/score.ts";
import { Settings } from "../../../shell/settings.ts";
import { isFolder } from "../../../storage/files.ts";
import { searchFor } from "../packs/level_filter.ts";
import { highScoreText } from "../formats/high_scores.ts";
import { type Best, bestText, PackProgress } from "../progress/pack_progress.ts";
import { DIFFICULTIES, difficultyName, type LevelInfo } from "../rules/level.ts";
import { dataFolder, fileName, relativePath } from "../../../storage/paths.ts";
import { Store } from "../../../storage/store.ts";
import type { Arguments } from "../../../shell/arguments.ts";
import { type Column, printTable } from "./columns.ts";
import type { Subcommand } from "../../../shell/definition.ts";
import { printJson, printNote, printWarning } from "../../../shell/output.ts";

export const definition: Subcommand = {
  summary: "List the levels of a puzzle pack, or of a folder of packs",
  usage: ["levels PACK [options]", "levels FOLDER [options]"],
  about: [
    "Lists the levels of a pack, with your bests (moves/shots) and the world records from its .ghs file. " +
    "PACK is a .lvl or .ltp file, or builtin. A FOLDER gives all its packs, and those one folder " +
    "down. A level must pass every filter that is given; " +
    "letter case and accents do not matter.",
  ],
  flags: [
    {
      name: "difficulty",
      value: "LIST",
      help: "only these, with commas between: kids, easy, medium, hard, deadly, unrated",
    },
    { name: "author", value: "TEXT", help: "only levels with this in their author's name" },
    { name: "name", value: "TEXT", help: "only levels with this in their name" },
    { name: "holder", value: "INITIALS", help: "only levels whose world record is theirs" },
    { name: "unsolved", help: "only levels that you have not won" },
    { name: "json", help: "print one JSON object for each level, with its hint" },
  ],
  examples: [
    "levels builtin",
    "levels LaserTank.lvl --difficulty hard,deadly --author kindley",
    "levels Tutor.lvl --name tunnel --json",
    "levels ~/LaserTank --holder MB",
  ],
  async run(args) {
    const [path] = args.expect(["PACK"]);
    const isWanted = filterOf(args);
    const store = new Store(dataFolder(), printWarning);
    const stored = new StoredScores(store, new Settings(store));
    const isWholeFolder = path !== BUILTIN && isFolder(path);
    const paths = isWholeFolder ? packsUnder(path) : [path];
    if (paths.length === 0) {
      throw new InputError(`Cannot list ${quote(path)}: it has no .lvl or .ltp file`);
    }
    const rows: Row[] = [];
    let [count, isFaulty] = [0, false];
    for (const each of paths) {
      try {
        const progress = new PackProgress(stored, await openNamedPack(each));
        const name = isWholeFolder ? relativePath(path, each) : fileName(each);
        const all = rowsOf(progress, name);
        for (const row of all) if (isWanted(row)) rows.push(row);
        count += all.length;
        if (!isWholeFolder) unclaimedScores(progress).forEach((note) => printNote(note));
      } catch (error) {
        if (!isWholeFolder || !(error instanceof InputError)) throw error;
        printWarning(error.message);
        isFaulty = true;
      }
    }
    if (args.has("json")) {
      printJson(rows.map((row) => ({ ...row, difficulty: difficultyName(row.difficulty) })));
    } else {
      if (rows.length > 0) printTable(COLUMNS.slice(isWholeFolder ? 0 : 1), rows);
      if (rows.length < count) {
        printNote(`The filters leave ${grouped(rows.length)} of ${counted(count, "level")}.`);
      }
    }
    return isFaulty ? 1 : 0;
  },
};

interface Row extends LevelInfo {
  readonly level: number;
  readonly solved: boolean;
  readonly best: Best | undefined;
  /** Its file, from the folder that was named. */
  readonly pack: string;
  readonly record: Score & { readonly holder: string } | undefined;
}

const COLUMNS: readonly Column<Row>[] = [
  { title: "Pack", kind: "name", cell: ({ pack }) => pack },
  { title: "Level", kind: "number", cell: ({ level }) => String(level) },
  { title: "Name", kind: "name", cell: ({ name }) => name },
  { title: "Author", kind: "name", cell: ({ author }) => author },
  { title: "Difficulty", kind: "text", cell: ({ difficulty }) => difficultyName(difficulty) },
  { title: "Chapter", kind: "name", cell: ({ chapter }) => chapter ?? "" },
  { title: "Your best", kind: "text", cell: ({ best }) => bestText(best) },
  { title: "Par", kind: "text", cell: ({ par }) => highScoreText(par) },
  {
    title: "World record",
    kind: "text",
    cell: ({ record }) => highScoreText(record && { ...record, initials: record.holder }),
  },
];

function rowsOf(progress: PackProgress, pack: string): Row[] {
  return Array.from(progress.pack.levels(), (found, index) => {
    const { name, author, difficulty, hint, chapter, par } = found;
    const level = index + 1;
    const [best, it] = [progress.best(level), progress.worldRecord(level)];
    const record = it && { moves: it.moves, shots: it.shots, holder: it.initials.trim() };
    const info = { name, author, difficulty, hint, chapter, par };
    return { level, ...info, solved: !!best, best, pack, record };
  });
}

function filterOf(args: Arguments): (row: Row) => boolean {
  const difficulties =
    args.text("difficulty")?.split(",").map((word) =>
      parseChoice("--difficulty", word.trim(), DIFFICULTIES)
    ) ?? DIFFICULTIES;
  const hasName = searchFor(args.text("name") ?? "");
  const hasAuthor = searchFor(args.text("author") ?? "");
  const holder = args.text("holder")?.trim().toLowerCase();
  return ({ name, author, difficulty, solved, record }) =>
    difficulties.includes(difficultyName(difficulty)) && hasName(name) && hasAuthor(author) &&
    !(solved && args.has("unsolved")) &&
    (holder === undefined || record?.holder.toLowerCase() === holder);
}
