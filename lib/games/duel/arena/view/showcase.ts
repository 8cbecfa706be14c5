/** Small fields for the menu's preview, each caught as a shot lands. */
import { centered } from "../../../../shell/drawing.ts";
import type { Screen } from "../../../../terminal/screen.ts";
import { FieldView } from "../../art/field_view.ts";
import { parseRows } from "../rules/notation.ts";
import { picturedAtImpact } from "./pictures.ts";

export const SHOWCASES = {
  arena: [
    "##. . . . . T<##",
    ". . / . . \\ . . ",
    ". . . ##. . . %%",
    ". . . ##. . . %%",
    "@>. / . . S>. . ",
    ". . . . . . . ##",
    "##. . . . . H<. ",
    "G>. . B ##. . . ",
  ],
  daily: [
    ". . Nv. ##. . . ",
    "%%. . . ##. T>. ",
    "%%. . . . . . . ",
    ". . \\o. . ##. . ",
    ". . . . . ##G<. ",
    ". @>. . . . \\ . ",
    "##. . . ##. . . ",
    "##P>. . ##. H^B ",
  ],
};

export function drawShowcase(screen: Screen, rows: readonly string[]): void {
  const battle = parseRows(rows);
  const view = FieldView.fitting(screen, screen.look, "auto", battle.field);
  view.draw(screen.region(centered(screen, view.size)), picturedAtImpact(battle));
}
