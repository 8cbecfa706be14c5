import { quote } from "../../../core/text.ts";
import type { Mission } from "../rules/model.ts";
import { mapDisplay } from "../text/displays.ts";
import { type Line, line } from "../text/line.ts";
import { narrate } from "../text/narration.ts";
import type { Report } from "./command.ts";
import { commandList } from "./table.ts";

/** A report as a teletype prints it. `mission` is the state after the order. */
export function transcribe(mission: Mission, report: Report): readonly Line[] {
  switch (report.kind) {
    case "text":
    case "page":
      return report.lines;
    case "map":
      return mapDisplay(mission);
    case "unknown":
      return [
        line(`There is no command ${quote(report.word)}.`, "warning"),
        ...commandList(mission),
      ];
    case "switched":
    case "quit":
      return [];
    default:
      return narrate(mission, report);
  }
}
