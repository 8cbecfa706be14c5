/** The par win of a round, played for the player to watch. */
import { BACK } from "../../../../shell/commands.ts";
import type { GameContext } from "../../../../shell/definition.ts";
import type { Command, Status } from "../../../../shell/scene.ts";
import type { Screen } from "../../../../terminal/screen.ts";
import { ARROWS } from "../../art/marks.ts";
import type { FieldPicture } from "../../art/picture.ts";
import { ACTION_KEYS } from "../rules/notation.ts";
import { play, type Run, startRun } from "../rules/run.ts";
import { drawBattleScreen } from "./battle_screen.ts";
import { newsOf } from "./narration.ts";
import { drawParPanel } from "./panel.ts";
import { restingPicture } from "./pictures.ts";
import { Replay } from "./replay.ts";

export class ParReplay extends Replay {
  readonly commands: readonly Command[] = [
    ...this.stepCommands,
    { name: "again", keys: "p space", label: "play again", run: () => this.start() },
    { ...BACK, keys: "enter escape q" },
  ];

  constructor(context: GameContext, { course, mode, attempt: { round } }: Run) {
    const steps = [startRun(course, mode, round)];
    for (const action of round.win) steps.push(play(steps.at(-1)!, action) ?? steps.at(-1)!);
    super(context, steps);
  }

  draw(screen: Screen, { table }: Status, picture?: FieldPicture): void {
    const run = this.steps[this.index]!;
    const keys = run.attempt.round.win.map((action) =>
      action === "fire" || action === "wait" ? ACTION_KEYS[action] : ARROWS[action]
    );
    drawBattleScreen(screen, {
      run,
      picture: picture ?? restingPicture(run),
      artSize: this.context.settings.current.artSize,
      message: { text: run.attempt.shots.flatMap(newsOf).join(" ") },
      hints: table.hints(),
      drawPanel: (panel) => drawParPanel(panel, keys, this.index),
    });
  }
}
