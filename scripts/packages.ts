/**
 * Chooses between the real packages and the offline adapters. Run as a script, it prints the one
 * flag that makes Deno use the choice.
 */
import { fileURLToPath } from "node:url";

/** The absolute path of a file of the project. */
export function projectPath(relative: string): string {
  return fileURLToPath(new URL(`../${relative}`, import.meta.url));
}

const REAL_PACKAGES = `--config=${projectPath("deno.json")}`;
const ADAPTERS = `--import-map=${projectPath("scripts/offline/import_map.json")}`;
const RESOLVE_TIMEOUT_MS = 20_000;

export async function choosePackages(): Promise<string> {
  const chosen = Deno.env.get("LASERTANK_PACKAGES") || await findPackages();
  Deno.env.set("LASERTANK_PACKAGES", chosen); // So that JSR is tried, and the choice told, once.
  return chosen;
}

async function findPackages(): Promise<string> {
  if (Deno.env.get("LASERTANK_OFFLINE") === "1") return useAdapters("LASERTANK_OFFLINE is set");
  return await realPackagesResolve() ? REAL_PACKAGES : useAdapters("JSR is out of reach");
}

/** Such as `npm:sixel@0.16.0`: what the file that `flag` names takes from that registry. */
export function pinnedPackages(flag: string, registry: "npm" | "jsr"): string[] {
  const { imports } = JSON.parse(Deno.readTextFileSync(flag.slice(flag.indexOf("=") + 1)));
  const pin = new RegExp(`^${registry}:.+?@[^/]+`);
  return [...new Set(Object.values<string>(imports).flatMap((target) => target.match(pin) ?? []))];
}

function useAdapters(reason: string): string {
  console.error(`${reason}: using the adapters in scripts/offline`);
  return ADAPTERS;
}

async function realPackagesResolve(): Promise<boolean> {
  const { success } = await new Deno.Command(Deno.execPath(), {
    args: ["cache", REAL_PACKAGES, ...pinnedPackages(REAL_PACKAGES, "jsr")],
    signal: AbortSignal.timeout(RESOLVE_TIMEOUT_MS),
  }).output();
  return success;
}

if (import.meta.main) console.log(await choosePackages());
