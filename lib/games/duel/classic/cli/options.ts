import { InputError } from "../../../../core/input_error.ts";
import type { Arguments } from "../../../../shell/arguments.ts";
import { randomSeed, seedOf } from "../../../../shell/flags.ts";
import { exists } from "../../../../storage/files.ts";
import type { DuelOptions } from "../scene.ts";
import { parseDuelArguments } from "./setup.ts";

/** Eight arguments, a map file with any log, or else a random map. */
export async function chooseDuel(args: Arguments): Promise<DuelOptions> {
  const [first, logPath] = args.operands;
  const chosenSeed = seedOf(args);
  if (first === undefined) {
    const seed = chosenSeed ?? randomSeed();
    const { randomDuel } = await import("../rules/random_map.ts");
    return { duel: randomDuel(seed), greeting: `Map ${seed} (duel --seed ${seed} plays it again)` };
  }
  if (chosenSeed !== undefined) {
    throw new InputError("--seed is for a random map: use laserTank duel --seed N alone");
  }
  const isMap = args.operands.length <= 2 && (exists(first) || !/^[-+]?[\d.]+$/.test(first));
  if (!isMap) return { duel: parseDuelArguments(args.operands) };
  const duel = (await import("./map_file.ts")).readMap(first);
  if (logPath === undefined) return { duel };
  const { checkLogPath, DuelLog } = await import("../log.ts");
  checkLogPath(logPath, first, args.has("force"));
  return { duel, openLog: () => new DuelLog(logPath) };
}
