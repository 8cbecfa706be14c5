import { InputError } from "../../lib/core/input_error.ts";
import type { Command, Frame, Job, Reply, Scene, Status } from "../../lib/shell/scene.ts";
import type { Screen } from "../../lib/terminal/screen.ts";
import { playPlain } from "../support/scenes.ts";

/** What a key of the toy leads to. Its job goes on until a key that does not keep it. */
type Effect = Reply & { job?: Job["run"]; keepsJob?: boolean };

/** A game that notes its commands, and answers them from a table. It refuses `!`. */
export class Toy implements Scene {
  played = "";
  saved?: string;
  finishesAnimations = false;
  usesMouse = false;
  job?: Job;
  readonly commands: Command[] = [..."abcdefgkoqrtz!", "quit"]
    .map((name) => ({ name, keys: name, run: () => this.run(name) }));

  constructor(readonly effects: Record<string, Effect> = {}, readonly name = "toy") {}

  run(command: string): Reply {
    if (command === "!") throw new InputError("Refused");
    this.played += command;
    const { job, keepsJob, ...reply } = this.effects[command] ?? {};
    if (!keepsJob) this.job = job && { key: this.played, run: job };
    return reply;
  }

  resume(): Reply {
    return { text: ["Back again"] };
  }

  describe(): string[] {
    return [`${this.name}:${this.played.slice(-20)}`];
  }

  draw(screen: Screen, { notice }: Status): void {
    screen.write(0, 0, this.describe()[0]!);
    screen.write(0, 1, notice?.text ?? "");
  }

  save(): void {
    this.saved = this.played;
  }
}

/** Longer than any test, so that only the shell can end it. */
export const FOR_EVER_MS = 1e9;

export function frame(text: string, ms: number): Frame {
  return { ms, draw: (screen) => screen.write(0, 0, text) };
}

export function playToy(toy: Toy, lines: readonly string[], prompt?: () => string) {
  return playPlain(toy, lines, undefined, { describe: () => toy.describe(), prompt });
}
