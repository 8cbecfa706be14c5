/** What `?` shows: the aim, every piece and every key. */
import { displayWidth } from "../../../core/text.ts";
import { drawDialog } from "../../../shell/dialogs.ts";
import { writeWrapped } from "../../../shell/drawing.ts";
import type { Dialog, KeyHint, PageLine, Question } from "../../../shell/scene.ts";
import { KEY } from "../../../shell/theme.ts";
import { isPress } from "../../../terminal/keys.ts";
import type { Screen } from "../../../terminal/screen.ts";
import type { BoardView } from "../art/board_view.ts";
import { drawLegend, legendSize } from "../art/legend.ts";
import { TUNNEL_COLOUR_NAMES } from "../wording.ts";
import type { LevelView } from "./level_view.ts";
import { drawTunnelColours } from "./tunnel_colours.ts";

const AIM = "Reach the flag. Fewer moves is better, then fewer shots; turning is free.";

const PLAIN_LINES: readonly PageLine[] = [
  AIM,
  { heading: "Pieces" },
  ["T F", "your tank, the flag"],
  [". ~", "ground, water"],
  ["# B % *", "solid block, movable block, bricks, crystal"],
  ["^ > v <", "anti-tanks"],
  ["q e c z", "mirrors facing up-left, up-right, down-right, down-left; capitals rotate"],
  ["w d s a", "conveyors going up, right, down, left"],
  ["= - 0-7", "ice, thin ice, tunnels"],
  ["", `tunnels are ${TUNNEL_COLOUR_NAMES.map((name, digit) => `${digit} ${name}`).join(", ")}`],
  { heading: "Commands" },
  ["U D L R F", "turn or drive, and fire; several may stand together"],
  ["go H8, aim H8", "drive to a cell by a safe path, fire toward a cell"],
  ["undo, redo, restart", "all without limit"],
  ["save, restore", "keep this position, go back to it"],
  ["hint, advise, show", "the author's hint, the solver's next move, its whole route"],
  ["next, previous, last", "other levels; also level N, and levels TEXT to search"],
  ["watch", "the keys of your best win"],
  ["export FOLDER", "write your bests and recordings for the original program"],
  ["export-records PATH", "only those that beat the world records"],
  ["export-attempt FILE", "write this attempt as a recording, won or not"],
  ["import PATH", "keep the recordings there as your own wins"],
  ["recordings", "list those that lie beside the pack"],
  ["filter WORDS", "keep levels, next and previous to some difficulties, unsolved or worse"],
  ["clear-score", "forget your best on this level"],
  ["open PACK, quit", "play another pack, leave"],
  { heading: "Workshop" },
  ["start, end, jump N", "move among your keys, and keep the rest to redo"],
  ["copy, paste KEYS", "print the keys, play keys such as R F U4"],
  ["positions", "list the saved positions"],
  ["shorten, take", "have the solver shorten your win; accept what is offered"],
  [". wait", "stand still while the anti-tanks look; let a long ride go on"],
];

export const PLAIN_HELP: Question = { title: "LaserTank", lines: PLAIN_LINES };

const WORKSHOP_AIM = "Undo or jump to a wasteful part of a solution, and play it differently. " +
  "As soon as the old ending would still win, it is offered with its score.";

const WIDTH = 76;
const CLOSE: KeyHint[] = [["Any key", "closes this"]];
const COLUMNS = 3;
/** A command whose keys take more shows only its usual one, so that the columns fit. */
const WIDEST_KEYS = 9;
/** The frame, the aim, the tunnels, and a gap above the keys. */
const ROWS_AROUND_LEGEND = 5;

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
