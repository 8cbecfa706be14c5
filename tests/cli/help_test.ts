import { assert, assertEquals, assertStringIncludes } from "@std/assert";
import { flagsOf } from "../../lib/cli/commands.ts";
import { documentedCommands } from "../../lib/cli/completions.ts";
import { allGames } from "../../lib/cli/games.ts";
import { helpOf, overview } from "../../lib/cli/help.ts";
import { route } from "../../lib/cli/route.ts";
import { Arguments } from "../../lib/shell/arguments.ts";

const COMMANDS = await documentedCommands();

function tooWide(lines: readonly string[]): string[] {
  return lines.filter((line) => line.length > 80);
}

Deno.test("overview lists every command, within 80 columns", async () => {
  const lines = await overview();
  for (const { name } of COMMANDS) assertStringIncludes(lines.join("\n"), `\n  ${name}`);
  assertEquals(tooWide(lines), []);
});

for (const { name, definition } of COMMANDS) {
  Deno.test(`the help of ${name} fits, lists each flag and has sound examples`, async () => {
    const manual = { ...definition, flags: flagsOf(definition, await allGames()) };
    const lines = helpOf(manual);
    assertEquals(tooWide(lines), []);
    for (const flag of manual.flags) assertStringIncludes(lines.join("\n"), `  --${flag.name}`);
    assert(manual.examples.length > 0);
    for (const example of name === "completions" ? [] : manual.examples) {
      const chosen = (await route(example.split(" ")))!;
      assertEquals(chosen.name, name);
      await Arguments.parse(name, manual, chosen.words); // Throws on an unknown flag.
    }
  });
}
