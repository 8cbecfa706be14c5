/** A run that somebody has shared, played from its code. It stores nothing. */
import type { Command, Reply, Status } from "../../../../shell/scene.ts";
import type { Screen } from "../../../../terminal/screen.ts";
import type { FieldPicture } from "../../art/picture.ts";
import { buildOf, upgradesOnOffer } from "../rules/run.ts";
import { drawBattleScreen, originOf } from "./battle_screen.ts";
import { drawOffer, drawSummary } from "./interludes.ts";
import { moveInWords, totalsInWords } from "./narration.ts";
import { drawPanel } from "./panel.ts";
import { restingPicture } from "./pictures.ts";
import { Replay } from "./replay.ts";

export class SharedRun extends Replay {
  readonly commands: readonly Command[] = [
    ...this.stepCommands,
    { name: "pause", keys: "space p", label: "pause", run: () => this.#pauseOrPlay() },
    { name: "previous", keys: "up w", label: "round", run: () => this.#skip(-1) },
    { name: "next", keys: "down s enter", label: "round", run: () => this.#skip(1) },
  ];

  /** What playing the code has proved. */
  get verdict(): string {
    const run = this.steps.at(-1)!;
    return `A shared run, ${originOf(run)}: ${totalsInWords(run)}.`;
  }

  /** What that step brought, in words. */
  newsAt(index: number): string[] {
    const [before, run] = [this.steps[index - 1], this.steps[index]!];
    if (before?.stage === "choosing") return [`Upgrade: ${buildOf(run).upgrades.at(-1)}.`];
    return before?.stage === "playing" ? moveInWords(before, run) : [];
  }

  draw(screen: Screen, { table }: Status, picture?: FieldPicture): void {
    const [run, next] = [this.steps[this.index]!, this.steps[this.index + 1]];
    const hints = table.hints();
    if (run.stage === "won" || run.stage === "ended") {
      return drawSummary(screen, { id: "", run }, undefined, hints);
    }
    if (run.stage === "choosing") {
      const picked = upgradesOnOffer(run).indexOf(buildOf(next!).upgrades.at(-1)!);
      return drawOffer(screen, run, picked, hints);
    }
    drawBattleScreen(screen, {
      run,
      picture: picture ?? restingPicture(run),
      artSize: this.context.settings.current.artSize,
      message: { text: this.newsAt(this.index).join(" ") || this.verdict },
      hints,
      drawPanel: (panel, icons) => drawPanel(panel, icons, { run }),
    });
  }

  #pauseOrPlay(): Reply {
    return this.job ? this.stop() : this.playFrom(this.index);
  }

  #skip(by: 1 | -1): Reply {
    const wanted = this.steps[this.index]!.attempt.round.number + by;
    const index = this.steps.findIndex(({ attempt }) => attempt.round.number >= wanted);
    return this.playFrom(index < 0 ? this.steps.length - 1 : index);
  }
}
