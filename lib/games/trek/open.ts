/** Joe Kasser's Startrek, as the shell plays it: a console on a screen, or else a teletype. */
import type { Game } from "../../shell/scene.ts";
import type { GameContext } from "../../shell/definition.ts";
import { Career, type TrekOptions } from "./career.ts";
import { Console } from "./view/console.ts";

/** With no options: the mission in progress if there is one, or else a new one at normal. */
export function openTrek(context: GameContext, options: TrekOptions = {}): Game {
  return new Console(new Career(context, options));
}
