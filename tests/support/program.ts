/** Running the whole program, from source or as a binary. */
import { projectPath } from "../../scripts/packages.ts";
import { freeLocksIn } from "./lock_files.ts";

/** A binary or a Deno config, to test in place of the source with the project's own config. */
const CHOSEN = Deno.env.get("LASERTANK_PROGRAM") ?? "";
const IS_CONFIG = /\.jsonc?$/.test(CHOSEN);

// Whatever finds its way to hosting a match, as the monkey may, stays on loopback.
Deno.env.set("LASERTANK_LISTEN", "127.0.0.1:0");

/** The command line that starts the program. */
export function programCommand(): string[] {
  return CHOSEN && !IS_CONFIG ? [Deno.realPathSync(CHOSEN)] : scriptCommand(projectPath("main.ts"));
}

/** The command line that runs a script with the program's packages and permissions. */
export function scriptCommand(path: string): string[] {
  const packages = IS_CONFIG
    ? `--config=${Deno.realPathSync(CHOSEN)}`
    : Deno.env.get("LASERTANK_PACKAGES") ?? `--config=${projectPath("deno.json")}`;
  return [Deno.execPath(), "run", "-q", "-A", packages, path];
}

const scratchFolders: string[] = [];
addEventListener("unload", () => {
  for (const folder of scratchFolders) {
    freeLocksIn(folder);
    Deno.removeSync(folder, { recursive: true });
  }
});

/** A new, empty folder that is removed when the tests of this file end. */
export function scratchFolder(): string {
  const folder = Deno.makeTempDirSync({ prefix: "lasertank-" });
  scratchFolders.push(folder);
  return folder;
}

export interface RunOptions {
  /** The data folder. By default a new, empty one. */
  home?: string;
  cwd?: string;
  env?: Record<string, string>;
}

/** Keeps the tester's own colours and data out of the program's environment. */
export function environment({ home, env }: RunOptions): Record<string, string> {
  const { NO_COLOR: _noColor, FORCE_COLOR: _forceColor, ...inherited } = Deno.env.toObject();
  const terminal = { TERM: "xterm-256color", COLORTERM: "truecolor" };
  return { ...inherited, ...terminal, LASERTANK_HOME: home ?? scratchFolder(), ...env };
}

/** Starts the program on pipes. */
export function spawnProgram(args: readonly string[], options: RunOptions = {}): Deno.ChildProcess {
  const [executable, ...flags] = programCommand();
  return new Deno.Command(executable!, {
    args: [...flags, ...args],
    cwd: options.cwd,
    clearEnv: true,
    env: environment(options),
    stdin: "piped",
    stdout: "piped",
    stderr: "piped",
  }).spawn();
}

/** Runs the program on pipes, to its end. */
export async function runProgram(
  args: readonly string[],
  options: RunOptions & { input?: string } = {},
): Promise<{ code: number; stdout: string; stderr: string }> {
  const child = spawnProgram(args, options);
  // The program may end without reading everything.
  const feeding = new Blob([options.input ?? ""]).stream().pipeTo(child.stdin).catch(() => {});
  const { code, stdout, stderr } = await child.output();
  await feeding;
  const decoder = new TextDecoder();
  return { code, stdout: decoder.decode(stdout), stderr: decoder.decode(stderr) };
}
