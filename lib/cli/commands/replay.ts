import { InputError } from "../../core/input_error.ts";
import { quote } from "../../core/text.ts";
import { PuzzleGame, type Recording, Replay, scoreRows } from "../../games/puzzle/mod.ts";
import {
  type FoundSolution,
  MAX_LEVELS,
  openPack,
  readSolutions,
} from "../../games/puzzle/packs/mod.ts";
import { PackProgress } from "../../games/puzzle/progress/mod.ts";
import type { GameContext, Scene } from "../../shell/scene.ts";
import type { Command } from "../command.ts";
import { GAME_FLAGS, launchGame } from "../launch.ts";

export const command: Command = {
  usage: ["replay PACK SOLUTION [--level N]"],
  about: [
    "Shows a solution: Space pauses, the arrows step either way, + and - set the speed, and " +
    "Enter lets you take over. SOLUTION is a .lpb recording, a folder of them or a .moves file; " +
    "[ and ] go through several. Plain mode prints the board after every key.",
  ],
  flags: [{ name: "level", value: "N", help: "only the solutions of this level" }, ...GAME_FLAGS],
  examples: ["replay Tutor.lvl Tutor_0007.lpb", "replay builtin mine.moves --level 3"],
  async run(args) {
    const [packPath, path] = args.expect(["PACK", "SOLUTION"]);
    const wanted = args.wholeNumber("level", { min: 1, max: MAX_LEVELS });
    const pack = await openPack(packPath);
    const solutions = readSolutions(path, pack).filter(({ level }) => level === (wanted ?? level));
    if (solutions.length === 0) {
      throw new InputError(`Cannot replay level ${wanted}: ${quote(path)} has no solution for it`);
    }
    return launchGame(args, (context) => {
      const progress = new PackProgress(context.store, pack);
      const recordings = solutions.map((each) => () => recordingOf(context, progress, each));
      return new Replay(context, recordings);
    });
  },
};

function recordingOf(
  context: GameContext,
  progress: PackProgress,
  solution: FoundSolution,
): Recording {
  const level = progress.pack.level(solution.level);
  function playOn(keys: string): Scene {
    const play = new PuzzleGame(context, progress.pack, { level: solution.level, resume: true });
    play.takeOver(keys, keys !== "");
    return play;
  }
  return {
    heading: `Level ${solution.level} · ${solution.source}`,
    level,
    keys: solution.keys,
    scores: scoreRows(progress, solution.level, level.par),
    takeOver: (keys) => ({ open: () => playOn(keys) }),
  };
}
