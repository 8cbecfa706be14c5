/** Small packs on disk, and the puzzle opened on them. */
import { PuzzleGame } from "../../../../lib/games/puzzle/scene.ts";
import { readPack, writePack } from "../../../../lib/games/puzzle/packs/pack_files.ts";
import type { Level } from "../../../../lib/games/puzzle/rules/level.ts";
import { pieceOfLetter } from "../../../../lib/games/puzzle/rules/pieces.ts";
import { describePosition, transcriptOf } from "../../../../lib/games/puzzle/transcript.ts";
import { scratchFolder } from "../../../support/program.ts";
import { BARE, Driver, playPlain, type TestContext, testContext } from "../../../support/scenes.ts";

/** The rows stand at the top left, and the rest is ground. */
export function levelOf(name: string, rows: string[], more: Partial<Level> = {}): Level {
  const cells = Uint8Array.from(
    { length: 256 },
    (_, cell) => pieceOfLetter(rows[cell >> 4]?.[cell & 15] ?? ".")!,
  );
  return { name, author: "Tester", hint: "", difficulty: 1, cells, ...more };
}

export const BRICKS = levelOf("Bricks", ["T%.F"], { hint: "Shoot the bricks." });
export const AMBUSH = levelOf("Ambush", ["T...F", "", ".^"], { difficulty: 4 });
export const POND = levelOf("Pond", ["T~F#", "####"], { author: "Zoë" });
const ROUNDABOUT = levelOf("Roundabout", ["Tds.F", ".wa"]);
export const LEVELS = [BRICKS, AMBUSH, POND, ROUNDABOUT];

/** Wins `BRICKS` in 3 moves and 1 shot. */
export const WIN = ["right", "space", "right", "right", "right"];

export function packFile(levels = LEVELS, name = "small.lvl"): string {
  const path = `${scratchFolder()}/${name}`;
  writePack(path, levels);
  return path;
}

export function openPuzzle(context: TestContext, path: string, level?: number) {
  return new PuzzleGame(context, readPack(path), level);
}

export function playScript(game: PuzzleGame, lines: readonly string[]) {
  return playPlain(game, lines, undefined, transcriptOf(game));
}

export function described(game: PuzzleGame): string[] {
  return describePosition(game.play.attempt.position);
}

export function sitDown(
  { path = packFile(), home = scratchFolder(), level = undefined as number | undefined } = {},
) {
  const context = testContext({ home });
  const play = openPuzzle(context, path, level);
  const driver = new Driver(play, undefined, BARE);
  return { context, play, driver, path, home, status: () => described(play).slice(17).join(" ") };
}

/** What stands beside the board at 80 x 24, as running text. */
export function sidebarText(driver: Driver): string {
  return driver.rows().slice(0, -3).map((row) => row.slice(38)).join(" ").replace(/\s+/g, " ");
}
