import { InputError } from "../../core/input_error.ts";
import { checkLogPath, DuelLog } from "../../games/duel/log.ts";
import { readMap } from "../../games/duel/map_file.ts";
import { DuelPlay } from "../../games/duel/mod.ts";
import { randomDuel } from "../../games/duel/random_map.ts";
import type { Duel } from "../../games/duel/rules/classic.ts";
import { ARGUMENT_NAMES, parseDuelArguments } from "../../games/duel/setup.ts";
import { exists } from "../../storage/files.ts";
import type { Arguments } from "../arguments.ts";
import type { Subcommand } from "../subcommand.ts";
import { GAME_FLAGS, launchGame, newSeed, SEED_FLAG, seedOf } from "../launch.ts";

export const subcommand: Subcommand = {
  usage: [
    `[duel] ${ARGUMENT_NAMES.map((name) => `<${name}>`).join(" ")}`,
    "[duel] MAP.txt [LOG]",
    "duel [--seed N]",
  ],
  about: [
    "Shoot the enemy tank without driving into the line that it faces. Sizes are 5 to 25 and " +
    "include the border, 0,0 is the top left corner, and directions are n, s, e and w.",
    "A map file can add mirrors, and LOG receives every board that is shown. With no arguments " +
    "you get a random mirror map that can be won.",
  ],
  flags: [SEED_FLAG, { name: "force", help: "let LOG replace any text file" }, ...GAME_FLAGS],
  examples: ["10 20 1 1 w 5 10 n", "map.txt game.log", "duel --seed 7"],
  async run(args) {
    const { duel, greeting, logPath } = chooseDuel(args);
    let log: DuelLog | undefined;
    const exitCode = await launchGame(args, (context) => {
      // Only now has every option been accepted.
      if (logPath !== undefined) log = new DuelLog(logPath);
      return new DuelPlay(context, duel, { greeting, log });
    });
    if (exitCode === 0) await log?.drained();
    return exitCode;
  },
};

function chooseDuel(args: Arguments): { duel: Duel; greeting?: string; logPath?: string } {
  const [first, logPath] = args.operands;
  const chosenSeed = seedOf(args);
  if (first === undefined) {
    const seed = chosenSeed ?? newSeed();
    return { duel: randomDuel(seed), greeting: `Map ${seed} (duel --seed ${seed} plays it again)` };
  }
  if (chosenSeed !== undefined) {
    throw new InputError("--seed is for a random map: use laserTank duel --seed N alone");
  }
  const isMap = args.operands.length <= 2 && (exists(first) || !/^[-+]?[\d.]+$/.test(first));
  if (!isMap) return { duel: parseDuelArguments(args.operands) };
  const duel = readMap(first);
  if (logPath !== undefined) checkLogPath(logPath, first, args.has("force"));
  return { duel, logPath };
}
