import { quote } from "../../core/text.ts";
import { LEVEL_FIELDS, textProblem } from "../../games/puzzle/packs/mod.ts";
import { pathQuestion } from "../../games/puzzle/path_question.ts";
import { CANCEL, drawDialog } from "../../shell/dialogs.ts";
import { LineEditor } from "../../shell/line_editor.ts";
import type { Command, Dialog } from "../../shell/scene.ts";
import { CHOICES, MAX_NAME_LENGTH, type Settings } from "../../shell/settings.ts";
import { KEY, MUTED, SELECTED, TITLE, WARNING } from "../../shell/theme.ts";
import { absolutePath } from "../../storage/files.ts";
import { fileName, pathAsTyped } from "../../storage/paths.ts";
import type { Skin } from "../../terminal/graphics/image.ts";
import { openSkin } from "../pixel_options.ts";

// deno-fmt-ignore
const ROWS = [
  { field: "colors", label: "Colours", about: "Auto goes by what the terminal says it can show." },
  { field: "artSize", label: "Art size",
    about: "The largest that boards are drawn. Auto fills the window." },
  { field: "graphics", label: "Graphics",
    about: "Boards in true pixels. Auto asks the terminal if it can." },
  { field: "skin", label: "Skin", about: "A .ltg file of the original, for the puzzle in pixels." },
  { field: "speed", label: "Animation", about: "How fast lasers, slides and recordings play." },
  { field: "sound", label: "Sound", about: "Ctrl-N switches it in any game." },
  { field: "layout", label: "Keys",
    about: "Where w a s d are; or the original LaserTank's keys." },
  { field: "spock", label: "Spock", about: "His advice in Startrek. Auto gives it, except on hard." },
  { field: "name", label: "Your name", about: "It goes on your recordings, scores and levels." },
] as const;

const VALUE_X = 13;
const SIZE = { width: 62, height: 2 * ROWS.length + 2 };

/** Every change is stored, and takes effect, at once. */
export function settingsDialog(settings: Settings, chosenSkin?: Skin): Dialog {
  const name = new LineEditor({
    initial: settings.current.name,
    maxLength: MAX_NAME_LENGTH,
    refuses: (character) =>
      textProblem(LEVEL_FIELDS.author, character) && `${quote(character)} cannot be used here`,
  });
  let row = chosenSkin ? ROWS.findIndex(({ field }) => field === "skin") : 0;

  function move(by: number): void {
    row = (row + by + ROWS.length) % ROWS.length;
  }

  function turn(field: keyof typeof CHOICES, by: number): void {
    const choices: readonly string[] = CHOICES[field];
    const index = choices.indexOf(settings.current[field]);
    settings.change({ [field]: choices.at((index + by) % choices.length) });
  }

  return {
    get commands(): Command[] {
      const { field } = ROWS[row]!;
      return [
        { name: "up", keys: "up", label: "choose", run: () => move(-1) },
        { name: "down", keys: "down tab", label: "choose", run: () => move(1) },
        ...field === "name" ? [] : field === "skin" ? skinCommands(settings) : [
          { name: "left", keys: "left", label: "change", run: () => turn(field, -1) },
          { name: "right", keys: "right space", label: "change", run: () => turn(field, 1) },
        ],
        { ...CANCEL, keys: "escape enter", label: "done" },
      ];
    },
    handle(input) {
      if (ROWS[row]!.field !== "name") return;
      name.handle(input);
      if (name.text.trim() !== settings.current.name) settings.change({ name: name.text.trim() });
    },
    draw(screen, { table }) {
      const isNaming = ROWS[row]!.field === "name";
      const hints = table.hints();
      if (isNaming) hints.splice(1, 0, ["Type", "your name"]);
      const inside = drawDialog(screen, "Settings", SIZE, hints);
      ROWS.forEach(({ field, label }, index) => {
        const y = 1 + 2 * index;
        inside.write(0, y, `${index === row ? "►" : " "} ${label}`, index === row ? KEY : {});
        let x = VALUE_X;
        if (field === "skin") {
          const path = settings.current.skin;
          const text = path &&
            (chosenSkin?.author ? `${fileName(path)}, by ${chosenSkin.author}` : fileName(path));
          inside.write(x + 1, y, text || "our own art", text ? TITLE : MUTED);
        } else if (field !== "name") {
          for (const choice of CHOICES[field]) {
            x = inside.write(
              x,
              y,
              ` ${choice} `,
              choice === settings.current[field] ? SELECTED : MUTED,
            );
          }
        } else if (isNaming) name.draw(inside.region({ ...SIZE, x: x + 1, y }), TITLE);
        else inside.write(x + 1, y, name.text || "none", name.text ? TITLE : MUTED);
      });
      const refusal = isNaming ? name.refusal : undefined;
      inside.write(2, SIZE.height - 1, refusal ?? ROWS[row]!.about, refusal ? WARNING : MUTED);
    },
  };
}

/** A file is read before it is stored, so that a bad one is refused on the spot. */
function skinCommands(settings: Settings): Command[] {
  const question = pathQuestion({
    title: "Skin",
    text: "Which .ltg file?",
    extensions: [".ltg"],
    async accept(typed) {
      const path = absolutePath(pathAsTyped(typed));
      const skin = await openSkin(path);
      settings.change({ skin: path });
      return { dialog: settingsDialog(settings, skin) };
    },
  });
  return [
    { name: "left", keys: "left", label: "our own art", run: () => settings.change({ skin: "" }) },
    { name: "right", keys: "right space", label: "choose a file", run: () => ({ question }) },
  ];
}
