import { InputError } from "../../core/input_error.ts";
import { quote } from "../../core/text.ts";
import { PuzzleGame, recordingOf, Replay } from "../../games/puzzle/mod.ts";
import { MAX_LEVELS, openPack, packOfRecording } from "../../games/puzzle/packs/mod.ts";
import { PackProgress } from "../../games/puzzle/progress/mod.ts";
import type { Scene } from "../../shell/scene.ts";
import { extensionOf } from "../../storage/paths.ts";
import type { Subcommand } from "../subcommand.ts";
import { findAndReport } from "../findings.ts";
import { GAME_FLAGS, launchGame } from "../launch.ts";

export const subcommand: Subcommand = {
  usage: ["replay PACK SOLUTION [--level N]", "[replay] RECORDING.lpb"],
  about: [
    "Shows a solution: Space pauses, the arrows step either way, + and - set the speed, and " +
    "Enter lets you take over. SOLUTION is a .lpb recording, a folder of them or a .moves file; " +
    "[ and ] go through several. Plain mode prints the board after every key.",
  ],
  flags: [{ name: "level", value: "N", help: "only the solutions of this level" }, ...GAME_FLAGS],
  examples: ["replay Tutor.lvl Tutor_0007.lpb", "replay builtin mine.moves --level 3"],
  async run(args) {
    const [first = "", second] = args.operands;
    const isAlone = second === undefined && extensionOf(first) === ".lpb";
    const path = isAlone ? first : args.expect(["PACK", "SOLUTION"])[1];
    const wanted = args.wholeNumber("level", { min: 1, max: MAX_LEVELS });
    const pack = await (isAlone ? packOfRecording(path) : openPack(first));
    const solutions = findAndReport([path], pack).solutions
      .filter(({ level }) => level === (wanted ?? level));
    if (solutions.length === 0) {
      throw new InputError(`Cannot replay level ${wanted}: ${quote(path)} has no solution for it`);
    }
    return launchGame(args, (context) => {
      const progress = new PackProgress(context.store, pack);
      function playOn(level: number, ...from: Parameters<PuzzleGame["takeOver"]>): Scene {
        const game = new PuzzleGame(context, pack, { level, resume: true });
        game.takeOver(...from);
        return game;
      }
      const recordings = solutions.map((solution) => () =>
        recordingOf(
          context,
          progress,
          solution,
          (...from) => ({ open: () => playOn(solution.level, ...from) }),
        )
      );
      return new Replay(context, recordings);
    });
  },
};
