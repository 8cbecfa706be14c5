/** Running other programs from the build's scripts. */

/** A fault of the surroundings, not of the script: its message is all that the user needs. */
export class TaskError extends Error {}

/** Returns what the program printed. */
export async function run(
  command: string,
  args: readonly string[],
  env?: Record<string, string>,
): Promise<string> {
  const decoder = new TextDecoder();
  try {
    const output = await new Deno.Command(command, { args: [...args], env }).output();
    if (output.success) return decoder.decode(output.stdout);
    throw new TaskError(`Cannot run ${command} ${args[0]}:\n${decoder.decode(output.stderr)}`);
  } catch (error) {
    if (error instanceof Deno.errors.NotFound) throw new TaskError(`${command} is not installed`);
    throw error;
  }
}

export function runDeno(...args: readonly string[]): Promise<string> {
  return run(Deno.execPath(), args);
}

export async function inTempFolder<T>(work: (folder: string) => Promise<T>): Promise<T> {
  const folder = await Deno.makeTempDir({ prefix: "lasertank-" });
  try {
    return await work(folder);
  } finally {
    await Deno.remove(folder, { recursive: true });
  }
}

export async function runTask(task: () => Promise<void>): Promise<void> {
  try {
    await task();
  } catch (error) {
    if (!(error instanceof TaskError)) throw error;
    console.error(error.message);
    Deno.exit(1);
  }
}
