/** The shell's settings and the games'. Every change is stored, and takes effect, at once. */
import { quote, truncate } from "../../core/text.ts";
import { fileName } from "../../storage/paths.ts";
import type { Input } from "../../terminal/keys.ts";
import type { Screen } from "../../terminal/screen.ts";
import type { Game, GameContext } from "../definition.ts";
import { CANCEL, drawDialog } from "../dialogs.ts";
import { LineEditor } from "../line_editor.ts";
import type { Command, Dialog, KeyHint, Reply } from "../scene.ts";
import {
  type ArtSetting,
  CHOICES,
  type ChoiceSetting,
  MAX_NAME_LENGTH,
  type Settings,
  type TextSetting,
} from "../settings.ts";
import { KEY, MUTED, SELECTED, TITLE, WARNING } from "../theme.ts";

interface Row {
  readonly label: string;
  readonly about: string;
  readonly commands?: readonly Command[];
  readonly hint?: KeyHint;
  /** Why the last key was not taken. */
  refusal?(): string | undefined;
  handle?(input: Input): void;
  /** On one line. */
  draw(screen: Screen, isChosen: boolean): void;
}

const OWN_ROWS: Record<keyof typeof CHOICES, [label: string, about: string]> = {
  colors: ["Colours", "Auto goes by what the terminal says it can show."],
  artSize: ["Art size", "The largest that boards are drawn. Auto fills the window."],
  graphics: ["Graphics", "Boards in true pixels. Auto asks the terminal if it can."],
  speed: ["Animation", "How fast lasers, slides and recordings play."],
  sound: ["Sound", "Ctrl-N switches it in any game."],
  layout: ["Keys", "Where w a s d are; or the original LaserTank's keys."],
};

const NAME_SETTING: TextSetting = {
  field: "name",
  label: "Your name",
  about: "It goes on your recordings, scores and levels.",
  maxLength: MAX_NAME_LENGTH,
};

const VALUE_X = 13;
const WIDTH = 62;

export function settingsDialog(context: GameContext, games: readonly Game[]): Dialog {
  const { settings } = context;
  const brought = games.flatMap((game) => game.settings ?? []);
  const rows: Row[] = [
    ...(Object.keys(OWN_ROWS) as (keyof typeof CHOICES)[]).map((field) => {
      const [label, about] = OWN_ROWS[field];
      const setting = { field, label, about, choices: CHOICES[field] };
      return choiceRow(settings, setting, () => settings.current[field]);
    }),
    ...brought.flatMap((setting) =>
      "load" in setting
        ? artRow(context, setting, () => ({ dialog }))
        : "choices" in setting
        ? choiceRow(settings, setting, () => settings.choice(setting))
        : []
    ),
    ...[...brought.filter((setting) => "maxLength" in setting), NAME_SETTING].map((setting) =>
      textRow(settings, setting, games)
    ),
  ];
  let chosen = 0;
  function move(by: number): void {
    chosen = (chosen + by + rows.length) % rows.length;
  }
  const dialog: Dialog = {
    get commands(): Command[] {
      return [
        { name: "up", keys: "up", label: "choose", run: () => move(-1) },
        { name: "down", keys: "down tab", label: "choose", run: () => move(1) },
        ...rows[chosen]!.commands ?? [],
        { ...CANCEL, keys: "escape enter", label: "done" },
      ];
    },
    handle: (input) => rows[chosen]!.handle?.(input),
    draw(screen, { table }) {
      const { hint, about, refusal } = rows[chosen]!;
      const pitch = 2 * rows.length + 4 <= screen.height ? 2 : 1;
      const size = { width: WIDTH, height: pitch * (rows.length - 1) + 4 };
      const hints = table.hints().toSpliced(1, 0, ...hint ? [hint] : []);
      const inside = drawDialog(screen, "Settings", size, hints);
      rows.forEach((row, index) => {
        const [y, isChosen] = [1 + pitch * index, index === chosen];
        inside.write(0, y, `${isChosen ? "►" : " "} ${row.label}`, isChosen ? KEY : {});
        row.draw(inside.region({ x: VALUE_X, y, width: WIDTH - VALUE_X, height: 1 }), isChosen);
      });
      inside.write(2, size.height - 1, refusal?.() ?? about, refusal?.() ? WARNING : MUTED);
    },
  };
  return dialog;
}

function choiceRow(settings: Settings, setting: ChoiceSetting, current: () => string): Row {
  const { field, choices } = setting;
  function turn(by: number): void {
    settings.change({ [field]: choices.at((choices.indexOf(current()) + by) % choices.length)! });
  }
  return {
    ...setting,
    commands: [
      { name: "left", keys: "left", label: "change", run: () => turn(-1) },
      { name: "right", keys: "right space", label: "change", run: () => turn(1) },
    ],
    draw(screen) {
      let x = 0;
      for (const choice of choices) {
        x = screen.write(x, 0, ` ${choice} `, choice === current() ? SELECTED : MUTED);
      }
    },
  };
}

function artRow({ settings, store }: GameContext, setting: ArtSetting, back: () => Reply): Row {
  function done(path?: string): Reply {
    if (path !== undefined) settings.change({ [setting.field]: path });
    return back();
  }
  const run = async (): Promise<Reply> => ({
    dialog: await setting.chooser({ store, path: settings.path(setting) }, done),
  });
  return {
    ...setting,
    commands: [{ name: "choose", keys: "right left space", label: "the list", run }],
    draw(screen) {
      const name = fileName(settings.path(setting));
      screen.write(1, 0, truncate(name || "our own art", screen.width - 1), name ? TITLE : MUTED);
    },
  };
}

function textRow(settings: Settings, setting: TextSetting, games: readonly Game[]): Row {
  const line = new LineEditor({
    initial: settings.text(setting),
    maxLength: setting.maxLength,
    refuses: (character) =>
      games.every((game) => game.allowsInName?.(character) ?? true)
        ? undefined
        : `${quote(character)} cannot be used here`,
  });
  return {
    ...setting,
    hint: ["Type", setting.label.toLowerCase()],
    refusal: () => line.refusal,
    handle(input) {
      line.handle(input);
      const text = line.text.trim();
      if (text !== settings.text(setting)) settings.change({ [setting.field]: text });
    },
    draw(screen, isChosen) {
      if (isChosen) line.draw(screen.region({ ...screen, x: 1, y: 0 }), TITLE);
      else screen.write(1, 0, line.text || "none", line.text ? TITLE : MUTED);
    },
  };
}
