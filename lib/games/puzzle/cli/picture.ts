import { InputError } from "../../../core/input_error.ts";
import { counted, quote } from "../../../core/text.ts";
import { filmGif, positionAfter, positionPng } from "../art/picture_files.ts";
import { openNamedPack } from "../packs/own_packs.ts";
import { MAX_LEVELS, type Pack } from "../formats/pack.ts";
import { exists } from "../../../storage/files.ts";
import { writeAtomically } from "../../../storage/writing.ts";
import { extensionOf, stemOf } from "../../../storage/paths.ts";
import type { Subcommand } from "../../../shell/definition.ts";
import { findAndReport } from "./findings.ts";
import { printNote } from "../../../shell/output.ts";
import { readSkin } from "../art/skin_file.ts";
import { SKIN_SETTING } from "../settings.ts";

export const definition: Subcommand = {
  summary: "Draw a position as a PNG, or a solution as an animated GIF",
  usage: [
    "picture PACK OUT.png [--level N] [--framed] [--solution FILE [--keys A-B]]",
    "picture PACK OUT.gif --solution FILE [--level N] [--framed] [--keys A-B]",
  ],
  about: [
    "Draws a level's board, 512 pixels square. With a solution, a .png shows the board after key " +
    "B, and a .gif plays keys A to B.",
    "PACK is a .lvl or .ltp file, or builtin. The solution is a .lpb recording, a folder of them " +
    "or a .moves file.",
  ],
  flags: [
    { name: "level", value: "N", help: "which level (the first, or the first solution's)" },
    { name: "solution", value: "FILE", help: "the keys to play" },
    { name: "keys", value: "A-B", help: "which of them: 20-35, 20- or up to 35 (all)" },
    { name: "framed", help: "add coordinates, the title and the score" },
    { name: "skin", value: "FILE.ltg", help: SKIN_SETTING.help },
    { name: "force", help: "replace OUT if it exists" },
  ],
  examples: [
    "picture builtin level.png --level 12 --framed",
    "picture Tutor.lvl trick.gif --solution Tutor_0007.lpb --keys 20-35",
  ],
  async run(args) {
    const [packPath, out] = args.expect(["PACK", "OUT"]);
    const wanted = args.wholeNumber("level", { min: 1, max: MAX_LEVELS });
    const solutionPath = args.text("solution");
    const range = args.text("keys");
    if (range !== undefined && solutionPath === undefined) {
      throw new InputError("--keys counts the keys of a solution, so give --solution");
    }
    const problem = problemWith(out, solutionPath !== undefined, args.has("force"));
    if (problem) throw new InputError(`Cannot write ${quote(out)}: ${problem}`);
    const pack = await openNamedPack(packPath);
    const skinPath = args.text("skin");
    const skin = skinPath === undefined ? undefined : readSkin(skinPath);
    const solution = solutionPath === undefined
      ? undefined
      : solutionIn(solutionPath, pack, wanted);
    const number = solution?.level ?? wanted ?? 1;
    const level = pack.level(number);
    const { keys = "" } = solution ?? {};
    const [first, last] = keyRange(range, keys.length);
    const place = { pack: stemOf(pack.title), number };
    const style = { skin, frame: args.has("framed") ? { level, place } : undefined };
    writeAtomically(
      out,
      extensionOf(out) === ".png"
        ? positionPng(positionAfter(level, keys.slice(0, last)), style)
        : await filmGif(
          positionAfter(level, keys.slice(0, first - 1)),
          keys.slice(first - 1, last),
          style,
        ),
    );
    const credit = skin?.author ? `, with art by ${skin.author}` : "";
    printNote(`Wrote level ${number} to ${quote(out)}${credit}.`);
    return 0;
  },
};

function problemWith(out: string, hasSolution: boolean, mayReplace: boolean): string | undefined {
  const extension = extensionOf(out);
  if (extension !== ".png" && extension !== ".gif") return "a picture is a .png or a .gif";
  if (extension === ".gif" && !hasSolution) return "a .gif shows a solution, so give --solution";
  return exists(out) && !mayReplace ? "it already exists; use --force to replace it" : undefined;
}

/** Counted from 1, with both ends. */
function keyRange(text: string | undefined, count: number): [first: number, last: number] {
  if (text === undefined) return [1, count];
  const match = /^(?:(\d+)-(\d+)?|(\d+))$/.exec(text.trim());
  const [first, last] = [Number(match?.[1] ?? 1), Number(match?.[2] ?? match?.[3] ?? count)];
  const problem = !match
    ? "it is not a key's number or a range such as 20-35"
    : first < 1 || last < 1
    ? "keys are counted from 1"
    : Math.max(first, last) > count
    ? `the solution has ${counted(count, "key")}`
    : last < first && "it runs backwards";
  if (problem) throw new InputError(`Cannot use --keys ${quote(text)}: ${problem}`);
  return [first, last];
}

function solutionIn(path: string, pack: Pack, wanted?: number): { level: number; keys: string } {
  const solution = findAndReport([path], pack).solutions.find(({ level }) =>
    level === (wanted ?? level)
  );
  if (solution) return solution;
  throw new InputError(`Cannot film level ${wanted}: ${quote(path)} has no solution for it`);
}
