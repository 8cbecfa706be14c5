/** Beside the field: lives, gun, turns and goal, and then a legend or the outcome of the round. */
import type { Art } from "../../../../board/art.ts";
import type { KeyPart } from "../../../../board/bezel.ts";
import { counted, wrap } from "../../../../core/text.ts";
import { writeCentered, writeWrapped } from "../../../../shell/drawing.ts";
import { drawBigStars, STAR, starsText } from "../../../../shell/stars.ts";
import { BAD, GOOD, KEY, MUTED, TITLE, WARNING } from "../../../../shell/theme.ts";
import type { Screen } from "../../../../terminal/screen.ts";
import { SHIELD } from "../../art/colors.ts";
import { iconArtOf } from "../../art/field_view.ts";
import type { Tile } from "../../art/tile.ts";
import { buildOf, LIVES, type Run, starsFor, totalStars } from "../rules/run.ts";
import { goalInWords } from "./briefing.ts";
import { legendOf } from "./legend.ts";
import { drawLegend, legendHeight } from "./legend_panel.ts";

const COLUMNS = { value: 7, second: 14 };
const BODY_TOP = 4;
const GADGET_PITCH = 12;
const SHIELD_UP = { sign: "○", color: SHIELD, text: "shield up" };

export interface PanelState {
  readonly run: Run;
  readonly armedSlot?: number;
  /** While they light up, one by one. */
  readonly starsShown?: number;
}

/** Gives what is left to say on the field's frame. */
export function drawPanel(screen: Screen, icons: Art<Tile>, state: PanelState): KeyPart[] | void {
  const { run, armedSlot, starsShown } = state;
  drawStanding(screen, run);
  const body = screen.region({ ...screen, x: 0, y: BODY_TOP, height: screen.height - BODY_TOP });
  if (run.stage === "cleared") return drawCleared(body, run, starsShown);
  if (run.stage === "destroyed") return drawDestroyed(body, run);

  const gadgetsTop = body.height - Math.ceil(run.gadgets.length / 2);
  run.gadgets.forEach((gadget, slot) => {
    const [x, y] = [slot % 2 * GADGET_PITCH, gadgetsTop + (slot >> 1)];
    if (!gadget) return body.write(x, y, `${slot + 1} used`, MUTED);
    body.write(x, y, `${slot + 1}`, KEY);
    body.write(x + 2, y, gadget, { bold: true, inverse: slot === armedSlot });
  });

  // Upgrades, and then the marks that every round has, take only the room that the field's own leave.
  const entries = legendOf(run);
  const upgrades = wrap(buildOf(run).upgrades.join(", "), body.width).filter(Boolean);
  const needed = legendHeight(body, { art: iconArtOf(screen.look), count: entries.length });
  const listed = needed + upgrades.length <= gadgetsTop ? upgrades : [];
  const height = gadgetsTop - listed.length;
  listed.forEach((line, y) => body.write(0, height + y, line, GOOD));
  const top = needed < height ? 1 : 0;
  const legend = body.region({ ...body, x: 0, y: top, height: height - top });
  const marks = drawLegend(legend, icons, run);
  return run.attempt.battle.state === "shielded" ? [...marks, SHIELD_UP] : marks;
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
  if (arrivals && run.stage === "playing") {
    screen.write(screen.write(COLUMNS.second, 1, "Foe in ", MUTED), 1, String(arrivalIn), TITLE);
  }
  screen.write(row(2, "Turns"), 2, String(turns), TITLE);
  // What clearing the round on the next turn would earn.
  const stars = starsFor({ turns: turns + (run.stage === "playing" ? 1 : 0), par });
  screen.write(COLUMNS.value + 3, 2, turns < 100 ? starsText(stars, screen.look) : "", STAR);
  screen.write(screen.write(COLUMNS.second, 2, "Par ", MUTED), 2, String(par), TITLE);
  if (run.stage === "playing") screen.write(0, 3, goalInWords(battle), TITLE);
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
