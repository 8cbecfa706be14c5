/** Opens Twos on a real store in a scratch folder. */
import { TwosGame } from "../../../lib/games/twos/game.ts";
import { GAME_FORMAT } from "../../../lib/games/twos/game_format.ts";
import type { TwosOptions } from "../../../lib/games/twos/games.ts";
import { openTwos } from "../../../lib/games/twos/scene.ts";
import type { Game } from "../../../lib/shell/scene.ts";
import { Driver, playPlain, testContext } from "../../support/scenes.ts";
import { positionOf } from "./boards.ts";

export class TwosDriver extends Driver {
  describe(): string[] {
    return (this.scene as Game).describe();
  }
}

export class Home {
  readonly #contexts = [testContext()];
  readonly folder = this.#contexts[0]!.home;
  readonly store = this.#contexts[0]!.store;

  get warnings(): string[] {
    return this.#contexts.flatMap(({ warnings }) => warnings);
  }

  open(options: Partial<TwosOptions> = {}): TwosDriver {
    const [context, game] = this.#start(options, false);
    return new TwosDriver(game, undefined, undefined, context);
  }

  script(options: Partial<TwosOptions>, ...lines: string[]) {
    const [context, game] = this.#start(options, true);
    return playPlain(game, lines, context);
  }

  /** Each play has a store of its own, as each running copy does. */
  #start(options: Partial<TwosOptions>, plain: boolean) {
    const context = testContext({ home: this.folder, plain });
    this.#contexts.push(context);
    return [
      context,
      openTwos(context, { resume: options.seed === undefined, ...options }),
    ] as const;
  }

  /** Stores a game that starts from that board, as the one to resume. */
  keep(values: number[][]): void {
    this.store.save(GAME_FORMAT, "screen_1", new TwosGame(1, [positionOf(values)]));
  }

  openAt(values: number[][]): TwosDriver {
    this.keep(values);
    return this.open();
  }

  /** Puts a file among the stored data, and returns its path. */
  place(folder: string, name: string, text: string): string {
    Deno.mkdirSync(`${this.folder}/twos/${folder}`, { recursive: true });
    const path = `${this.folder}/twos/${folder}/${name}.json`;
    Deno.writeTextFileSync(path, text);
    return path;
  }

  moveCounts(): number[] {
    return this.store.keys(GAME_FORMAT).map((key) => this.store.load(GAME_FORMAT, key)!.moveCount)
      .sort((a, b) => a - b);
  }
}

export function fixture(name: string): string {
  return Deno.readTextFileSync(new URL(`../../fixtures/twos/${name}`, import.meta.url));
}

export function testInHome(name: string, test: (home: Home) => void | Promise<void>): void {
  Deno.test(name, () => test(new Home()));
}
