import { clamp } from "../../../../core/grid.ts";
import { quote } from "../../../../core/text.ts";
import { drawDialog } from "../../../../shell/dialogs.ts";
import type { Command, Dialog, Status } from "../../../../shell/scene.ts";
import { KEY, MUTED, SELECTED, TITLE, WARNING } from "../../../../shell/theme.ts";
import type { Input } from "../../../../terminal/keys.ts";
import type { Screen } from "../../../../terminal/screen.ts";
import { textProblem } from "../../formats/fields.ts";
import { LEVEL_FIELDS } from "../../formats/lvl.ts";
import type { PackFormat } from "../../formats/pack.ts";
import { DIFFICULTIES, DIFFICULTY_CODES, difficultyName, type Level } from "../../rules/level.ts";
import { TEXT_WIDTH, TextArea, type TextLimit } from "./text_area.ts";

const FIELDS = ["name", "author", "difficulty", "hint"] as const;
type Field = typeof FIELDS[number];
type TextName = Exclude<Field, "difficulty">;

const TEXT_PACK_LENGTHS: Record<TextName, number> = { name: 50, author: 50, hint: 1000 };

const BREAK: Input = { type: "paste", text: "\n" };
const CLEAR: Input = { type: "key", key: "ctrl+u" };

const LEFT = 15;
const HINT_ROWS = 7;
const SIZE = { width: LEFT + TEXT_WIDTH + 10, height: 2 * FIELDS.length + HINT_ROWS };

/** A level's name, author, difficulty and hint. */
export class DetailsForm implements Dialog {
  readonly #texts: Record<TextName, TextArea>;
  readonly #onChange: (level: Level) => void;
  #level: Level;
  #focus: Field = "name";

  constructor(level: Level, format: PackFormat, onChange: (level: Level) => void) {
    const area = (name: TextName) => new TextArea(level[name], limitOf(name, format));
    this.#texts = { name: area("name"), author: area("author"), hint: area("hint") };
    this.#level = level;
    this.#onChange = onChange;
  }

  get commands(): Command[] {
    const turn = (step: number) =>
      void (this.#focus = FIELDS.at((FIELDS.indexOf(this.#focus) + step) % FIELDS.length)!);
    return [
      { name: "next", keys: "tab", label: "next field", run: () => turn(1) },
      { name: "previous", keys: "shift+tab", run: () => turn(-1) },
      ...this.#fieldCommands,
      { name: "up", keys: "up", run: () => this.#move(-1) },
      { name: "down", keys: "down enter", run: () => this.#move(1) },
      // Escape keeps the text too: a typed hint is too dear to lose, and undo takes it back.
      { name: "done", keys: "escape ctrl+s", label: "done", run: () => ({}) },
    ];
  }

  get #fieldCommands(): Command[] {
    switch (this.#focus) {
      case "difficulty":
        return [
          { name: "easier", keys: "left", label: "choose", run: () => this.#changeDifficulty(-1) },
          { name: "harder", keys: "right", label: "choose", run: () => this.#changeDifficulty(1) },
        ];
      case "hint":
        return [{ name: "break", keys: "enter", label: "new line", run: () => this.handle(BREAK) }];
      default:
        return [{ name: "clear", keys: "ctrl+u", label: "clear", run: () => this.handle(CLEAR) }];
    }
  }

  handle(input: Input): void {
    if (this.#focus === "difficulty") return;
    const text = this.#texts[this.#focus];
    text.handle(input);
    this.#onChange(this.#level = { ...this.#level, [this.#focus]: text.stored });
  }

  draw(screen: Screen, { table }: Status): void {
    const inside = drawDialog(screen, "Level details", SIZE, table.hints());
    FIELDS.forEach((field, index) => {
      const y = 1 + 2 * index;
      const hasFocus = field === this.#focus;
      const label = field[0]!.toUpperCase() + field.slice(1);
      inside.write(0, y, `${hasFocus ? "►" : " "} ${label}`, hasFocus ? KEY : MUTED);
      if (field === "difficulty") return this.#drawDifficulty(inside, y);
      const text = this.#texts[field];
      const area = { x: LEFT, y, width: TEXT_WIDTH, height: field === "hint" ? HINT_ROWS : 1 };
      text.draw(inside.region(area), hasFocus ? TITLE : {}, hasFocus);
      const room = `${text.stored.length}/${text.limit}`;
      inside.write(inside.width - room.length, y, room, MUTED);
      if (hasFocus && text.refusal) inside.write(LEFT, y + area.height, text.refusal, WARNING);
    });
  }

  #move(step: 1 | -1): void {
    if (this.#focus === "hint" && this.#texts.hint.moveByRow(step)) return;
    this.#focus = FIELDS[FIELDS.indexOf(this.#focus) + step] ?? this.#focus;
  }

  #changeDifficulty(step: number): void {
    const index = DIFFICULTIES.indexOf(difficultyName(this.#level.difficulty)) + step;
    const difficulty = DIFFICULTY_CODES[DIFFICULTIES[clamp(index, 0, DIFFICULTIES.length - 1)]!];
    this.#onChange(this.#level = { ...this.#level, difficulty });
  }

  #drawDifficulty(screen: Screen, y: number): void {
    let x = LEFT - 1;
    for (const name of DIFFICULTIES) {
      const isChosen = name === difficultyName(this.#level.difficulty);
      x = screen.write(x, y, ` ${name} `, isChosen ? SELECTED : MUTED);
    }
  }
}

function limitOf(name: TextName, format: PackFormat): TextLimit {
  const hasLines = name === "hint";
  if (format === "ltp") return { length: TEXT_PACK_LENGTHS[name], hasLines };
  const field = LEVEL_FIELDS[name];
  return {
    length: field.size - 1,
    hasLines,
    problemWith: (character) =>
      textProblem(field, character) && `A .lvl file cannot hold ${quote(character)}`,
  };
}
