/** Everyone who plays Startrek in its benchmark, and how often each wins. */
import { advise } from "../../lib/games/trek/advice/advise.ts";
import { newMission } from "../../lib/games/trek/rules/galaxy.ts";
import type { Mission, Setup } from "../../lib/games/trek/rules/model.ts";
import { Teletype } from "../../tests/games/trek/teletype.ts";
import { Captain, type Duty, Stuck, type Tactics } from "./trek_captain.ts";
import { gunner, type Preview } from "./trek_tactics.ts";

/** An order that is refused may be given for ever, so its giver is stopped, and has lost. */
const MOST_ORDERS = 4000;

export type Play = (game: Teletype) => void;

export function playOut(play: Play, setup: Omit<Setup, "probeModel">): Mission {
  const game = new Teletype(newMission({ ...setup, probeModel: "instant" }));
  try {
    play(game);
  } catch (error) {
    if (!(error instanceof Stuck)) throw error;
  }
  return game.mission;
}

function previewOf(game: Teletype): Preview {
  return (order) => game.guide(order)?.text ?? "";
}

/** Without `tactics` it fights by its routine. */
export function captain(duty?: Duty, tactics?: (preview: Preview) => Tactics): Play {
  return (game) => {
    let orders = 0;
    const type = (line: string) => {
      if (++orders > MOST_ORDERS) throw new Stuck();
      return game.type(line).join("\n");
    };
    new Captain(type, duty, tactics?.(previewOf(game))).play();
  };
}

export function followAdvice(game: Teletype): void {
  for (let orders = 0; orders < MOST_ORDERS / 4 && !game.mission.ending; orders++) {
    game.type(advise(game.mission).command, "");
  }
}

/** Stays docked, and fights whatever comes to it. */
export function sitAtBase(game: Teletype): void {
  const fight = gunner(previewOf(game));
  for (let orders = 0; orders < MOST_ORDERS / 4 && !game.mission.ending; orders++) {
    const scan = game.type("SRS").join("\n");
    if (/CONDITION +RED/.test(scan)) game.type(fight(scan) ?? "BRACE");
    else game.type(/ B /.test(scan) ? "DOCK" : "NAV TO BASE");
  }
}
