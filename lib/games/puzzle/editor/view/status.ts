/** The title above the board, and the rows below it. */
import { counted, displayWidth, grouped, truncate, wrap } from "../../../../core/text.ts";
import { QUIT } from "../../../../shell/commands.ts";
import type { CommandTable, Status } from "../../../../shell/scene.ts";
import { drawHints, drawNotice, hintsWidth } from "../../../../shell/drawing.ts";
import { BAD, GOOD, MUTED, TITLE, WARNING } from "../../../../shell/theme.ts";
import type { Screen } from "../../../../terminal/screen.ts";
import { type Cell, cellName } from "../../rules/board.ts";
import { compareScores } from "../../rules/score.ts";
import { levelTitle, scoreText } from "../../wording.ts";
import type { Check } from "../checking/checker.ts";
import { pieceName } from "../painting/palette.ts";
import type { Sidebar } from "../sidebars/sidebar.ts";
import type { Warning } from "../checking/warnings.ts";
import type { Workspace } from "../files/workspace.ts";

const ALWAYS_HINTED = ["undo", "paste-region", "details", "new", "levels", "save-menu", "help"];

export function drawTitle(screen: Screen, { source, document, isOnDisk }: Workspace): void {
  const state = isOnDisk ? "Saved" : document.isChanged ? "Unsaved changes" : "Not saved yet";
  const place = ` · ${grouped(document.index + 1)} of ${grouped(document.count)} · `;
  const name = levelTitle(document.level);
  const x = screen.write(0, 0, "Level editor · ", MUTED);
  const room = screen.width - x - place.length - state.length - 2;
  const title = truncate(
    source.title,
    Math.max(room >> 1, room - displayWidth(truncate(name, room))),
  );
  const end = screen.write(screen.write(x, 0, title), 0, place);
  screen.write(end, 0, truncate(name, room - displayWidth(title)), TITLE);
  screen.write(screen.width - state.length, 0, state, document.isChanged ? WARNING : MUTED);
}

interface Foot {
  readonly check: Check;
  readonly warnings: readonly Warning[];
  readonly sidebar: Sidebar;
  readonly cursor?: Cell;
}

export function drawFoot(screen: Screen, { table, notice }: Status, foot: Foot): void {
  const { check, warnings, sidebar, cursor } = foot;
  const room = screen.width - drawFinding(screen, check, table) - 2;
  if (cursor !== undefined) {
    const full = `${pieceName(check.level.cells[cursor]!)} at ${cellName(cursor)}`;
    const place = full.length <= room ? full : cellName(cursor);
    screen.write(screen.width - place.length, 0, place, MUTED);
  }
  // A long notice takes the warnings' row too.
  const noticeY = notice && wrap(notice.text, screen.width, 2).length > 1 ? 1 : 2;
  if (noticeY > 1) {
    const x = drawProof(screen, check, table);
    screen.write(x, 1, warningLine(warnings, screen.width - x), WARNING);
  }
  if (!notice) screen.write(0, 2, sidebar.tip(table), MUTED);
  drawNotice(screen.region({ x: 0, y: noticeY, width: screen.width, height: 3 - noticeY }), notice);
  drawHints(screen, 0, 3, sidebar.hints(table));
  const leaving = table.forKey("escape")?.name === QUIT.name ? [QUIT.name] : [];
  drawHints(screen, 0, 4, table.hints(...ALWAYS_HINTED, ...leaving));
}

/** Returns the column after it. */
function drawFinding(screen: Screen, check: Check, table: CommandTable): number {
  const { finding, ranOutOfTime, seconds } = check;
  if (finding.status === "impossible") return screen.write(0, 0, "✗ Cannot be won", BAD);
  let x: number;
  if ("keys" in finding) {
    x = screen.write(0, 0, `✓ Can be won in ${counted(finding.moves, "move")}`, GOOD);
    x = screen.write(x, 0, `, ${counted(finding.shots, "shot")}`);
    if (finding.status === "shortest") x = screen.write(x, 0, ": proved shortest");
  } else {
    x = screen.write(0, 0, "? Not known yet", TITLE);
    if (finding.status === "gave-up") x = screen.write(x, 0, ` after ${grouped(seconds)} s`);
    else if (finding.nodes === 0) x = screen.write(x, 0, ": searching", MUTED);
    else x = screen.write(x, 0, `: ${counted(finding.nodes, "position")} tried`, MUTED);
  }
  const names = [..."keys" in finding ? ["watch"] : [], ...ranOutOfTime ? ["search"] : []];
  if (names.length === 0) return x;
  drawHints(screen, x + 2, 0, table.hints(...names));
  return x + 2 + hintsWidth(table.hints(...names));
}

/** Says what no warning does: that the proof stands, or that one is at hand. Returns the column for the warnings. */
function drawProof(screen: Screen, { proof, finding, offer }: Check, table: CommandTable): number {
  if (offer) {
    const x = screen.write(0, 1, "✓ A recording beside the pack wins", GOOD) + 2;
    const hint = [table.keyOf("proof"), "make it the proof"] as const;
    drawHints(screen, x, 1, [hint]);
    return x + 2 + hintsWidth([hint]);
  }
  if (proof?.isDone === false) return screen.write(0, 1, "Checking your proof", MUTED) + 2;
  if (!proof?.win || !("keys" in finding) || compareScores(finding, proof.win) < 0) return 0;
  const x = screen.write(
    screen.write(0, 1, "✓ Your proof wins", GOOD),
    1,
    ` in ${scoreText(proof.win)}`,
  );
  drawHints(screen, x + 2, 1, table.hints("proof"));
  return x + 4 + hintsWidth(table.hints("proof"));
}

/** As many warnings as fit, and the number of the rest. */
function warningLine(warnings: readonly Warning[], width: number): string {
  let line = "";
  for (let shown = warnings.length; shown > 0; shown--) {
    const rest = shown < warnings.length ? [`${warnings.length - shown} more`] : [];
    line = `! ${[...warnings.slice(0, shown).map(({ text }) => text), ...rest].join(" · ")}`;
    if (line.length <= width) break;
  }
  return truncate(line, width);
}
