import { assertEquals } from "@std/assert";
import { color, COLOR_DEPTHS, colorCode, detectDepth } from "../../lib/terminal/style.ts";

// With NO_COLOR in the tester's environment, the colour library gives no codes.
const NEEDS_COLOR = { ignore: Deno.noColor };

Deno.test("colorCode selects a colour at each depth", NEEDS_COLOR, () => {
  const orange = color(0xff8700, "brightRed");
  const codes = (layer: "fg" | "bg") =>
    COLOR_DEPTHS.map((depth) => colorCode(orange, layer, depth));
  assertEquals(codes("fg"), ["38;2;255;135;0", "38;5;208", "91", "39"]);
  assertEquals(codes("bg"), ["48;2;255;135;0", "48;5;208", "101", "49"]);
  assertEquals(colorCode(color(0, "black"), "bg", "true"), "48;2;0;0;0");
});

Deno.test("colorCode finds each of the 240 fixed colours exactly", NEEDS_COLOR, () => {
  const level = (step: number): number => step % 6 === 0 ? 0 : 55 + 40 * (step % 6);
  for (let index = 16; index < 256; index++) {
    const n = index - 16;
    const cube = level(Math.floor(n / 36)) << 16 | level(Math.floor(n / 6)) << 8 | level(n);
    const rgb = index < 232 ? cube : (8 + 10 * (index - 232)) * 0x010101;
    assertEquals(colorCode(color(rgb, "red"), "fg", "256"), `38;5;${index}`);
  }
});

Deno.test("detectDepth follows the usual variables", () => {
  const cases: [Record<string, string>, string][] = [
    [{ TERM: "xterm-256color", COLORTERM: "truecolor" }, "true"],
    [{ WT_SESSION: "1" }, "true"],
    [{ TERM: "tmux-256color" }, "256"],
    [{ TERM: "xterm-256color", NO_COLOR: "" }, "256"],
    [{ TERM: "linux" }, "16"],
    [{}, "16"],
    [{ TERM: "vt100" }, "none"],
    [{ COLORTERM: "truecolor", NO_COLOR: "1" }, "none"],
  ];
  for (const [variables, depth] of cases) {
    assertEquals(detectDepth((name) => variables[name], "linux"), depth, JSON.stringify(variables));
  }
});

Deno.test("detectDepth gives GNU screen no true colour, whatever it has inherited", () => {
  const depthIn = (more: Record<string, string>) => {
    const env: Record<string, string> = { COLORTERM: "truecolor", TERM: "screen", ...more };
    return detectDepth((name) => env[name], "linux");
  };
  assertEquals([depthIn({ STY: "7.pts-0" }), depthIn({ TMUX: "/tmp/socket" })], ["256", "true"]);
});
