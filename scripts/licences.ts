/** The libraries that a program's imports lead to, and their licences. */
import { readdirSync } from "node:fs";
import { isAbsolute, join } from "node:path";
import { pathToFileURL } from "node:url";
import { runDeno, TaskError } from "./processes.ts";

export interface Library {
  readonly registry: "npm" | "jsr";
  readonly name: string;
  readonly version: string;
  /** Its folder in Deno's cache, or its URL at JSR. */
  readonly root: string;
  /** Its source files on this machine. */
  sources(): string[];
}

export interface Licence {
  readonly title: string;
  readonly text: string;
}

/** The part of `deno info --json` that we read. */
interface Graph {
  readonly modules: { specifier: string; local?: string; npmPackage?: string; error?: string }[];
  readonly npmPackages: Record<
    string,
    { name: string; version: string; dependencies: string[]; registryUrl: string }
  >;
}

const AT_JSR = /^https?:\/\/[^/]+\/(@[^/]+\/[^/]+)\/([^/]+)(?=\/)/;
const FIRST_COMMENT = /^\s*(\/\*[^]*?\*\/|(?:\/\/.*\r?\n)+)/;
const LICENCE_FILE = /^(licen[cs]e|copying|notice)\b/i;

/** By Deno's graph of modules. The bundler's source maps would not do: they leave out `gifenc`. */
export async function librariesOf(
  entries: readonly string[],
  flags: readonly string[],
): Promise<Library[]> {
  const { npmCache } = JSON.parse(await runDeno("info", "--json", "--no-config"));
  const libraries = new Map<string, Library>();
  for (const entry of entries) {
    // `deno info` would take the drive of a Windows path for a URL's scheme, and find nothing.
    const url = isAbsolute(entry) ? pathToFileURL(entry).href : entry;
    const graph: Graph = JSON.parse(await runDeno("info", "--json", ...flags, url));
    const error = graph.modules.find((module) => module.error)?.error;
    if (error) throw new TaskError(`Cannot list the libraries of ${entry}: ${error}`);
    for (const library of [...fromNpm(graph, npmCache), ...fromJsr(graph)]) {
      libraries.set(library.root, library);
    }
  }
  return [...libraries.values()].sort((a, b) => a.name.localeCompare(b.name, "en"));
}

function fromNpm({ modules, npmPackages }: Graph, cache: string): Library[] {
  const ids = new Set(modules.flatMap(({ npmPackage }) => npmPackage ?? []));
  for (const id of ids) npmPackages[id]!.dependencies.forEach((other) => ids.add(other));
  return Array.from(ids, (id): Library => {
    const { name, version, registryUrl } = npmPackages[id]!;
    const { host, pathname } = new URL(registryUrl);
    const root = join(cache, host.replace(":", "_"), pathname, name, version);
    return { registry: "npm", name, version, root, sources: () => scriptsUnder(root) };
  });
}

function scriptsUnder(folder: string): string[] {
  const files = readdirSync(folder, { recursive: true, encoding: "utf8" }).sort();
  return files.filter((file) => /\.[cm]?js$/.test(file)).map((file) => join(folder, file));
}

function fromJsr({ modules }: Graph): Library[] {
  const remote = modules.filter(({ specifier }) => /^https?:/.test(specifier));
  return remote.map(({ specifier }) => {
    const [root, name, version] = AT_JSR.exec(specifier) ?? [];
    if (!root || !name || !version) throw new TaskError(`Cannot tell who owns ${specifier}`);
    const own = remote.filter((module) => module.specifier.startsWith(`${root}/`));
    return {
      registry: "jsr",
      name,
      version,
      root,
      sources: () => own.flatMap(({ local }) => local ?? []),
    };
  });
}

/** Its licence files, and the notices that head its sources: some have no more, or borrow a file. */
export async function licenceOf(library: Library): Promise<Licence> {
  const { registry, name, version, root, sources } = library;
  const files = await (registry === "jsr" ? licenceFilesAt(root) : licenceFilesIn(root));
  const parts = [...files, ...sources().flatMap(noticeIn)].map((part) => part.trim());
  if (parts.length === 0) throw new TaskError(`Cannot ship ${name} ${version}: it has no licence`);
  return { title: `${name} ${version}`, text: [...new Set(parts)].join("\n\n") };
}

/** The licence that Deno's makers give in their npm package of that version. */
export async function denoLicence(version: string): Promise<string> {
  const found = await librariesOf([`npm:deno@${version}`], ["--no-config"]);
  const files = licenceFilesIn(found.find(({ name }) => name === "deno")!.root);
  if (files.length === 0) throw new TaskError(`Cannot find the licence of Deno ${version}`);
  return `${files.join("\n").trim()}

Deno is built from V8 and from Rust libraries, which have licences of their own. Its source
names them: https://github.com/denoland/deno`;
}

export function makeLicenceFile(licences: readonly Licence[]): string {
  const rule = "=".repeat(80);
  const sections = licences.map(({ title, text }) => `${rule}\n${title}\n${rule}\n\n${text}\n`);
  return ["laserTank comes with this work of others.\n", ...sections].join("\n");
}

function noticeIn(source: string): string[] {
  const comment = FIRST_COMMENT.exec(Deno.readTextFileSync(source))?.[1] ?? "";
  const text = comment.replace(/\*\/$|^[ \t]*(\/\/|\/\*[*!]?|\*(?!\/)) ?/gm, "");
  return /copyright|\(c\)/i.test(text) ? [text] : [];
}

function licenceFilesIn(folder: string): string[] {
  const names = readdirSync(folder).filter((name) => LICENCE_FILE.test(name)).sort();
  return names.map((name) => Deno.readTextFileSync(join(folder, name)));
}

/** Deno keeps only the modules of a JSR package, so its other files come from the registry. */
async function licenceFilesAt(url: string): Promise<string[]> {
  const { manifest } = JSON.parse(await download(`${url}_meta.json`));
  const wanted = Object.keys(manifest).filter((path) => LICENCE_FILE.test(path.slice(1))).sort();
  return Promise.all(wanted.map((path) => download(url + path)));
}

async function download(url: string): Promise<string> {
  const response = await fetch(url).catch((error) => {
    throw new TaskError(`Cannot download ${url}: ${error.message}`);
  });
  const text = await response.text();
  if (!response.ok) throw new TaskError(`Cannot download ${url}: status ${response.status}`);
  return text;
}
