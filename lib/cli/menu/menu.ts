/** The menu: the games, each with the player's progress, and the settings. */
import { contains, type Rect } from "../../core/grid.ts";
import { type PageLine, pageReply } from "../../shell/dialogs.ts";
import type { GameContext, Reply, Scene } from "../../shell/game.ts";
import type { GameCard, Glance } from "../../shell/game_card.ts";
import {
  type Bindings,
  boundCommand,
  COMMON_KEYS,
  DIRECTION_KEYS,
} from "../../shell/key_bindings.ts";
import type { Input } from "../../terminal/keys.ts";
import type { Screen } from "../../terminal/screen.ts";
import { lastGame, rememberGame } from "./last_game.ts";
import { settingsDialog } from "./settings_dialog.ts";
import { drawMenu } from "./view.ts";

export interface MenuGame {
  /** The name of its command. */
  readonly name: string;
  readonly card: GameCard;
}

const KEYS: Bindings = {
  ...COMMON_KEYS,
  ...DIRECTION_KEYS,
  k: "up",
  j: "down",
  tab: "down",
  enter: "play",
  space: "play",
  o: "settings",
};

const ABOUT: readonly PageLine[] = [
  "Four classic games. Leaving one brings you back here. The puzzle, Startrek and Twos keep " +
  "your place, and go on from it next time.",
  "",
  { heading: "Keys that the games share" },
  ["←↑↓→ wasd", "move"],
  ["u", "undo, in the puzzle and Twos"],
  ["i p", "ask the computer for a move, or let it play"],
  ["?", "explain the game"],
  ["Esc", "leave"],
  "",
  { heading: "More" },
  "laserTank --help lists the commands: duels on your own maps, community level packs, the " +
  "solver and the editor.",
  "",
  "LaserTank is by Jim Kindley, Startrek by Joe Kasser, and 2048 by Gabriele Cirulli. These " +
  "versions are unofficial.",
];

export class Menu implements Scene {
  readonly usesMouse = true;
  readonly #context: GameContext;
  readonly #games: readonly MenuGame[];
  #glances: readonly Glance[] = [];
  #refreshed?: Promise<void>;
  #last: number;
  #selected: number;
  #areas: readonly Rect[] = [];

  private constructor(context: GameContext, games: readonly MenuGame[]) {
    this.#context = context;
    this.#games = games;
    const last = lastGame(context.store);
    this.#last = games.findIndex(({ name }) => name === last);
    this.#selected = Math.max(0, this.#last);
  }

  static async open(context: GameContext, games: readonly MenuGame[]): Promise<Menu> {
    const menu = new Menu(context, games);
    menu.#glances = await Promise.all(games.map(({ card }) => card.glance(context)));
    return menu;
  }

  /** The refresh runs outside the task, which only redraws, so that a quick key cannot abort it. */
  resume(): Reply {
    const refreshed = this.#refreshed = this.#refresh(this.#last);
    return {
      async *task() {
        await refreshed;
        yield {};
      },
    };
  }

  commandFor(input: Input): string | undefined {
    const command = input.type === "key"
      ? boundCommand(KEYS, input)
      : input.button.replace("wheel-", "");
    const count = this.#games.length;
    if (command === "up" || command === "down") {
      this.#selected = (this.#selected + (command === "up" ? count - 1 : 1)) % count;
      return undefined;
    }
    const index = input.type === "key"
      ? this.#games.findIndex((_, index) => input.key === String(index + 1))
      : this.#areas.findIndex((area) => input.action === "press" && contains(area, input));
    if (index < 0) return input.type === "key" ? command : undefined;
    this.#selected = index;
    return "play";
  }

  run(command: string): Reply {
    switch (command) {
      case "play":
        return { open: () => this.#play() };
      case "settings":
        return { dialog: settingsDialog(this.#context.settings) };
      case "help":
        return pageReply("laserTank", ABOUT);
    }
    return { done: command === "quit" };
  }

  draw(screen: Screen): void {
    const entries = this.#games.map(({ card }, index) => ({
      ...card,
      ...this.#glances[index]!,
      wasLast: index === this.#last,
    }));
    this.#areas = drawMenu(screen, entries, this.#selected);
  }

  async #play(): Promise<Scene> {
    await this.#refreshed; // The glance from before the last game would open what was played before it.
    this.#last = this.#selected;
    rememberGame(this.#context.store, this.#games[this.#last]!.name);
    return this.#glances[this.#last]!.open();
  }

  async #refresh(index: number): Promise<void> {
    const glance = await this.#games[index]!.card.glance(this.#context);
    this.#glances = this.#glances.with(index, glance);
  }
}
