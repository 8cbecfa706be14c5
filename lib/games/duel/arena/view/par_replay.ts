/** The par win of a round, played for the player to watch. */
import { QUIT } from "../../../../shell/commands.ts";
import type { Command, Job, Reply, Scene, Status } from "../../../../shell/scene.ts";
import type { GameContext } from "../../../../shell/definition.ts";
import type { Screen } from "../../../../terminal/screen.ts";
import { ARROWS } from "../../art/marks.ts";
import type { FieldPicture } from "../../art/picture.ts";
import { afterMove, type Attempt, startAttempt } from "../rules/attempt.ts";
import { ACTION_KEYS } from "../rules/notation.ts";
import type { Run } from "../rules/run.ts";
import { newsOf } from "./narration.ts";
import { drawBattleScreen } from "./battle_screen.ts";
import { drawParPanel } from "./panel.ts";
import { restingPicture, shotPictures } from "./pictures.ts";

const START_MS = 600;
const TURN_MS = 320;

export class ParReplay implements Scene {
  readonly #context: GameContext;
  readonly #run: Run;
  /** The start, and what each turn leaves. */
  readonly #attempts: Attempt[];
  #turn = 0;
  #playing?: Job;
  readonly commands: readonly Command[] = [
    { name: "back", keys: "left a", label: "step", run: () => this.#stepByHand(-1) },
    { name: "on", keys: "right d", label: "step", run: () => this.#stepByHand(1) },
    { name: "again", keys: "p space", label: "play again", run: () => this.start() },
    { ...QUIT, keys: "enter escape q", label: "back" },
  ];

  constructor(context: GameContext, run: Run) {
    this.#context = context;
    this.#run = run;
    const { round } = run.attempt;
    this.#attempts = [startAttempt(round)];
    for (const action of round.win) {
      const next = afterMove(this.#attempts.at(-1)!, action);
      if (next) this.#attempts.push(next);
    }
  }

  get job(): Job | undefined {
    return this.#playing;
  }

  start(): Reply {
    this.#turn = 0;
    this.#playing = { key: {}, run: () => this.#play() };
    return {};
  }

  draw(screen: Screen, { table }: Status, picture?: FieldPicture): void {
    const attempt = this.#attempts[this.#turn]!;
    const keys = attempt.round.win.map((action) =>
      action === "fire" || action === "wait" ? ACTION_KEYS[action] : ARROWS[action]
    );
    drawBattleScreen(screen, {
      run: this.#run,
      picture: picture ?? restingPicture(attempt),
      artSize: this.#context.settings.current.artSize,
      message: { text: attempt.shots.flatMap(newsOf).join(" ") },
      hints: table.hints(),
      drawPanel: (panel) => drawParPanel(panel, keys, this.#turn),
    });
  }

  *#play(): Generator<Reply> {
    yield { restMs: START_MS };
    while (this.#turn < this.#attempts.length - 1) yield { ...this.#step(1), restMs: TURN_MS };
  }

  #stepByHand(by: 1 | -1): Reply {
    this.#playing = undefined;
    return this.#step(by);
  }

  #step(by: 1 | -1): Reply {
    const [before, after] = [this.#attempts[this.#turn]!, this.#attempts[this.#turn + by]];
    if (!after) return {};
    this.#turn += by;
    const frames = [...by > 0 ? shotPictures(before, after) : []].map(({ picture, ...timing }) => ({
      ...timing,
      draw: (screen: Screen, status: Status) => this.draw(screen, status, picture),
    }));
    return { frames, sound: by > 0 && after.moves?.last === "fire" ? "fire" : "step" };
  }
}
