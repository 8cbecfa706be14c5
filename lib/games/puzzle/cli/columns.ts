/** Tables for people, on standard output. */
import { displayWidth, padded, printable, truncate } from "../../../core/text.ts";
import { printLines, terminalWidth } from "../../../shell/output.ts";

export interface Column<Row> {
  readonly title: string;
  /** Numbers go to the right. Names may be cut short to fit a terminal. */
  readonly kind: "number" | "name" | "text";
  cell(row: Row): string;
}

const GAP = "  ";
const SHORTEST_NAME = 12;

/** A column with nothing in it is left out. */
export function printTable<Row>(columns: readonly Column<Row>[], rows: readonly Row[]): void {
  const filled = columns
    .map(({ title, kind, cell }) => {
      const cells = [title, ...rows.map((row) => printable(cell(row)))];
      return {
        kind,
        cells,
        width: cells.reduce((most, text) => Math.max(most, displayWidth(text)), 0),
      };
    })
    .filter(({ cells }) => cells.findLastIndex((text) => text !== "") > 0);
  narrowToFit(filled, terminalWidth());
  printLines(
    Array.from({ length: rows.length + 1 }, (_, line) =>
      filled.map(({ kind, cells, width }) => {
        const text = truncate(cells[line]!, width);
        return kind === "number" ? text.padStart(width) : padded(text, width);
      }).join(GAP).trimEnd()),
  );
}

/** Takes from the widest column of names until the table fits, or they can give no more. */
function narrowToFit(columns: readonly { kind: string; width: number }[], room: number): void {
  const names = columns.filter(({ kind }) => kind === "name");
  const needed = columns.reduce((sum, { width }) => sum + GAP.length + width, -GAP.length);
  for (let excess = needed - room; excess > 0; excess--) {
    const [widest] = names.sort((a, b) => b.width - a.width);
    if (widest === undefined || widest.width <= SHORTEST_NAME) return;
    widest.width--;
  }
}
