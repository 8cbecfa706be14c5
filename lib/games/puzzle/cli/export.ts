import { toEnd } from "../packs/verdict.ts";
import { openNamedPack } from "../packs/own_packs.ts";
import { PackProgress } from "../progress/pack_progress.ts";
import {
  checkedInitials,
  checkedName,
  levelsToExport,
  needsName,
  prepareExport,
} from "../progress/export.ts";
import { personalSignature } from "../formats/signature.ts";
import { INITIALS_SETTING } from "../settings.ts";
import { Settings } from "../../../shell/settings.ts";
import { dataFolder } from "../../../storage/paths.ts";
import { Store } from "../../../storage/store.ts";
import type { Subcommand } from "../../../shell/definition.ts";
import { printNote, printWarning } from "../../../shell/output.ts";
import { askForName } from "./player_name.ts";

export const definition: Subcommand = {
  summary: "Write your bests and recordings as the original's files",
  usage: ["export PACK FOLDER [options]"],
  about: [
    "Writes your bests as the original's files: a .hs file, and a .lpb recording of each win. " +
    "A better score or recording that is in FOLDER already stays, and so does anybody else's.",
    "Recordings are signed with your initials and name from the settings, as the original does it. " +
    'Wins with help are signed "Help", and one that somebody else signed stays theirs.',
  ],
  flags: [
    { name: "records", help: "only the wins that beat the pack's .ghs file" },
    { name: "player", value: "NAME", help: "sign with this name" },
    { name: "initials", value: "ABCD", help: "sign with these initials, which the .hs gets too" },
  ],
  examples: [
    "export builtin bests/",
    "export LaserTank.lvl new/ --records --player Ada --initials AL",
  ],
  async run(args) {
    const [packPath, folder] = args.expect(["PACK", "FOLDER"]);
    const store = new Store(dataFolder(), printWarning);
    const settings = new Settings(store);
    const name = args.text("player");
    // Another person's name does not go with the stored initials.
    const isUsual = name === undefined || name === settings.current.name;
    const initials = args.text("initials") ?? (isUsual ? settings.text(INITIALS_SETTING) : "");
    let player = personalSignature(
      checkedInitials(initials),
      checkedName(name ?? settings.current.name),
    );
    settings.assume({ name: name ?? settings.current.name, initials });
    const progress = new PackProgress(store, await openNamedPack(packPath), settings);
    const recordsOnly = args.has("records");
    const levels = levelsToExport(progress, recordsOnly);
    if (levels.length === 0) {
      printNote("No win beats a world record, so nothing is written.");
      return 0;
    }
    if (player === "" && needsName(progress, levels)) {
      player = await askForName(settings, "sign the recordings");
    }
    const prepared = toEnd(prepareExport(progress, folder, { player, recordsOnly }));
    prepared.problems.forEach((problem) => printWarning(problem));
    printNote(toEnd(prepared.write()));
    await store.finish();
    return prepared.problems.length === 0 ? 0 : 1;
  },
};
