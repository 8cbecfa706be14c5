import { assertEquals, assertThrows } from "@std/assert";
import { InputError } from "../../../../lib/core/input_error.ts";
import { LtpPack, makeLtp } from "../../../../lib/games/puzzle/formats/ltp.ts";
import { makeLevelLines } from "../../../../lib/games/puzzle/formats/ltp_level.ts";
import { keptLevels } from "../../../../lib/games/puzzle/formats/pack.ts";
import { readPack, writePack } from "../../../../lib/games/puzzle/packs/pack_files.ts";
import { scratchFolder } from "../../../support/program.ts";
import { sampleLevel } from "./samples.ts";

const HEAD = "# My pack\nversion: 1\n\n";

function textOf(name: string): string {
  return `${makeLevelLines(sampleLevel({ name })).join("\n")}\n`;
}

Deno.test("comments stay with the level below them when one is deleted, moved or edited", () => {
  for (const [gap, above] of [["\n", "# On $\n"], ["", "# On $\n"], ["\n", "# On\n\n# $\n"]]) {
    const part = (name: string): string =>
      (name === "a" ? "# On a\n" : above!.replace("$", name)) + textOf(name);
    const pack = new LtpPack("a.ltp", HEAD + ["a", "b", "c"].map(part).join(gap));
    const [a, b, c] = keptLevels(pack);
    const written = (...entries: Parameters<typeof makeLtp>[0]) => makeLtp(entries, pack);
    assertEquals(written(a!, c!), HEAD + part("a") + gap + part("c"));
    assertEquals(written(c!, b!).trimEnd(), `${HEAD}${part("c")}\n${part("b")}`.trimEnd());
    assertEquals(
      written(a!, { ...pack.level(2), hint: "New." }, c!),
      `${HEAD}${part("a")}${gap}${part("b").replace("Go.", "New.")}\n${part("c")}`,
    );
  }
});

Deno.test("a note on the mark and a ruler under the board are read, and outlive an edit", () => {
  const rulers = [
    "# ABCDEFGHIJKLMNOP",
    "# ---------------",
    "################",
    "  #---------------",
    "  #123456701234567",
  ];
  for (const ruler of rulers) {
    const first = `${textOf("a").replace("[level]", "[level] # easy: start here")}${ruler}\n`;
    const pack = new LtpPack("a.ltp", `${HEAD}${first}\n${textOf("b")}`);
    const { comments: _, ...level } = pack.level(1);
    assertEquals([level, pack.source(2)], [sampleLevel({ name: "a" }), textOf("b")]);
    const again = makeLtp([pack.level(1)], pack);
    assertEquals(again.replaceAll("\n  #", "\n#"), (HEAD + first).replaceAll("\n  #", "\n#"));
    assertEquals(new LtpPack("a.ltp", again).level(1).cells, level.cells);
  }
});

Deno.test("a ruler may stand above the rows too", () => {
  const pack = new LtpPack("a.ltp", textOf("a").replace("board:", "board:\n# ABCDEFGHIJKLMNOP"));
  assertEquals(pack.level(1).cells, sampleLevel().cells);
});

Deno.test("a level's text has a limit", () => {
  const text = textOf("a") + "#\n".repeat(600_000);
  assertThrows(() => new LtpPack("a.ltp", text), InputError, "level 1 is longer than the limit");
});

Deno.test("unedited levels keep their text, as UTF-8, however the pack was encoded", () => {
  const kept = `${HEAD}${textOf("Niño")}\n${textOf("b")}\n`;
  const utf8 = (text: string) => Array.from(new TextEncoder().encode(text));
  const utf16 = (text: string) => Array.from(text, (c) => [c.charCodeAt(0), 0]);
  const encoders = [
    utf8,
    (text: string) => [0xef, 0xbb, 0xbf, ...utf8(text)],
    (text: string) => Array.from(text, (c) => c.charCodeAt(0)),
    (text: string) => [0xff, 0xfe, ...utf16(text).flat()],
    (text: string) => [0xfe, 0xff, ...utf16(text).flatMap((pair) => pair.reverse())],
  ];
  for (const encode of encoders) {
    const path = `${scratchFolder()}/a.ltp`;
    Deno.writeFileSync(path, Uint8Array.from(encode(kept + textOf("c"))));
    const pack = readPack(path);
    assertEquals(pack.level(1).name, "Niño");
    const other = new LtpPack("b.ltp", textOf("x").replace('"x"', "Łódź"));
    const added = [sampleLevel({ name: "é 戦車" }), ...keptLevels(other)];
    writePack(path, [...keptLevels(pack).slice(0, 2), ...added], pack);
    assertEquals([...Deno.readFileSync(path)].slice(0, utf8(kept).length), utf8(kept));
    assertEquals([3, 4].map((level) => readPack(path).level(level).name), ["é 戦車", "Łódź"]);
  }
});
