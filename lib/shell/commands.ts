/** Finding a view's commands, and telling the player their keys. */
import { cached } from "../core/cached.ts";
import { type Direction, DIRECTIONS } from "../core/grid.ts";
import type { Key } from "../terminal/keys.ts";
import type { Command, CommandTable, KeyHint, Outcome, PageLine, View } from "./scene.ts";
import { digitOnKey, keyInLayout, type KeyLayout, KEYPAD, latinKey } from "./layouts.ts";

export const QUIT: Command = {
  name: "quit",
  keys: "escape q",
  label: "leave",
  help: "leave",
  run: () => ({ done: true }),
};

/** Its name on a screen that was opened from another of the same game. */
export const BACK: Command = { ...QUIT, label: "back", help: "back" };

export const HELP = { name: "help", keys: "?", label: "help" } as const;

const DIRECTION_LETTERS: Record<Direction, string> = { up: "w", left: "a", down: "s", right: "d" };
const ARROWS: Record<string, string> = { left: "←", up: "↑", down: "↓", right: "→" };

/** A command for each direction, on its arrow, its letter, and any key of `more`. */
export function directionCommands(
  { more, ...words }: Pick<Command, "heading" | "label" | "help"> & {
    more?: Record<Direction, string>;
  },
  run: (direction: Direction) => Outcome,
): Command[] {
  return (Object.keys(DIRECTION_LETTERS) as Direction[]).map((name) => ({
    ...words,
    name,
    keys: `${name} ${DIRECTION_LETTERS[name]} ${more?.[name] ?? ""}`,
    run: () => run(name),
  }));
}

/** Neighbours that share a row of the help page, or a hint. */
export function sharing(
  words: Pick<Command, "heading" | "label" | "help">,
  ...commands: Command[]
): Command[] {
  return commands.map((command) => ({ ...words, ...command }));
}

export function commandTable(
  commands: readonly Command[],
  isCaseSensitive = false,
  layout: KeyLayout = "QWERTY",
  originalKeys: GivenKeys = {},
): CommandTable {
  return new Table(commands, isCaseSensitive, layout, layout === "original" ? originalKeys : {});
}

type GivenKeys = NonNullable<View["originalKeys"]>;

class Table implements CommandTable {
  readonly commands: readonly Command[];
  readonly #isCaseSensitive: boolean;
  readonly #layout: KeyLayout;
  readonly #given: GivenKeys;
  /** A key that is given to one command is no other's. */
  readonly #taken: readonly string[];
  #byKey?: Map<string, Command>;

  constructor(
    commands: readonly Command[],
    isCaseSensitive: boolean,
    layout: KeyLayout,
    given: GivenKeys,
  ) {
    this.#given = given;
    this.#taken = commands.flatMap(({ name }) => listOf(given[name]));
    this.commands = commands;
    this.#isCaseSensitive = isCaseSensitive;
    this.#layout = commands.some(movesByLetter) ? layout : "QWERTY";
  }

  named(name: string): Command | undefined {
    return this.commands.find((command) => command.name === name);
  }

  forKey(key: string): Command | undefined {
    return this.#withKey(key) ?? this.#withKey(this.#isCaseSensitive ? key : key.toLowerCase());
  }

  forPress({ key, isKeypad }: Key): Command | undefined {
    // It gets this far only where it cannot suspend.
    if (key === "ctrl+z") return this.named("undo");
    const digitsAreFree = () =>
      !this.#isCaseSensitive && !Object.keys(KEYPAD).some((digit) => this.#withKey(digit));
    const steered = this.commands.find(({ keys }) => key in KEYPAD && steers(keys, KEYPAD[key]!));
    if (steered && (isKeypad || digitsAreFree())) return steered;
    const latin = latinKey(key);
    return this.forKey(latin ? keyInLayout(latin, this.#layout) : key) ??
      this.forKey(digitOnKey(key, this.#layout) ?? key);
  }

  keyOf(name: string): string {
    const keys = this.#keysOf(this.named(name));
    return keyName(keys[name in ARROWS ? 1 : 0] ?? keys[0] ?? "");
  }

  hints(...names: string[]): KeyHint[] {
    const chosen = names.length > 0 ? names.flatMap((name) => this.named(name) ?? []) : undefined;
    return groupsOf(chosen ?? this.commands, "label").map((group) => {
      const keys = group.map((command) => keyName(this.#keysOf(command)[0] ?? ""));
      const arrows = Object.values(ARROWS).filter((arrow) => keys.includes(arrow));
      return [arrows.length === keys.length ? arrows.join("") : keys.join(" "), group[0]!.label!];
    });
  }

  helpRows(by: "keys" | "words" = "keys"): PageLine[] {
    const usable = this.commands.filter((each) => by === "words" || this.#keysOf(each).length > 0);
    return groupsOf(usable, "help").flatMap((group, index): PageLine[] => {
      const { heading, help } = group[0]!;
      const term = by === "keys" ? this.#keysInHelp(group) : this.#wordsInHelp(group);
      return [...heading ? [...index > 0 ? [""] : [], { heading }] : [], [term, help!]];
    });
  }

  #keysInHelp(group: readonly Command[]): string {
    if (group.length === 1) return this.#keysOf(group[0]).map(keyName).join(", ");
    return group.map(({ name }) => this.keyOf(name)).join(group[0]!.name in ARROWS ? " " : ", ");
  }

  /** As `undo (u)`; or only the letters, for a group that has them all. */
  #wordsInHelp(group: readonly Command[]): string {
    const hasNotation = this.commands.some(({ letter }) => letter);
    const letters = group.map((command) =>
      hasNotation ? command.letter : this.#keysOf(command).find((key) => key.length === 1)
    );
    if (group.length > 2 && letters.every(Boolean)) return letters.join(" ");
    return group.map(({ name, takes }, index) =>
      name + (takes ? " ..." : "") + (letters[index] ? ` (${letters[index]})` : "")
    ).join(", ");
  }

  /** Plain mode asks for each key of a word, which can have a million. */
  #withKey(key: string): Command | undefined {
    this.#byKey ??= new Map(
      this.commands.toReversed().flatMap((command) =>
        this.#keysOf(command).map((key) => [key, command] as const)
      ),
    );
    return this.#byKey.get(key);
  }

  #keysOf(command: Command | undefined): readonly string[] {
    const given = command && this.#given[command.name];
    return given ? listOf(given) : listOf(command?.keys).filter((key) => !this.#taken.includes(key))
      .map((key) => keyInLayout(key, this.#layout));
  }
}

const lists = new Map<string, readonly string[]>();

/** Tables are made anew for every key and frame, from the same few strings. */
function listOf(keys = ""): readonly string[] {
  return cached(lists, keys, () => keys.match(/\S+/g) ?? []);
}

/** Whether these are the keys that `directionCommands` gives that direction. */
function steers(keys: string | undefined, direction: Direction): boolean {
  return keys?.startsWith(`${direction} ${DIRECTION_LETTERS[direction]}`) ?? false;
}

/** Whether it has the letter of a direction: after the arrow, or alone under the direction's name. */
function movesByLetter({ name, keys }: Command): boolean {
  return DIRECTIONS.some((way) =>
    steers(keys, way) || name === way && keys === DIRECTION_LETTERS[way]
  );
}

/** The commands that have that text, with neighbours that have the same one together. */
function groupsOf(commands: readonly Command[], text: "label" | "help"): Command[][] {
  const groups: Command[][] = [];
  for (const command of commands.filter((each) => each[text])) {
    if (groups.at(-1)?.[0]?.[text] === command[text]) groups.at(-1)!.push(command);
    else groups.push([command]);
  }
  return groups;
}

/** `ctrl+s` reads `Ctrl-S`, and `left` reads `←`. */
function keyName(key: string): string {
  if ([...key].length === 1) return key;
  const words = key.replace("escape", "esc").replace("page", "page ").split("+");
  return words.map((word) => ARROWS[word] ?? word.replace(/\b\w/g, (c) => c.toUpperCase()))
    .join("-").replace(" ", "");
}
