import { projectPath } from "../../scripts/packages.ts";
import { scratchFolder } from "./program.ts";

/** A new data folder that holds a copy of those folders of `tests/fixtures`. */
export function homeWithFixtures(...names: string[]): string {
  const home = scratchFolder();
  for (const name of names) copyFolder(projectPath(`tests/fixtures/${name}`), `${home}/${name}`);
  return home;
}

function copyFolder(from: string, to: string): void {
  Deno.mkdirSync(to, { recursive: true });
  for (const { name, isDirectory } of Deno.readDirSync(from)) {
    if (isDirectory) copyFolder(`${from}/${name}`, `${to}/${name}`);
    else Deno.copyFileSync(`${from}/${name}`, `${to}/${name}`);
  }
}
