import { LEVEL_FIELDS, textProblem } from "../../games/puzzle/packs/mod.ts";
import { drawDialog } from "../../shell/dialogs.ts";
import type { KeyHint } from "../../shell/drawing.ts";
import type { Dialog } from "../../shell/game.ts";
import { LineEditor } from "../../shell/line_editor.ts";
import {
  ART_SIZES,
  COLOR_CHOICES,
  MAX_NAME_LENGTH,
  type Settings,
  SPEEDS,
} from "../../shell/settings.ts";
import { KEY, MUTED, SELECTED, TITLE, WARNING } from "../../shell/theme.ts";
import type { Screen } from "../../terminal/screen.ts";

const CHOICE_ROWS = [
  {
    label: "Colours",
    field: "colors",
    choices: COLOR_CHOICES,
    about: "Auto goes by what the terminal says it can show.",
  },
  {
    label: "Art size",
    field: "artSize",
    choices: ART_SIZES,
    about: "The largest that boards are drawn. Auto fills the window.",
  },
  {
    label: "Animation",
    field: "speed",
    choices: SPEEDS,
    about: "How fast lasers, slides and recordings play.",
  },
] as const;

const NAME_ROW = CHOICE_ROWS.length;
const NAME_ABOUT = "It goes on your recordings, scores and levels.";
const VALUE_X = 13;
const SIZE = { width: 62, height: 2 * (NAME_ROW + 1) + 2 };

/** Every change is stored, and takes effect, at once. */
export function settingsDialog(settings: Settings): Dialog {
  const name = new LineEditor({
    text: settings.current.name,
    maxLength: MAX_NAME_LENGTH,
    accepts: (character) => textProblem(LEVEL_FIELDS.author, character) === undefined,
  });
  let row = 0;

  function turn({ field, choices }: typeof CHOICE_ROWS[number], by: number): void {
    const index = choices.findIndex((choice) => choice === settings.current[field]);
    settings.change({ [field]: choices.at((index + by) % choices.length) });
  }

  function drawChoices(
    screen: Screen,
    y: number,
    { field, choices }: typeof CHOICE_ROWS[number],
  ): void {
    let x = VALUE_X;
    for (const choice of choices) {
      x = screen.write(x, y, ` ${choice} `, choice === settings.current[field] ? SELECTED : MUTED);
    }
  }

  return {
    handle(input) {
      if (input.type !== "key") return "stay";
      const { key } = input;
      const choiceRow = CHOICE_ROWS[row];
      if (key === "escape" || key === "enter") return "close";
      if (key === "up") row = (row + NAME_ROW) % (NAME_ROW + 1);
      else if (key === "down" || key === "tab") row = (row + 1) % (NAME_ROW + 1);
      else if (!choiceRow) {
        name.handle(input);
        if (name.text.trim() !== settings.current.name) settings.change({ name: name.text.trim() });
      } else if (key === "left") turn(choiceRow, -1);
      else if (key === "right" || key === "space") turn(choiceRow, 1);
      return "stay";
    },
    draw(screen) {
      const change: KeyHint = row === NAME_ROW ? ["Type", "your name"] : ["←→", "change"];
      const inside = drawDialog(screen, "Settings", SIZE, [["↑↓", "choose"], change, [
        "Esc",
        "done",
      ]]);
      [...CHOICE_ROWS.map(({ label }) => label), "Your name"].forEach((label, index) => {
        inside.write(
          0,
          1 + 2 * index,
          `${index === row ? "►" : " "} ${label}`,
          index === row ? KEY : {},
        );
      });
      CHOICE_ROWS.forEach((choiceRow, index) => drawChoices(inside, 1 + 2 * index, choiceRow));
      const field = inside.region({
        x: VALUE_X + 1,
        y: 1 + 2 * NAME_ROW,
        width: MAX_NAME_LENGTH + 1,
        height: 1,
      });
      if (row === NAME_ROW) name.draw(field, TITLE);
      else field.write(0, 0, name.text || "none", name.text ? TITLE : MUTED);
      const refusal = row === NAME_ROW ? name.refusal : undefined;
      inside.write(
        2,
        SIZE.height - 1,
        refusal ?? CHOICE_ROWS[row]?.about ?? NAME_ABOUT,
        refusal ? WARNING : MUTED,
      );
    },
  };
}
