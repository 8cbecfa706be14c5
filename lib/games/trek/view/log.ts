/** The log. What a turn would push off its top is shown above it, over the other panels. */
import { clamp, type Rect } from "../../../core/grid.ts";
import { displayWidth, wrap } from "../../../core/text.ts";
import { drawBox, drawFoot } from "../../../shell/drawing.ts";
import type { KeyHint } from "../../../shell/scene.ts";
import { KEY, MUTED, WARNING } from "../../../shell/theme.ts";
import type { Screen } from "../../../terminal/screen.ts";
import type { Line } from "../text/line.ts";
import { type BattleLayout, type Layout, spanning } from "./layout.ts";
import { TONES } from "./styles.ts";

const LOG_LENGTH = 500;
const EDITING_HINTS: readonly KeyHint[] = [["Tab", "complete"], ["PgUp", "log"], ["↑", "history"]];
const GAP = 2;

export class Log {
  readonly #lines: Line[] = [];
  /** Where the latest order begins. Older lines are dimmed. */
  #latest = 0;
  /** How many rows the player has scrolled back. */
  #back = 0;
  /** The player has not touched a key since the latest lines came. */
  #isUnread = false;

  get length(): number {
    return this.#lines.length;
  }

  /** An answer goes on with the order before it. */
  beginOrder(isAnswer: boolean): void {
    const dropped = this.#lines.splice(0, this.#lines.length - LOG_LENGTH).length;
    this.#latest = isAnswer ? Math.max(0, this.#latest - dropped) : this.#lines.length;
  }

  add(...lines: readonly Line[]): void {
    this.#lines.push(...lines);
    this.#back = 0;
    this.#isUnread = true;
  }

  markRead(): void {
    this.#isUnread = false;
  }

  scroll(rows: number, area: Rect): void {
    const { hidden, back } = this.#layOut(area);
    this.#back = clamp(back - rows, 0, hidden);
  }

  /** Whether `drawOverflow` covers any panel. It never hides a battle's plans. */
  overflows(layout: Layout | BattleLayout): layout is Layout {
    return !("plans" in layout) && this.#isUnread && this.#unseen(layout.log).length > 0;
  }

  /** An animation draws only the first `length` lines, so as not to give away its end. */
  draw(screen: Screen, area: Rect, hints: readonly KeyHint[], length?: number): void {
    const inside = drawBox(screen, area, "Log");
    const { rows, hidden, back } = this.#layOut(area, length);
    rows.slice(hidden - back).forEach(({ text, tone, index }, y) => {
      inside.write(0, y, text, index >= this.#latest || back > 0 ? TONES[tone] : MUTED);
    });
    const unseen = this.#isUnread ? 0 : this.#unseen(area).length;
    const more = back > 0 ? `↓ ${back} more: PgDn` : `↑ ${unseen} more: PgUp`;
    if (back > 0 || unseen > 0) {
      screen.write(area.x + area.width - more.length - 4, area.y, ` ${more} `, WARNING);
    }
    drawFoot(screen, area, [...EDITING_HINTS, ...hints]);
  }

  /** Covers as much of the map as it needs, and the status and the scan too if it must. */
  drawOverflow(screen: Screen, layout: Layout | BattleLayout): void {
    if (!this.overflows(layout)) return;
    const { map, status, scan, body } = layout;
    const lines = this.#unseen(layout.log);
    const arrangements = [
      { area: map, rows: stacked(lines, map) },
      ...[status, scan].map((left) => spanning(left, map)).flatMap((area) => [
        { area, rows: stacked(lines, area) },
        { area, rows: packed(lines, area) },
      ]),
    ];
    const { area, rows } = arrangements.find(({ area, rows }) => rows.length <= area.height - 2) ??
      { area: body, rows: packed(this.#lines.slice(this.#latest), body) };
    // A sliver of the panels would show nothing but their titles.
    const height = rows.length + 4 < area.height ? rows.length + 2 : area.height;
    const box = { ...area, y: area.y + area.height - height, height };
    const inside = drawBox(screen, box, "Earlier in this turn", KEY);
    rows.forEach((row, y) => {
      let x = 0;
      for (const { text, tone } of row) x = inside.write(x, y, text, TONES[tone]) + GAP;
    });
    drawFoot(screen, box, [["Enter", "or typing hides this"]]);
  }

  /** The lines of the latest order, its echo apart, that are not wholly in view. */
  #unseen(area: Rect): Line[] {
    const { rows, hidden } = this.#layOut(area);
    const end = (rows[hidden - 1]?.index ?? -1) + 1;
    return this.#lines.slice(this.#latest, end).filter(({ tone }) => tone !== "typed");
  }

  #layOut(area: Rect, length?: number) {
    const rows = this.#lines.slice(0, length).flatMap(({ text, tone }, index) =>
      wrap(text, area.width - 4).map((row) => ({ text: row, tone, index }))
    );
    const hidden = Math.max(0, rows.length - (area.height - 2));
    return { rows, hidden, back: Math.min(this.#back, hidden) };
  }
}

/** Rows for a box, each of one line or part of one. */
function stacked(lines: readonly Line[], box: Rect): Line[][] {
  return lines.flatMap(({ text, tone }) =>
    wrap(text, box.width - 4).map((text) => [{ text, tone }])
  );
}

/** Rows for a box, with the lines running on as in a paragraph. */
function packed(lines: readonly Line[], box: Rect): Line[][] {
  const rows: Line[][] = [];
  let room = 0;
  for (const { text, tone } of lines) {
    let rest = text;
    while (rest !== "") {
      const firstWord = displayWidth(rest.split(" ")[0]!);
      if (room < firstWord) {
        rows.push([]);
        room = box.width - 4;
      }
      const piece = wrap(rest, room)[0] || rest;
      rows.at(-1)!.push({ text: piece, tone });
      rest = rest.slice(piece.length).trimStart();
      room = rest === "" ? room - displayWidth(piece) - GAP : 0;
    }
  }
  return rows;
}
