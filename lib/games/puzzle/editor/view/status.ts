/** The title above the board, and the rows below it. */
import { counted, grouped, truncate, wrap } from "../../../../core/text.ts";
import type { CommandTable } from "../../../../shell/commands.ts";
import { drawHints, drawNotice } from "../../../../shell/drawing.ts";
import type { Status } from "../../../../shell/scene.ts";
import { BAD, GOOD, MUTED, TITLE, WARNING } from "../../../../shell/theme.ts";
import type { Screen } from "../../../../terminal/screen.ts";
import { levelTitle } from "../../wording.ts";
import type { Verdict } from "../checker.ts";
import type { Sidebar } from "../sidebars/sidebar.ts";
import type { Warning } from "../warnings.ts";
import type { Workspace } from "../workspace.ts";

const ALWAYS_HINTED = ["undo", "details", "new", "levels", "save-menu", "help", "quit"];

export function drawTitle(screen: Screen, { source, document, isOnDisk }: Workspace): void {
  const state = isOnDisk ? "Saved" : document.isChanged ? "Unsaved changes" : "Not saved yet";
  const place = ` · ${grouped(document.index + 1)} of ${grouped(document.count)} · `;
  const name = levelTitle(document.level);
  const x = screen.write(0, 0, "Level editor · ", MUTED);
  const room = screen.width - x - place.length - state.length - 2;
  const title = truncate(source.title, Math.max(room >> 1, room - name.length));
  const end = screen.write(screen.write(x, 0, title), 0, place);
  screen.write(end, 0, truncate(name, room - title.length), TITLE);
  screen.write(screen.width - state.length, 0, state, document.isChanged ? WARNING : MUTED);
}

interface Foot {
  readonly verdict: Verdict;
  readonly warnings: readonly Warning[];
  readonly sidebar: Sidebar;
  /** The cell under the cursor and what it holds; empty when there is no cursor. */
  readonly place: string;
}

export function drawFoot(screen: Screen, { table, notice }: Status, foot: Foot): void {
  const { verdict, warnings, sidebar, place } = foot;
  const placeX = screen.width - place.length;
  drawVerdict(screen.region({ x: 0, y: 0, width: placeX - 1, height: 1 }), verdict, table);
  screen.write(placeX, 0, place, MUTED);
  // A long notice takes the warnings' row too.
  const noticeY = notice && wrap(notice.text, screen.width).length > 1 ? 1 : 2;
  if (noticeY > 1) screen.write(0, 1, warningLine(warnings, screen.width), WARNING);
  if (!notice) screen.write(0, 2, sidebar.tip(table), MUTED);
  drawNotice(screen.region({ x: 0, y: noticeY, width: screen.width, height: 3 - noticeY }), notice);
  drawHints(screen, 0, 3, sidebar.hints(table));
  drawHints(screen, 0, 4, table.hints(...ALWAYS_HINTED));
}

function drawVerdict(screen: Screen, verdict: Verdict, table: CommandTable): void {
  if (verdict.status === "impossible") {
    screen.write(0, 0, "✗ Cannot be won", BAD);
  } else if (verdict.status === "solved") {
    const x = screen.write(0, 0, `✓ Can be won in ${counted(verdict.moves, "move")}`, GOOD);
    const end = screen.write(x, 0, `, ${counted(verdict.shots, "shot")}`);
    drawHints(screen, end + 2, 0, table.hints("watch"));
  } else {
    const x = screen.write(0, 0, "? Not known yet", TITLE);
    if (verdict.status === "gave-up") {
      const end = screen.write(x, 0, ` after ${grouped(verdict.seconds)} s`);
      drawHints(screen, end + 2, 0, table.hints("search"));
    } else {
      const progress = verdict.nodes > 0
        ? `${counted(verdict.nodes, "position")} tried`
        : "searching";
      screen.write(x, 0, `: ${progress}`, MUTED);
    }
  }
}

/** As many warnings as fit, and the number of the rest. */
function warningLine(warnings: readonly Warning[], width: number): string {
  for (let shown = warnings.length; shown > 0; shown--) {
    const rest = shown < warnings.length ? [`${warnings.length - shown} more`] : [];
    const line = `! ${[...warnings.slice(0, shown).map(({ text }) => text), ...rest].join(" · ")}`;
    if (line.length <= width) return line;
  }
  return "";
}
