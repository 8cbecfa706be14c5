/** The community's levels that the model may learn from. */
import { readPack } from "../../lib/games/puzzle/packs/pack_files.ts";
import { hasSharedData, sharedDataPath } from "../../tests/support/shared_data.ts";
import { TaskError } from "../processes.ts";

export interface TrainingLevel {
  readonly name: string;
  readonly cells: Uint8Array;
}

export const TRAINING_PACKS = ["Beginner-I", "Challenge-I", "LaserTank", "Sokoban-I", "Special-I"];

export function packPath(name: string): string {
  return sharedDataPath(`puzzle/packs/2022/${name}.lvl`);
}

/** Those whose numbers end in 1 or 6 are held out: the benchmark takes its own from them. */
function isHeldOut(number: number): boolean {
  return number % 5 === 1;
}

export function trainingLevels(packs: readonly string[]): TrainingLevel[] {
  if (!hasSharedData()) throw new TaskError(`Cannot train: ${packPath(packs[0]!)} is missing`);
  return packs.flatMap((name) => {
    const pack = readPack(packPath(name));
    const numbers = Array.from({ length: pack.count }, (_, index) => index + 1);
    return numbers.filter((number) => !isHeldOut(number))
      .map((number) => ({ name: `${name}-${number}`, cells: pack.level(number).cells }));
  });
}
