import type { Transcript } from "../../../shell/scene.ts";
import { boardRows, verdict } from "./board.ts";
import type { DuelScene } from "./scene.ts";
import { PROMPT } from "./view.ts";

/** The brief's own screen, after each key. */
export function transcriptOf(scene: DuelScene): Transcript {
  return {
    readsOnlyKeys: true,
    help: { more: undefined },
    describe() {
      const ending = verdict(scene.duel);
      return [...boardRows(scene.duel), ...ending ? [ending] : scene.keyLines()];
    },
    prompt: () => PROMPT,
    unknown: (key) => scene.refusalOf(key),
  };
}
