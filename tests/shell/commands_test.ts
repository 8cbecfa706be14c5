import { assertEquals } from "@std/assert";
import { commandTable, directionCommands, QUIT } from "../../lib/shell/commands.ts";
import type { CommandTable } from "../../lib/shell/scene.ts";

const run = () => {};
const COMMANDS = [
  ...directionCommands({ label: "move", help: "move" }, run),
  { name: "undo", keys: "u backspace", label: "undo", help: "undo, redo", heading: "More", run },
  { name: "redo", keys: "U ctrl+y", help: "undo, redo", run },
  { name: "save", keys: "ctrl+s pagedown", help: "save", run },
  QUIT,
];

Deno.test("CommandTable knows only its keys, and capitals that have no meaning of their own", () => {
  const found = (table: CommandTable) =>
    ["w", "W", "U", "constructor"].map((key) => table.forKey(key)?.name);
  assertEquals(found(commandTable(COMMANDS)), ["up", "up", "redo", undefined]);
  assertEquals(found(commandTable(COMMANDS, true)), ["up", undefined, "redo", undefined]);
});

Deno.test("CommandTable joins neighbours in hints and in help", () => {
  const table = commandTable(COMMANDS);
  assertEquals(table.hints(), [["←↑↓→", "move"], ["u", "undo"], ["Esc", "leave"]]);
  assertEquals(table.hints("quit", "undo"), [["Esc", "leave"], ["u", "undo"]]);
  assertEquals(table.helpRows(), [
    ["w a s d", "move"],
    "",
    { heading: "More" },
    ["u, U", "undo, redo"],
    ["Ctrl-S, PageDown", "save"],
    ["Esc, q", "leave"],
  ]);
});

function pressed(table: CommandTable, keys: string, isKeypad = false) {
  return [...keys].map((key) => table.forPress({ type: "key", key, isKeypad })?.name ?? "-").join(
    " ",
  );
}

Deno.test("CommandTable takes Cyrillic and Greek letters for the keys that they are on", () => {
  const table = commandTable(COMMANDS);
  for (const keys of ["цфывгГ", "ЦФЫВгГ", "цфівгГ", "ςασδθΘ"]) {
    assertEquals(pressed(table, keys), "up left down right undo redo");
  }
});

Deno.test("CommandTable follows the layout, in its keys, its hints and its help", () => {
  const azerty = commandTable(COMMANDS, false, "AZERTY");
  assertEquals(pressed(azerty, "zqsdQa"), "up left down right left quit");
  assertEquals([azerty.helpRows()[0], azerty.helpRows().at(-1)], [["z q s d", "move"], [
    "Esc, a",
    "leave",
  ]]);
  assertEquals(pressed(commandTable(COMMANDS, false, "Dvorak"), ",aoe"), "up left down right");
  const skip = { name: "next", keys: "]", label: "skip", run };
  const original = commandTable([...COMMANDS, skip], false, "original", { next: "s" });
  assertEquals([pressed(original, "s]"), original.hints("next")], ["next -", [["s", "skip"]]]);
});

Deno.test("CommandTable steers by the keypad, and by digits where they are free", () => {
  assertEquals(pressed(commandTable(COMMANDS), "84265"), "up left down right -");
  const busy = commandTable([...COMMANDS, { name: "two", keys: "2", run }]);
  assertEquals([pressed(busy, "82"), pressed(busy, "82", true)], ["- two", "up down"]);
});

Deno.test("CommandTable follows the layout where only some directions have letters", () => {
  const sideways = [{ name: "back", keys: "left a", run }, QUIT];
  assertEquals(pressed(commandTable(sideways, false, "AZERTY"), "qa"), "back quit");
  const answers = [{ name: "add", keys: "a", run }, QUIT];
  assertEquals(pressed(commandTable(answers, false, "AZERTY"), "qa"), "quit add");
});

Deno.test("CommandTable takes AZERTY's top row for its digits, where the signs are free", () => {
  const commands = [
    ..."1 2 6 0 -".split(" ").map((keys) => ({ name: keys, keys, run })),
    ...COMMANDS,
  ];
  assertEquals(pressed(commandTable(commands, false, "AZERTY"), "&éà-è"), "1 2 0 - -");
  assertEquals(pressed(commandTable(commands), "&é"), "- -");
});

Deno.test("CommandTable takes Ctrl-Z for undo, on a system where it does not suspend", () => {
  const undo = { name: "undo", keys: "u", run() {} };
  assertEquals(commandTable([undo]).forPress({ type: "key", key: "ctrl+z" }), undo);
});
