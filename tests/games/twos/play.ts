/** Opens Twos on a real store in a scratch folder. */
import { Game } from "../../../lib/games/twos/game.ts";
import { GAME_FORMAT } from "../../../lib/games/twos/game_format.ts";
import { History } from "../../../lib/games/twos/history.ts";
import { openTwos, type TwosOptions } from "../../../lib/games/twos/mod.ts";
import type { Play, Reply } from "../../../lib/shell/scene.ts";
import { testContext } from "../../support/scenes.ts";
import { positionOf } from "./boards.ts";

export class Home {
  readonly #contexts = [testContext()];
  readonly folder = this.#contexts[0]!.home;
  readonly store = this.#contexts[0]!.store;

  get warnings(): string[] {
    return this.#contexts.flatMap(({ warnings }) => warnings);
  }

  /** Each play has a store of its own, as each running copy does. */
  open(options: Partial<TwosOptions> = {}, plain = false): Play {
    const context = testContext({ home: this.folder, plain });
    this.#contexts.push(context);
    return openTwos(context, { resume: options.seed === undefined, ...options });
  }

  openAt(values: number[][]): Play {
    this.store.save(GAME_FORMAT, "screen_1", new Game(1, new History([positionOf(values)])));
    return this.open();
  }

  moveCounts(): number[] {
    return this.store.keys(GAME_FORMAT).map((key) => this.store.load(GAME_FORMAT, key)!.moveCount)
      .sort((a, b) => a - b);
  }
}

export function testInHome(name: string, test: (home: Home) => void | Promise<void>): void {
  Deno.test(name, () => test(new Home()));
}

/** Runs a line of plain-mode input and saves. Returns the last reply. */
export function type(play: Play, line: string): Reply {
  const replies = play.commandsIn(line).map((command) => play.run(command));
  play.save?.();
  return replies.at(-1)!;
}
