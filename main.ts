import "./lib/cli/refuse_old_deno.ts";
import { runCli } from "./lib/cli/mod.ts";

// A pending read of standard input would keep the program alive, so it exits explicitly.
// An `await` here would keep the bundler from joining what every start loads into one chunk.
runCli(Deno.args).then(Deno.exit);
