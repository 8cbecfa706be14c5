import { assertEquals, assertStringIncludes } from "@std/assert";
import { completionScript, documentedCommands, SHELLS } from "../../lib/cli/completions.ts";
import { unixTests } from "../support/needs.ts";

Deno.test("completionScript names every command and flag, in every shell", async () => {
  for (const shell of SHELLS) {
    const script = await completionScript(shell);
    for (const { name, definition } of await documentedCommands()) {
      assertStringIncludes(script, name);
      for (const flag of definition.flags) assertStringIncludes(script, flag.name);
    }
  }
});

unixTests("bash")("bash completes commands, flags and their choices", async () => {
  const ask = (line: string) =>
    `COMP_WORDS=(laserTank ${line}); COMP_CWORD=${
      line.split(" ").length
    }; _laserTank; echo "\${COMPREPLY[*]}"`;
  const script = [
    await completionScript("bash"),
    ...["t", "trek --lev", "trek --level h"].map(ask),
  ].join("\n");
  const { stdout } = await new Deno.Command("bash", { args: ["-c", script] }).output();
  assertEquals(new TextDecoder().decode(stdout), "trek twos\n--level\nhard\n");
});
