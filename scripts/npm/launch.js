#!/usr/bin/env node
// The npm package's command: Node starts Deno on the bundle, and passes on signals and the ending.
import { spawn } from "node:child_process";
import { createRequire } from "node:module";
import process from "node:process";
import { fileURLToPath } from "node:url";

const IS_WINDOWS = process.platform === "win32";
const SYSTEM = `${process.platform}-${process.arch}${process.platform === "linux" ? "-glibc" : ""}`;

function fail(cause) {
  console.error(`Cannot start laserTank: ${cause}`);
  process.exit(1);
}

/** Not the `deno` package's own command, which drops signals and needs its install script. */
function findDeno() {
  try {
    const owner = createRequire(import.meta.url).resolve("deno/package.json");
    return createRequire(owner).resolve(`@deno/${SYSTEM}/${IS_WINDOWS ? "deno.exe" : "deno"}`);
  } catch {
    fail(`the package @deno/${SYSTEM} is not installed, or Deno has none for this system`);
  }
}

const entry = fileURLToPath(new URL("bundle/main.js", import.meta.url));
const args = ["run", "-q", "--allow-all", "--no-config", entry, ...process.argv.slice(2)];
const game = spawn(findDeno(), args, { stdio: "inherit" });

// Windows tells the whole console by itself, and `kill` there would end the game before it saves.
for (const signal of ["SIGINT", "SIGTERM", "SIGHUP", IS_WINDOWS ? "SIGBREAK" : "SIGQUIT"]) {
  process.on(signal, () => IS_WINDOWS || game.kill(signal));
}
game.on("error", (error) => fail(error.message));
game.on("exit", (code, signal) => {
  if (signal === null) process.exit(code);
  process.removeAllListeners(signal);
  process.kill(process.pid, signal);
});
