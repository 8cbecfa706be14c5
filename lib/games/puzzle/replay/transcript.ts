/** A replay in plain mode: a line and a board for each key, and then commands. */
import { quote } from "../../../core/text.ts";
import type { Transcript } from "../../../shell/scene.ts";
import type { PuzzleEvent } from "../events.ts";
import { MAX_TICKS } from "../rules/engine.ts";
import { describePosition, PICTURE_COMMANDS, tell } from "../transcript.ts";
import type { Replay } from "./scene.ts";

export function transcriptOf(replay: Replay): Transcript<PuzzleEvent> {
  replay.limitRides(MAX_TICKS); // No key can stop a script's ride.
  const unlisted = [...PICTURE_COMMANDS, "take-over"];
  return {
    describe: () => describePosition(replay.position),
    tell,
    unknown: (word) =>
      `Unknown command ${quote(word.toLowerCase())}: use step, back, restart, end, next or quit`,
    commands: [
      { name: "wait", help: "let a long ride go on", run: () => replay.rideOn() },
      // Words only: a mistyped one must not be played as a run of keys.
      ...replay.commands.map(({ name, help }) => (
        { name, keys: "", help: unlisted.includes(name) ? undefined : help }
      )),
    ],
  };
}
