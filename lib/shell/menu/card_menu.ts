/** A menu of games, each with the player's progress and a preview. */
import { contains } from "../../core/grid.ts";
import type { Card, GameContext, Overview } from "../definition.ts";
import { scrollDistance } from "../list_cursor.ts";
import type { Command, Reply, Scene, Status, Viewport } from "../scene.ts";
import { type Input, isPress } from "../../terminal/keys.ts";
import type { Screen } from "../../terminal/screen.ts";
import { lastGame, rememberGame } from "./last_game.ts";
import { drawMenu, layOut } from "./view.ts";

export interface MenuGame {
  readonly name: string;
  readonly card: Card;
}

export interface MenuSetup {
  /** The key under which its last choice is stored. */
  readonly name: string;
  /** Under the logo. */
  readonly tagline: string;
  readonly help: Scene["help"];
  readonly games: readonly MenuGame[];
  /** Besides choosing and playing. */
  readonly commands: readonly Command[];
}

export class CardMenu implements Scene {
  readonly usesMouse = true;
  readonly help: Scene["help"];
  readonly commands: readonly Command[];
  readonly #context: GameContext;
  readonly #setup: MenuSetup;
  readonly #games: readonly MenuGame[];
  #overviews: Overview[] = [];
  #last: number;
  #selected: number;

  constructor(context: GameContext, setup: MenuSetup) {
    const { games } = setup;
    this.help = setup.help;
    this.#setup = setup;
    this.#context = context;
    this.#games = games;
    const last = lastGame(context.store, setup.name);
    this.#last = games.findIndex(({ name }) => name === last);
    this.#selected = Math.max(0, this.#last);
    this.commands = [
      { name: "up", keys: "up w k", label: "choose", run: () => this.#move(-1) },
      { name: "down", keys: "down s j tab", label: "choose", run: () => this.#move(1) },
      { name: "play", keys: "enter space", label: "play", run: () => this.#play(this.#selected) },
      ...games.map(({ name }, i) => ({ name, keys: String(i + 1), run: () => this.#play(i) })),
      ...setup.commands,
    ];
  }

  async start(): Promise<void> {
    this.#overviews = await Promise.all(
      this.#games.map(({ card }) => card.overview(this.#context)),
    );
  }

  async resume(): Promise<void> {
    this.#overviews[this.#last] = await this.#games[this.#last]!.card.overview(this.#context);
  }

  handle(input: Input, viewport: Viewport): Reply | void {
    if (input.type !== "mouse" || !isPress(input)) return;
    const distance = scrollDistance(input, 1);
    if (distance) return this.#move(Math.sign(distance));
    const { entries } = layOut(viewport, this.#games.length, this.#selected);
    const clicked = entries.find(({ area }) => contains(area, input));
    if (clicked) return this.#play(clicked.index);
  }

  draw(screen: Screen, status: Status): void {
    const entries = this.#games.map(({ card }, index) => ({
      ...card,
      ...this.#overviews[index]!,
      wasLast: index === this.#last,
    }));
    drawMenu(screen, this.#setup.tagline, entries, this.#selected, status);
  }

  #move(by: number): Reply {
    this.#selected = (this.#selected + by + this.#games.length) % this.#games.length;
    return {};
  }

  #play(index: number): Reply {
    const { name, card } = this.#games[this.#selected = this.#last = index]!;
    rememberGame(this.#context.store, this.#setup.name, name);
    return { open: () => card.open(this.#context) };
  }
}
