/** What the doctor has found, as data and in words. */
import type { Size } from "../../core/grid.ts";
import { dataFolder } from "../../storage/paths.ts";
import type { Signs } from "../../terminal/identity.ts";
import type { Protocol } from "../../terminal/known_terminals.ts";
import type { ColorDepth } from "../../terminal/style.ts";
import type { Survey } from "../../terminal/survey.ts";
import { VERSION } from "../../core/version.ts";
import type { RecordCounts } from "./stored_data.ts";

/** What could not be found out is null, so that every report has every field. */
export interface Report {
  readonly version: string;
  readonly system: string;
  readonly terminal: string | null;
  /** Its replies to XTVERSION and to the query for its attributes. */
  readonly terminalVersion: string | null;
  readonly attributes: readonly number[];
  readonly term: string | null;
  readonly window: Size | null;
  readonly cell: Size | null;
  readonly colors: ColorDepth;
  readonly signs: Signs | null;
  readonly graphics: Protocol | "off";
  readonly reason: string;
  readonly pixelMouse: boolean;
  readonly kittyKeyboard: boolean;
  readonly soundPlayer: string | null;
  readonly dataFolder: string;
  readonly records: RecordCounts;
}

/** `window` is missing where there is no terminal. */
export function reportOf(
  survey: Survey,
  { window, colors, soundPlayer, records }:
    & Pick<Report, "colors" | "records">
    & { window?: Size; soundPlayer?: string },
): Report {
  const { identity, capabilities } = survey;
  const { graphics, reason } = window
    ? survey.verdict()
    : { graphics: undefined, reason: "there is no terminal" };
  return {
    version: VERSION,
    system: `${Deno.build.os} ${Deno.build.arch}, Deno ${Deno.version.deno}`,
    terminal: identity.isAnswered ? identity.name : null,
    terminalVersion: identity.version ?? null,
    attributes: identity.attributes,
    term: Deno.env.get("TERM") ?? null,
    window: window ?? null,
    cell: capabilities.cell ?? null,
    colors,
    signs: identity.signs ?? null,
    graphics: graphics?.protocol ?? "off",
    reason,
    pixelMouse: graphics?.hasPixelMouse ?? false,
    kittyKeyboard: identity.hasNumberedKeys,
    soundPlayer: soundPlayer ?? null,
    dataFolder: dataFolder(),
    records,
  };
}

const SIGNS: Record<Signs, string> = {
  narrow: "one column each",
  wide: "two columns each, so ASCII is drawn instead",
  garbled: "not read as UTF-8, so ASCII is drawn instead",
};

export function reportLines(report: Report): string[] {
  const { terminal, terminalVersion, attributes, window, cell, signs } = report;
  const clues = [
    terminalVersion,
    attributes.length > 0 && `attributes ${attributes.join(";")}`,
  ];
  const rows: [string, string | null][] = [
    ["laserTank", `${report.version} on ${report.system}`],
    ["Terminal", terminal],
    ["It says", clues.filter(Boolean).join(", ") || "nothing"],
    ["TERM", report.term],
    ["Window", window && `${window.width} x ${window.height} characters`],
    ["Cell size", cell && `${cell.width} x ${cell.height} pixels`],
    ["Colours", report.colors],
    ["Signs", signs && SIGNS[signs]],
    ["Graphics", `${report.graphics}: ${report.reason}`],
    ["Mouse", report.pixelMouse ? "to the pixel" : "to the character"],
    ["Keyboard", report.kittyKeyboard ? "kitty's protocol" : "the usual sequences"],
    ["Sound player", report.soundPlayer ?? "none that works"],
    ["Data folder", report.dataFolder],
    ["Records", `${report.records.sound} sound, ${report.records.unusable} unusable`],
  ];
  const width = Math.max(...rows.map(([label]) => label.length));
  return rows.map(([label, value]) => `${label.padEnd(width)}  ${value ?? "unknown"}`);
}
