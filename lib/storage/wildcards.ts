import { InputError } from "../core/input_error.ts";
import { quote } from "../core/text.ts";
import { listFolder } from "./files.ts";
import { lastPartOf } from "./paths.ts";

/**
 * The paths that one on the command line stands for. The shells of Windows leave `*` and `?` to
 * the program. As in `dir`, they count in the last part alone, and letter case does not.
 */
export function expandWildcards(path: string, os: string = Deno.build.os): string[] {
  const pattern = lastPartOf(path);
  if (os !== "windows" || !/[*?]/.test(pattern)) return [path];
  const folder = path.slice(0, -pattern.length);
  const matcher = matcherOf(pattern);
  const names = listFolder(folder || ".").filter((name) =>
    matcher.test(name) && (pattern.startsWith(".") || !name.startsWith("."))
  );
  if (names.length === 0) throw new InputError(`Cannot read ${quote(path)}: no file matches`);
  return names.map((name) => folder + name);
}

/** Not `globSync`: Deno 1.41 lacks it, and it would not take the brackets in a name as they are. */
function matcherOf(pattern: string): RegExp {
  const escaped = pattern.replace(/[$()+.[\\\]^{|}]/g, "\\$&");
  return new RegExp(`^${escaped.replaceAll("?", ".").replace(/\*+/g, ".*")}$`, "iu");
}
