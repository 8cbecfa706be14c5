/**
 * The program as a few minified chunks, which is how it ships: a binary checks all its source at
 * every start, and loads its modules one by one. Each command is still loaded only when chosen.
 */
import "../lib/cli/refuse_old_deno.ts";
import { basename, join, parse } from "node:path";
import { rollup } from "rollup";
import { choosePackages, pinnedPackages, projectPath } from "./packages.ts";
import { inTempFolder, runDeno, TaskError } from "./processes.ts";

/** Where a program begins. No import leads to a Worker, which is started from its own folder. */
export interface Entries {
  readonly main: string;
  readonly workers: readonly string[];
}

export interface Bundle extends Entries {
  /** The code of each file, by its name. */
  readonly files: ReadonlyMap<string, string>;
}

export function programEntries(): Entries {
  const config = JSON.parse(Deno.readTextFileSync(projectPath("deno.json")));
  return { main: projectPath("main.ts"), workers: config.compile.include.map(projectPath) };
}

/** Gives `work` the flags under which every npm package has the version that we pin. */
export function withPins<T>(work: (flags: string[]) => Promise<T>): Promise<T> {
  return inTempFolder(async (folder) => {
    const packages = await choosePackages();
    // Deno heeds the pin of a library's own dependency only once it is in a lockfile.
    const flags = [packages, `--lock=${join(folder, "deno.lock")}`];
    await runDeno("cache", ...flags, ...pinnedPackages(packages, "npm"));
    return work(flags);
  });
}

export function makeBundle({ main, workers }: Entries = programEntries()): Promise<Bundle> {
  return inTempFolder(async (folder) => {
    await withPins(async (flags) => {
      const bundler = ["bundle", ...flags, "--minify"];
      for (const worker of workers) {
        await runDeno(...bundler, `--output=${join(folder, bundledName(worker))}`, worker);
      }
      await runDeno(...bundler, "--code-splitting", `--outdir=${folder}`, main);
    });
    const files = await regrouped(join(folder, bundledName(main)));
    for (const name of workers.map(bundledName)) {
      files.set(name, Deno.readTextFileSync(join(folder, name)));
    }
    for (const worker of workers) pointAtBundled(worker, files);
    return { main: bundledName(main), workers: workers.map(bundledName), files };
  });
}

export async function writeBundle({ files }: Bundle, folder: string): Promise<void> {
  for (const [name, code] of files) await Deno.writeTextFile(join(folder, name), code);
}

/**
 * `deno bundle` makes a chunk for each set of importers, and so cuts what every start loads into
 * dozens. Rollup knows what is loaded already at each `import()`, and joins those.
 */
async function regrouped(main: string): Promise<Map<string, string>> {
  await using build = await rollup({
    input: main,
    external: /^node:/,
    treeshake: false,
    preserveEntrySignatures: false,
  });
  const { output } = await build.generate({
    chunkFileNames: "[name].js",
    compact: true,
    hoistTransitiveImports: false,
  });
  const chunks = output.filter((file) => file.type === "chunk");
  return new Map(chunks.map(({ fileName, code }) => [fileName, code]));
}

function bundledName(source: string): string {
  return `${parse(source).name}.js`;
}

/** The bundler leaves a Worker's URL as it is, with the name of the source. */
function pointAtBundled(worker: string, files: Map<string, string>): void {
  const url = `"./${basename(worker)}"`;
  const starters = [...files].filter(([, code]) => code.includes(url));
  if (starters.length === 0) {
    throw new TaskError(`Cannot bundle ${worker}: nothing starts ${url}, or two Workers share it`);
  }
  for (const [name, code] of starters) {
    files.set(name, code.replaceAll(url, `"./${bundledName(worker)}"`));
  }
}
