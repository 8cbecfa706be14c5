import { assertEquals, assertStringIncludes } from "@std/assert";
import { COMMANDS } from "../../lib/cli/command_table.ts";
import { completionScript, SHELLS } from "../../lib/cli/completions.ts";

Deno.test("completionScript names every command and flag, in every shell", async () => {
  for (const shell of SHELLS) {
    const script = await completionScript(shell, COMMANDS);
    for (const { name, load } of COMMANDS) {
      assertStringIncludes(script, name);
      for (const flag of (await load()).command.flags) assertStringIncludes(script, flag.name);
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
      await completionScript("bash", COMMANDS),
      ...["t", "trek --lev", "trek --level h"].map(ask),
    ].join("\n");
    const { stdout } = await new Deno.Command("bash", { args: ["-c", script] }).output();
    assertEquals(new TextDecoder().decode(stdout), "trek twos\n--level\nhard\n");
  },
});
