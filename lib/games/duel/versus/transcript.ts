/** Versus without a clock: each command is given the time of one action, and no result is stored. */
import type { Reply, Transcript } from "../../../shell/scene.ts";
import type { Match } from "./rules/match.ts";
import { TICKS_AN_ACTION } from "./rules/round.ts";
import type { VersusScene } from "./scene.ts";
import { endingOf, positionOf } from "./view/wording.ts";

export function transcriptOf(scene: VersusScene): Transcript {
  function togglePause(): void {
    scene.togglePause();
    skipWaiting(scene.match);
  }
  return {
    get commands() {
      const names = scene.isPaused ? ["pause", "go"] : ["pause"];
      return names.map((name) => ({ name, run: togglePause }));
    },
    start() {
      const asked = scene.start();
      if (asked) return asked;
      skipWaiting(scene.match);
      return { text: [`Versus, seed ${scene.match.seed}. Each key takes three ticks; . waits.`] };
    },
    proceed: () => scene.isPaused ? undefined : passAnAction(scene.match),
    describe: () => positionOf(scene.match),
  };
}

function passAnAction(match: Match): Reply {
  for (let tick = 0; tick < TICKS_AN_ACTION; tick++) match.tick();
  const ending = endingOf(match);
  skipWaiting(match);
  return { text: ending ? [ending] : [], done: match.isOver };
}

/** Past a count, and past the end of a round. */
function skipWaiting(match: Match): void {
  while (!match.isUnderWay && !match.isOver) match.tick();
}
