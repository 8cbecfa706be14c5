import { existsSync } from "node:fs";
import { projectPath } from "../../scripts/packages.ts";
import { type Test, testsThatNeed } from "./needs.ts";

/** The community's packs and the conformance cases, which are not part of the project. */
export function sharedDataPath(relative: string): string {
  return `${Deno.env.get("LASERTANK_DATA") ?? projectPath("../shared/data")}/${relative}`;
}

export function hasSharedData(): boolean {
  return existsSync(sharedDataPath("puzzle"));
}

export const testWithSharedData: Test = testsThatNeed("the community's data", hasSharedData());

/** These are not public, as the packs and recordings are. */
export const testWithConformanceCases: Test = testsThatNeed(
  "the conformance cases",
  existsSync(sharedDataPath("puzzle/conformance")),
);
