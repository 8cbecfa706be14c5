import type { TrekOptions } from "../../../lib/games/trek/play/missions.ts";
import { TrekScene } from "../../../lib/games/trek/scene.ts";
import { transcriptOf } from "../../../lib/games/trek/transcript.ts";
import type { Report } from "../../../lib/games/trek/commands/command.ts";
import { Driver, type TestContext, testContext, type TestSetup } from "../../support/scenes.ts";

type Setup = TestSetup & TrekOptions;

/** Starts as the command line does, where any option but `resume` asks for a new mission. */
export class Player extends Driver {
  readonly context: TestContext;
  /** What the teletype printed last, in plain mode. */
  printed: readonly string[] = [];

  constructor(setup: Setup = {}) {
    const { seed, level, length, rules } = setup;
    const context = testContext({ ...setup, afresh: !!(level ?? length ?? rules) });
    const scene = new TrekScene(context, { seed, level, length, rules });
    super(scene, undefined, undefined, context);
    this.context = context;
    this.#print(scene.bridge.opening);
  }

  /** Gives whole lines, without typing them. */
  order(...lines: string[]): this {
    for (const line of lines) {
      if (this.context.hasScreen) this.run("order", line);
      else {
        this.session.perform(() => transcriptOf(this.scene as TrekScene).enter!(line));
        this.#print(this.reply.events as Report[]);
      }
      this.session.save();
    }
    return this;
  }

  #print(reports: readonly Report[]): void {
    this.printed = reports.flatMap(transcriptOf(this.scene as TrekScene).tell!);
  }

  rowsAt(width: number, height: number): string[] {
    this.size = { width, height };
    return this.rows();
  }

  frameRows(): string[][] {
    return this.frames().map((screen) => screen.rows());
  }
}
