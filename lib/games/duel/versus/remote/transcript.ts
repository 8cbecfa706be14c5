/** Two machines without a clock: each command takes three ticks, and waits for the other side's. */
import { InputError } from "../../../../core/input_error.ts";
import type { Reply, Transcript } from "../../../../shell/scene.ts";
import type { Match } from "../rules/match.ts";
import { TICKS_AN_ACTION } from "../rules/round.ts";
import { endingOf, positionOf, SIDE_NAMES } from "../view/wording.ts";
import type { RemoteScene } from "./scene.ts";

export function transcriptOf(scene: RemoteScene): Transcript {
  const { peer } = scene;
  function waitForOther(): void {
    scene.job = { key: {}, run: () => untilNextCommand(scene) };
  }
  function refusePause(): never {
    throw new InputError("Nothing to pause: each command waits for the other side's");
  }
  return {
    commands: [{ name: "pause", run: refusePause }],
    start() {
      waitForOther();
      const lines = scene.joinLines;
      const side = `You are ${SIDE_NAMES[peer.side]} (${peer.side + 1}).`;
      return {
        text: [
          `Versus. ${side} Each key takes three ticks, and waits for the other side's; . waits.`,
          ...lines.length > 0 ? ["Waiting for a friend, who runs:", ...lines] : [],
        ],
      };
    },
    proceed() {
      scene.pass(TICKS_AN_ACTION);
      waitForOther();
    },
    describe: () => positionOf(peer.timeline.settled.match),
  };
}

/** Until both sides' keys are in, and any count or end of a round has passed. */
async function* untilNextCommand(scene: RemoteScene): AsyncGenerator<Reply> {
  const { peer } = scene;
  while (true) {
    const { changed, timeline: { settled: { match } } } = peer;
    const news = peer.takeNews();
    if (news.length > 0 && !peer.isFailure) yield { text: news };
    else if (peer.otherName === undefined || peer.lead > 0) {
      if (peer.ending) return yield { done: true };
      await changed;
    } else if (match.isUnderWay) return;
    else if (match.isOver) return yield { done: true };
    else {
      const ending = endingOf(match);
      scene.pass(ticksUntilPlay(match));
      if (ending) yield { text: [ending] };
    }
  }
}

function ticksUntilPlay(match: Match): number {
  const ahead = match.copy();
  let ticks = 0;
  for (; !ahead.isUnderWay && !ahead.isOver; ticks++) ahead.tick();
  return ticks;
}
