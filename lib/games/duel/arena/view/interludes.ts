/** The screens between rounds: the choice of an upgrade, and the end of a run. */
import type { Direction } from "../../../../core/grid.ts";
import { counted, wrap } from "../../../../core/text.ts";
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
import type { Upgrade } from "../rules/builds.ts";
import { ROUNDS_IN_A_RUN } from "../rules/course.ts";
import { recipeFor, zoneOf } from "../rules/recipes.ts";
import { buildOf, isWon, type Run, starsFor, totalStars, upgradesOnOffer } from "../rules/run.ts";
import type { SavedRun } from "../saves.ts";
import { originOf } from "./battle_screen.ts";
import { capitalized, UPGRADE_USES, ZONE_NAMES } from "./glossary.ts";
import { endingOf } from "./narration.ts";
import { bestRunRows, dayInWords, nextToOpen } from "./scores.ts";

const AREA = { width: 80, height: 24 };
const CARD = { width: 24, height: 14 };
const RUNS_SHOWN = 5;

const YOU = { kind: "player", facing: "right" } as const;
const beam = (shooter: "player" | "enemy", ...arms: Direction[]) =>
  ({ beam: { shooter, strength: "dim", arms } }) as const;

const SKETCH_TILES: Record<string, Partial<Tile>> = {
  "@": { tank: YOU },
  "(": { tank: { ...YOU, state: "shielded" } },
  "v": { tank: { ...YOU, turning: "down" } },
  "-": beam("player", "left", "right"),
  "=": beam("enemy", "left", "right"),
  "*": { blast: "fire" },
  "7": { piece: "mirror\\", ...beam("player", "left", "down") },
  "S": { tank: { kind: "sentry", facing: "left" } },
  "H": { tank: { kind: "hunter", facing: "up" } },
  "G": { tank: { kind: "guard", facing: "left" }, glow: "target" },
  "%": { piece: "bricks", glow: "target" },
  "c": { piece: "crate" },
  "<": { arrow: "left" },
  ">": { arrow: "right" },
  "+": { arrival: 2 },
};

/** Two rows of five cells that show each upgrade at work. */
const SKETCHES: Record<Upgrade, readonly [string, string]> = {
  capacitor: ["@-**.", "...**"],
  flywheel: ["v--*.", "H...."],
  salvage: ["@--7.", "...*."],
  splitter: ["@-7-*", "..*.."],
  lance: ["@-*-*", "....."],
  tailgun: ["*-@-*", "....."],
  arc: ["@-*..", "....*"],
  drill: ["@-%-G", "....."],
  ram: [".@*..", ".@c>."],
  recoil: ["<@--*", "....."],
  stasis: ["@--*.", ".H..H"],
  fireproof: [".*@*.", ".***."],
  aegis: ["(===S", "....."],
  jammer: ["@-*..", "....+"],
};

export function drawOffer(
  window: Screen,
  run: Run,
  marked: number,
  hints: readonly KeyHint[],
): void {
  const screen = window.region(centered(window, AREA));
  const next = run.attempt.round.number + 1;
  const { title } = recipeFor(run.course, next);
  writeCentered(screen, 1, "Pick an upgrade", TITLE);
  writeCentered(
    screen,
    2,
    `It lasts the run. Next: ${title}, in ${ZONE_NAMES[zoneOf(next)]}`,
    MUTED,
  );
  upgradesOnOffer(run).forEach((upgrade, index) => {
    const area = { x: 2 + index * (CARD.width + 2), y: 4, ...CARD };
    const card = drawBox(screen, area, "", index === marked ? KEY : MUTED);
    if (index === marked) card.write(0, 0, "►", KEY);
    card.write(card.write(2, 0, `${index + 1}`, KEY) + 1, 0, capitalized(upgrade), TITLE);
    SKETCHES[upgrade].forEach((row, y) =>
      [...row].forEach((sign, x) => {
        const tile = { isAlternate: (x + y) % 2 > 0, ...SKETCH_TILES[sign] };
        drawIcon(card, { x: 4 * x, y: 2 + 2 * y }, tile);
      })
    );
    writeWrapped(card, 7, UPGRADE_USES[upgrade]);
  });
  const { upgrades } = buildOf(run);
  wrap(upgrades.length > 0 ? `You have: ${upgrades.join(", ")}` : "", AREA.width - 4)
    .forEach((line, y) => writeCentered(screen, 19 + y, line, MUTED));
  drawCentredHints(screen, 22, hints);
}

export function drawSummary(
  window: Screen,
  { id, run }: SavedRun,
  records: Records | undefined,
  hints: readonly KeyHint[],
): void {
  const screen = window.region(centered(window, AREA));
  const rounds = run.results.length;
  const isVictory = isWon(run);
  if (isVictory) drawBigStars(screen, 0, 3);
  const ending = records ? endingOf(run) : isVictory ? "A victory, proved" : "The run ends here";
  writeCentered(screen, isVictory ? 4 : 3, ending, isVictory ? GOOD : BAD);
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

  if (records) drawRecords(screen, { id, run }, records);
  drawCentredHints(screen, 23, hints);
}

function drawRecords(screen: Screen, { id, run }: SavedRun, records: Records): void {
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
  if (daily) writeCentered(screen, 19, dayInWords(daily), TITLE);
  writeCentered(screen, 21, nextToOpen(records.ladder), MUTED);
}

function drawCentredHints(screen: Screen, y: number, hints: readonly KeyHint[]): void {
  drawHints(screen, Math.max(0, (screen.width - hintsWidth(hints)) >> 1), y, hints);
}
