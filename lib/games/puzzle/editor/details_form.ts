import { clamp } from "../../../core/grid.ts";
import { quote } from "../../../core/text.ts";
import { drawDialog } from "../../../shell/dialogs.ts";
import type { KeyHint } from "../../../shell/drawing.ts";
import type { Dialog } from "../../../shell/scene.ts";
import { KEY, MUTED, SELECTED, TITLE, WARNING } from "../../../shell/theme.ts";
import type { Input, Key } from "../../../terminal/keys.ts";
import type { Screen } from "../../../terminal/screen.ts";
import { textProblem } from "../formats/fields.ts";
import { LEVEL_FIELDS } from "../formats/lvl.ts";
import type { PackFormat } from "../formats/pack.ts";
import { DIFFICULTIES, DIFFICULTY_CODES, difficultyName, type LevelInfo } from "../rules/level.ts";
import { TextField, type TextLimit } from "./text_field.ts";

const FIELDS = ["name", "author", "difficulty", "hint"] as const;
type Field = typeof FIELDS[number];
type TextFieldName = Exclude<Field, "difficulty">;

type Details = Pick<LevelInfo, Field>;

const LABELS: Record<Field, string> = {
  name: "Name",
  author: "Author",
  difficulty: "Difficulty",
  hint: "Hint",
};
const TEXT_PACK_LENGTHS: Record<TextFieldName, number> = { name: 50, author: 50, hint: 1000 };

const LEFT = 15;
const TEXT_WIDTH = 51;
const HINT_ROWS = 7;
const SIZE = { width: LEFT + TEXT_WIDTH + 10, height: 2 * FIELDS.length + HINT_ROWS };

/** A level's name, author, difficulty and hint. It ends in the command `close-details`. */
export class DetailsForm implements Dialog {
  readonly #texts: Record<TextFieldName, TextField>;
  readonly #onChange: (details: Details) => void;
  #difficulty: number;
  #focus: Field = "name";

  constructor(details: Details, format: PackFormat, onChange: (details: Details) => void) {
    this.#onChange = onChange;
    const field = (name: TextFieldName) => new TextField(details[name], limitOf(name, format));
    this.#texts = { name: field("name"), author: field("author"), hint: field("hint") };
    this.#difficulty = details.difficulty;
  }

  handle(input: Input): "stay" | { command: string } {
    if (input.type !== "key") return "stay";
    // Escape keeps the text too: a typed hint is too dear to lose, and undo takes it back.
    if (input.key === "escape" || input.key === "ctrl+s") return { command: "close-details" };
    if (input.key === "tab" || input.key === "shift+tab") {
      const step = input.key === "tab" ? 1 : -1;
      this.#focus = FIELDS.at((FIELDS.indexOf(this.#focus) + step) % FIELDS.length)!;
    } else this.#edit(input);
    this.#onChange(this.#details());
    return "stay";
  }

  draw(screen: Screen): void {
    const inside = drawDialog(screen, "Level details", SIZE, this.#hints());
    FIELDS.forEach((field, index) => {
      const y = 1 + 2 * index;
      const hasFocus = field === this.#focus;
      inside.write(0, y, `${hasFocus ? "►" : " "} ${LABELS[field]}`, hasFocus ? KEY : MUTED);
      if (field === "difficulty") return this.#drawDifficulty(inside, y);
      const text = this.#texts[field];
      const area = { x: LEFT, y, width: TEXT_WIDTH, height: field === "hint" ? HINT_ROWS : 1 };
      text.draw(inside.region(area), hasFocus ? TITLE : {}, hasFocus);
      const room = `${text.text.length}/${text.limit.length}`;
      inside.write(inside.width - room.length, y, room, MUTED);
      if (hasFocus && text.refusal) inside.write(LEFT, y + area.height, text.refusal, WARNING);
    });
  }

  #edit(input: Key): void {
    const { key } = input;
    const text = this.#focus === "difficulty" ? undefined : this.#texts[this.#focus];
    if (key === "enter" && this.#focus === "hint") text?.breakLine();
    else if (key === "enter" || key === "down" || key === "up") {
      const step = key === "up" ? -1 : 1;
      if (this.#focus === "hint" && text?.moveByRow(step)) return;
      this.#focus = FIELDS[FIELDS.indexOf(this.#focus) + step] ?? this.#focus;
    } else if (text) text.handle(input);
    else if (key === "left" || key === "right") this.#changeDifficulty(key === "left" ? -1 : 1);
  }

  #changeDifficulty(step: number): void {
    const index = DIFFICULTIES.indexOf(difficultyName(this.#difficulty)) + step;
    this.#difficulty = DIFFICULTY_CODES[DIFFICULTIES[clamp(index, 0, DIFFICULTIES.length - 1)]!];
  }

  #drawDifficulty(screen: Screen, y: number): void {
    let x = LEFT - 1;
    for (const name of DIFFICULTIES) {
      const isChosen = name === difficultyName(this.#difficulty);
      x = screen.write(x, y, ` ${name} `, isChosen ? SELECTED : MUTED);
    }
  }

  #hints(): KeyHint[] {
    const own: Partial<Record<Field, KeyHint>> = {
      difficulty: ["←→", "choose"],
      hint: ["Enter", "new line"],
    };
    return [["Tab", "next field"], own[this.#focus] ?? ["Ctrl-U", "clear"], ["Esc", "done"]];
  }

  #details(): Details {
    const { name, author, hint } = this.#texts;
    return { name: name.text, author: author.text, hint: hint.text, difficulty: this.#difficulty };
  }
}

function limitOf(name: TextFieldName, format: PackFormat): TextLimit {
  if (format === "ltp") return { length: TEXT_PACK_LENGTHS[name] };
  const field = LEVEL_FIELDS[name];
  return {
    length: field.size - 1,
    problemWith: (character) =>
      textProblem(field, character) && `A .lvl file cannot hold ${quote(character)}`,
  };
}
