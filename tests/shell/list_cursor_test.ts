import { assertEquals } from "@std/assert";
import { ListCursor } from "../../lib/shell/list_cursor.ts";

Deno.test("ListCursor opens centred, and scrolls only when the cursor leaves the view", () => {
  const cursor = new ListCursor(100, 50);
  assertEquals(cursor.visible(3), [49, 50, 51]);
  const views = ["down", "down", "pageup", "end", "down", "home"].map((key) => {
    cursor.handle({ type: "key", key }, 3);
    return [cursor.index, cursor.visible(3)[0]];
  });
  assertEquals(views, [[51, 49], [52, 50], [49, 49], [99, 97], [99, 97], [0, 0]]);
});

Deno.test("ListCursor follows the wheel, and leaves other input alone", () => {
  const cursor = new ListCursor(10);
  const wheel = { type: "mouse", action: "press", button: "wheel-down", x: 0, y: 0 } as const;
  assertEquals([cursor.handle(wheel, 5), cursor.handle({ type: "key", key: "x" }, 5)], [
    true,
    false,
  ]);
  assertEquals(cursor.index, 3);
});

Deno.test("ListCursor copes with a short or empty list", () => {
  let cursor = new ListCursor(2, 9);
  assertEquals([cursor.index, cursor.visible(5)], [1, [0, 1]]);
  cursor = new ListCursor(0);
  cursor.handle({ type: "key", key: "end" }, 5);
  assertEquals([cursor.index, cursor.visible(5)], [0, []]);
});
