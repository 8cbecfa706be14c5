/** Beside the field: lives and stars, and then a legend or the outcome of the round. */
import type { Art } from "../../../../board/art.ts";
import { counted } from "../../../../core/text.ts";
import { writeCentered, writeWrapped } from "../../../../shell/drawing.ts";
import { drawBigStars, STAR, starsText } from "../../../../shell/stars.ts";
import { BAD, GOOD, KEY, MUTED, TITLE } from "../../../../shell/theme.ts";
import type { Screen } from "../../../../terminal/screen.ts";
import { drawIcon } from "../../art/field_view.ts";
import type { Tile } from "../../art/tile.ts";
import { ENEMY_KINDS } from "../rules/battle.ts";
import { LIVES, type Run, starsFor, totalStars } from "../rules/run.ts";
import { capitalized, ENEMIES, PIECES } from "./glossary.ts";

const VALUE_COLUMN = 7;
const BODY_TOP = 5;

export interface PanelState {
  readonly run: Run;
  readonly armedSlot?: number;
  /** While they light up, one by one. */
  readonly starsShown?: number;
}

export function drawPanel(
  screen: Screen,
  icons: Art<Tile>,
  { run, armedSlot, starsShown }: PanelState,
): void {
  drawStanding(screen, run);
  const height = screen.height - BODY_TOP;
  const body = screen.region({ ...screen, x: 0, y: BODY_TOP, height });
  if (run.stage === "cleared") return drawCleared(body, run, starsShown);
  if (run.stage === "destroyed") return drawDestroyed(body, run);
  const gadgetRows = run.gadgets.length;
  drawLegend(body.region({ ...body, x: 0, y: 0, height: height - gadgetRows - 1 }), icons, run);
  run.gadgets.forEach((gadget, slot) => {
    const y = height - gadgetRows + slot;
    if (!gadget) return body.write(0, y, `${slot + 1} used`, MUTED);
    const x = body.write(0, y, `${slot + 1}`, KEY) + 1;
    body.write(x, y, `use ${gadget}`, { bold: true, inverse: slot === armedSlot });
  });
}

function drawStanding(screen: Screen, run: Run): void {
  const { turns, round, battle } = run.attempt;
  const par = round.win.length;
  function row(y: number, label: string): number {
    screen.write(0, y, label, MUTED);
    return VALUE_COLUMN;
  }
  if (run.mode !== "practice") {
    const x = screen.write(row(0, "Lives"), 0, "● ".repeat(run.lives), run.lives > 1 ? GOOD : BAD);
    screen.write(x, 0, "· ".repeat(LIVES.most - run.lives), MUTED);
    screen.write(row(1, "Stars"), 1, String(totalStars(run)), TITLE);
  }
  screen.write(row(2, "Par"), 2, String(par), TITLE);
  if (battle.state === "shielded") screen.write(VALUE_COLUMN + 4, 2, "Shield up", KEY);
  screen.write(row(3, "Turns"), 3, String(turns), TITLE);
  // What clearing the round on the next turn would earn.
  const stars = starsFor({ turns: turns + (run.stage === "playing" ? 1 : 0), par });
  screen.write(VALUE_COLUMN + 4, 3, starsText(stars, screen.look), STAR);
}

type LegendEntry = readonly [tile: Partial<Tile>, name: string, text: string];

/** The most needed first, since a short panel loses the last. */
function legendOf({ attempt: { battle, round } }: Run): LegendEntry[] {
  const enemies = ENEMY_KINDS.flatMap((kind): LegendEntry[] => {
    const count = battle.enemies.filter((enemy) => enemy.kind === kind).length;
    const name = capitalized(kind) + (count > 1 ? ` (${count})` : "");
    return count > 0 ? [[{ tank: { kind, facing: "right" } }, name, ENEMIES[kind].brief]] : [];
  });
  const pieces = (["swivel/", "bricks", "barrel", "mirror/"] as const).flatMap(
    (piece): LegendEntry[] => {
      const name = piece.replace("/", "") as keyof typeof PIECES;
      const isThere = round.start.field.pieces.some((each) => each.startsWith(name));
      return isThere ? [[{ piece }, capitalized(name), PIECES[name].brief]] : [];
    },
  );
  const you: LegendEntry = [
    { tank: { kind: "player", facing: "right" } },
    "You",
    "always move first",
  ];
  const now: LegendEntry = [{ danger: "now" }, "Deadly", "on this turn"];
  const next: LegendEntry = [{ danger: "next" }, "Deadly", "on the next turn"];
  if (round.number <= 2) return [you, ...enemies, now, ...pieces];
  if (round.number === 3) return [...enemies, now, next, ...pieces];
  return [...enemies, ...pieces.slice(0, 1), now, next, ...pieces.slice(1)];
}

function drawLegend(screen: Screen, icons: Art<Tile>, run: Run): void {
  const entries = legendOf(run);
  const { width, height } = icons.cell;
  // A gap between entries, unless that would leave out more than the last.
  const step = (entries.length - 1) * (height + 1) - 1 <= screen.height ? height + 1 : height;
  const count = Math.floor((screen.height - height) / step) + 1;
  entries.slice(0, count).forEach(([tile, name, text], index) => {
    drawIcon(screen, { x: 0, y: index * step }, tile, icons);
    const y = index * step + (height - 2 >> 1);
    screen.write(width + 1, y, name, TITLE);
    screen.write(width + 1, y + 1, text, MUTED);
  });
}

function drawCleared(screen: Screen, { results, wonLife }: Run, starsShown?: number): void {
  const result = results.at(-1)!;
  writeCentered(screen, 1, "ROUND CLEARED", GOOD);
  drawBigStars(screen, 3, starsShown ?? starsFor(result));
  if (starsShown !== undefined) return;
  const over = result.turns - result.par;
  const verdict = over === 0 ? "Par!" : `${Math.abs(over)} ${over < 0 ? "under par!" : "over par"}`;
  writeCentered(screen, 7, verdict, TITLE);
  if (wonLife) writeCentered(screen, 9, "+1 life", GOOD);
}

function drawDestroyed(screen: Screen, { lives, mode }: Run): void {
  writeCentered(screen, 1, "DESTROYED", BAD);
  if (mode === "practice") return;
  const left = lives === 0 ? "No lives" : counted(lives, "life", "lives");
  writeCentered(screen, 3, `${left} left`, TITLE);
}

/** While the par win plays: its keys, with those that are played marked. */
export function drawParPanel(screen: Screen, keys: readonly string[], played: number): void {
  screen.write(0, 0, "The par win", TITLE);
  const y = writeWrapped(screen, 2, `Turn ${played} of ${keys.length}`) + 1;
  keys.forEach((key, index) => {
    const style = index === played - 1 ? { ...KEY, inverse: true } : index < played ? KEY : MUTED;
    screen.write(index % 10 * 2, y + Math.floor(index / 10), key, style);
  });
}
