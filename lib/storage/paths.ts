import { basename, extname, parse } from "node:path";

export {
  basename as fileName,
  dirname as folderOf,
  join as joinPath,
  relative as relativePath,
} from "node:path";

/** `packs/Tutor.LVL` gives `.lvl`: always lower case, and empty when there is none. */
export function extensionOf(path: string): string {
  return extname(path).toLowerCase();
}

/** `packs/Tutor.LVL` gives `Tutor`. */
export function stemOf(path: string): string {
  return parse(path).name;
}

/** What follows the last separator. Unlike `fileName`, it is empty for `packs/`. */
export function lastPartOf(typed: string): string {
  return basename(`${typed}.`).slice(0, -1);
}

/** Where stored data lives: `LASERTANK_HOME`, or the platform's usual place. */
export function dataFolder(
  variable: (name: string) => string | undefined = (name) => Deno.env.get(name),
  os: string = Deno.build.os,
): string {
  const chosen = variable("LASERTANK_HOME");
  if (chosen) return chosen;
  const home = variable("HOME") || variable("USERPROFILE") || ".";
  if (os === "windows") return `${variable("APPDATA") || `${home}/AppData/Roaming`}/laserTank`;
  if (os === "darwin") return `${home}/Library/Application Support/laserTank`;
  return `${variable("XDG_DATA_HOME") || `${home}/.local/share`}/laserTank`;
}

/**
 * No shell stands between us and a path that is typed into a dialog. So `~/` is ours to expand, and
 * so are the quotes or backslashes that a terminal gives a file that is dropped on it.
 */
export function pathAsTyped(
  typed: string,
  variable: (name: string) => string | undefined = (name) => Deno.env.get(name),
  os: string = Deno.build.os,
): string {
  const text = typed.trim();
  const path = /^(["'])(.*)\1$/.exec(text)?.[2] ??
    (os === "windows" ? text : text.replace(/\\(\W)/g, "$1"));
  const home = variable("HOME") || variable("USERPROFILE");
  const tilde = os === "windows" ? /^~([/\\]|$)/ : /^~(\/|$)/;
  return home && tilde.test(path) ? home + path.slice(1) : path;
}

/** In any letter case, as on the systems that such files come from. */
export function isNamed(path: string, name: string): boolean {
  return basename(path).normalize().toLowerCase() === name.normalize().toLowerCase();
}
