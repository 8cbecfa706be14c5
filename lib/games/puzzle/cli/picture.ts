import { InputError } from "../../../core/input_error.ts";
import { quote } from "../../../core/text.ts";
import { levelPng, solutionGif } from "../art/picture_files.ts";
import { openPack } from "../packs/pack_files.ts";
import { MAX_LEVELS, type Pack } from "../formats/pack.ts";
import { exists } from "../../../storage/files.ts";
import { writeAtomically } from "../../../storage/writing.ts";
import { extensionOf } from "../../../storage/paths.ts";
import type { Subcommand } from "../../../shell/definition.ts";
import { findAndReport } from "./findings.ts";
import { printNote } from "../../../shell/output.ts";
import { readSkin } from "../art/skin_file.ts";
import { SKIN_SETTING } from "../settings.ts";

export const definition: Subcommand = {
  summary: "Draw a level as a PNG, or a solution as an animated GIF",
  usage: [
    "picture PACK OUT.png [--level N] [--skin FILE.ltg]",
    "picture PACK OUT.gif --solution FILE [--level N] [--skin FILE.ltg]",
  ],
  about: [
    "Draws a level's board as a PNG, or a solution as an animated GIF, 512 pixels square.",
    "PACK is a .lvl or .ltp file, or builtin. The solution is a .lpb recording, a folder of them " +
    "or a .moves file.",
  ],
  flags: [
    { name: "level", value: "N", help: "which level (the first, or the first solution's)" },
    { name: "solution", value: "FILE", help: "what a .gif shows" },
    { name: "skin", value: "FILE.ltg", help: SKIN_SETTING.help },
    { name: "force", help: "replace OUT if it exists" },
  ],
  examples: [
    "picture builtin level.png --level 12",
    "picture Tutor.lvl win.gif --solution Tutor_0007.lpb",
  ],
  async run(args) {
    const [packPath, out] = args.expect(["PACK", "OUT"]);
    const wanted = args.wholeNumber("level", { min: 1, max: MAX_LEVELS });
    const solutionPath = args.text("solution");
    const problem = problemWith(out, solutionPath !== undefined, args.has("force"));
    if (problem) throw new InputError(`Cannot write ${quote(out)}: ${problem}`);
    const pack = await openPack(packPath);
    const skinPath = args.text("skin");
    const skin = skinPath === undefined ? undefined : readSkin(skinPath);
    const solution = solutionPath === undefined
      ? undefined
      : solutionIn(solutionPath, pack, wanted);
    const number = solution?.level ?? wanted ?? 1;
    const level = pack.level(number);
    writeAtomically(
      out,
      solution ? await solutionGif(level, solution.keys, skin) : levelPng(level, skin),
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
  if (extension === ".png" && hasSolution) return "a solution needs a .gif";
  return exists(out) && !mayReplace ? "it already exists; use --force to replace it" : undefined;
}

function solutionIn(path: string, pack: Pack, wanted?: number): { level: number; keys: string } {
  const solution = findAndReport([path], pack).solutions.find(({ level }) =>
    level === (wanted ?? level)
  );
  if (solution) return solution;
  throw new InputError(`Cannot film level ${wanted}: ${quote(path)} has no solution for it`);
}
