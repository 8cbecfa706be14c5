/** `deno task install [--root DIR]`: leaves `DIR/bin/laserTank`, which needs nothing of the clone. */
import { existsSync } from "node:fs";
import { homedir } from "node:os";
import { basename, delimiter, join, resolve } from "node:path";
import { parseArgs } from "node:util";
import { type Bundle, makeBundle, writeBundle } from "./bundle.ts";
import { compileWithThisDeno, EXECUTABLE, RUNTIME_FLAGS } from "./compile.ts";
import { runTask, TaskError } from "./processes.ts";

const IS_WINDOWS = Deno.build.os === "windows";
const LAUNCHER = IS_WINDOWS ? "laserTank.cmd" : "laserTank";

/** By default where `deno install` puts programs, which Deno's installer has put on the path. */
function chooseRoot(args: string[]): string {
  let root: string | undefined;
  try {
    root = parseArgs({ args, options: { root: { type: "string" } } }).values.root;
  } catch (error) {
    throw new TaskError(`${(error as Error).message}\nUsage: deno task install [--root DIR]`);
  }
  if (root === "") throw new TaskError("Cannot install: --root names no folder");
  root ??= Deno.env.get("DENO_INSTALL_ROOT") || join(homedir(), ".deno");
  // A task runs in the project's root, wherever it was typed.
  return resolve(Deno.env.get("INIT_CWD") ?? ".", root);
}

/** All is made aside and then renamed, so a failure leaves the old copy, and one may be running. */
async function install(root: string): Promise<string> {
  const bin = join(root, "bin");
  const support = join(root, "lib", "laserTank-runtime");
  const staging = await makeStaging(bin);
  try {
    const bundle = await makeBundle();
    const isCompiled = await compileWithThisDeno(bundle, join(staging, EXECUTABLE));
    if (!isCompiled) await stageLauncher(bundle, staging, support);

    if (existsSync(support)) await Deno.rename(support, join(staging, "old"));
    if (!isCompiled) await Deno.rename(join(staging, "support"), support);
    const [name, rival] = isCompiled ? [EXECUTABLE, LAUNCHER] : [LAUNCHER, EXECUTABLE];
    await Deno.rename(join(staging, name), join(bin, name));
    if (rival !== name && existsSync(join(bin, rival))) await Deno.remove(join(bin, rival));
    return join(bin, name);
  } finally {
    await Deno.remove(staging, { recursive: true });
  }
}

async function makeStaging(bin: string): Promise<string> {
  try {
    await Deno.mkdir(bin, { recursive: true });
    return await Deno.makeTempDir({ dir: bin, prefix: ".laserTank-" });
  } catch (error) {
    throw new TaskError(`Cannot install into "${bin}": ${(error as Error).message}`);
  }
}

/** Where no binary can be made: the bundle, a copy of this Deno, and a script that starts them. */
async function stageLauncher(bundle: Bundle, staging: string, support: string): Promise<void> {
  console.error(`This Deno cannot download its runtime: putting a copy of itself in ${support}`);
  const deno = basename(Deno.execPath());
  await Deno.mkdir(join(support, ".."), { recursive: true });
  await Deno.mkdir(join(staging, "support"));
  await Deno.copyFile(Deno.execPath(), join(staging, "support", deno));
  await writeBundle(bundle, join(staging, "support"));
  const words = [join(support, deno), "run", "-q", ...RUNTIME_FLAGS, join(support, bundle.main)];
  await Deno.writeTextFile(join(staging, LAUNCHER), launcherScript(words), { mode: 0o755 });
}

function launcherScript(words: readonly string[]): string {
  if (IS_WINDOWS) {
    return `@${words.map((word) => `"${word.replaceAll("%", "%%")}"`).join(" ")} %*\r\n`;
  }
  const quoted = words.map((word) => `'${word.replaceAll("'", `'\\''`)}'`);
  return `#!/bin/sh\nexec ${quoted.join(" ")} "$@"\n`;
}

await runTask(async () => {
  const root = chooseRoot(Deno.args);
  console.error(`Installed ${await install(root)}`);
  const bin = join(root, "bin");
  const path = (Deno.env.get("PATH") ?? "").split(delimiter).map((folder) => resolve(folder));
  if (!path.includes(bin)) console.error(`To start it by name, add ${bin} to your PATH`);
});
