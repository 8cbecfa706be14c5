/** Trying a level from the editor. Nothing is stored. */
import { QUIT } from "../../../shell/commands.ts";
import type { GameContext, Scene } from "../../../shell/scene.ts";
import type { Level } from "../rules/level.ts";
import { Position } from "../rules/position.ts";
import { LevelView } from "../view/level_view.ts";
import { Attempt } from "./attempt.ts";
import type { LevelHost } from "./controls.ts";
import { LevelPlay } from "./level_play.ts";

const BACK = "back to the editor";

/** `taken` of `keys` are played first, and the rest can be redone. */
export function trialScene(
  context: GameContext,
  level: Level,
  { keys = "", taken = keys.length, onWin }:
    & { keys?: string; taken?: number }
    & Pick<LevelHost, "onWin"> = {},
): Scene {
  const host: LevelHost = {
    context,
    onWin,
    view: new LevelView(context),
    commands: () => [{ ...QUIT, label: BACK }],
    caption: () => ({ heading: "Trial", scores: [], afterWin: [["quit", BACK]] }),
  };
  const attempt = new Attempt(Position.of(level));
  attempt.takeOver(keys, taken, false);
  host.view.showsWorkshop = keys !== "";
  return new LevelPlay(host, level, attempt);
}
