import { assert, assertEquals } from "@std/assert";
import { Capabilities, type GraphicsChoice } from "../../../lib/terminal/graphics/capabilities.ts";

const WINDOW = { width: 80, height: 24 };
const KITTY_OK = "_Gi=31;OK\x1b\\";

function found(replies: string[], choice: GraphicsChoice = "auto", window = WINDOW): string {
  const capabilities = new Capabilities();
  for (const reply of replies) capabilities.take(`\x1b${reply}`, window);
  const graphics = capabilities.graphicsFor(choice);
  if (!graphics) return "text";
  const { protocol, cell, colors, hasPixelMouse } = graphics;
  return `${protocol} ${cell.width}x${cell.height} ${colors}${hasPixelMouse ? " mouse" : ""}`;
}

Deno.test("Capabilities reads each kind of terminal from its replies", () => {
  const cases: [string[], string][] = [
    [[KITTY_OK, "[?1016;2$y", "[6;19;9t", "[4;456;720t", "[?62;c"], "kitty 9x19 256 mouse"],
    [[KITTY_OK, "[?1016;0$y", "[4;480;800t", "[?65;4;6;18;22c"], "kitty 10x20 256"],
    [["_G;OK\x1b\\", "[4;408;560t", "[?62;4c"], "sixel 7x17 256"],
    [["_G;OK\x1b\\", "[4;408;560t", "[?62c"], "kitty 7x17 256"],
    [["[6;20;10t", "[?61;4;6;7;14;21;22;23;24;28;32;42c"], "sixel 10x20 256"],
    [["[?1;0;1024S", "[?2;0;480;312S", "[?63;1;2;4;6c"], "sixel 6x13 256"],
    [["[6;20;10t", "[?1;0;128S", "[?62;4c"], "sixel 10x20 128"],
  ];
  for (const [replies, expected] of cases) assertEquals(found(replies), expected);
});

Deno.test("Capabilities keeps to text where pixels are missing or in doubt", () => {
  const cases = [
    [],
    [KITTY_OK, "[6;20;10t"],
    ["[6;20;10t", "[?1;2c"],
    ["[6;20;10t", "[?4;6c"],
    ["[6;20;10t", "[?64;14;24;42c"],
    ["_Gi=31;ENOTSUPPORTED\x1b\\", "[6;20;10t", "[?62c"],
    ["[?62;4c"],
    ["[6;0;0t", "[4;0;0t", "[?62;4c"],
    ["[6;99999;99999t", "[?62;4c"],
    ["[6;20;10t", "[?1;0;16S", "[?62;4c"],
  ];
  for (const replies of cases) assertEquals(found(replies), "text", replies.join());
  const cutOff = ["[?2;0;1000;1000S", "[?62;4c"];
  assertEquals(found(cutOff, "auto", { width: 125, height: 100 }), "text");
});

Deno.test("Capabilities obeys a choice, whatever the terminal says", () => {
  assertEquals(found([], "sixel"), "sixel 10x20 256");
  assertEquals(found(["[6;16;8t", "[?62;4c"], "kitty"), "kitty 8x16 256");
  assertEquals(found([KITTY_OK, "[6;16;8t", "[?62c"], "off"), "text");
});

Deno.test("Capabilities asks again only for what can change", () => {
  const capabilities = new Capabilities();
  assert(capabilities.queries.includes("a=q") && capabilities.queries.endsWith("\x1b[c"));
  assert(capabilities.take("\x1b[?62c", WINDOW));
  assert(!capabilities.queries.includes("a=q") && capabilities.queries.includes("\x1b[16t"));
});
