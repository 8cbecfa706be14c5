import { clamp } from "../../../../core/grid.ts";
import { parseWholeNumber } from "../../../../core/parse.ts";
import { counted, grouped, quote, truncate } from "../../../../core/text.ts";
import { sharing } from "../../../../shell/commands.ts";
import { ListCursor, scrollDistance } from "../../../../shell/list_cursor.ts";
import type { Reply } from "../../../../shell/scene.ts";
import { MUTED, SELECTED, WARNING } from "../../../../shell/theme.ts";
import { isPress } from "../../../../terminal/keys.ts";
import type { Screen } from "../../../../terminal/screen.ts";
import { difficultyName } from "../../rules/level.ts";
import { levelTitle } from "../../wording.ts";
import type { PackDocument } from "../document.ts";
import { drawHeading } from "../view/layout.ts";
import type { Sidebar } from "./sidebar.ts";

const DIFFICULTY_WIDTH = 7;

/** The pack's levels. The selected one is the level in hand, so the board previews it. */
export function levelList(document: PackDocument, close: () => void): Sidebar {
  let top: number | undefined;
  const visible = (rows: number) =>
    new ListCursor(document.count, document.index, top).visible(rows);
  const near = (places: number) => clamp(document.index + places, 0, document.count - 1);

  function copy(): Reply {
    document.add({ ...document.level });
    return { text: [`Level ${grouped(document.index + 1)} is a copy of the one before it`] };
  }

  function remove(): Reply {
    const title = quote(levelTitle(document.level));
    document.remove();
    return { text: [`Deleted ${title}. Press u to get it back`] };
  }

  function askNumber(title: string, action: "moveTo" | "select"): Reply {
    const { count: max } = document;
    const accept = (number: string) =>
      document[action](parseWholeNumber("Level", number, { min: 1, max }) - 1);
    const refuses = (key: string) =>
      /\d/.test(key) ? undefined : `${quote(key)} cannot be used here`;
    const text = `Type a number from 1 to ${max}.`;
    return { question: { title, text, noun: "number", maxLength: 5, refuses, accept } };
  }

  const moveTo = () => askNumber("Move this level to", "moveTo");
  const goTo = () => askNumber("Go to a level", "select");
  return {
    commands: [
      { name: "up", keys: "w", run: () => document.select(near(-1)) },
      { name: "down", keys: "s", run: () => document.select(near(1)) },
      { name: "back", keys: "enter escape l", label: "edit", help: "edit this level", run: close },
      { name: "copy", keys: "c", label: "copy", help: "add a copy of it", run: copy },
      { name: "delete", keys: "x delete", label: "delete", help: "delete it", run: remove },
      ...sharing(
        { label: "move", help: "move it up, down" },
        { name: "raise", keys: "- shift+up", run: () => document.moveTo(near(-1)) },
        { name: "lower", keys: "+ = shift+down", run: () => document.moveTo(near(1)) },
      ),
      { name: "move", keys: "m", label: "move to", help: "move it to a number", run: moveTo },
      { name: "go", keys: "g", label: "go to", help: "go to a level by its number", run: goTo },
    ],
    hints: (table) => [
      ["↑↓", "choose"],
      ...table.hints("back", "new", "copy", "delete", "raise", "lower", "move", "go"),
    ],
    tip: () => "Undo brings back a deleted level. A * marks those that are not saved",
    handle(input, layout) {
      const shown = visible(layout.sidebar.height - 1);
      top = shown[0];
      const distance = scrollDistance(input, shown.length);
      if (distance !== undefined) document.select(near(distance));
      else if (input.type !== "mouse" || !isPress(input)) return;
      else if (layout.cellAt(input) !== undefined) close();
      else if (input.x >= layout.sidebar.x) {
        document.select(shown[input.y - layout.sidebar.y - 1] ?? document.index);
      }
      return {};
    },
    draw(screen) {
      drawHeading(screen, 0, counted(document.count, "level"));
      visible(screen.height - 1).forEach((index, y) => drawRow(screen, y + 1, document, index));
    },
  };
}

function drawRow(screen: Screen, y: number, document: PackDocument, index: number): void {
  const summary = document.summary(index);
  const selected = index === document.index ? SELECTED : undefined;
  const isEdited = document.savedNumber(document.entries[index]!) === undefined;
  screen.fill({ x: 0, y, width: screen.width, height: 1 }, selected);
  const number = String(index + 1).padStart(String(document.count).length + 1);
  let x = screen.write(0, y, number, selected ?? MUTED);
  x = screen.write(x, y, isEdited ? "* " : "  ", selected ?? WARNING);
  const right = screen.width - DIFFICULTY_WIDTH;
  screen.write(x, y, truncate(levelTitle(summary), right - x - 1), selected);
  const difficulty = difficultyName(summary.difficulty);
  if (difficulty !== "Unrated") screen.write(right, y, difficulty, selected ?? MUTED);
}
