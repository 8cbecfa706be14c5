/** Sound as the shell sees it. The code that makes it is loaded only once it is wanted. */
import type { Sound } from "../sound/effects.ts";
import type { Speaker } from "../sound/speaker.ts";
import type { Command } from "./scene.ts";
import type { GameContext } from "./definition.ts";
import type { Settings } from "./settings.ts";

/** Its key is no letter, since some screens take every letter as text. */
export function soundCommand(settings: Settings): Command {
  return {
    name: "sound",
    keys: "ctrl+n",
    label: "sound",
    help: "sound on or off",
    run() {
      settings.change({ sound: settings.current.sound === "on" ? "off" : "on" });
      return { text: [`Sound is ${settings.current.sound}.`], sound: "reward" };
    },
  };
}

export class Sounds {
  readonly #context: GameContext;
  #speaker?: Promise<Speaker>;

  constructor(context: GameContext) {
    this.#context = context;
  }

  play(sound: Sound | undefined): void {
    const { settings, store } = this.#context;
    if (!sound || settings.current.sound === "off") return;
    this.#speaker ??= import("../sound/speaker.ts").then(({ Speaker }) => new Speaker(store.warn));
    this.#speaker.then((speaker) => speaker.play(sound));
  }

  async close(): Promise<void> {
    (await this.#speaker)?.close();
  }
}
