import { existsSync } from "node:fs";
import { projectPath } from "../../scripts/packages.ts";

type Test = (name: string, fn: () => void | Promise<void>) => void;

/** The community's packs and the conformance cases, which are not part of the project. */
export function sharedDataPath(relative: string): string {
  return `${Deno.env.get("LASERTANK_DATA") ?? projectPath("../shared/data")}/${relative}`;
}

export function hasSharedData(): boolean {
  return existsSync(sharedDataPath("puzzle"));
}

/** Tests that are skipped, and say so, when that folder is absent. */
function testsThatNeed(folder: string, what: string): Test {
  return (name, fn) => {
    const ignore = !existsSync(sharedDataPath(folder));
    Deno.test({ name: ignore ? `${name} (skipped: no ${what})` : name, ignore, fn });
  };
}

export const testWithSharedData: Test = testsThatNeed("puzzle", "community data");

/** These are not public, as the packs and recordings are. */
export const testWithConformanceCases: Test = testsThatNeed(
  "puzzle/conformance",
  "conformance cases",
);
