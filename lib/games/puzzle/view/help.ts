/** What `?` shows, on two pages: the aim, the pieces and the keys of play; then all other keys. */
import { displayWidth } from "../../../core/text.ts";
import { drawDialog } from "../../../shell/dialogs.ts";
import { writeWrapped } from "../../../shell/drawing.ts";
import type { Dialog, Help, KeyHint, PageLine } from "../../../shell/scene.ts";
import { KEY, MUTED, TITLE } from "../../../shell/theme.ts";
import { isPress } from "../../../terminal/keys.ts";
import type { Screen } from "../../../terminal/screen.ts";
import type { BoardView } from "../art/board_view.ts";
import { drawLegend, legendSize } from "../art/legend.ts";
import { TUNNEL_COLOUR_NAMES } from "../wording.ts";
import type { LevelView } from "./level_view.ts";
import { drawTunnelColours } from "./tunnel_colours.ts";

interface Section {
  readonly heading: string;
  readonly keys: KeyHint[];
}

const AIM = "Reach the flag. Fewer moves is better, then fewer shots; turning is free.";

const WORKSHOP_AIM = "In the workshop, go to a wasteful part of a solution and play it " +
  "differently. As soon as the old ending would still win, it is offered.";

const WIDTH = 76;
const CLOSE: KeyHint = ["Any other key", "closes this"];
const COLUMNS = 3;
/** The frame, the aim, the tunnels, and a gap above the keys. */
const ROWS_AROUND_LEGEND = 5;

export function levelHelp(view: LevelView): Help {
  return { title: "LaserTank", about: [AIM], dialog: () => helpDialog(view) };
}

/** While the workshop is open, it begins on the page that has the workshop's keys. */
export function helpDialog(view: LevelView): Dialog {
  let isFirstPage = !view.showsWorkshop;
  const turn = (): void => void (isFirstPage = !isFirstPage);
  return {
    commands: [{ name: "turn", keys: "space left right up down pageup pagedown", run: turn }],
    handle: (input) => isPress(input) ? {} : undefined,
    draw(screen, { sceneTable }) {
      const [first, ...others] = sectionsOf(sceneTable!.helpRows());
      if (isFirstPage) drawFirstPage(screen, first!.keys, view.boardIn(screen));
      else drawSecondPage(screen, others, sceneTable!.named("workshop") ? WORKSHOP_AIM : "");
    },
  };
}

function sectionsOf(lines: readonly PageLine[]): Section[] {
  const sections: Section[] = [{ heading: "", keys: [] }];
  for (const line of lines.filter((line) => typeof line !== "string")) {
    if ("heading" in line) sections.push({ ...line, keys: [] });
    else sections.at(-1)!.keys.push(line);
  }
  return sections.filter(({ keys }) => keys.length > 0);
}

/** The pieces are drawn as on the board, if the window has room. */
function drawFirstPage(screen: Screen, keys: KeyHint[], board: BoardView): void {
  const rows = Math.ceil(keys.length / COLUMNS);
  const room = { width: WIDTH, height: screen.height - ROWS_AROUND_LEGEND - rows };
  const legend = legendSize(room, board);
  const legendY = legend.height < room.height ? 2 : 1;
  const keysY = legendY + legend.height + 2;
  const size = { width: WIDTH, height: keysY + rows };
  const inside = drawDialog(screen, "LaserTank", size, [["Space", "more keys"], CLOSE]);
  inside.write(0, 0, AIM);
  drawLegend(inside.region({ x: 0, y: legendY, ...legend }), board);
  drawTunnelColours(inside, keysY - 2, [...TUNNEL_COLOUR_NAMES.keys()]);
  for (let x = 0; keys.length > 0;) x = 2 + drawKeys(inside, x, keysY, keys.splice(0, rows));
}

/** The first section is on the left, and the rest are on the right. */
function drawSecondPage(screen: Screen, sections: readonly Section[], note: string): void {
  const columns = [sections.slice(0, 1), sections.slice(1)];
  const heightOf = (column: readonly Section[]): number =>
    column.reduce((rows, { keys }) => rows + keys.length + 2, 0);
  const noteY = Math.max(...columns.map(heightOf));
  const size = { width: WIDTH, height: note ? noteY + 2 : noteY - 1 };
  const inside = drawDialog(screen, "More keys", size, [["Space", "the pieces"], CLOSE]);
  columns.forEach((column, index) =>
    column.forEach(({ heading, keys }, place) => {
      const [x, y] = [index * WIDTH / 2, heightOf(column.slice(0, place))];
      inside.write(x, y, heading, TITLE);
      drawKeys(inside, x, y + 1, keys);
    })
  );
  writeWrapped(inside, noteY, note, MUTED);
}

/** Returns the column after the widest row. */
function drawKeys(screen: Screen, x: number, top: number, keys: readonly KeyHint[]): number {
  const textX = x + 1 + Math.max(...keys.map(([key]) => displayWidth(key)));
  keys.forEach(([key], y) => screen.write(x, top + y, key, KEY));
  return Math.max(...keys.map(([, text], y) => screen.write(textX, top + y, text)));
}
