import type { Reply } from "../../../shell/scene.ts";
import type { Difficulty } from "../rules/level.ts";
import { RATINGS } from "./level_choice.ts";

/** Lets the player tick the difficulties to keep to. Each tick takes effect at once. */
export function askRatings(
  ticked: readonly Difficulty[],
  change: (difficulties: Difficulty[]) => void,
  selected = 0,
): Reply {
  function toggle(index: number): Reply {
    const kept = RATINGS.filter((name) => ticked.includes(name) !== (name === RATINGS[index]));
    change(kept);
    return askRatings(kept, change, index);
  }
  return {
    question: {
      title: "Difficulties to show",
      items: RATINGS.map((name) => `[${ticked.includes(name) ? "✓" : " "}] ${name}`),
      selected,
      actions: [
        { name: "toggle", keys: "space", label: "tick", run: toggle },
        { name: "cancel", keys: "enter escape", label: "done", run: () => ({}) },
      ],
    },
  };
}
