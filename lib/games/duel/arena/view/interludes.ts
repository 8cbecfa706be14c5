/** The screens between rounds: the choice of a gadget, and the end of a run. */
import { counted } from "../../../../core/text.ts";
import {
  centered,
  drawBox,
  drawHints,
  hintsWidth,
  writeCentered,
  writeWrapped,
} from "../../../../shell/drawing.ts";
import type { KeyHint } from "../../../../shell/scene.ts";
import { drawBigStars, STAR, starsText } from "../../../../shell/stars.ts";
import { BAD, GOOD, KEY, MUTED, SELECTED, TITLE } from "../../../../shell/theme.ts";
import type { Screen } from "../../../../terminal/screen.ts";
import { drawIcon } from "../../art/field_view.ts";
import type { Tile } from "../../art/tile.ts";
import { isEntryOf, type Records } from "../records.ts";
import type { Gadget } from "../rules/gadgets.ts";
import { ROUNDS_IN_A_RUN } from "../rules/recipes.ts";
import {
  GADGET_SLOTS,
  gadgetsLeft,
  gadgetsOnOffer,
  isWon,
  type Run,
  starsFor,
  totalStars,
} from "../rules/run.ts";
import type { SavedRun } from "../saves.ts";
import { capitalized, GADGET_USES } from "./glossary.ts";
import { endingOf } from "./narration.ts";
import { bestRunRows, shareLine } from "./scores.ts";
import { originOf } from "./battle_screen.ts";

const AREA = { width: 80, height: 24 };
const CARD = { width: 32, height: 12 };
const RUNS_SHOWN = 5;

const PLAYER = { kind: "player", facing: "right" } as const;
const SENTRY = { kind: "sentry", facing: "left" } as const;
const ACROSS = ["left", "right"] as const;
const OWN: Partial<Tile> = { beam: { shooter: "player", strength: "dim", arms: ACROSS } };
const THEIRS: Partial<Tile> = { beam: { shooter: "enemy", strength: "dim", arms: ACROSS } };

/** Two rows of cells that show each gadget at work. */
const GADGET_SCENES: Record<Gadget, readonly (readonly Partial<Tile>[])[]> = {
  shield: [
    [{ tank: { ...PLAYER, state: "shielded" } }, THEIRS, THEIRS, THEIRS, { tank: SENTRY }],
    [{}, {}, {}, {}, {}],
  ],
  sidestep: [
    [{ arrow: "down", danger: "now" }, THEIRS, THEIRS, THEIRS, { tank: SENTRY }],
    [{ tank: PLAYER }, {}, {}, {}, {}],
  ],
  mirror: [
    [{}, { tank: PLAYER }, { piece: "mirror\\" }, {}, {}],
    [{}, {}, { blast: "fire" }, {}, {}],
  ],
  pierce: [
    [{ tank: PLAYER }, OWN, { piece: "wall" }, OWN, { blast: "fire" }],
    [{}, {}, { piece: "wall" }, {}, {}],
  ],
};

export function drawOffer(
  window: Screen,
  run: Run,
  marked: number,
  hints: readonly KeyHint[],
): void {
  const screen = window.region(centered(window, AREA));
  writeCentered(screen, 2, "Pick a gadget", TITLE);
  writeCentered(screen, 3, "Each works once, in any later round", MUTED);
  gadgetsOnOffer(run).forEach((gadget, index) => {
    const area = { x: 6 + index * (CARD.width + 4), y: 5, ...CARD };
    const card = drawBox(screen, area, "", index === marked ? KEY : MUTED);
    if (index === marked) card.write(2, 0, "►", KEY);
    card.write(card.write(4, 0, `${index + 1}`, KEY) + 1, 0, capitalized(gadget), TITLE);
    GADGET_SCENES[gadget].forEach((row, y) =>
      row.forEach((tile, x) =>
        drawIcon(card, { x: 4 + 4 * x, y: 2 + 2 * y }, { isAlternate: (x + y) % 2 > 0, ...tile })
      )
    );
    writeWrapped(card, 7, GADGET_USES[gadget]);
  });
  const held = gadgetsLeft(run);
  if (held.length > 0) {
    const loss = held.length === GADGET_SLOTS ? ". The first of them makes way" : "";
    writeCentered(screen, 18, `You have: ${held.join(", ")}${loss}`, MUTED);
  }
  drawCentredHints(screen, 20, hints);
}

export function drawSummary(
  window: Screen,
  { id, run }: SavedRun,
  records: Records,
  hints: readonly KeyHint[],
): void {
  const screen = window.region(centered(window, AREA));
  const rounds = run.results.length;
  const isVictory = isWon(run);
  if (isVictory) drawBigStars(screen, 0, 3);
  writeCentered(screen, isVictory ? 4 : 3, endingOf(run), isVictory ? GOOD : BAD);
  const score = `${counted(rounds, "round")} · ${counted(totalStars(run), "star")}`;
  writeCentered(screen, 5, `${score} · ${originOf(run)}`, TITLE);

  // The last 15 of an endless run.
  const first = Math.max(0, rounds - ROUNDS_IN_A_RUN);
  for (let place = 0; place < ROUNDS_IN_A_RUN; place++) {
    const result = run.results[first + place];
    screen.write(3 + place * 5, 7, String(first + place + 1).padStart(2), MUTED);
    const stars = result ? starsText(starsFor(result), screen.look) : " ·";
    screen.write(3 + place * 5, 8, stars, result ? STAR : MUTED);
  }

  const rank = records.best.findIndex((best) => isEntryOf(best, id, run));
  const [heading, ...rows] = bestRunRows(records);
  const title = rank === 0 && rows.length > 1 ? "Your best run yet!" : "Best runs";
  if (rows.length > 0) writeCentered(screen, 10, title, rank === 0 ? GOOD : TITLE);
  if (rows.length > 0) writeCentered(screen, 11, heading!, MUTED);
  rows.map((row, index) => ({ row, index }))
    .filter(({ index }) => index < RUNS_SHOWN || index === rank)
    .forEach(({ row, index }, y) =>
      writeCentered(screen, 12 + y, row, index === rank ? SELECTED : {})
    );
  const daily = records.days.find((day) => isEntryOf(day, id, run));
  if (daily) {
    writeCentered(screen, 19, "To share:", MUTED);
    writeCentered(screen, 20, shareLine(daily), TITLE);
  }
  drawCentredHints(screen, 22, hints);
}

function drawCentredHints(screen: Screen, y: number, hints: readonly KeyHint[]): void {
  drawHints(screen, Math.max(0, (screen.width - hintsWidth(hints)) >> 1), y, hints);
}
