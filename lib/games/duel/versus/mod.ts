/** Versus: two tanks in real time. */
import { InputError } from "../../../core/input_error.ts";
import type { Game } from "../../../shell/definition.ts";
import { SEED_FLAG } from "../../../shell/flags.ts";
import { type Address, parseAddress, parseUrl } from "./remote/addresses.ts";
import type { RemoteScene } from "./remote/scene.ts";
import { STRENGTHS } from "./rules/computer.ts";
import { against } from "./rules/match.ts";
import type { VersusOptions, VersusScene } from "./scene.ts";

const SIDES = ["green", "blue"] as const;

interface Options extends VersusOptions {
  readonly host?: { readonly address?: Address };
  readonly join?: URL;
}

export const definition: Game<Options, VersusScene | RemoteScene> = {
  summary: "Duel in real time, against a friend or the computer",
  usage: [
    "versus [--computer easy|normal|hard] [--seed N] [options]",
    "versus --host [--listen ADDRESS:PORT] [--seed N] [options]",
    "versus --join URL [options]",
  ],
  about: [
    "Two tanks in real time, and the first to five rounds wins. Green has w a s d and f or " +
    "Space, and Blue the arrows and Enter. Against the computer, both sets drive your tank.",
    "For two machines, one player hosts, and the other runs the line that the host is shown.",
  ],
  flags: [
    { name: "computer", choices: STRENGTHS, help: "play against the computer, at this strength" },
    { name: "side", choices: SIDES, help: "with --computer: your tank; green unless given" },
    { name: "host", help: "wait for a friend on another machine" },
    {
      name: "listen",
      value: "ADDRESS:PORT",
      help: "with --host: where to wait; 0.0.0.0:7447 unless given, and port 0 is any free one",
    },
    { name: "join", value: "URL", help: "join the friend who is hosting there" },
    SEED_FLAG,
  ],
  examples: [
    "versus",
    "versus --computer easy",
    "versus --host",
    "versus --computer hard --side blue --seed 7",
  ],
  card: {
    title: "Versus",
    blurb: "Live, against a friend or computer",
    overview: async (context) => (await import("./view/overview.ts")).overview(context),
    open: (context) => context.start(definition, {}),
  },
  formats: async () => (await import("./saves.ts")).FORMATS,
  options(args) {
    args.expect([]);
    const computer = args.choice("computer", STRENGTHS);
    const side = args.choice("side", SIDES);
    if (side && !computer) throw new InputError("--side needs --computer");
    // An empty value, as from an unset variable, is a mistake, and must not open the usual port.
    const [address, url] = [args.text("listen"), args.text("join")];
    const listen = address === undefined ? undefined : parseAddress("--listen", address);
    const join = url === undefined ? undefined : parseUrl(url);
    if (listen && !args.has("host")) throw new InputError("--listen needs --host");
    if ([computer, args.has("host"), join].filter(Boolean).length > 1) {
      throw new InputError("Give only one of --computer, --host and --join");
    }
    if (join && args.text("seed")) throw new InputError("--seed is for the host to give");
    if (join) return { join };
    if (args.has("host")) return { host: { address: listen } };
    return { drivers: against(computer, side === "blue" ? 1 : 0) };
  },
  async start(context, { host, join, drivers }) {
    if (join) return (await import("./remote/scene.ts")).joinMatch(context, join).met();
    if (host) return (await import("./remote/scene.ts")).hostMatch(context, host.address);
    return new (await import("./scene.ts")).VersusScene(context, { drivers });
  },
  async transcript(scene) {
    if ("peer" in scene) return (await import("./remote/transcript.ts")).transcriptOf(scene);
    return (await import("./transcript.ts")).transcriptOf(scene);
  },
};
