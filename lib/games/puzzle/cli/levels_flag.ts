/** The value of `--levels`, such as `1,5-9`. */
import { InputError, withContext } from "../../../core/input_error.ts";
import { quote } from "../../../core/text.ts";
import type { Pack } from "../formats/pack.ts";
import type { Arguments } from "../../../shell/arguments.ts";

/** In the order given, each once. `5-` runs to the end of the pack. */
export function readLevels(args: Arguments, pack: Pick<Pack, "count" | "checkNumber">): number[] {
  const list = args.text("levels") ?? "1-";
  const levels = new Set<number>();
  for (const part of list.split(",")) {
    const [first, last] = withContext(`--levels ${quote(list)}`, () => parseRange(part.trim()));
    pack.checkNumber(first);
    pack.checkNumber(last ?? pack.count);
    for (let level = first; level <= (last ?? pack.count); level++) levels.add(level);
  }
  return [...levels];
}

function parseRange(part: string): [first: number, last: number | undefined] {
  const match = /^(\d+)(?:\s*-\s*(\d*))?$/.exec(part);
  if (!match) throw new InputError(`${quote(part)} is not a level or a range such as 5-9`);
  const first = Number(match[1]);
  const last = match[2] === "" ? undefined : Number(match[2] ?? first);
  if (last !== undefined && last < first) throw new InputError(`${part} runs backwards`);
  return [first, last];
}
