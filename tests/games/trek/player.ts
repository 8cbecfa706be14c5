import { openTrek } from "../../../lib/games/trek/mod.ts";
import type { TrekOptions } from "../../../lib/games/trek/session.ts";
import type { GameContext } from "../../../lib/shell/scene.ts";
import { Driver } from "../../support/scenes.ts";

export class Player extends Driver {
  constructor(context: GameContext, options: TrekOptions = {}) {
    super(openTrek(context, options));
  }

  /** Gives whole lines, without typing them. */
  order(...lines: string[]): this {
    for (const line of lines) this.follow(() => this.scene.run(line));
    return this;
  }

  rowsAt(width: number, height: number): string[] {
    this.size = { width, height };
    return this.rows();
  }

  frameRows(): string[][] {
    return this.frames().map((screen) => screen.rows());
  }
}
