import { assert, assertEquals, assertNotEquals } from "@std/assert";
import { parseMoves } from "../../../../lib/games/puzzle/formats/moves.ts";
import { BUILTIN, openPack, readPack } from "../../../../lib/games/puzzle/packs/pack_files.ts";
import { playKeys } from "../../../../lib/games/puzzle/rules/engine.ts";
import { difficultyName } from "../../../../lib/games/puzzle/rules/level.ts";
import { Position } from "../../../../lib/games/puzzle/rules/position.ts";
import { listFolder } from "../../../../lib/storage/files.ts";
import { projectPath } from "../../../../scripts/packages.ts";

const MAX_HINT_LENGTH = 200;

const levels = [...(await openPack(BUILTIN)).levels()];

/** In playing order, since each name starts with the chapter's number. */
function chapterPaths(): string[] {
  const folder = projectPath("lib/games/puzzle/levels");
  const names = listFolder(folder).filter((name) => name.endsWith(".ltp"));
  return names.sort().map((name) => `${folder}/${name}`);
}

Deno.test("the built-in pack is every chapter file, in the order of their names", () => {
  assertEquals(levels, chapterPaths().flatMap((path) => [...readPack(path).levels()]));
});

Deno.test("each built-in level has a stored solution that wins in exactly its par", () => {
  for (const path of chapterPaths()) {
    const chapter = readPack(path);
    const solutions = parseMoves(Deno.readTextFileSync(path.replace(/\.ltp$/, ".moves")));
    assertEquals(solutions.length, chapter.count, path);
    solutions.forEach(({ level: number, keys }, index) => {
      assertEquals(number, index + 1, path);
      const level = chapter.level(number);
      const position = Position.of(level);
      assertEquals(playKeys(position, keys), keys.length, level.name);
      assertEquals(position.outcome, "won", level.name);
      assertEquals({ moves: position.moves, shots: position.shots }, level.par, level.name);
    });
  }
});

Deno.test("each built-in level has an author, a difficulty, a chapter and a short hint", () => {
  for (const { name, author, difficulty, chapter, hint } of levels) {
    assertEquals(author, "laserTank", name);
    assertNotEquals(difficultyName(difficulty), "Unrated", name);
    assert(chapter, name);
    assert(hint.length > 0 && hint.length <= MAX_HINT_LENGTH, name);
  }
});

Deno.test("no two built-in levels share a name or a board", () => {
  assert(levels.every(({ name }) => name !== ""));
  assertEquals(new Set(levels.map(({ name }) => name.toLowerCase())).size, levels.length);
  assertEquals(new Set(levels.map(({ cells }) => cells.join())).size, levels.length);
});

Deno.test("each chapter file holds one chapter, which no other file holds", () => {
  const titles = chapterPaths().map((path) => {
    const inFile = new Set([...readPack(path).levels()].map(({ chapter }) => chapter));
    assertEquals(inFile.size, 1, path);
    return [...inFile][0];
  });
  assertEquals(new Set(titles).size, titles.length);
});

Deno.test("the built-in pack has at least 60 levels, from Kids at first to Deadly at last", () => {
  assert(levels.length >= 60);
  assertEquals(difficultyName(levels[0]!.difficulty), "Kids");
  assertEquals(difficultyName(levels.at(-1)!.difficulty), "Deadly");
});
