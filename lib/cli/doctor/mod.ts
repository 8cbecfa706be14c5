import { Settings } from "../../shell/settings.ts";
import { Warnings } from "../../shell/warnings.ts";
import { findPlayer } from "../../sound/find_player.ts";
import { isForUser } from "../../storage/file_errors.ts";
import { dataFolder } from "../../storage/paths.ts";
import { Store } from "../../storage/store.ts";
import { Survey } from "../../terminal/survey.ts";
import { Examination } from "./examination.ts";
import { reportLines, reportOf } from "./report.ts";
import { countRecords } from "./stored_data.ts";
import { drawTestCard } from "./test_card.ts";
import { printJson, printLines, printWarning } from "../../shell/output.ts";
import { ASCII_FLAG, colorDepth, GRAPHICS_FLAG, pixelOptions } from "../screen_options.ts";
import type { Subcommand } from "../../shell/definition.ts";

export const definition: Subcommand = {
  summary: "Say what was found out about this terminal, for a bug report",
  usage: ["doctor [options]"],
  about: [
    "Says what was found out about this terminal and system, what was chosen, and why. " +
    "On a terminal it also draws a test card. A bug report needs nothing else.",
  ],
  flags: [
    { name: "json", help: "print one JSON object, and no test card" },
    GRAPHICS_FLAG,
    ASCII_FLAG,
  ],
  examples: ["doctor", "doctor --graphics sixel", "doctor --json > report.json"],
  async run(args) {
    args.expect([]);
    const warnings = new Warnings();
    const store = new Store(dataFolder(), (message) => warnings.add(message));
    const settings = new Settings(store);
    const survey = new Survey(await pixelOptions(args, { settings, store }, warnings));
    const soundPlayer = await findPlayer().catch((error) => {
      if (!isForUser(error)) throw error;
      return void warnings.add(error.message);
    });
    const records = await countRecords(store);
    const colors = colorDepth(settings);
    const examination = Examination.open(survey);
    const window = examination?.terminal.size();
    const showsCard = examination && !args.has("json") && Deno.stdout.isTerminal();
    try {
      await examination?.run(args.has("ascii"));
      const look = { depth: colors, ascii: args.has("ascii"), ...survey.textLook };
      if (showsCard) await drawTestCard(examination, { ...look, ...survey.verdict() });
    } finally {
      await examination?.terminal.close();
    }
    const report = reportOf(survey, { window, colors, soundPlayer, records });
    if (args.has("json")) printJson([report]);
    else printLines(reportLines(report));
    warnings.all.forEach(printWarning);
    return examination?.exitCode ?? 0;
  },
};
