/** What `?` shows: the aim, every piece and every key. */
import { displayWidth } from "../../../core/text.ts";
import { drawDialog } from "../../../shell/dialogs.ts";
import type { KeyHint } from "../../../shell/drawing.ts";
import type { PageLine, Question } from "../../../shell/questions.ts";
import type { Dialog } from "../../../shell/scene.ts";
import { KEY } from "../../../shell/theme.ts";
import { isPress } from "../../../terminal/keys.ts";
import { drawLegend, legendSize } from "../art/legend.ts";
import type { LevelView } from "./level_view.ts";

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
  { heading: "Commands" },
  ["U D L R F", "turn or drive, and fire; several may stand together"],
  ["go H8, aim H8", "drive to a cell by a safe path, fire toward a cell"],
  ["undo, redo, restart", "all without limit"],
  ["save, restore", "keep this position, go back to it"],
  ["hint, advise, show", "the author's hint, the solver's next move, its whole route"],
  ["next, previous, last", "other levels; also level N, and levels TEXT to search"],
  ["watch", "the keys of your best win"],
  ["export FOLDER", "write your bests and recordings for the original program"],
  ["export-records FOLDER", "only those that beat the world records"],
  ["export-attempt FILE", "write this attempt as a recording, won or not"],
  ["import PATH", "keep the recordings there as your own wins"],
  ["recordings", "list those that lie beside the pack"],
  ["filter WORDS", "keep levels, next and previous to some difficulties, unsolved or worse"],
  ["clear-score", "forget your best on this level"],
  ["open PACK, quit", "play another pack, leave"],
];

export const PLAIN_HELP: Question = { title: "LaserTank", lines: PLAIN_LINES };

const WIDTH = 76;
const COLUMNS = 3;
/** The frame, the aim, and a gap above the keys. */
const ROWS_AROUND_LEGEND = 4;

/** The pieces are drawn as `view` draws them, if the window has room. */
export function helpDialog(view: LevelView): Dialog {
  return {
    commands: [],
    handle: (input) => isPress(input) ? {} : undefined,
    draw(screen, { sceneTable }) {
      const keys = sceneTable!.helpRows() as KeyHint[];
      const rows = Math.ceil(keys.length / COLUMNS);
      const board = view.boardIn(screen);
      const room = { width: WIDTH, height: screen.height - ROWS_AROUND_LEGEND - rows };
      const legend = legendSize(room, board);
      const legendY = legend.height < room.height ? 2 : 1;
      const keysY = legendY + legend.height + 1;
      const size = { width: WIDTH, height: keysY + rows };
      const inside = drawDialog(screen, "LaserTank", size, [["Any key", "closes this"]]);
      inside.write(0, 0, AIM);
      drawLegend(inside.region({ x: 0, y: legendY, ...legend }), board);
      for (let x = 0; keys.length > 0;) {
        const column = keys.splice(0, rows);
        const textX = x + 1 + Math.max(...column.map(([key]) => displayWidth(key)));
        column.forEach(([key], y) => inside.write(x, keysY + y, key, KEY));
        x = 2 + Math.max(...column.map(([, text], y) => inside.write(textX, keysY + y, text)));
      }
    },
  };
}
