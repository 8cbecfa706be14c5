/** Compiles a program with the running Deno, or with Deno 1.41 where that lacks its runtime. */
import { basename, parse } from "node:path";
import { choosePackages, projectPath } from "./packages.ts";

/**
 * Deno 2 keeps `/dev/stdin` and Windows shares from anything less, and a program that may run
 * others is in no sandbox anyway. A test shows that there is no network code.
 */
const PERMISSIONS = "--allow-all";
const FALLBACK_VERSION = "1.41.0";
const FALLBACK_FOLDER = projectPath(`.cache/deno-${FALLBACK_VERSION}`);

export interface Compilation {
  readonly entry: string;
  readonly output: string;
  /** Workers, which no import leads to. Each must be started from a module in its own folder. */
  readonly include?: readonly string[];
  /** Another platform, as `deno compile --target` names it. */
  readonly target?: string;
}

export async function compile({ entry, output, include = [], target }: Compilation): Promise<void> {
  const folder = await Deno.makeTempDir({ prefix: "lasertank-" });
  try {
    const inputs = await bundle(entry, include, folder);
    await link(
      [PERMISSIONS, "--no-config", "--no-check", `--output=${output}`, ...inputs],
      target,
    );
  } finally {
    await Deno.remove(folder, { recursive: true });
  }
}

/**
 * A binary checks all its source at every start, and loads its modules one by one, so it gets a
 * few minified chunks. Each command is still loaded only when chosen. Returns what to compile.
 */
async function bundle(
  entry: string,
  workers: readonly string[],
  folder: string,
): Promise<string[]> {
  const bundler = ["bundle", await choosePackages(), "--minify"];
  const includes: string[] = [];
  for (const worker of workers) {
    const bundled = `${parse(worker).name}.bundle.js`;
    await run(Deno.execPath(), [...bundler, `--output=${folder}/${bundled}`, worker]);
    // The chunk that starts the worker still asks for it by the name of its source.
    await Deno.writeTextFile(`${folder}/${basename(worker)}`, `import "./${bundled}";`, {
      createNew: true,
    });
    includes.push(`--include=${folder}/${basename(worker)}`);
  }
  await run(Deno.execPath(), [...bundler, "--code-splitting", `--outdir=${folder}`, entry]);
  return [...includes, `${folder}/${parse(entry).name}.js`];
}

async function link(args: readonly string[], target: string | undefined): Promise<void> {
  const platform = target ? [`--target=${target}`] : [];
  const failure = await attempt(Deno.execPath(), ["compile", ...platform, ...args]);
  if (failure === undefined) return;
  if (target || !failure.includes("denort")) throw new Error(`Cannot compile:\n${failure}`);

  console.error(`This Deno cannot download its runtime: compiling with Deno ${FALLBACK_VERSION}`);
  const deno = await installFallback();
  await run(deno, ["compile", "--unstable-fs", ...args], {
    DENORT_BIN: deno,
    DENO_TLS_CA_STORE: "system",
  });
}

async function installFallback(): Promise<string> {
  const deno = `${FALLBACK_FOLDER}/bin/deno`;
  if (await attempt(deno, ["--version"]) === undefined) return deno;
  const wanted = `deno=${FALLBACK_VERSION}`;
  await run("micromamba", ["create", "-y", "-p", FALLBACK_FOLDER, "-c", "conda-forge", wanted]);
  return deno;
}

async function run(command: string, args: string[], env?: Record<string, string>): Promise<void> {
  const failure = await attempt(command, args, env);
  if (failure !== undefined) throw new Error(`Cannot run ${command} ${args[0]}:\n${failure}`);
}

/** Returns what went wrong, or nothing on success. */
async function attempt(
  command: string,
  args: string[],
  env?: Record<string, string>,
): Promise<string | undefined> {
  try {
    const { success, stderr } = await new Deno.Command(command, { args, env }).output();
    return success ? undefined : new TextDecoder().decode(stderr);
  } catch (error) {
    if (error instanceof Deno.errors.NotFound) return `${command} is not installed`;
    throw error;
  }
}
