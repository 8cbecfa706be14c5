/** The duel from the menu: one random map after another, each staying until the player is done. */
import type { Size } from "../../core/grid.ts";
import { centered, type KeyHint } from "../../shell/drawing.ts";
import type { Frame, GameContext, Notice, Reply, Scene } from "../../shell/game.ts";
import { type Bindings, boundCommand, COMMON_KEYS } from "../../shell/key_bindings.ts";
import type { Input } from "../../terminal/keys.ts";
import type { Screen } from "../../terminal/screen.ts";
import { DuelPlay } from "./mod.ts";
import { randomDuel } from "./random_map.ts";
import { addToTally } from "./tally.ts";
import { drawDuel } from "./view.ts";

const KEYS_AFTER: Bindings = { ...COMMON_KEYS, enter: "new", n: "new", r: "again" };
const HINTS_AFTER: readonly KeyHint[] = [["Enter", "new map"], ["r", "this map again"], [
  "Esc",
  "menu",
]];
const AREA: Size = { width: 42, height: 23 };
const GREETING = "The highlighted tank is the enemy. Keep out of the line that it faces.";

export class DuelRounds implements Scene {
  readonly finishesAnimations = true;
  readonly #context: GameContext;
  #seed: number;
  #play: DuelPlay;

  constructor(context: GameContext, seed: number) {
    this.#context = context;
    this.#seed = seed;
    this.#play = new DuelPlay(context, randomDuel(seed));
  }

  start(): Reply {
    return { text: [GREETING] };
  }

  commandFor(input: Input): string | undefined {
    return this.#play.duel.destroyed
      ? boundCommand(KEYS_AFTER, input)
      : this.#play.commandFor(input);
  }

  run(command: string): Reply {
    if (command === "new" || command === "again") {
      if (command === "new") this.#seed = this.#context.newSeed();
      this.#play = new DuelPlay(this.#context, randomDuel(this.#seed));
      return {};
    }
    const reply = this.#play.run(command);
    if (command === "quit") return reply;
    const { destroyed } = this.#play.duel;
    if (reply.done) addToTally(this.#context.store, destroyed === "enemy" ? "won" : "lost");
    return { ...reply, frames: Array.from(reply.frames ?? [], inTheMiddle), done: false };
  }

  draw(screen: Screen, notice?: Notice): void {
    const picture = this.#play.picture();
    const hints = picture.duel.destroyed ? HINTS_AFTER : picture.hints;
    drawDuel(middleOf(screen), { ...picture, hints }, notice);
  }
}

function middleOf(screen: Screen): Screen {
  return screen.region(centered(screen, AREA));
}

function inTheMiddle({ ms, draw }: Frame): Frame {
  return { ms, draw: (screen) => draw(middleOf(screen)) };
}
