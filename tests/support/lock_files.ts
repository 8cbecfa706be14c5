/**
 * A game holds its locks until its process ends, but a test's games all run in one process.
 * Deleting the files instead would not do: on Windows an open file may stay until it is closed.
 */
import { resolve, sep } from "node:path";

const opened = new Map<Deno.FsFile, string>();
const { openSync } = Deno;

Deno.openSync = (path, options) => {
  const file = openSync(path, options);
  if (typeof path === "string" && path.endsWith(".lock")) {
    const close = file.close.bind(file);
    opened.set(file, resolve(path));
    file.close = file[Symbol.dispose] = () => void (opened.delete(file) && close());
  }
  return file;
};

/** Frees this process's locks under a folder, as the system does when their holder is killed. */
export function freeLocksIn(folder: string): void {
  for (const [file, path] of opened) if (path.startsWith(resolve(folder) + sep)) file.close();
}
