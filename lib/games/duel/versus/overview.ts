import { centered } from "../../../shell/drawing.ts";
import type { Screen } from "../../../terminal/screen.ts";
import { FieldView } from "../art/field_view.ts";
import { parseRows } from "../arena/rules/notation.ts";
import { pictureOf } from "./picture.ts";
import { resultInWords } from "./results.ts";
import { STRENGTHS } from "./rules/computer.ts";
import { advance, press, SIDES, startRound } from "./rules/round.ts";
import type { GameContext, Overview } from "../../../shell/definition.ts";

const SHOWCASE = [
  "##. . . . . . ##",
  ". @>. . . \\ . . ",
  ". . . ##. . . %%",
  "B . . ##. . . . ",
  ". . . . ##. . B ",
  "%%. . . ##. . . ",
  ". . \\ . . . S<. ",
  "##. . . . . . ##",
];
const SHOWCASE_TICKS = 6;

export function overview({ store }: GameContext): Overview {
  const played = STRENGTHS.findLast((strength) => resultInWords(store, strength));
  return { progress: played ? `On ${played}: ${resultInWords(store, played)}` : "", drawPreview };
}

function drawPreview(screen: Screen): void {
  const { field, player, enemies } = parseRows(SHOWCASE);
  let round = startRound(field, [player, enemies[0]!]);
  for (const side of SIDES) round = press(round, side, "fire");
  while (round.tick < SHOWCASE_TICKS) round = advance(round);
  const view = FieldView.fitting(screen, screen.look, "auto", field);
  view.draw(screen.region(centered(screen, view.size)), pictureOf(round));
}
