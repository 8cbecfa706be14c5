/** The menu: the games, each with the player's progress, and the settings. */
import { contains } from "../../core/grid.ts";
import type { GameCard, Overview } from "../../shell/game_card.ts";
import { scrollDistance } from "../../shell/list_cursor.ts";
import type { Command, GameContext, Reply, Scene, Status, Viewport } from "../../shell/scene.ts";
import { type Input, isPress } from "../../terminal/keys.ts";
import type { Screen } from "../../terminal/screen.ts";
import { lastGame, rememberGame } from "./last_game.ts";
import { settingsDialog } from "./settings_dialog.ts";
import { drawMenu, layOut } from "./view.ts";

export interface MenuGame {
  /** The name of its command. */
  readonly name: string;
  readonly card: GameCard;
}

const HELP: Scene["help"] = {
  title: "laserTank",
  about: [
    "Four classic games. Leaving one brings you back here. The puzzle, Startrek and Twos keep " +
    "your place, and go on from it next time.",
    "",
    { heading: "Keys that the games share" },
    ["←↑↓→ wasd", "move"],
    ["u", "undo, in the puzzle and Twos"],
    ["i p", "ask the computer for a move, or let it play"],
    ["?", "explain the game"],
  ],
  more: [
    { heading: "More" },
    "laserTank --help lists the commands: duels on your own maps, community level packs, the " +
    "solver and the editor.",
    "",
    "LaserTank is by Jim Kindley, Startrek by Joe Kasser, and 2048 by Gabriele Cirulli. These " +
    "versions are unofficial.",
  ],
};

export class Menu implements Scene {
  readonly usesMouse = true;
  readonly help = HELP;
  readonly commands: readonly Command[];
  readonly #context: GameContext;
  readonly #games: readonly MenuGame[];
  #overviews: Overview[] = [];
  #last: number;
  #selected: number;

  constructor(context: GameContext, games: readonly MenuGame[]) {
    this.#context = context;
    this.#games = games;
    const last = lastGame(context.store);
    this.#last = games.findIndex(({ name }) => name === last);
    this.#selected = Math.max(0, this.#last);
    // deno-fmt-ignore
    this.commands = [
      { name: "up", keys: "up w k", label: "choose", run: () => this.#move(-1) },
      { name: "down", keys: "down s j tab", label: "choose", run: () => this.#move(1) },
      { name: "play", keys: "enter space", label: "play", run: () => this.#play(this.#selected) },
      ...games.map(({ name }, i) => ({ name, keys: String(i + 1), run: () => this.#play(i) })),
      { name: "settings", keys: "o", label: "settings",
        run: () => ({ dialog: settingsDialog(context.settings) }) },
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
    drawMenu(screen, entries, this.#selected, status);
  }

  #move(by: number): Reply {
    this.#selected = (this.#selected + by + this.#games.length) % this.#games.length;
    return {};
  }

  #play(index: number): Reply {
    const { name, card } = this.#games[this.#selected = this.#last = index]!;
    rememberGame(this.#context.store, name);
    return { open: () => card.open(this.#context, { resume: true }) };
  }
}
