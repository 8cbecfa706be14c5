/** The legend in the panel, and on the field's frame the marks for which it has no room. */
import type { Art } from "../../../../board/art.ts";
import type { KeyPart } from "../../../../board/bezel.ts";
import { PALETTE } from "../../../../board/palette.ts";
import { MUTED, TITLE } from "../../../../shell/theme.ts";
import type { Screen } from "../../../../terminal/screen.ts";
import type { Look } from "../../../../terminal/style.ts";
import { DANGER_COLORS } from "../../art/colors.ts";
import { drawIcon, iconArtOf, isInLetters } from "../../art/field_view.ts";
import { ARROWS, DANGER_MARKS, POINTERS } from "../../art/marks.ts";
import type { Tile } from "../../art/tile.ts";
import type { Run } from "../rules/run.ts";
import { capitalized } from "./glossary.ts";
import { figureOf, type LegendEntry, legendOf } from "./legend.ts";

/** Of an icon with its name below. */
const PITCH = 8;

type Shown = Omit<LegendEntry, "full">;

const COMMON_MARKS: readonly Shown[] = [
  { name: "deadly", tile: { danger: "now" }, brief: "on this turn" },
  { name: "soon", tile: { danger: "next" }, brief: "deadly next turn" },
  { name: "plan", tile: { arrow: "right" }, brief: "what an enemy does" },
];

function commonMarksInALine(look: Look): KeyPart[] {
  const [next, plan] = isInLetters(look)
    ? [DANGER_MARKS.next, ARROWS.right]
    : ["■", POINTERS.right];
  return [
    { sign: DANGER_MARKS.now, color: DANGER_COLORS.now, text: "deadly" },
    { sign: next, color: DANGER_COLORS.next, text: "deadly soon" },
    { sign: plan, color: PALETTE.gold, text: "plan" },
  ];
}

function iconsARow({ width }: Screen, { cell }: Art<Tile>): number {
  return Math.floor((width + 1) / Math.max(PITCH, cell.width + 1));
}

/** The first `explained` entries have a row each. The rest share rows, `gap` apart. */
interface Layout {
  readonly art: Art<Tile>;
  readonly count: number;
  readonly explained?: number;
  readonly gap?: number;
}

export function legendHeight(screen: Screen, layout: Layout): number {
  const { art, count, explained = 0, gap = 0 } = layout;
  const pitch = art.cell.height + 1;
  const shared = Math.ceil((count - explained) / iconsARow(screen, art));
  return explained * pitch + (shared === 0 ? -1 : shared * (pitch + gap) - gap);
}

/** Entries are named, and as many as there is room for are explained. Gives what is for the frame. */
export function drawLegend(screen: Screen, large: Art<Tile>, run: Run): KeyPart[] {
  const { battle, round: { zone } } = run.attempt;
  const fits = (layout: Layout) => legendHeight(screen, layout) <= screen.height;
  const own = legendOf(run);
  const tank = { kind: figureOf(battle), facing: "right" } as const;
  const you = { name: "you", tile: { tank }, brief: "always move first" };
  const all = [you, ...own, ...COMMON_MARKS];
  const holdsAll = (art: Art<Tile>) => fits({ art, count: all.length, explained: 3, gap: 1 });
  // Words beside small icons say more than large icons alone.
  const art = holdsAll(large) ? large : iconArtOf(screen.look);
  const gap = fits({ art, count: own.length, gap: 1 }) ? 1 : 0;
  const holds = (count: number, explained = 0) => fits({ art, count, explained, gap });
  // An arrival's mark says what it is, so it is the first of the field's own to give way.
  const entries = holdsAll(art) ? all : [[you, ...own], own].find(({ length }) => holds(length)) ??
    own.filter(({ name }) => name !== "arrival").filter((_, index) => holds(index + 1));
  let explained = entries.length;
  while (explained > 0 && !holds(entries.length, explained)) explained--;

  const { width, height } = art.cell;
  const columns = iconsARow(screen, art);
  entries.forEach(({ tile, name, brief }, index) => {
    const place = Math.max(0, index - explained);
    const x = place % columns * Math.max(PITCH, width + 1);
    const y = Math.min(index, explained) * (height + 1) +
      Math.floor(place / columns) * (height + 1 + gap);
    drawIcon(screen, { x, y }, { zone, ...tile }, art);
    if (index >= explained) {
      // Without a gap, a line shuts the name off from the icon below, which is not its own.
      return screen.write(x, y + height, name.padEnd(PITCH - 1), { ...MUTED, underline: !gap });
    }
    screen.write(width + 1, y + (height - 2 >> 1), capitalized(name), TITLE);
    screen.write(width + 1, y + (height >> 1), brief, MUTED);
  });
  return entries === all ? [] : commonMarksInALine(screen.look);
}
