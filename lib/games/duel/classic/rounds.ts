/** The duel from the menu: one random map after another, each staying until the player is done. */
import { QUIT } from "../../../shell/commands.ts";
import { centered } from "../../../shell/drawing.ts";
import type {
  Command,
  CommandTable,
  KeyHint,
  Reply,
  Status,
  Viewport,
} from "../../../shell/scene.ts";
import type { GameContext, Overview } from "../../../shell/definition.ts";
import { GOOD, MUTED, TITLE } from "../../../shell/theme.ts";
import type { Screen } from "../../../terminal/screen.ts";
import { DuelScene } from "./scene.ts";
import { quickestWin, randomDuel } from "./rules/random_map.ts";
import type { Action } from "./rules/duel.ts";
import { addToTally, tallyInWords } from "./saves.ts";
import { drawBoard, type DuelPicture } from "./view.ts";

const GREETING = "On the left, the enemy is highlighted. Keep out of the line that it faces.";

export function overview(context: GameContext): Overview {
  const duel = randomDuel(context.newSeed());
  return {
    progress: tallyInWords(context.store),
    drawPreview: (screen) => drawBoard(screen.region(centered(screen, duel)), { duel }),
  };
}

export class DuelRounds extends DuelScene {
  #seed: number;
  #par: number;
  #keys = 0;
  /** Only the first outcome on a map goes into the tally. */
  #isCounted = false;
  readonly #afterwards: readonly Command[] = [
    { name: "new", keys: "enter n", label: "new map", run: () => this.#newMap() },
    { name: "again", keys: "r", label: "this map again", run: () => this.#restart() },
    { ...QUIT, label: "menu" },
  ];

  constructor(context: GameContext, seed = context.newSeed()) {
    super(context, { duel: randomDuel(seed), greeting: GREETING });
    this.#seed = seed;
    this.#par = quickestWin(this.duel)!.length;
  }

  override get commands(): readonly Command[] {
    return this.duel.destroyed ? this.#afterwards : super.commands;
  }

  override draw(screen: Screen, status: Status, flight?: Partial<DuelPicture>): void {
    const isAtPar = this.duel.destroyed === "enemy" && this.#keys <= this.#par;
    const x = screen.write(0, 0, `Map ${this.#seed}`, TITLE) + 2;
    screen.write(x, 0, `Keys ${this.#keys}, par ${this.#par}`, isAtPar ? GOOD : MUTED);
    super.draw(screen.region({ ...screen, x: 0, y: 1 }), status, flight);
  }

  protected override hints(table: CommandTable, isFieldAlone: boolean): KeyHint[] {
    if (this.duel.destroyed) return table.hints("new", "again", "quit");
    return super.hints(table, isFieldAlone);
  }

  protected override roomIn({ width, height, look }: Viewport): Viewport {
    return { width, height: height - 1, look };
  }

  protected override act(action: Action): Reply {
    const { done, ...reply } = super.act(action);
    this.#keys++;
    if (done && !this.#isCounted) {
      addToTally(this.context.store, this.duel.destroyed === "enemy" ? "won" : "lost");
      this.#isCounted = true;
    }
    return reply;
  }

  #newMap(): Reply {
    this.#seed = this.context.newSeed();
    this.#par = quickestWin(randomDuel(this.#seed))!.length;
    this.#isCounted = false;
    return this.#restart();
  }

  #restart(): Reply {
    this.duel = randomDuel(this.#seed);
    this.#keys = 0;
    return {};
  }
}
