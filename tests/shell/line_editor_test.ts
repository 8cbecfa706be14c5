import { assertEquals } from "@std/assert";
import { LineEditor } from "../../lib/shell/line_editor.ts";
import { Screen } from "../../lib/terminal/screen.ts";
import { BARE } from "../support/scenes.ts";

/** The line after those keys, with a bar for the cursor. */
function after(editor: LineEditor, ...keys: string[]): string {
  for (const key of keys) editor.handle({ type: "key", key });
  return `${editor.text.slice(0, editor.cursor)}|${editor.text.slice(editor.cursor)}`;
}

Deno.test("LineEditor has the usual editing keys", () => {
  const cases = {
    "left x": "one twx|o",
    "right space 🙂 backspace": "one two |",
    "home left backspace delete": "|ne two",
    "ctrl+a ctrl+right": "one| two",
    "ctrl+a ctrl+right ctrl+right ctrl+right": "one two|",
    "ctrl+left ctrl+k": "one |",
    "ctrl+left ctrl+u ctrl+e": "two|",
    "space ctrl+w": "one |",
    "pageup ctrl+x": "one two|",
  };
  for (const [keys, line] of Object.entries(cases)) {
    assertEquals(
      after(new LineEditor({ initial: "one two", maxLength: 20 }), ...keys.split(" ")),
      line,
    );
  }
});

Deno.test("LineEditor says why it refused a character, until the next key", () => {
  const refuses = (character: string) => character === "x" ? '"x" cannot be used here' : undefined;
  const editor = new LineEditor({ maxLength: 2, refuses });
  assertEquals([after(editor, "x"), editor.refusal], ["|", '"x" cannot be used here']);
  assertEquals([after(editor, ..."abc"), editor.refusal], ["ab|", "The limit is 2 characters"]);
  assertEquals([after(editor, "left"), editor.refusal], ["a|b", undefined]);
});

Deno.test("LineEditor recalls earlier lines, and gives back the unsent one", () => {
  const editor = new LineEditor({ maxLength: 20 });
  for (const line of ["one", "two", "two", " "]) {
    editor.text = line;
    assertEquals(editor.submit(), line);
  }
  const lines = ["x", "up", "up", "up", "down", "down", "down"].map((key) => after(editor, key));
  assertEquals(lines, ["x|", "two|", "one|", "one|", "two|", "x|", "x|"]);
});

Deno.test("LineEditor completes as far as the candidates agree", () => {
  const complete = (text: string) => ["shields", "ship"].filter((word) => word.startsWith(text));
  const editor = new LineEditor({ maxLength: 20, complete });
  assertEquals([after(editor, "s", "tab"), editor.candidates], ["shi|", ["shields", "ship"]]);
  assertEquals([after(editor, "e", "tab"), editor.candidates], ["shields|", []]);
  assertEquals(after(editor, "x", "tab"), "shieldsx|");
});

Deno.test("LineEditor scrolls a long line to keep the cursor in view", () => {
  const screen = Screen.blank({ width: 4, height: 1 }, BARE);
  new LineEditor({ initial: "abcdefg", maxLength: 20 }).draw(screen);
  assertEquals([screen.rows(), screen.picture.cursor], [["efg"], { x: 3, y: 0 }]);
});
