import { assertEquals } from "@std/assert";
import { CommandTable, directionCommands, QUIT } from "../../lib/shell/commands.ts";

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
  assertEquals(found(new CommandTable(COMMANDS)), ["up", "up", "redo", undefined]);
  assertEquals(found(new CommandTable(COMMANDS, true)), ["up", undefined, "redo", undefined]);
});

Deno.test("CommandTable joins neighbours in hints and in help", () => {
  const table = new CommandTable(COMMANDS);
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
