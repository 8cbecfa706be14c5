/** The three kinds of dialog: a page to read, a choice to make, and a line to type. */
import { clamp, type Size } from "../core/grid.ts";
import { wrap } from "../core/text.ts";
import type { Screen } from "../terminal/screen.ts";
import { centered, drawBox, drawHints, hintsWidth, type KeyHint, writeWrapped } from "./drawing.ts";
import type { Dialog, Reply } from "./game.ts";
import { scrollDistance } from "./key_bindings.ts";
import { LineEditor, type LineEditorOptions } from "./line_editor.ts";
import { BLUE, KEY, MUTED, TITLE, WARNING } from "./theme.ts";

/** A line of a page: a paragraph, a heading, or a key with what it does. */
export type PageLine = string | { readonly heading: string } | KeyHint;

const WIDEST_TEXT = 74;
const BOX_MARGIN = 4;

/** Draws a dialog's box around content of that size, with hints in its foot; returns the inside. */
export function drawDialog(
  screen: Screen,
  title: string,
  content: Size,
  hints: readonly KeyHint[],
): Screen {
  const width = Math.max(content.width, hintsWidth(hints) + 2, title.length + 2) + BOX_MARGIN;
  const area = centered(screen, { width, height: content.height + 2 });
  screen.hideCursor();
  const inside = drawBox(screen, area, title, { fg: BLUE });
  const foot = { x: area.x + 2, y: area.y + area.height - 1, height: 1 };
  const footWidth = Math.min(hintsWidth(hints) + 2, area.width - BOX_MARGIN);
  screen.fill({ ...foot, width: footWidth });
  drawHints(screen.region({ ...foot, width: footWidth }), 1, 0, hints);
  return inside;
}

function textWidth(screen: Screen): number {
  return Math.min(WIDEST_TEXT, screen.width - BOX_MARGIN);
}

/** The reply that shows a page: a dialog on a screen, and the same text in plain mode. */
export function pageReply(title: string, lines: readonly PageLine[]): Reply {
  const rows = layOutPage(lines, WIDEST_TEXT);
  return { text: rows.map(({ key, text }) => key + text), dialog: pageDialog(title, lines) };
}

/** A page that scrolls if it must. Any other key closes it. */
export function pageDialog(title: string, lines: readonly PageLine[]): Dialog {
  let top = 0;
  let hiddenRows = 0;
  let pageRows = 1;
  return {
    handle(input) {
      const distance = hiddenRows > 0 ? scrollDistance(input, pageRows) : undefined;
      if (distance === undefined) {
        return input.type === "mouse" && input.action !== "press" ? "stay" : "close";
      }
      top = clamp(top + distance, 0, hiddenRows);
      return "stay";
    },
    draw(screen) {
      const rows = layOutPage(lines, textWidth(screen));
      pageRows = Math.min(rows.length, screen.height - 2);
      hiddenRows = rows.length - pageRows;
      top = Math.min(top, hiddenRows);
      const width = Math.max(...rows.map(({ key, text }) => key.length + text.length));
      const hints: KeyHint[] = hiddenRows > 0
        ? [["↑↓", top < hiddenRows ? "more" : "back up"], ["Esc", "close"]]
        : [["Any key", "closes this"]];
      const inside = drawDialog(screen, title, { width, height: pageRows }, hints);
      rows.slice(top, top + pageRows).forEach(({ key, text, isHeading }, y) => {
        inside.write(inside.write(0, y, key, KEY), y, text, isHeading ? TITLE : {});
      });
    },
  };
}

interface PageRow {
  readonly key: string;
  readonly text: string;
  readonly isHeading?: boolean;
}

function layOutPage(lines: readonly PageLine[], width: number): PageRow[] {
  const keyWidth = 2 + Math.max(0, ...lines.map((line) => isKeyHint(line) ? line[0].length : 0));
  return lines.flatMap((line): PageRow[] => {
    if (typeof line === "string") return wrap(line, width).map((text) => ({ key: "", text }));
    if (!isKeyHint(line)) return [{ key: "", text: line.heading, isHeading: true }];
    return wrap(line[1], width - keyWidth)
      .map((text, row) => ({ key: (row === 0 ? line[0] : "").padEnd(keyWidth), text }));
  });
}

function isKeyHint(line: PageLine): line is KeyHint {
  return Array.isArray(line);
}

export interface Choice {
  /** A lower-case letter, or `enter`. */
  readonly key: string;
  readonly label: string;
  /** Without one, the choice just closes the dialog. */
  readonly command?: string;
}

/** A question that one key answers. Escape takes the `onEscape` choice, or just closes it. */
export function choiceDialog(
  title: string,
  question: string,
  choices: readonly Choice[],
  onEscape: Omit<Choice, "key"> = { label: "cancel" },
): Dialog {
  return {
    handle(input) {
      if (input.type !== "key") return "stay";
      const pressed = input.key.toLowerCase();
      const choice = pressed === "escape" ? onEscape : choices.find(({ key }) => key === pressed);
      if (!choice) return "stay";
      return choice.command === undefined ? "close" : { command: choice.command };
    },
    draw(screen) {
      const lines = wrap(question, Math.min(60, textWidth(screen)));
      const hints = choices.map((
        { key, label },
      ): KeyHint => [key === "enter" ? "Enter" : key, label]);
      const size = {
        width: Math.max(...lines.map((line) => line.length)),
        height: lines.length + 2,
      };
      const inside = drawDialog(screen, title, size, [...hints, ["Esc", onEscape.label]]);
      lines.forEach((line, y) => inside.write(0, y + 1, line));
    },
  };
}

export interface PromptOptions extends LineEditorOptions {
  readonly title: string;
  readonly question: string;
  /** The command is this word, a space, and the line that was typed. */
  readonly command: string;
}

/** Asks for one line of text. */
export function promptDialog(options: PromptOptions): Dialog {
  const editor = new LineEditor(options);
  return {
    handle(input) {
      if (input.type !== "key") return "stay";
      if (input.key === "enter") return { command: `${options.command} ${editor.text}` };
      if (input.key === "escape") return "close";
      editor.handle(input);
      return "stay";
    },
    draw(screen) {
      const width = Math.min(60, textWidth(screen));
      const height = wrap(options.question, width).length + 3;
      const hints: KeyHint[] = [["Enter", "accept"], ["Ctrl-U", "clear"], ["Esc", "cancel"]];
      const inside = drawDialog(screen, options.title, { width, height }, hints);
      const y = writeWrapped(inside, 0, options.question, MUTED) + 1;
      const x = inside.write(0, y, "> ", KEY);
      editor.draw(inside.region({ x, y, width, height: 1 }), TITLE);
      inside.write(0, y + 1, editor.refusal ?? "", WARNING);
    },
  };
}
