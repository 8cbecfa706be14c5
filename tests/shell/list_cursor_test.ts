import { assertEquals } from "@std/assert";
import { boundCommand, DIRECTION_KEYS } from "../../lib/shell/key_bindings.ts";
import { ListCursor } from "../../lib/shell/list_cursor.ts";

Deno.test("ListCursor opens centred, and scrolls only when the cursor leaves the view", () => {
  const cursor = new ListCursor(100, 50);
  assertEquals(cursor.visible(3), [49, 50, 51]);
  const views = ["down", "down", "pageup", "end", "down", "home"].map((key) => {
    cursor.handle({ type: "key", key });
    return [cursor.index, cursor.visible(3)[0]];
  });
  assertEquals(views, [[51, 49], [52, 50], [49, 49], [99, 97], [99, 97], [0, 0]]);
});

Deno.test("ListCursor follows the wheel, and leaves other input alone", () => {
  const cursor = new ListCursor(10);
  const wheel = { type: "mouse", action: "press", button: "wheel-down", x: 0, y: 0 } as const;
  assertEquals([cursor.handle(wheel), cursor.handle({ type: "key", key: "x" })], [true, false]);
  assertEquals(cursor.index, 3);
});

Deno.test("ListCursor copes with a short or empty list", () => {
  const cursor = new ListCursor(2, 9);
  assertEquals([cursor.index, cursor.visible(5)], [1, [0, 1]]);
  cursor.reset(0);
  cursor.handle({ type: "key", key: "end" });
  assertEquals([cursor.index, cursor.visible(5)], [0, []]);
});

Deno.test("boundCommand knows only the keys in its table", () => {
  const commands = ["w", "W", "constructor"].map((key) =>
    boundCommand(DIRECTION_KEYS, { type: "key", key })
  );
  assertEquals(commands, ["up", undefined, undefined]);
});
