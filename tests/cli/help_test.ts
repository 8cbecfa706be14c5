import { assert, assertEquals, assertStringIncludes } from "@std/assert";
import { Arguments } from "../../lib/cli/arguments.ts";
import { SUBCOMMANDS } from "../../lib/cli/subcommands.ts";
import { overview, subcommandHelp } from "../../lib/cli/help.ts";
import { route } from "../../lib/cli/route.ts";

function tooWide(lines: readonly string[]): string[] {
  return lines.filter((line) => line.length > 80);
}

Deno.test("overview lists every command, within 80 columns", () => {
  for (const { name } of SUBCOMMANDS) assertStringIncludes(overview().join("\n"), `\n  ${name}`);
  assertEquals(tooWide(overview()), []);
});

for (const { name, load } of SUBCOMMANDS) {
  Deno.test(`subcommandHelp of ${name} fits, lists each flag and has sound examples`, async () => {
    const { subcommand } = await load();
    const lines = subcommandHelp(subcommand);
    assertEquals(tooWide(lines), []);
    for (const flag of subcommand.flags) assertStringIncludes(lines.join("\n"), `  --${flag.name}`);
    assert(subcommand.examples.length > 0);
    for (const example of subcommand.examples) {
      const { entry, words } = route(example.split(" "))!;
      assertEquals(entry.name, name);
      new Arguments(name, subcommand, words); // Throws on an unknown flag.
    }
  });
}
