import type { CommandEntry } from "./command.ts";

type GameRow = Omit<CommandEntry, "load"> & Required<Pick<CommandEntry, "loadCard">>;

/** A game with no options of its own needs no `load`. */
export function gameEntry(row: GameRow & Partial<CommandEntry>): CommandEntry {
  return { load: async () => (await import("./launch.ts")).gameCommand(row), ...row };
}

export const COMMANDS: readonly CommandEntry[] = [
  gameEntry({
    name: "duel",
    summary: "Shoot the enemy tank before it shoots you",
    load: () => import("./commands/duel.ts"),
    loadCard: () => import("../games/duel/card.ts"),
  }),
  {
    name: "arena",
    summary: "Fight through 15 rounds against enemies whose plans are shown",
    load: () => import("./commands/arena.ts"),
    modeOf: "duel",
  },
  {
    name: "versus",
    summary: "Duel in real time, against a friend or the computer",
    load: () => import("./commands/versus.ts"),
  },
  gameEntry({
    name: "puzzle",
    summary: "Play LaserTank: the built-in levels, or any pack",
    load: () => import("./commands/puzzle.ts"),
    loadCard: () => import("../games/puzzle/card.ts"),
  }),
  gameEntry({
    name: "trek",
    summary: "Play Startrek: clear the galaxy of Klingons",
    load: () => import("./commands/trek.ts"),
    loadCard: () => import("../games/trek/card.ts"),
  }),
  gameEntry({
    name: "twos",
    aliases: ["2048"],
    summary: "Play Twos: slide and join tiles to make 2048",
    load: () => import("./commands/twos.ts"),
    loadCard: () => import("../games/twos/card.ts"),
  }),
  {
    name: "levels",
    summary: "List the levels of a puzzle pack",
    load: () => import("./commands/levels.ts"),
  },
  {
    name: "verify",
    summary: "Check solutions, and compare them with the world records",
    load: () => import("./commands/verify.ts"),
  },
  {
    name: "replay",
    summary: "Watch a solution",
    load: () => import("./commands/replay.ts"),
  },
  {
    name: "import",
    summary: "Keep recordings as your own wins",
    load: () => import("./commands/import.ts"),
  },
  {
    name: "export",
    summary: "Write your bests and recordings as the original's files",
    load: () => import("./commands/export.ts"),
  },
  {
    name: "solve",
    summary: "Search for solutions",
    load: () => import("./commands/solve.ts"),
  },
  {
    name: "edit",
    summary: "Make and change levels",
    load: () => import("./commands/edit.ts"),
  },
  {
    name: "convert",
    summary: "Convert packs and solutions between formats",
    load: () => import("./commands/convert.ts"),
  },
  {
    name: "picture",
    summary: "Draw a level as a PNG, or a solution as an animated GIF",
    load: () => import("./commands/picture.ts"),
  },
  {
    name: "completions",
    summary: "Print a completion script for bash, zsh or fish",
    load: () => import("./commands/completions.ts"),
  },
];

export function findCommand(name: string): CommandEntry | undefined {
  return COMMANDS.find((entry) => entry.name === name || entry.aliases?.includes(name));
}
