/** The statistics as a chart. */
import { clamp } from "../../../core/grid.ts";
import { grouped } from "../../../core/text.ts";
import { CANCEL, drawDialog } from "../../../shell/dialogs.ts";
import type { Command } from "../../../shell/scene.ts";
import { BLUE, MUTED, TITLE } from "../../../shell/theme.ts";
import type { Store } from "../../../storage/store.ts";
import type { Screen } from "../../../terminal/screen.ts";
import type { TwosReply } from "../play/events.ts";
import { SIZES } from "../rules/moves.ts";
import { COLUMN_TITLES, NO_GAMES, type Statistics, statisticsOf } from "../play/statistics.ts";
import { smallNumeral } from "./numerals.ts";
import { letteringOn, type Palette } from "./palette.ts";

const LABEL_WIDTH = 17;
const WIDEST_COLUMN = 20;
/** After a bar, for its count. */
const COUNT_WIDTH = 6;

export function showStatistics(store: Store, size: number, palette: Palette): TwosReply {
  const statistics = statisticsOf(store, size);
  function turn(name: string, by: number): Command {
    const next = clamp(size + by, SIZES.min, SIZES.max);
    return {
      name,
      keys: name,
      label: "board size",
      run: () => showStatistics(store, next, palette),
    };
  }
  return {
    events: [{ kind: "counted", statistics }],
    dialog: {
      commands: [turn("left", -1), turn("right", 1), {
        ...CANCEL,
        keys: "escape q enter",
        label: "close",
      }],
      draw(screen, { table }) {
        const { title, facts, tiles } = statistics;
        const content = {
          width: LABEL_WIDTH + 2 * WIDEST_COLUMN,
          height: facts.length + tiles.length + 5,
        };
        drawChart(drawDialog(screen, title, content, table.hints()), statistics, palette);
      },
    },
  };
}

function drawChart(screen: Screen, { facts, tiles }: Statistics, palette: Palette): void {
  const columnWidth = (screen.width - LABEL_WIDTH) >> 1;
  const xOf = (column: number): number => LABEL_WIDTH + column * columnWidth;
  let y = 1;
  COLUMN_TITLES.forEach((title, column) => screen.write(xOf(column), y, title, TITLE));
  for (const { label, values } of facts) {
    screen.write(0, ++y, label, MUTED);
    values.forEach((value, column) => screen.write(xOf(column), y, value));
  }
  y += 2;
  screen.write(0, y, tiles.length > 0 ? "Largest tile" : NO_GAMES, MUTED);
  const most = Math.max(...tiles.flatMap(({ counts }) => counts));
  for (const { tile, counts } of tiles) {
    const name = `${smallNumeral(tile, 6).padStart(7)} `;
    screen.write(2, ++y, name, letteringOn(palette, tile, screen.look));
    counts.forEach((count, column) => {
      if (count === 0) return;
      const bar = "■".repeat(Math.ceil(count / most * Math.max(1, columnWidth - COUNT_WIDTH)));
      screen.write(screen.write(xOf(column), y, bar, { fg: BLUE }) + 1, y, grouped(count));
    });
  }
}
