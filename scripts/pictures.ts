/** Draws the README's pictures: a round of the arena as its real screen plays it, and a puzzle. */
import { definition as arena } from "../lib/games/duel/arena/mod.ts";
import { courseOf } from "../lib/games/duel/arena/rules/course.ts";
import { makeRound } from "../lib/games/duel/arena/rules/generator.ts";
import { makeKeys } from "../lib/games/duel/arena/rules/notation.ts";
import { positionPng } from "../lib/games/puzzle/art/picture_files.ts";
import { BUILTIN, openPack } from "../lib/games/puzzle/packs/pack_files.ts";
import { Position } from "../lib/games/puzzle/rules/position.ts";
import { type GifFrame, makeGif } from "../lib/terminal/graphics/gif.ts";
import { inPixels } from "../lib/terminal/graphics/visible.ts";
import type { Screen } from "../lib/terminal/screen.ts";
import { Driver, FULL_COLOR, startGame } from "../tests/support/scenes.ts";
import { projectPath } from "./packages.ts";

/** A short win with bank shots, which also makes a small file. */
const [SEED, ROUND] = [4, 9];
const LEVEL = 64;
const WINDOW = { width: 80, height: 24 };
const GRAPHICS = {
  protocol: "kitty",
  cell: { width: 11, height: 22 },
  colors: 256,
  hasPixelMouse: true,
} as const;
const MS = { first: 1200, turn: 330, last: 1800 };

/** The field is the widest of a screen's bitmaps. The others are the legend's. */
function fieldOf({ picture }: Screen): typeof picture.bitmaps[number] {
  return picture.bitmaps.reduce((most, each) => each.area.width > most.area.width ? each : most);
}

function* filmOf(driver: Driver, keys: string): Generator<GifFrame> {
  const still = (screen: Screen, ms: number) => ({ placements: fieldOf(screen).placements, ms });
  yield still(driver.screen(), MS.first);
  for (const [index, key] of [...keys].entries()) {
    for (const frame of driver.press(key).reply.frames ?? []) {
      yield still(driver.screen(frame), Math.max(20, frame.ms));
    }
    yield still(driver.screen(), index === keys.length - 1 ? MS.last : MS.turn);
  }
}

async function arenaGif(): Promise<Uint8Array> {
  const look = { ...FULL_COLOR, graphics: GRAPHICS };
  const { scene } = await startGame(arena, `--seed ${SEED} --round ${ROUND}`, { look });
  const driver = new Driver(scene, WINDOW, look);
  const size = inPixels(fieldOf(driver.screen()).area, GRAPHICS.cell);
  return makeGif(size, filmOf(driver, makeKeys(makeRound(courseOf(SEED), ROUND).win)));
}

const level = (await openPack(BUILTIN)).level(LEVEL);
Deno.writeFileSync(projectPath("docs/puzzle.png"), positionPng(Position.of(level)));
Deno.writeFileSync(projectPath("docs/arena.gif"), await arenaGif());
