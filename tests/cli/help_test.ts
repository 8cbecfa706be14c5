import { assert, assertEquals, assertStringIncludes } from "@std/assert";
import { Arguments } from "../../lib/cli/arguments.ts";
import { COMMANDS } from "../../lib/cli/command_table.ts";
import { commandHelp, overview } from "../../lib/cli/help.ts";
import { route } from "../../lib/cli/route.ts";

function tooWide(lines: readonly string[]): string[] {
  return lines.filter((line) => line.length > 80);
}

Deno.test("overview lists every command, within 80 columns", () => {
  for (const { name } of COMMANDS) assertStringIncludes(overview().join("\n"), `\n  ${name}`);
  assertEquals(tooWide(overview()), []);
});

for (const { name, load } of COMMANDS) {
  Deno.test(`commandHelp of ${name} fits, lists each flag and has sound examples`, async () => {
    const { command } = await load();
    const lines = commandHelp(command);
    assertEquals(tooWide(lines), []);
    for (const flag of command.flags) assertStringIncludes(lines.join("\n"), `  --${flag.name}`);
    assert(command.examples.length > 0);
    for (const example of command.examples) {
      const { entry, words } = route(example.split(" "))!;
      assertEquals(entry.name, name);
      new Arguments(name, command, words); // Throws on an unknown flag.
    }
  });
}
