/** Beside the field: lives, gun, turns and goal, and then a legend or the outcome of the round. */
import type { Art } from "../../../../board/art.ts";
import { counted, wrap } from "../../../../core/text.ts";
import { writeCentered, writeWrapped } from "../../../../shell/drawing.ts";
import { drawBigStars, STAR, starsText } from "../../../../shell/stars.ts";
import { BAD, GOOD, KEY, MUTED, TITLE, WARNING } from "../../../../shell/theme.ts";
import type { Screen } from "../../../../terminal/screen.ts";
import { drawIcon, iconArtOf } from "../../art/field_view.ts";
import type { Tile } from "../../art/tile.ts";
import { buildOf, LIVES, type Run, starsFor, totalStars } from "../rules/run.ts";
import { goalInWords } from "./briefing.ts";
import { capitalized } from "./glossary.ts";
import { figureOf, type LegendEntry, legendOf } from "./legend.ts";

const COLUMNS = { value: 7, second: 14 };
const BODY_TOP = 4;
/** Of an icon with its name below, and of a gadget with its key. */
const PITCH = { icon: 8, gadget: 12 };

export interface PanelState {
  readonly run: Run;
  readonly armedSlot?: number;
  /** While they light up, one by one. */
  readonly starsShown?: number;
}

export function drawPanel(screen: Screen, icons: Art<Tile>, state: PanelState): void {
  const { run, armedSlot, starsShown } = state;
  drawStanding(screen, run);
  const body = screen.region({ ...screen, x: 0, y: BODY_TOP, height: screen.height - BODY_TOP });
  if (run.stage === "cleared") return drawCleared(body, run, starsShown);
  if (run.stage === "destroyed") return drawDestroyed(body, run);

  const gadgetsTop = body.height - Math.ceil(run.gadgets.length / 2);
  run.gadgets.forEach((gadget, slot) => {
    const [x, y] = [slot % 2 * PITCH.gadget, gadgetsTop + (slot >> 1)];
    if (!gadget) return body.write(x, y, `${slot + 1} used`, MUTED);
    body.write(x, y, `${slot + 1}`, KEY);
    body.write(x + 2, y, gadget, { bold: true, inverse: slot === armedSlot });
  });

  // Upgrades, and then the marks that every round has, take only the room that the field's own leave.
  const entries = legendOf(run);
  const upgrades = wrap(buildOf(run).upgrades.join(", "), body.width).filter(Boolean);
  const needed = legendHeight(body, iconArtOf(screen.look), entries.length, 0);
  const listed = needed + upgrades.length <= gadgetsTop ? upgrades : [];
  const height = gadgetsTop - listed.length;
  listed.forEach((line, y) => body.write(0, height + y, line, GOOD));
  const top = needed < height ? 1 : 0;
  const legend = body.region({ ...body, x: 0, y: top, height: height - top });
  drawLegend(legend, icons, run);
}

function drawStanding(screen: Screen, run: Run): void {
  const { turns, round, battle } = run.attempt;
  const { charges, arrivalIn, rules: { capacity, arrivals } } = battle;
  const par = round.win.length;
  function row(y: number, label: string): number {
    screen.write(0, y, label, MUTED);
    return COLUMNS.value;
  }
  if (run.mode !== "practice") {
    const x = screen.write(row(0, "Lives"), 0, "●".repeat(run.lives), run.lives > 1 ? GOOD : BAD);
    screen.write(x, 0, "·".repeat(Math.max(0, LIVES.first - run.lives)), MUTED);
    screen.write(screen.write(COLUMNS.second, 0, "Stars ", MUTED), 0, `${totalStars(run)}`, TITLE);
  }
  if (capacity !== undefined && charges === 0) screen.write(row(1, "Gun"), 1, "empty", WARNING);
  else if (capacity !== undefined) {
    const x = screen.write(row(1, "Gun"), 1, "▲".repeat(charges), KEY);
    screen.write(x, 1, "·".repeat(capacity - charges), MUTED);
  }
  if (battle.state === "shielded") screen.write(COLUMNS.second, 1, "Shield up", KEY);
  else if (arrivals && run.stage === "playing") {
    screen.write(screen.write(COLUMNS.second, 1, "+1 in ", MUTED), 1, String(arrivalIn), TITLE);
  }
  screen.write(row(2, "Turns"), 2, String(turns), TITLE);
  // What clearing the round on the next turn would earn.
  const stars = starsFor({ turns: turns + (run.stage === "playing" ? 1 : 0), par });
  screen.write(COLUMNS.value + 3, 2, turns < 100 ? starsText(stars, screen.look) : "", STAR);
  screen.write(screen.write(COLUMNS.second, 2, "Par ", MUTED), 2, String(par), TITLE);
  if (run.stage === "playing") screen.write(0, 3, goalInWords(battle), TITLE);
}

type Shown = Omit<LegendEntry, "full">;

const COMMON_MARKS: readonly Shown[] = [
  { name: "deadly", tile: { danger: "now" }, brief: "on this turn" },
  { name: "soon", tile: { danger: "next" }, brief: "deadly next turn" },
  { name: "plan", tile: { arrow: "right" }, brief: "what an enemy does" },
];

function iconsARow({ width }: Screen, { cell }: Art<Tile>): number {
  return Math.floor((width + 1) / Math.max(PITCH.icon, cell.width + 1));
}

/** Of `count` entries, the first `explained` have a row each, and the rest share rows. */
function legendHeight(screen: Screen, art: Art<Tile>, count: number, explained: number): number {
  const rows = explained + Math.ceil((count - explained) / iconsARow(screen, art));
  return rows * (art.cell.height + 1) - (explained === count ? 1 : 0);
}

/** Every entry is named, and as many as there is room for are explained. A row parts the icons. */
function drawLegend(screen: Screen, large: Art<Tile>, run: Run): void {
  const { battle, round: { zone } } = run.attempt;
  const own = legendOf(run);
  const tank = { kind: figureOf(battle), facing: "right" } as const;
  const common = [{ name: "you", tile: { tank }, brief: "always move first" }, ...COMMON_MARKS];
  const fits = (art: Art<Tile>, count: number, explained = 0) =>
    legendHeight(screen, art, count, explained) <= screen.height;
  // Words beside small icons say more than large icons alone.
  const art = fits(large, own.length + common.length, 3) ? large : iconArtOf(screen.look);
  const shown = common.filter((_, index) => fits(art, own.length + index + 1));
  const entries = [...shown.slice(0, 1), ...own, ...shown.slice(1)];
  let explained = entries.length;
  while (explained > 0 && !fits(art, entries.length, explained)) explained--;

  const { width, height } = art.cell;
  const columns = iconsARow(screen, art);
  entries.forEach(({ tile, name, brief }, index) => {
    const place = Math.max(0, index - explained);
    const x = place % columns * Math.max(PITCH.icon, width + 1);
    const y = (Math.min(index, explained) + Math.floor(place / columns)) * (height + 1);
    drawIcon(screen, { x, y }, { zone, ...tile }, art);
    if (index >= explained) return screen.write(x, y + height, name, MUTED);
    screen.write(width + 1, y + (height - 2 >> 1), capitalized(name), TITLE);
    screen.write(width + 1, y + (height >> 1), brief, MUTED);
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
