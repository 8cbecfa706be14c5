import { parseChoice } from "../../../core/parse.ts";
import { counted, grouped } from "../../../core/text.ts";
import { openPack } from "../packs/pack_files.ts";
import { searchFor } from "../packs/level_filter.ts";
import { highScoreText } from "../formats/high_scores.ts";
import { type Best, bestText, PackProgress } from "../progress/pack_progress.ts";
import { DIFFICULTIES, difficultyName, type LevelInfo } from "../rules/level.ts";
import { dataFolder } from "../../../storage/paths.ts";
import { Store } from "../../../storage/store.ts";
import type { Arguments } from "../../../shell/arguments.ts";
import { type Column, printTable } from "./columns.ts";
import type { Subcommand } from "../../../shell/definition.ts";
import { printJson, printNote, printWarning } from "../../../shell/output.ts";

export const definition: Subcommand = {
  summary: "List the levels of a puzzle pack",
  usage: ["levels PACK [options]"],
  about: [
    "Lists the levels of a pack, with your bests (moves/shots) and the world records from its .ghs file. " +
    "PACK is a .lvl or .ltp file, or builtin. A level must pass every filter that is given; " +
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
    { name: "unsolved", help: "only levels that you have not won" },
    { name: "json", help: "print one JSON object for each level, with its hint" },
  ],
  examples: [
    "levels builtin",
    "levels LaserTank.lvl --difficulty hard,deadly --author kindley",
    "levels Tutor.lvl --name tunnel --json",
  ],
  async run(args) {
    const [path] = args.expect(["PACK"]);
    const isWanted = filterOf(args);
    const pack = await openPack(path);
    const progress = new PackProgress(new Store(dataFolder(), printWarning), pack);
    const rows: Row[] = [];
    for (let level = 1; level <= pack.count; level++) {
      const { name, author, difficulty, hint, chapter, par } = pack.level(level);
      const best = progress.best(level);
      const row = { level, name, author, difficulty, hint, chapter, par, solved: !!best, best };
      if (isWanted(row) && !(best && args.has("unsolved"))) rows.push(row);
    }
    if (args.has("json")) {
      printJson(rows.map((row) => ({ ...row, difficulty: difficultyName(row.difficulty) })));
      return 0;
    }
    if (rows.length > 0) printTable(columns(progress), rows);
    if (rows.length < pack.count) {
      printNote(`The filters leave ${grouped(rows.length)} of ${counted(pack.count, "level")}.`);
    }
    return 0;
  },
};

interface Row extends LevelInfo {
  readonly level: number;
  readonly best: Best | undefined;
}

function columns(progress: PackProgress): Column<Row>[] {
  return [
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
      cell: ({ level }) => highScoreText(progress.worldRecord(level)),
    },
  ];
}

function filterOf(args: Arguments): (level: LevelInfo) => boolean {
  const difficulties =
    args.text("difficulty")?.split(",").map((word) =>
      parseChoice("--difficulty", word.trim(), DIFFICULTIES)
    ) ?? DIFFICULTIES;
  const hasName = searchFor(args.text("name") ?? "");
  const hasAuthor = searchFor(args.text("author") ?? "");
  return ({ name, author, difficulty }) =>
    difficulties.includes(difficultyName(difficulty)) && hasName(name) && hasAuthor(author);
}
