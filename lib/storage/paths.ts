/** Path arithmetic. Windows accepts `/` too, so only reading a path needs to know the platform. */

const LAST_PART = Deno.build.os === "windows" ? /[^/\\]*$/ : /[^/]*$/;

export function joinPath(folder: string, name: string): string {
  return fileName(folder) === "" ? folder + name : `${folder}/${name}`;
}

/** `packs/Tutor.LVL` gives `Tutor.LVL`. */
export function fileName(path: string): string {
  return LAST_PART.exec(path)![0];
}

/** `packs/Tutor.LVL` gives `packs/`, and `Tutor.LVL` gives `./`. */
export function folderOf(path: string): string {
  return path.slice(0, path.length - fileName(path).length) || "./";
}

/** `packs/Tutor.LVL` gives `.lvl`: always lower case, and empty when there is none. */
export function extensionOf(path: string): string {
  return /(?<=.)\.[^.]*$/.exec(fileName(path))?.[0].toLowerCase() ?? "";
}

/** `packs/Tutor.LVL` gives `Tutor`. */
export function stemOf(path: string): string {
  const name = fileName(path);
  return name.slice(0, name.length - extensionOf(path).length);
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

/** No shell stands between us and a path that is typed into a dialog, so `~/` is ours to expand. */
export function expandHome(path: string): string {
  const home = Deno.env.get("HOME") || Deno.env.get("USERPROFILE");
  return home && /^~(\/|$)/.test(path) ? home + path.slice(1) : path;
}
