import { assertEquals } from "@std/assert";
import xterm from "@xterm/headless";
import { cellGlyph, toAscii } from "../../lib/terminal/glyphs.ts";

const CODES = Array.from({ length: 0x3100 }, (_, code) => code).concat(0xd800, 0xfe0f, 0x1f642);

function shown(ascii: boolean): string[] {
  return [...new Set(CODES.map((code) => String.fromCodePoint(cellGlyph(code, ascii))))];
}

Deno.test("cellGlyph allows only glyphs that move a terminal's cursor one column", async () => {
  const glyphs = shown(false);
  const terminal = new xterm.Terminal({ cols: 4, rows: glyphs.length, allowProposedApi: true });
  const lines = glyphs.map((glyph) => `a${glyph}b`).join("\r\n");
  await new Promise<void>((resolve) => terminal.write(lines, resolve));
  const buffer = terminal.buffer.active;
  assertEquals(glyphs.filter((_, y) => buffer.getLine(y)!.getCell(2)!.getChars() !== "b"), []);
  terminal.dispose();
});

Deno.test("cellGlyph allows no control, mark or emoji, except the signs that credits need", () => {
  const risky = shown(false).filter((glyph) =>
    /(?![ -~])[\p{Cc}\p{Cf}\p{M}\p{Emoji}]/u.test(glyph)
  );
  assertEquals(risky, ["©", "®", "™"]);
});

Deno.test("cellGlyph in ASCII gives nothing else", () => {
  assertEquals(shown(true).filter((glyph) => !/[ -~]/.test(glyph)), []);
});

Deno.test("toAscii finds stand-ins for boxes, arrows and accents", () => {
  assertEquals(toAscii("╭─╮ ←↑ Café · 🙂"), "+-+ <^ Cafe - ?");
});
