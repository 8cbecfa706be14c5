import type { GameContext } from "../../../shell/definition.ts";
import type { Pack } from "../formats/pack.ts";
import type { Listed } from "../library/recordings.ts";
import { PackProgress } from "../progress/pack_progress.ts";
import { PuzzleGame } from "../scene.ts";
import { replayEntryOf } from "./entry.ts";
import { Replay } from "./scene.ts";

/** A replay with no game under it, so taking one over opens the puzzle. */
export function openReplay(context: GameContext, pack: Pack, solutions: readonly Listed[]): Replay {
  const progress = new PackProgress(context.store, pack, context.settings);
  const entries = solutions.map((solution) => () =>
    replayEntryOf(progress, solution, (keys, taken, helped) => ({
      open() {
        const game = new PuzzleGame(context, pack, solution.level);
        game.takeOver(keys, taken, helped);
        return game;
      },
    }))
  );
  return new Replay(context, entries, { isAlone: true });
}
