/** Compiles a program with the running Deno, or with Deno 1.41 where that lacks its runtime. */
import { ADAPTERS, choosePackages, projectPath } from "./packages.ts";

/** No network, and never a prompt. Running programs is allowed only because Ctrl-Z needs it. */
const PERMISSIONS = ["--no-prompt", "--allow-read", "--allow-write", "--allow-env", "--allow-run"];
const FALLBACK_VERSION = "1.41.0";
const FALLBACK_FOLDER = projectPath(`.cache/deno-${FALLBACK_VERSION}`);
const BUNDLE_FOLDER = projectPath(".cache/adapters");
const ADAPTED_AT_RUN_TIME = ["@cliffy/keypress", "@std/cli/parse-args", "@std/fmt/colors"];

export interface Compilation {
  readonly entry: string;
  readonly output: string;
  /** Workers, which no import leads to. */
  readonly include?: readonly string[];
  /** Another platform, as `deno compile --target` names it. */
  readonly target?: string;
}

export async function compile({ entry, output, include = [], target }: Compilation): Promise<void> {
  const chosen = await choosePackages();
  const packages = chosen === ADAPTERS ? await bundleAdapters() : chosen;
  const shared = [...PERMISSIONS, "--no-check", ...include.map((path) => `--include=${path}`)];
  const files = [`--output=${output}`, entry];
  const platform = target ? [`--target=${target}`] : [];
  const failure = await attempt(Deno.execPath(), [
    "compile",
    packages,
    ...shared,
    ...platform,
    ...files,
  ]);
  if (failure === undefined) return;
  if (target || !failure.includes("denort")) {
    throw new Error(`Cannot compile ${entry}:\n${failure}`);
  }

  console.error(`This Deno cannot download its runtime: compiling with Deno ${FALLBACK_VERSION}`);
  const deno = await installFallback();
  const importMap = chosen === ADAPTERS ? packages : await bundleAdapters();
  const fallbackFlags = ["--no-config", importMap, "--allow-hrtime", "--unstable-fs"];
  await run(deno, ["compile", ...fallbackFlags, ...shared, ...files], {
    DENORT_BIN: deno,
    DENO_TLS_CA_STORE: "system",
  });
}

/** Loading npm packages would add a quarter to the start-up time, so they are bundled in. */
async function bundleAdapters(): Promise<string> {
  const source = JSON.parse(
    await Deno.readTextFile(projectPath("scripts/offline/import_map.json")),
  );
  const imports: Record<string, string> = {};
  await Deno.mkdir(BUNDLE_FOLDER, { recursive: true });
  for (const name of ADAPTED_AT_RUN_TIME) {
    const adapter: string = source.imports[name];
    imports[name] = adapter.replace(/\.ts$/, ".js");
    const output = `--output=${BUNDLE_FOLDER}/${imports[name]}`;
    await run(Deno.execPath(), [
      "bundle",
      ADAPTERS,
      output,
      projectPath(`scripts/offline/${adapter}`),
    ]);
  }
  await Deno.writeTextFile(`${BUNDLE_FOLDER}/import_map.json`, JSON.stringify({ imports }));
  return `--import-map=${BUNDLE_FOLDER}/import_map.json`;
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
