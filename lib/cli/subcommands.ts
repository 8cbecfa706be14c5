import type { SubcommandEntry } from "./subcommand.ts";

type GameRow = Omit<SubcommandEntry, "load"> & Required<Pick<SubcommandEntry, "loadCard">>;

/** A game with no options of its own needs no `load`. */
export function gameEntry(row: GameRow & Partial<SubcommandEntry>): SubcommandEntry {
  return { load: async () => (await import("./launch.ts")).gameSubcommand(row), ...row };
}

export const SUBCOMMANDS: readonly SubcommandEntry[] = [
  gameEntry({
    name: "duel",
    summary: "Shoot the enemy tank before it shoots you",
    load: () => import("./subcommands/duel.ts"),
    loadCard: () => import("../games/duel/card.ts"),
  }),
  {
    name: "arena",
    summary: "Fight through 15 rounds against enemies whose plans are shown",
    load: () => import("./subcommands/arena.ts"),
    modeOf: "duel",
  },
  {
    name: "versus",
    summary: "Duel in real time, against a friend or the computer",
    load: () => import("./subcommands/versus.ts"),
    modeOf: "duel",
  },
  gameEntry({
    name: "puzzle",
    summary: "Play LaserTank: the built-in levels, or any pack",
    load: () => import("./subcommands/puzzle.ts"),
    loadCard: () => import("../games/puzzle/card.ts"),
  }),
  gameEntry({
    name: "trek",
    summary: "Play Startrek: clear the galaxy of Klingons",
    load: () => import("./subcommands/trek.ts"),
    loadCard: () => import("../games/trek/card.ts"),
  }),
  gameEntry({
    name: "twos",
    aliases: ["2048"],
    summary: "Play Twos: slide and join tiles to make 2048",
    load: () => import("./subcommands/twos.ts"),
    loadCard: () => import("../games/twos/card.ts"),
  }),
  {
    name: "levels",
    summary: "List the levels of a puzzle pack",
    load: () => import("./subcommands/levels.ts"),
  },
  {
    name: "verify",
    summary: "Check solutions, and compare them with the world records",
    load: () => import("./subcommands/verify.ts"),
  },
  {
    name: "replay",
    summary: "Watch a solution",
    load: () => import("./subcommands/replay.ts"),
  },
  {
    name: "import",
    summary: "Keep recordings as your own wins",
    load: () => import("./subcommands/import.ts"),
  },
  {
    name: "export",
    summary: "Write your bests and recordings as the original's files",
    load: () => import("./subcommands/export.ts"),
  },
  {
    name: "solve",
    summary: "Search for solutions",
    load: () => import("./subcommands/solve.ts"),
  },
  {
    name: "edit",
    summary: "Make and change levels",
    load: () => import("./subcommands/edit.ts"),
  },
  {
    name: "convert",
    summary: "Convert packs and solutions between formats",
    load: () => import("./subcommands/convert.ts"),
  },
  {
    name: "picture",
    summary: "Draw a level as a PNG, or a solution as an animated GIF",
    load: () => import("./subcommands/picture.ts"),
  },
  {
    name: "doctor",
    summary: "Say what was found out about this terminal, for a bug report",
    load: () => import("./subcommands/doctor.ts"),
  },
  {
    name: "completions",
    summary: "Print a completion script for bash, zsh or fish",
    load: () => import("./subcommands/completions.ts"),
  },
];

export function findSubcommand(name: string): SubcommandEntry | undefined {
  return SUBCOMMANDS.find((entry) => entry.name === name || entry.aliases?.includes(name));
}
