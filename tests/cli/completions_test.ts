import { assertEquals, assertStringIncludes } from "@std/assert";
import { SUBCOMMANDS } from "../../lib/cli/subcommands.ts";
import { completionScript, SHELLS } from "../../lib/cli/completions.ts";

Deno.test("completionScript names every command and flag, in every shell", async () => {
  for (const shell of SHELLS) {
    const script = await completionScript(shell, SUBCOMMANDS);
    for (const { name, load } of SUBCOMMANDS) {
      assertStringIncludes(script, name);
      for (const flag of (await load()).subcommand.flags) assertStringIncludes(script, flag.name);
    }
  }
});

Deno.test({
  name: "bash completes commands, flags and their choices",
  ignore: Deno.build.os === "windows",
  async fn() {
    const ask = (line: string) =>
      `COMP_WORDS=(laserTank ${line}); COMP_CWORD=${
        line.split(" ").length
      }; _laserTank; echo "\${COMPREPLY[*]}"`;
    const script = [
      await completionScript("bash", SUBCOMMANDS),
      ...["t", "trek --lev", "trek --level h"].map(ask),
    ].join("\n");
    const { stdout } = await new Deno.Command("bash", { args: ["-c", script] }).output();
    assertEquals(new TextDecoder().decode(stdout), "trek twos\n--level\nhard\n");
  },
});
