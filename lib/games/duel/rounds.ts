/** The duel from the menu: one random map after another, each staying until the player is done. */
import type { Size } from "../../core/grid.ts";
import { QUIT } from "../../shell/commands.ts";
import { centered } from "../../shell/drawing.ts";
import type { Command, GameContext, Reply, Status } from "../../shell/scene.ts";
import type { Screen } from "../../terminal/screen.ts";
import { DuelPlay } from "./mod.ts";
import { randomDuel } from "./random_map.ts";
import type { Action } from "./rules.ts";
import { addToTally } from "./tally.ts";
import type { DuelPicture } from "./view.ts";

const AREA: Size = { width: 42, height: 23 };
const GREETING = "The highlighted tank is the enemy. Keep out of the line that it faces.";

export class DuelRounds extends DuelPlay {
  #seed: number;
  readonly #afterwards: readonly Command[] = [
    { name: "new", keys: "enter n", label: "new map", run: () => this.#begin() },
    { name: "again", keys: "r", label: "this map again", run: () => this.#begin(this.#seed) },
    { ...QUIT, label: "menu" },
  ];

  constructor(context: GameContext, seed: number) {
    super(context, randomDuel(seed), { greeting: GREETING });
    this.#seed = seed;
  }

  override get commands(): readonly Command[] {
    return this.duel.destroyed ? this.#afterwards : super.commands;
  }

  override draw(screen: Screen, status: Status, flight?: Partial<DuelPicture>): void {
    const hints = status.table.hints(...this.duel.destroyed ? ["new", "again", "quit"] : []);
    super.draw(screen.region(centered(screen, AREA)), status, { hints, ...flight });
  }

  protected override act(action: Action): Reply {
    const { frames, done } = super.act(action);
    if (done) addToTally(this.context.store, this.duel.destroyed === "enemy" ? "won" : "lost");
    return { frames };
  }

  #begin(seed: number = this.context.newSeed()): Reply {
    this.#seed = seed;
    this.duel = randomDuel(seed);
    return {};
  }
}
