/** Each kind of question as a dialog. Plain mode answers through the same commands. */
import { cached } from "../core/cached.ts";
import { clamp, type Rect, type Size } from "../core/grid.ts";
import { parseWholeNumber } from "../core/parse.ts";
import { displayWidth, grouped, padded, truncate, wrap } from "../core/text.ts";
import { isPress } from "../terminal/keys.ts";
import type { Screen } from "../terminal/screen.ts";
import { centered, drawBox, drawFoot, hintsWidth, writeWrapped } from "./drawing.ts";
import type {
  ChoiceQuestion,
  Command,
  Dialog,
  KeyHint,
  LineQuestion,
  ListQuestion,
  PageQuestion,
  Question,
} from "./scene.ts";
import { LineEditor } from "./line_editor.ts";
import { ListCursor, scrollDistance } from "./list_cursor.ts";
import { layOutPage, numbered, type PageRow, WIDEST_TEXT } from "./questions.ts";
import { BLUE, KEY, MUTED, SELECTED, TITLE, WARNING } from "./theme.ts";

export const CANCEL: Command = { name: "cancel", keys: "escape", label: "cancel", run: () => ({}) };

const BOX_MARGIN = 4;
const QUESTION_WIDTH = 60;
const MATCH_ROWS = 5;

export function dialogOf(question: Question): Dialog {
  const { title } = question;
  if ("lines" in question) return pageDialog(title, question);
  if ("items" in question) return listDialog(title, question);
  return "accept" in question ? lineDialog(title, question) : choiceDialog(title, question);
}

/** Draws a dialog's box around content of that size, with hints in its foot; returns the inside. */
export function drawDialog(
  screen: Screen,
  title: string,
  content: Size,
  hints: readonly KeyHint[],
): Screen {
  const width = Math.max(content.width, hintsWidth(hints) + 2, displayWidth(title) + 2);
  const area = centered(screen, { width: width + BOX_MARGIN, height: content.height + 2 });
  screen.hideCursor();
  const inside = drawBox(screen, area, title, { fg: BLUE });
  drawFoot(screen, area, hints);
  return inside;
}

function textWidth(window: Size, widest: number): number {
  return Math.min(widest, window.width - BOX_MARGIN);
}

function widthOf(lines: readonly string[]): number {
  return lines.reduce((widest, line) => Math.max(widest, displayWidth(line)), 0);
}

/** It scrolls if it must. Any other key closes it. */
function pageDialog(title: string, { lines }: PageQuestion): Dialog {
  let scrolled = 0;
  /** By the width of their text. An author's hint can have many thousands of rows. */
  const pages = new Map<number, { rows: PageRow[]; width: number }>();
  function pageOf(room: number) {
    const rows = layOutPage(lines, room);
    return { rows, width: widthOf(rows.map(({ key, text }) => key + text)) };
  }
  function layOut(window: Size) {
    const room = textWidth(window, WIDEST_TEXT);
    const { rows, width } = cached(pages, room, () => pageOf(room));
    const height = Math.min(rows.length, window.height - 2);
    const hidden = rows.length - height;
    return { rows, width, height, hidden, top: Math.min(scrolled, hidden) };
  }
  return {
    commands: [],
    handle(input, viewport) {
      const { height, hidden, top } = layOut(viewport);
      const distance = hidden > 0 ? scrollDistance(input, height) : undefined;
      if (distance !== undefined) scrolled = clamp(top + distance, 0, hidden);
      else if (isPress(input)) return {};
    },
    draw(screen) {
      const { rows, width, height, hidden, top } = layOut(screen);
      const hints: KeyHint[] = hidden > 0
        ? [["↑↓", top < hidden ? "more" : "back up"], ["Esc", "close"]]
        : [["Any key", "closes this"]];
      const inside = drawDialog(screen, title, { width, height }, hints);
      rows.slice(top, top + height).forEach(({ key, text, isHeading }, y) => {
        inside.write(inside.write(0, y, key, KEY), y, text, isHeading ? TITLE : {});
      });
    },
  };
}

function choiceDialog(title: string, { text, answers }: ChoiceQuestion): Dialog {
  const own = answers.map((answer) => ({ ...answer, run: () => answer.run?.("") ?? {} }));
  return {
    commands: answers.some(({ keys }) => keys?.includes("escape")) ? own : [...own, CANCEL],
    draw(screen, { table }) {
      const lines = wrap(text, textWidth(screen, QUESTION_WIDTH));
      const size = { width: widthOf(lines), height: lines.length + 2 };
      const inside = drawDialog(screen, title, size, table.hints());
      lines.forEach((line, y) => inside.write(0, y + 1, line));
    },
  };
}

function lineDialog(title: string, question: LineQuestion): Dialog {
  const editor = new LineEditor(question);
  let matches = question.matches?.(editor.text);
  function edit(change: () => void): void {
    change();
    matches = question.matches?.(editor.text);
  }
  return {
    showsRefusals: true,
    commands: [
      {
        name: "accept",
        keys: "enter",
        label: "accept",
        takes: "line",
        run: (line) => question.accept(line || editor.text) ?? {},
      },
      { name: "clear", keys: "ctrl+u", label: "clear", run: () => edit(() => editor.text = "") },
      CANCEL,
    ],
    handle: (input) => edit(() => editor.handle(input)),
    draw(screen, { table, notice }) {
      const width = textWidth(screen, QUESTION_WIDTH);
      const earlier = editor.text === question.initial ? question.refusal : undefined;
      const refusal = editor.refusal ?? notice?.text ?? earlier ?? "";
      const height = wrap(question.text, width).length + 2 + wrap(refusal, width).length +
        (matches ? MATCH_ROWS : 0);
      const inside = drawDialog(screen, title, { width, height }, table.hints());
      const y = writeWrapped(inside, 0, question.text, MUTED) + 1;
      const x = inside.write(0, y, "> ", KEY);
      editor.draw(inside.region({ x, y, width, height: 1 }), TITLE);
      const below = writeWrapped(inside, y + 1, refusal, WARNING);
      if (matches) drawMatches(inside.region({ x, y: below, width, height: MATCH_ROWS }), matches);
    },
  };
}

/** Down each column in turn. If they do not all fit, the last place counts the rest. */
function drawMatches(screen: Screen, matches: readonly string[]): void {
  const columns = widthOf(matches.slice(0, 3 * MATCH_ROWS)) + 2 > screen.width / 3 ? 2 : 3;
  const [places, width] = [columns * MATCH_ROWS, Math.floor(screen.width / columns)];
  const shown = matches.length <= places
    ? matches
    : [...matches.slice(0, places - 1), `and ${grouped(matches.length - places + 1)} more`];
  shown.forEach((match, index) => {
    const text = truncate(match, matches.length > MATCH_ROWS ? width - 2 : screen.width);
    screen.write(Math.floor(index / MATCH_ROWS) * width, index % MATCH_ROWS, text, MUTED);
  });
}

function listDialog(title: string, { items, selected, actions, cancel }: ListQuestion): Dialog {
  const lines = numbered(items);
  const cursor = new ListCursor(items.length, selected);
  const range = { min: 1, max: items.length };
  const commands = actions.map((action): Command => ({
    ...action,
    takes: "word",
    run: (number) =>
      action.run(number ? parseWholeNumber("Number", number, range) - 1 : cursor.index) ?? {},
  }));
  const byNumber = lines.map((_, index): Command => {
    const name = String(index + 1);
    return { name, keys: name, run: () => commands[0]!.run(name) };
  });
  const cancels = actions.some(({ keys }) => keys?.includes("escape"));
  const rowsIn = (window: Size): Rect =>
    centered(window, {
      width: textWidth(window, widthOf(lines) + 2),
      height: Math.min(lines.length, window.height - BOX_MARGIN),
    });
  return {
    commands: [
      ...commands,
      ...byNumber,
      ...cancels ? [] : [{ ...CANCEL, keys: "escape q", run: cancel ?? CANCEL.run }],
    ],
    handle(input, viewport) {
      const area = rowsIn(viewport);
      if (cursor.handle(input, area.height)) return;
      if (input.type !== "mouse" || !isPress(input)) return;
      return byNumber[cursor.visible(area.height)[input.y - area.y] ?? -1]?.run("");
    },
    draw(screen, { table }) {
      const { width, height } = rowsIn(screen);
      const hints: KeyHint[] = [["↑↓", "choose"], ...table.hints()];
      const inside = drawDialog(screen, title, { width, height: height + 2 }, hints);
      cursor.visible(height).forEach((index, y) => {
        const line = padded(truncate(` ${lines[index]}`, width), width);
        inside.write(0, y + 1, line, index === cursor.index ? SELECTED : {});
      });
    },
  };
}
