import { parseChoice } from "../../core/parse.ts";
import type { Subcommand } from "../subcommand.ts";
import { completionScript, SHELLS } from "../completions.ts";
import { printRaw } from "../output.ts";

export const subcommand: Subcommand = {
  usage: [`completions ${SHELLS.join("|")}`],
  about: [
    "Prints a script that makes Tab complete laserTank's commands and options in that shell.",
  ],
  flags: [],
  examples: [
    "completions bash >> ~/.bashrc",
    "completions zsh >> ~/.zshrc",
    "completions fish > ~/.config/fish/completions/laserTank.fish",
  ],
  async run(args, commands) {
    const [shell] = args.expect(["SHELL"]);
    printRaw(await completionScript(parseChoice("Shell", shell, SHELLS), commands));
    return 0;
  },
};
