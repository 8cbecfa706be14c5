/** What `?` shows: the aim, every piece and every key. */
import { drawDialog, type PageLine } from "../../../shell/dialogs.ts";
import type { KeyHint } from "../../../shell/drawing.ts";
import type { Dialog } from "../../../shell/scene.ts";
import { KEY } from "../../../shell/theme.ts";
import type { BoardView } from "../art/board_view.ts";
import { drawLegend, legendSize } from "../art/legend.ts";

const AIM = "Reach the flag. Fewer moves is better, then fewer shots; turning is free.";

export const VIEW_HELP: readonly KeyHint[] = [
  ["t", "lines of fire"],
  ["+ -", "speed"],
  ["z", "art size"],
];

export const LEVEL_HELP: readonly KeyHint[] = [
  ["wasd", "drive (or arrows)"],
  ["Space", "fire (or f)"],
  ["Click", "drive; right: fire"],
  ["u U", "undo, redo"],
  ["r", "restart"],
  ["c v", "save, restore spot"],
  ["h", "author's hint"],
  ["i", "next move"],
  ["p", "show me"],
  ...VIEW_HELP,
];

export const PACK_HELP: readonly KeyHint[] = [
  ...LEVEL_HELP,
  ["e", "edit a copy"],
  ["Esc", "leave (all is kept)"],
  ["[ ]", "previous, next"],
  ["b", "last-played level"],
  ["l", "list of levels"],
  ["o", "open another pack"],
  ["y", "watch your best"],
  ["x", "export your bests"],
];

export const PLAIN_HELP: readonly PageLine[] = [
  AIM,
  { heading: "Pieces" },
  ["T F", "your tank, the flag"],
  [". ~", "ground, water"],
  ["# B % *", "solid block, movable block, bricks, crystal"],
  ["^ > v <", "anti-tanks"],
  ["q e c z", "mirrors facing up-left, up-right, down-right, down-left; capitals rotate"],
  ["w d s a", "conveyors going up, right, down, left"],
  ["= - 0-7", "ice, thin ice, tunnels"],
  { heading: "Commands" },
  ["U D L R F", "turn or drive, and fire; several may stand together"],
  ["go H8, aim H8", "drive to a cell by a safe path, fire toward a cell"],
  ["undo, redo, restart", "all without limit"],
  ["save, restore", "keep this position, go back to it"],
  ["hint, advise, show", "the author's hint, the solver's next move, its whole route"],
  ["next, previous, last", "other levels; also level N, and levels TEXT to search"],
  ["watch", "the keys of your best win"],
  ["export FOLDER", "write your bests and recordings for the original program"],
  ["open PACK, quit", "play another pack, leave"],
];

const WIDTH = 76;
const COLUMNS = 3;
const KEY_WIDTH = 6;
/** The frame, the aim, and a gap above the keys. */
const ROWS_AROUND_LEGEND = 4;

/** The pieces are drawn as `view` draws them, if the window has room. */
export function helpDialog(keys: readonly KeyHint[], view: BoardView | undefined): Dialog {
  const rows = Math.ceil(keys.length / COLUMNS);
  return {
    handle: (input) => input.type === "mouse" && input.action !== "press" ? "stay" : "close",
    draw(screen) {
      const room = { width: WIDTH, height: screen.height - ROWS_AROUND_LEGEND - rows };
      const legend = legendSize(room, view);
      const legendY = legend.height < room.height ? 2 : 1;
      const keysY = legendY + legend.height + 1;
      const size = { width: WIDTH, height: keysY + rows };
      const inside = drawDialog(screen, "LaserTank", size, [["Any key", "closes this"]]);
      inside.write(0, 0, AIM);
      drawLegend(inside.region({ x: 0, y: legendY, ...legend }), view);
      keys.forEach(([key, action], index) => {
        const x = Math.floor(index / rows) * Math.ceil(WIDTH / COLUMNS);
        const y = keysY + index % rows;
        inside.write(x, y, key, KEY);
        inside.write(x + KEY_WIDTH, y, action);
      });
    },
  };
}
