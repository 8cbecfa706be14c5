/** What `?` shows: the aim, every piece and every key. */
import { displayWidth } from "../../../core/text.ts";
import { drawDialog } from "../../../shell/dialogs.ts";
import { writeWrapped } from "../../../shell/drawing.ts";
import type { Dialog, Help, KeyHint } from "../../../shell/scene.ts";
import { KEY } from "../../../shell/theme.ts";
import { isPress } from "../../../terminal/keys.ts";
import type { Screen } from "../../../terminal/screen.ts";
import type { BoardView } from "../art/board_view.ts";
import { drawLegend, legendSize } from "../art/legend.ts";
import { TUNNEL_COLOUR_NAMES } from "../wording.ts";
import type { LevelView } from "./level_view.ts";
import { drawTunnelColours } from "./tunnel_colours.ts";

const AIM = "Reach the flag. Fewer moves is better, then fewer shots; turning is free.";

const WORKSHOP_AIM = "Undo or jump to a wasteful part of a solution, and play it differently. " +
  "As soon as the old ending would still win, it is offered with its score.";

const WIDTH = 76;
const CLOSE: KeyHint[] = [["Any key", "closes this"]];
const COLUMNS = 3;
/** A command whose keys take more shows only its usual one, so that the columns fit. */
const WIDEST_KEYS = 9;
/** The frame, the aim, the tunnels, and a gap above the keys. */
const ROWS_AROUND_LEGEND = 5;

export function levelHelp(view: LevelView): Help {
  return { title: "LaserTank", about: [AIM], dialog: () => helpDialog(view) };
}

/** While the workshop is open, it is about that: the first section of the scene's table. */
export function helpDialog(view: LevelView): Dialog {
  return {
    commands: [],
    handle: (input) => isPress(input) ? {} : undefined,
    draw(screen, { sceneTable }) {
      const rows = sceneTable!.helpRows() as KeyHint[];
      const gap = rows.findIndex((row) => !Array.isArray(row));
      if (view.showsWorkshop) drawWorkshopHelp(screen, rows.slice(0, gap));
      else drawHelp(screen, rows.slice(gap < 0 ? 0 : gap + 2).map(brief), view.boardIn(screen));
    },
  };
}

function brief([keys, text]: KeyHint): KeyHint {
  return [keys.length > WIDEST_KEYS ? keys.split(", ")[0]! : keys, text];
}

/** The pieces are drawn as on the board, if the window has room. */
function drawHelp(screen: Screen, keys: KeyHint[], board: BoardView): void {
  const rows = Math.ceil(keys.length / COLUMNS);
  const room = { width: WIDTH, height: screen.height - ROWS_AROUND_LEGEND - rows };
  const legend = legendSize(room, board);
  const legendY = legend.height < room.height ? 2 : 1;
  const keysY = legendY + legend.height + 2;
  const inside = drawDialog(screen, "LaserTank", { width: WIDTH, height: keysY + rows }, CLOSE);
  inside.write(0, 0, AIM);
  drawLegend(inside.region({ x: 0, y: legendY, ...legend }), board);
  drawTunnelColours(inside, keysY - 2, [...TUNNEL_COLOUR_NAMES.keys()]);
  for (let x = 0; keys.length > 0;) x = 2 + drawKeys(inside, x, keysY, keys.splice(0, rows));
}

function drawWorkshopHelp(screen: Screen, keys: KeyHint[]): void {
  const inside = drawDialog(
    screen,
    "The workshop",
    { width: WIDTH, height: keys.length + 3 },
    CLOSE,
  );
  drawKeys(inside, 0, writeWrapped(inside, 0, WORKSHOP_AIM) + 1, keys);
}

/** Returns the column after the widest row. */
function drawKeys(screen: Screen, x: number, top: number, keys: readonly KeyHint[]): number {
  const textX = x + 1 + Math.max(...keys.map(([key]) => displayWidth(key)));
  keys.forEach(([key], y) => screen.write(x, top + y, key, KEY));
  return Math.max(...keys.map(([, text], y) => screen.write(textX, top + y, text)));
}
