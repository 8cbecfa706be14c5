/** Opens Twos on a real store in a scratch folder. */
import { TwosGame } from "../../../lib/games/twos/rules/game.ts";
import { GAME_FORMAT } from "../../../lib/games/twos/saves.ts";
import { type TwosOptions, TwosScene } from "../../../lib/games/twos/scene.ts";
import { transcriptOf } from "../../../lib/games/twos/transcript.ts";
import type { StartRequest } from "../../../lib/shell/keeping.ts";
import { Driver, playPlain, testContext } from "../../support/scenes.ts";
import { positionOf } from "./boards.ts";

export class TwosDriver extends Driver {
  describe(): string[] {
    return [...transcriptOf(this.scene as TwosScene).describe()];
  }
}

export class Home {
  readonly #contexts = [testContext()];
  readonly folder = this.#contexts[0]!.home;
  readonly store = this.#contexts[0]!.store;

  get warnings(): string[] {
    return this.#contexts.flatMap(({ warnings }) => warnings);
  }

  open(options: TwosOptions & StartRequest = {}): TwosDriver {
    const [context, game] = this.#start(options, false);
    return new TwosDriver(game, undefined, undefined, context);
  }

  script(options: TwosOptions & StartRequest, ...lines: string[]) {
    const [context, game] = this.#start(options, true);
    return playPlain(game, lines, context, transcriptOf(game));
  }

  /** Each play has a store of its own, as each running copy does. */
  #start(options: TwosOptions & StartRequest, plain: boolean) {
    const context = testContext({
      home: this.folder,
      plain,
      resume: options.seed === undefined && !options.afresh,
      ...options,
    });
    this.#contexts.push(context);
    return [context, new TwosScene(context, options)] as const;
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
