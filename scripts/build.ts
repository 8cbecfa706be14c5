/** `deno task build [TARGET OUTPUT]`: leaves the standalone `laserTank` in the project's root. */
import { makeBundle } from "./bundle.ts";
import { compile, EXECUTABLE } from "./compile.ts";
import { projectPath } from "./packages.ts";
import { runTask } from "./processes.ts";

export async function buildProgram(output: string, target?: string): Promise<void> {
  await compile(await makeBundle(), output, target);
}

if (import.meta.main) {
  await runTask(async () => {
    const [target, output = projectPath(target ? "laserTank" : EXECUTABLE)] = Deno.args;
    await buildProgram(output, target);
    console.error(`Built ${output}`);
  });
}
