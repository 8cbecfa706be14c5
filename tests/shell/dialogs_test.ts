import { assertEquals, assertStringIncludes } from "@std/assert";
import { choiceDialog, pageDialog, pageReply, promptDialog } from "../../lib/shell/dialogs.ts";
import { drawHints } from "../../lib/shell/drawing.ts";
import type { Dialog } from "../../lib/shell/game.ts";
import { Screen } from "../../lib/terminal/screen.ts";
import { BARE } from "../support/scenes.ts";

function rowsOf(dialog: Dialog, width: number, height: number): string[] {
  const screen = Screen.blank({ width, height }, BARE);
  dialog.draw(screen);
  return screen.rows();
}

function press(dialog: Dialog, ...keys: string[]): ReturnType<Dialog["handle"]>[] {
  return keys.map((key) => dialog.handle({ type: "key", key }));
}

Deno.test("pageReply lines up keys, in the dialog and in plain text", () => {
  const { text, dialog } = pageReply("Help", [{ heading: "Keys" }, ["f", "fire"], ["Esc", "go"]]);
  assertEquals(text, ["Keys", "f    fire", "Esc  go"]);
  assertEquals(rowsOf(dialog!, 29, 5), [
    "  +- Help ----------------+",
    "  | Keys                  |",
    "  | f    fire             |",
    "  | Esc  go               |",
    "  +- Any key closes this -+",
  ]);
  assertEquals(press(dialog!, "down"), ["close"]);
});

Deno.test("pageDialog scrolls to each end and no further", () => {
  const dialog = pageDialog("Long", [..."abcdefgh"]);
  const visible = (): string => rowsOf(dialog, 40, 5).join("").match(/(?<=\| )\w/g)!.join("");
  assertEquals(visible(), "abc");
  const steps = { up: "abc", down: "bcd", pagedown: "efg", end: "fgh", home: "abc" };
  for (const [key, letters] of Object.entries(steps)) {
    assertEquals([press(dialog, key), visible()], [["stay"], letters]);
  }
  assertEquals(press(dialog, "x"), ["close"]);
});

Deno.test("pageDialog outlives the release of the click that opened it", () => {
  const click = { type: "mouse", button: "left", x: 0, y: 0 } as const;
  const dialog = pageDialog("Help", ["text"]);
  assertEquals(dialog.handle({ ...click, action: "release" }), "stay");
  assertEquals(dialog.handle({ ...click, action: "press" }), "close");
});

Deno.test("choiceDialog waits for one of its keys, in either case", () => {
  const choices = [{ key: "y", label: "yes", command: "go" }, { key: "n", label: "no" }];
  const dialog = choiceDialog("Sure", "Really?", choices);
  assertEquals(press(dialog, "x", "Y", "n", "escape"), [
    "stay",
    { command: "go" },
    "close",
    "close",
  ]);
  assertStringIncludes(rowsOf(dialog, 80, 24).join("\n"), "y yes  n no  Esc cancel");
});

Deno.test("promptDialog turns the line into a command, and says why a key was refused", () => {
  const dialog = promptDialog({ title: "Name", question: "Who?", command: "name", maxLength: 2 });
  press(dialog, "A", "l", "x");
  assertStringIncludes(rowsOf(dialog, 80, 24).join("\n"), "The limit is 2 characters");
  assertEquals(press(dialog, "enter", "escape"), [{ command: "name Al" }, "close"]);
});

Deno.test("every dialog can be drawn in a window of any size", () => {
  const dialogs = [
    pageDialog("Page", ["some text", ["a long key", "and its action"]]),
    choiceDialog("Choice", "A question?", []),
    promptDialog({ title: "Prompt", question: "Who?", command: "name", maxLength: 9, text: "abc" }),
  ];
  for (const dialog of dialogs) {
    for (const side of [1, 2, 3, 5, 9]) assertEquals(rowsOf(dialog, side, side).length, side);
  }
});

Deno.test("drawHints keeps the last two hints when room is short", () => {
  const screen = Screen.blank({ width: 24, height: 1 }, BARE);
  drawHints(screen, 0, 0, [["a", "one"], ["b", "two"], ["?", "help"], ["q", "quit"]]);
  assertEquals(screen.rows(), ["a one  ? help  q quit"]);
});
