import type { Transcript } from "../../../lib/shell/scene.ts";
import { cellsOf, type ChaseEvent, SIDE } from "./rules.ts";
import type { TagScene } from "./scene.ts";

export function transcriptOf({ chase }: TagScene): Transcript<ChaseEvent> {
  return {
    describe() {
      const rows = cellsOf(chase.value).join("").match(new RegExp(`.{${SIDE}}`, "g"))!;
      return [...rows, `Catches: ${chase.value.catches}`];
    },
    tell: (event) => [event === "won" ? "You win!" : "Caught!"],
  };
}
