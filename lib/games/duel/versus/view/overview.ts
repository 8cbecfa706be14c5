import { centered } from "../../../../shell/drawing.ts";
import type { Screen } from "../../../../terminal/screen.ts";
import { FieldView } from "../../art/field_view.ts";
import { pictureOf } from "./picture.ts";
import { resultInWords } from "../saves.ts";
import { STRENGTHS } from "../rules/computer.ts";
import { parseRound } from "../rules/notation.ts";
import { advance, press, SIDES } from "../rules/round.ts";
import type { GameContext, Overview } from "../../../../shell/definition.ts";

const SHOWCASE = [
  "##. . . . . . ##",
  ". 1>. . . \\ . . ",
  ". . . ##. . . %%",
  "B . . ##. . . . ",
  ". . . . ##. . B ",
  "%%. . . ##. . . ",
  ". . \\ . . . 2<. ",
  "##. . . . . . ##",
];
const SHOWCASE_TICKS = 6;

export function overview({ store }: GameContext): Overview {
  const played = STRENGTHS.findLast((strength) => resultInWords(store, strength));
  return { progress: played ? `On ${played}: ${resultInWords(store, played)}` : "", drawPreview };
}

function drawPreview(screen: Screen): void {
  let round = parseRound(SHOWCASE);
  for (const side of SIDES) round = press(round, side, "fire");
  while (round.tick < SHOWCASE_TICKS) round = advance(round);
  const view = FieldView.fitting(screen, screen.look, "auto", round.field);
  view.draw(screen.region(centered(screen, view.size)), pictureOf(round));
}
