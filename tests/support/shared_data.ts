import { projectPath } from "../../scripts/packages.ts";

/** The community's packs and the conformance cases, which are not part of the project. */
export function sharedDataPath(relative: string): string {
  return `${Deno.env.get("LASERTANK_DATA") ?? projectPath("../shared/data")}/${relative}`;
}

export function hasSharedData(): boolean {
  try {
    return Deno.statSync(sharedDataPath("puzzle")).isDirectory;
  } catch {
    return false;
  }
}

/** A test that is skipped, and says so, when that data is absent. */
export function testWithSharedData(name: string, fn: () => void | Promise<void>): void {
  const ignore = !hasSharedData();
  Deno.test({ name: ignore ? `${name} (skipped: no community data)` : name, ignore, fn });
}
