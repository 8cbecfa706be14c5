/** Trying a level from the editor. Nothing is stored. */
import { QUIT } from "../../../shell/commands.ts";
import type { GameContext, Scene } from "../../../shell/scene.ts";
import type { Level } from "../rules/level.ts";
import { Position } from "../rules/position.ts";
import { LevelView } from "../view/level_view.ts";
import { Attempt } from "./attempt.ts";
import { type LevelHost, LevelPlay } from "./level_play.ts";

/** `keys` are played first. */
export function trialScene(
  context: GameContext,
  level: Level,
  { keys, onWin }: { keys?: string } & Pick<LevelHost, "onWin"> = {},
): Scene {
  const host: LevelHost = {
    context,
    onWin,
    view: new LevelView(context),
    commands: () => [{ ...QUIT, label: "back to the editor" }],
    caption: (table) => ({ heading: "Trial", scores: [], afterWin: table.hints("quit") }),
  };
  return new LevelPlay(host, level, new Attempt(Position.of(level), { steps: keys }));
}
