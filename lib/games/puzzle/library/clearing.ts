import { InputError } from "../../../core/input_error.ts";
import type { Reply } from "../../../shell/scene.ts";
import type { PackProgress } from "../progress/pack_progress.ts";
import { scoreText } from "../wording.ts";

/** Asks before it clears the player's score on a level. */
export function askToClear(progress: PackProgress, number: number, onCleared?: () => void): Reply {
  const best = progress.best(number);
  if (!best) throw new InputError(`There is no score to clear on level ${number}`);
  function clear(): Reply {
    progress.clear(number);
    onCleared?.();
    return { text: [`Level ${number} is unsolved again.`] };
  }
  return {
    question: {
      title: "Clear your score?",
      text: `Your best on level ${number} is ${scoreText(best)}. ` +
        "It and its recording will be forgotten, and that cannot be undone.",
      answers: [{ name: "yes", keys: "y", label: "clear it", run: clear }],
    },
  };
}
