import { parseChoice } from "../../core/parse.ts";
import { counted, grouped } from "../../core/text.ts";
import { type HighScores, highScoreText } from "../../games/puzzle/formats/high_scores.ts";
import { openPack, readScoresBeside } from "../../games/puzzle/pack_files.ts";
import { DIFFICULTIES, difficultyName, type LevelInfo } from "../../games/puzzle/rules/level.ts";
import type { Arguments } from "../arguments.ts";
import { type Column, printTable } from "../columns.ts";
import type { Command } from "../command.ts";
import { printJson, printNote, printWarning } from "../output.ts";

export const command: Command = {
  usage: ["levels PACK [options]"],
  about: [
    "Lists the levels of a pack, with the world records (moves/shots) from its .ghs file. " +
    "PACK is a .lvl or .ltp file, or builtin. A level must pass every filter that is given; " +
    "letter case and accents do not matter.",
  ],
  flags: [
    {
      name: "difficulty",
      value: "LIST",
      help: "Only these, with commas between: kids, easy, medium, hard, deadly, unrated",
    },
    { name: "author", value: "TEXT", help: "Only levels with this in their author's name" },
    { name: "name", value: "TEXT", help: "Only levels with this in their name" },
    { name: "json", help: "Print one JSON object for each level, with its hint" },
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
    const rows: Row[] = [];
    for (let level = 1; level <= pack.count; level++) {
      const { name, author, difficulty, hint, chapter, par } = pack.level(level);
      const row = { level, name, author, difficulty, hint, chapter, par };
      if (isWanted(row)) rows.push(row);
    }
    if (args.has("json")) {
      printJson(rows.map((row) => ({ ...row, difficulty: difficultyName(row.difficulty) })));
      return 0;
    }
    if (rows.length > 0) printTable(columns(readScoresBeside(path, ".ghs", printWarning)), rows);
    if (rows.length < pack.count) {
      printNote(`The filters leave ${grouped(rows.length)} of ${counted(pack.count, "level")}.`);
    }
    return 0;
  },
};

interface Row extends LevelInfo {
  readonly level: number;
}

function columns(records: HighScores): Column<Row>[] {
  return [
    { title: "Level", kind: "number", cell: ({ level }) => String(level) },
    { title: "Name", kind: "name", cell: ({ name }) => name },
    { title: "Author", kind: "name", cell: ({ author }) => author },
    { title: "Difficulty", kind: "text", cell: ({ difficulty }) => difficultyName(difficulty) },
    { title: "Chapter", kind: "name", cell: ({ chapter }) => chapter ?? "" },
    { title: "Par", kind: "text", cell: ({ par }) => highScoreText(par) },
    { title: "World record", kind: "text", cell: ({ level }) => highScoreText(records[level - 1]) },
  ];
}

function filterOf(args: Arguments): (level: LevelInfo) => boolean {
  const difficulties =
    args.text("difficulty")?.split(",").map((word) =>
      parseChoice("--difficulty", word.trim(), DIFFICULTIES)
    ) ?? DIFFICULTIES;
  const hasName = searchFor(args.text("name"));
  const hasAuthor = searchFor(args.text("author"));
  return ({ name, author, difficulty }) =>
    difficulties.includes(difficultyName(difficulty)) && hasName(name) && hasAuthor(author);
}

function searchFor(wanted: string | undefined): (text: string) => boolean {
  if (wanted === undefined) return () => true;
  const part = withoutCaseOrAccents(wanted);
  return (text) => withoutCaseOrAccents(text).includes(part);
}

function withoutCaseOrAccents(text: string): string {
  return text.toLowerCase().normalize("NFD").replace(/\p{Mark}/gu, "");
}
