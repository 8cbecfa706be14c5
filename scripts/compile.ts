/** Makes a binary of a bundle, with the running Deno or, where that lacks its runtime, Deno 1.41. */
import { existsSync } from "node:fs";
import { join } from "node:path";
import { type Bundle, writeBundle } from "./bundle.ts";
import { projectPath } from "./packages.ts";
import { inTempFolder, run, runDeno, TaskError } from "./processes.ts";

export const EXECUTABLE = Deno.build.os === "windows" ? "laserTank.exe" : "laserTank";

/**
 * Deno 2 keeps `/dev/stdin` and Windows shares from anything less than all permissions, and a
 * program that may run others is in no sandbox anyway.
 */
export const RUNTIME_FLAGS: readonly string[] = ["--allow-all", "--no-config", "--no-check"];

const FALLBACK_VERSION = "1.41.0";
const FALLBACK_FOLDER = projectPath(`.cache/deno-${FALLBACK_VERSION}`);

/** `target` is another platform, as `deno compile` names it. Returns the version of Deno within. */
export async function compile(bundle: Bundle, output: string, target?: string): Promise<string> {
  if (await compileWithThisDeno(bundle, output, target)) return Deno.version.deno;
  if (target) throw new TaskError(`Cannot download Deno's runtime for ${target}`);

  console.error(`This Deno cannot download its runtime: compiling with Deno ${FALLBACK_VERSION}`);
  const deno = `${FALLBACK_FOLDER}/bin/deno`;
  if (!existsSync(deno)) {
    const wanted = `deno=${FALLBACK_VERSION}`;
    await run("micromamba", ["create", "-y", "-p", FALLBACK_FOLDER, "-c", "conda-forge", wanted]);
  }
  const env = { DENORT_BIN: deno, DENO_TLS_CA_STORE: "system" };
  await link(bundle, output, (args) => run(deno, ["compile", "--unstable-fs", ...args], env));
  return FALLBACK_VERSION;
}

/** Returns false if it cannot download the runtime that it puts in a binary. */
export async function compileWithThisDeno(
  bundle: Bundle,
  output: string,
  target?: string,
): Promise<boolean> {
  const platform = target ? [`--target=${target}`] : [];
  try {
    await link(bundle, output, (args) => runDeno("compile", ...platform, ...args));
    return true;
  } catch (error) {
    if (error instanceof TaskError && error.message.includes("denort")) return false;
    throw error;
  }
}

function link(
  bundle: Bundle,
  output: string,
  compiler: (args: string[]) => Promise<unknown>,
): Promise<void> {
  return inTempFolder(async (folder) => {
    await writeBundle(bundle, folder);
    const workers = bundle.workers.map((name) => `--include=${join(folder, name)}`);
    await compiler([
      ...RUNTIME_FLAGS,
      `--output=${output}`,
      ...workers,
      join(folder, bundle.main),
    ]);
  });
}
