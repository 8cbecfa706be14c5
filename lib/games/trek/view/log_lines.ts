/** What the console's log says: what a teletype would print, less what the panels show. */
import { quote } from "../../../core/text.ts";
import type { Missions } from "../play/missions.ts";
import type { Report } from "../commands/command.ts";
import { transcribe } from "../commands/wording.ts";
import { same } from "../rules/geometry.ts";
import { type Mission, STANDARD_LOAD, UNIT } from "../rules/model.ts";
import { inWarBattle, showEnergy, works } from "../rules/status.ts";
import { verdict } from "../text/briefing.ts";
import { type Line, line } from "../text/line.ts";

/** `alone` says that the order led to no other report. */
export function logLines(mission: Mission, report: Report, alone: boolean): readonly Line[] {
  switch (report.kind) {
    case "scanned":
      if (!works(mission, "SHORT RANGE SENSORS")) {
        return [line("The short range sensors are out: try VIS.", "warning")];
      }
      return alone ? [line("The scan above is up to date.")] : [];
    case "map":
      return [line("The map above is up to date.")];
    case "unknown":
      return [line(`There is no command ${quote(report.word)}: HELP lists them.`, "warning")];
    case "phaser hit":
      if (mission.war && report.fate === "fights" && report.reading) {
        return transcribe(mission, {
          kind: "klingon hit",
          ...report.reading,
          who: report.who,
          sector: report.sector,
        });
      }
      return transcribe(mission, report).slice(-1);
    case "torpedo":
      return transcribe(mission, report).slice(report.fate === "struck" ? 1 : 0);
    case "damaged":
      // A battle's log is narrow, and its status has the days.
      return inWarBattle(mission)
        ? [line(`${report.system} DAMAGED`, "bad")]
        : transcribe(mission, report);
    case "manoeuvred":
      return report.cloaks || same(report.from, report.to) ? transcribe(mission, report) : [];
    case "long scan":
      return [];
    case "moved":
      return inWarBattle(mission) && same(report.from.quadrant, report.to.quadrant)
        ? []
        : transcribe(mission, report);
    case "docked": {
      const { shields } = STANDARD_LOAD;
      const change = `Shields reset from ${showEnergy(report.shieldsBefore)} to ${shields / UNIT}.`;
      const reset = report.shieldsBefore === shields || mission.war?.standing.shields
        ? []
        : [line(change, "warning")];
      return [...transcribe(mission, report), ...reset];
    }
    case "ended":
      return [verdict(report.ending)];
    default:
      return transcribe(mission, report);
  }
}

export function greeting(mission: Mission): Line[] {
  return [
    galaxyLine(mission),
    line("New here? Press ? to see how to play.", "typed"),
    ...mission.war ? [] : [line("NEW offers other missions, and a living war.", "typed")],
  ];
}

/** Until the first Klingon of a war is beaten, each battle begins with this. */
export function battleGreeting(mission: Mission): Line[] {
  const isNew = inWarBattle(mission) && mission.destroyed + mission.captured === 0;
  return isNew ? [line("First battle? Press ? for how to fight.", "typed")] : [];
}

/** After NEW or LSG has brought another mission, or another point in this one. */
export function switchLines(missions: Missions, left: Mission): Line[] {
  const mission = missions.hand.value;
  const name = missions.keptAs(left);
  const isNew = mission.seed !== left.seed;
  const back = `LSG ${name} returns to ${isNew ? "the last mission" : "where you were"}.`;
  return [
    ...isNew ? [galaxyLine(mission)] : [],
    ...name && name !== missions.keptAs(mission) ? [line(back)] : [],
  ];
}

function galaxyLine({ seed, level, length }: Mission): Line {
  const options = [
    `--seed ${seed}`,
    ...level === "normal" ? [] : [`--level ${level}`],
    ...length ? [length === "medium" ? "--rules war" : `--length ${length}`] : [],
  ];
  return line(`This galaxy: trek ${options.join(" ")}`);
}
