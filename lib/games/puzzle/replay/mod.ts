import { InputError } from "../../../core/input_error.ts";
import { quote } from "../../../core/text.ts";
import type { Listed } from "../library/recordings.ts";
import { packOfRecording } from "../packs/recorded_pack.ts";
import { openNamedPack } from "../packs/own_packs.ts";
import { MAX_LEVELS, type Pack } from "../formats/pack.ts";
import { extensionOf } from "../../../storage/paths.ts";
import { findAndReport } from "../cli/findings.ts";
import type { Game } from "../../../shell/definition.ts";
import type { Replay } from "./scene.ts";

export const definition: Game<{ pack: Pack; solutions: readonly Listed[] }, Replay> = {
  summary: "Watch a solution",
  usage: ["replay PACK SOLUTION [--level N]", "[replay] RECORDING.lpb"],
  about: [
    "Shows a solution: Space pauses, the arrows step either way, + and - set the speed, and " +
    "Enter lets you take over. SOLUTION is a .lpb recording, a folder of them or a .moves file; " +
    "[ and ] go through several. Plain mode prints the board after every key.",
  ],
  flags: [{ name: "level", value: "N", help: "only the solutions of this level" }],
  examples: ["replay Tutor.lvl Tutor_0007.lpb", "replay builtin mine.moves --level 3"],
  async options(args) {
    const [first = "", second] = args.operands;
    const isAlone = second === undefined && extensionOf(first) === ".lpb";
    const path = isAlone ? first : args.expect(["PACK", "SOLUTION"])[1];
    const wanted = args.wholeNumber("level", { min: 1, max: MAX_LEVELS });
    const pack = await (isAlone ? packOfRecording(path) : openNamedPack(first));
    const solutions = findAndReport([path], pack).solutions
      .filter(({ level }) => level === (wanted ?? level));
    if (solutions.length === 0) {
      throw new InputError(`Cannot replay level ${wanted}: ${quote(path)} has no solution for it`);
    }
    return { pack, solutions };
  },
  start: async (context, { pack, solutions }) =>
    (await import("./open.ts")).openReplay(context, pack, solutions),
  transcript: async (scene) => (await import("./transcript.ts")).transcriptOf(scene),
};
