/** `deno task package`: builds, and leaves this system's archive and the npm package in `dist/`. */
import { zipSync } from "fflate";
import { createTar } from "nanotar";
import { readdirSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { type Bundle, makeBundle, programEntries, withPins } from "./bundle.ts";
import { compile, EXECUTABLE } from "./compile.ts";
import { denoLicence, librariesOf, type Library, licenceOf, makeLicenceFile } from "./licences.ts";
import { choosePackages, pinnedPackages, projectPath } from "./packages.ts";
import { run, runTask, TaskError } from "./processes.ts";

const LICENCES = "THIRD-PARTY-LICENSES.txt";
const SYSTEM = Deno.build.os === "darwin" ? "macos" : Deno.build.os;
const PROCESSOR = Deno.build.arch === "aarch64" ? "arm64" : "x64";

export interface PackedFile {
  readonly name: string;
  readonly data: Uint8Array;
  readonly isProgram?: boolean;
}

async function packageProgram(): Promise<void> {
  const bundle = await makeBundle();
  const { main, workers } = programEntries();
  const libraries = await withPins((flags) => librariesOf([main, ...workers], flags));
  refuseFloating(libraries, pinnedPackages(await choosePackages(), "npm"));
  const manifest = JSON.parse(await Deno.readTextFile(projectPath("scripts/npm/manifest.json")));
  const licences = await Promise.all(libraries.map(licenceOf));
  const denoText = await denoLicence(manifest.dependencies.deno);
  function papers(denoVersion: string): PackedFile[] {
    const all = [{ title: `Deno ${denoVersion}`, text: denoText }, ...licences];
    const pages = readdirSync(projectPath("")).filter((name) => name.endsWith(".md")).sort();
    const ours = [...pages, "LICENSE", "docs"].flatMap(projectFiles);
    return [...ours, textFile(LICENCES, makeLicenceFile(all))];
  }

  const binary = projectPath(EXECUTABLE);
  const denoWithin = await compile(bundle, binary);
  const program = { name: EXECUTABLE, data: await Deno.readFile(binary), isProgram: true };
  const folder = `laserTank-${SYSTEM}-${PROCESSOR}`;
  const archive = `${folder}.${SYSTEM === "windows" ? "zip" : "tar.gz"}`;
  await writeArchive(archive, folder, [program, ...papers(denoWithin)]);

  const version = (await run(binary, ["--version"])).trim().split(" ").at(-1);
  await writeArchive(`${manifest.name}-${version}.tgz`, "package", [
    textFile("package.json", JSON.stringify({ ...manifest, version }, null, 2)),
    ...npmProgram(bundle),
    ...papers(manifest.dependencies.deno),
  ]);
}

/** A library's own dependencies come by ranges, so each that is bundled needs a pin of ours. */
export function refuseFloating(libraries: readonly Library[], pins: readonly string[]): void {
  const floating = libraries.filter(({ registry }) => registry === "npm")
    .map(({ name, version }) => `npm:${name}@${version}`)
    .filter((specifier) => !pins.includes(specifier));
  if (floating.length === 0) return;
  throw new TaskError(`Cannot ship ${floating.join(", ")}: pin it among the imports`);
}

function npmProgram({ files }: Bundle): PackedFile[] {
  const launcher = Deno.readFileSync(projectPath("scripts/npm/launch.js"));
  return [
    { name: "launch.js", data: launcher, isProgram: true },
    ...Array.from(files, ([name, code]) => textFile(`bundle/${name}`, code)),
  ];
}

function textFile(name: string, text: string): PackedFile {
  return { name, data: new TextEncoder().encode(text) };
}

function projectFiles(name: string): PackedFile[] {
  const path = projectPath(name);
  if (Deno.statSync(path).isFile) return [{ name, data: Deno.readFileSync(path) }];
  return readdirSync(path).sort().flatMap((entry) => projectFiles(`${name}/${entry}`));
}

async function writeArchive(name: string, folder: string, files: PackedFile[]): Promise<void> {
  const path = projectPath(`dist/${name}`);
  await Deno.mkdir(projectPath("dist"), { recursive: true });
  await Deno.writeFile(path, (name.endsWith(".zip") ? makeZip : makeTarball)(folder, files));
  console.error(`Packed ${path}`);
}

export function makeZip(folder: string, files: readonly PackedFile[]): Uint8Array {
  return zipSync(Object.fromEntries(files.map(({ name, data }) => [`${folder}/${name}`, data])));
}

export function makeTarball(folder: string, files: readonly PackedFile[]): Uint8Array {
  return gzipSync(createTar(files.map(({ name, data, isProgram }) => ({
    name: `${folder}/${name}`,
    data,
    attrs: { mode: isProgram ? "755" : "644", uid: 0, gid: 0 },
  }))));
}

if (import.meta.main) await runTask(packageProgram);
