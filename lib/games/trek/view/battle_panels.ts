/** The panels beside the scan in a war's battle: the ship's state, the plans, and the legend. */
import type { Rect } from "../../../core/grid.ts";
import { truncate } from "../../../core/text.ts";
import { drawBox } from "../../../shell/drawing.ts";
import { BAD, GREEN, MUTED, RED, TITLE, WARNING } from "../../../shell/theme.ts";
import type { Screen } from "../../../terminal/screen.ts";
import type { Tile } from "../art/tile.ts";
import { isAttack } from "../rules/battle/plans.ts";
import { gridIndex, label, same } from "../rules/geometry.ts";
import { type Foe, FULL_SHIELDS, STANDARD_LOAD, SYSTEMS } from "../rules/model.ts";
import { foeOf, showDays } from "../rules/status.ts";
import { units } from "../text/battle.ts";
import { drawBar, gaugeColor } from "./gauges.ts";
import type { Alarm, Readout } from "./readout.ts";
import { drawKey } from "./scan.ts";
import { SHORT_NAMES, showRepair } from "./side_panels.ts";
import { writePair } from "./styles.ts";

const FIGURES_WIDTH = 12;

const HABITS: Record<Foe, string> = {
  klingon: "Klingon: its beam follows us",
  rammer: "Rammer: dodge it into a star",
  sniper: "Sniper: fires afar, then hides",
  ghost: "Ghost: no hit while cloaked",
  commander: "Commander: its escort is hit",
};

export function drawBattleStatus(screen: Screen, area: Rect, state: Readout): void {
  const inside = drawBox(screen, area, "Status");
  const width = inside.width - FIGURES_WIDTH - 2;
  const gauges = [
    ["Shields", state.shields, FULL_SHIELDS],
    ["Energy", state.energy, STANDARD_LOAD.energy],
  ] as const;
  gauges.forEach(([name, value, full], y) => {
    const fg = gaugeColor(value / full);
    const figure = inside.region({ x: 0, y, width: 12, height: 1 });
    writePair(
      figure,
      0,
      name,
      String(units(value)),
      fg === GREEN ? TITLE : { fg, bold: true },
    );
    drawBar(inside.region({ x: 13, y, width: width - 13, height: 1 }), 0, value / full, { fg });
  });
  const figures = inside.region({ x: width + 2, y: 0, width: FIGURES_WIDTH, height: 3 });
  writePair(figures, 0, "Torpedoes", String(state.torpedoes), state.torpedoes > 0 ? TITLE : BAD);
  writePair(figures, 1, "Days", showDays(state.timeLeft), TITLE);
  writePair(figures, 2, "Klingons", String(state.klingons), TITLE);
  const call = describeCall(state);
  inside.write(0, 2, call ?? "No calls", call ? WARNING : MUTED);
  const damaged = SYSTEMS.filter((system) => state.damage[system] > 0);
  if (damaged.length === 0) return void inside.write(0, 3, "All systems ok", { fg: GREEN });
  const names = damaged.map((system) => SHORT_NAMES[system]);
  const timed = damaged.map((system, i) => `${names[i]} ${showRepair(state.damage[system])}`);
  const full = `Damaged: ${timed.join(", ")} days`;
  const text = full.length <= inside.width ? full : `Out: ${names.join(" ")}`;
  inside.write(0, 3, truncate(text, inside.width), BAD);
}

/** What presses most: a star about to explode here, or else a siege that the ship does not hold. */
function describeCall({ alarms, ship }: Readout): string | undefined {
  const isHere = ({ quadrant }: Alarm) => same(quadrant, ship.quadrant);
  const sieges = alarms.filter(({ tag }) => tag === "SOS");
  const alarm = alarms.find((each) => each.tag === "NOVA" && isHere(each)) ??
    sieges.find((each) => !isHere(each));
  if (alarm) return `${alarm.tag} in ${label(alarm.quadrant)}: ${alarm.detail}`;
  return sieges[0] && `${sieges[0].name} safe while here`;
}

export function drawPlans(
  screen: Screen,
  area: Rect,
  { battle = [], outlook, ship, shields }: Readout,
): void {
  const inside = drawBox(screen, area, "After our next order", { fg: RED });
  if (battle.length === 0) inside.write(0, 0, "Without the sensors we cannot tell.", WARNING);
  battle.forEach((row, y) => {
    const plan = outlook?.plans[y];
    inside.write(0, y, row, !plan ? MUTED : isAttack(plan) ? BAD : {});
  });
  const taken = outlook?.dangers[gridIndex(ship.sector)]?.taken;
  if (taken === undefined) return;
  const isFatal = taken > 0 && taken >= shields;
  const total = taken === 0 ? "no hit" : `${units(taken)}${isFatal ? ": FATAL" : ""}`;
  const style = isFatal ? { ...BAD, inverse: true } : TITLE;
  screen.write(area.x + 2, area.y + area.height - 1, ` Here we would take ${total} `, style);
}

/** The signs of the scan, and then, as far as there is room, the kinds of Klingon on it. */
export function drawBattleLegend(screen: Screen, { outlook }: Readout): void {
  const foes = [...new Set(outlook?.plans.map(({ klingon }) => foeOf(klingon)))];
  if (foes.length === 0) return;
  const mover = outlook?.plans.find(({ act }) => act === "move");
  const signs: [Partial<Tile>, string][] = [
    [{}, "safe"],
    [{ danger: 2 }, "under a beam"],
    [{ danger: "lane" }, "ram, torpedo"],
    [{ goal: mover ? foeOf(mover.klingon) : "klingon" }, "moves here"],
  ];
  signs.forEach((sign, index) =>
    drawKey(screen, { x: 3 + (index & 1) * 17, y: index >> 1 }, ...sign)
  );
  foes.slice(0, Math.max(0, screen.height - 2)).forEach((what, index) =>
    drawKey(screen, { x: 3, y: 2 + index + (screen.height > 7 ? 1 : 0) }, { what }, HABITS[what])
  );
}
