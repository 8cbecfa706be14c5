/** Steps of a run, played for the player to watch, or stepped through by hand. */
import type { GameContext } from "../../../../shell/definition.ts";
import type { Command, Frame, Job, Reply, Scene, Status } from "../../../../shell/scene.ts";
import type { Screen } from "../../../../terminal/screen.ts";
import type { FieldPicture } from "../../art/picture.ts";
import type { Run } from "../rules/run.ts";
import { shotPictures } from "./pictures.ts";

const START_MS = 600;
const TURN_MS = 320;
const BETWEEN_ROUNDS_MS = 1400;

export abstract class Replay implements Scene {
  abstract readonly commands: readonly Command[];
  protected index = 0;
  protected readonly stepCommands: readonly Command[] = [
    { name: "back", keys: "left a", label: "step", run: () => this.#stepByHand(-1) },
    { name: "on", keys: "right d", label: "step", run: () => this.#stepByHand(1) },
  ];
  #playing?: Job;

  constructor(protected readonly context: GameContext, readonly steps: readonly Run[]) {}

  get job(): Job | undefined {
    return this.#playing;
  }

  start(): Reply {
    return this.playFrom(0);
  }

  /** `picture` stands in for the field at rest. */
  abstract draw(screen: Screen, status: Status, picture?: FieldPicture): void;

  protected playFrom(index: number): Reply {
    this.index = index;
    this.#playing = { key: {}, isOptional: true, run: () => this.#play() };
    return {};
  }

  protected stop(): Reply {
    this.#playing = undefined;
    return {};
  }

  *#play(): Generator<Reply> {
    yield { restMs: START_MS };
    while (this.index < this.steps.length - 1) {
      const reply = this.#step(1);
      const isPause = this.steps[this.index]!.stage !== "playing";
      yield { ...reply, restMs: isPause ? BETWEEN_ROUNDS_MS : TURN_MS };
    }
  }

  #stepByHand(by: 1 | -1): Reply {
    this.stop();
    return this.#step(by);
  }

  #step(by: 1 | -1): Reply {
    const [before, after] = [this.steps[this.index]!, this.steps[this.index + by]];
    if (!after) return {};
    this.index += by;
    const isMove = by > 0 && after.attempt !== before.attempt;
    const frames = [...isMove ? shotPictures(before, after.attempt) : []]
      .map(({ picture, ...timing }): Frame => ({
        ...timing,
        draw: (screen, status) => this.draw(screen, status, picture),
      }));
    return { frames, sound: isMove && after.attempt.moves?.last === "fire" ? "fire" : "step" };
  }
}
