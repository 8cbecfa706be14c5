/** `deno task build [TARGET OUTPUT]`: leaves the standalone `laserTank` in the project's root. */
import { compile } from "./compile.ts";
import { projectPath } from "./packages.ts";

export async function buildProgram(output: string, target?: string): Promise<void> {
  const config = JSON.parse(await Deno.readTextFile(projectPath("deno.json")));
  const workers: string[] = config.compile.include;
  await compile({
    entry: projectPath("main.ts"),
    output,
    include: workers.map(projectPath),
    target,
  });
}

if (import.meta.main) {
  const [target, output = projectPath("laserTank")] = Deno.args;
  await buildProgram(output, target);
  console.error(`Built ${output}`);
}
