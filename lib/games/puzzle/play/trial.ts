/** Trying a level from the editor. Nothing is stored. */
import type { KeyHint } from "../../../shell/drawing.ts";
import type { GameContext, Scene } from "../../../shell/scene.ts";
import type { Level } from "../rules/level.ts";
import { helpDialog, LEVEL_HELP } from "../view/help.ts";
import type { Surroundings } from "../view/panel.ts";
import { Stage } from "../view/stage.ts";
import { LevelPlay } from "./level_play.ts";

const BACK: KeyHint = ["Esc", "back to the editor"];

const SURROUNDINGS: Surroundings = {
  heading: "Trial",
  scores: [],
  afterWin: [BACK],
  hints: [
    [["←↑↓→", "drive"], ["Space", "fire"], ["u", "undo"], ["r", "restart"], ["t", "lines of fire"]],
    [["i", "next move"], ["p", "show me"], ["?", "help"], BACK],
  ],
};

/** `keys` are played first. */
export function trialScene(context: GameContext, level: Level, keys = ""): Scene {
  const stage = new Stage(context.settings);
  const play = new LevelPlay({ context, stage, surroundings: () => SURROUNDINGS }, level);
  play.takeOver(keys, false);
  return {
    usesMouse: true,
    commandFor: (input) => play.commandFor(input),
    run: (command) =>
      play.run(command) ??
        (command === "help" ? { dialog: helpDialog(LEVEL_HELP, stage.view) } : { done: true }),
    draw: (screen, notice) => play.draw(screen, notice),
  };
}
