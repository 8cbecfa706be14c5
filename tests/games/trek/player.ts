import { openTrek } from "../../../lib/games/trek/open.ts";
import type { TrekOptions } from "../../../lib/games/trek/career.ts";
import type { Game } from "../../../lib/shell/scene.ts";
import { Driver, type TestContext } from "../../support/scenes.ts";

export class Player extends Driver {
  readonly #isPlain: boolean;

  constructor(context: TestContext, options: TrekOptions = {}) {
    super(openTrek(context, options), undefined, undefined, context);
    this.#isPlain = context.plain;
  }

  /** Gives whole lines, without typing them. */
  order(...lines: string[]): this {
    for (const line of lines) {
      if (this.#isPlain) this.session.perform(() => (this.scene as Game).enter!(line));
      else this.run("order", line);
      this.session.save();
    }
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
