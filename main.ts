import "./lib/cli/refuse_old_deno.ts";
import { runCli } from "./lib/cli/mod.ts";

// A pending read of standard input would keep the program alive, so it exits explicitly.
Deno.exit(await runCli(Deno.args));
