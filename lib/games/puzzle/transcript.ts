/** The puzzle in plain mode: the board as letters, and the notation of recordings for keys. */
import { DIRECTIONS } from "../../core/grid.ts";
import { InputError } from "../../core/input_error.ts";
import { grouped, quote } from "../../core/text.ts";
import { numbered } from "../../shell/questions.ts";
import type { PageLine, Reply, Transcript } from "../../shell/scene.ts";
import type { PuzzleEvent } from "./events.ts";
import { askForPack } from "./library/pack_picker.ts";
import { cellName } from "./rules/board.ts";
import { MAX_TICKS } from "./rules/engine.ts";
import { KEY_LETTERS } from "./rules/keys.ts";
import { difficultyName, letterRows, type Level } from "./rules/level.ts";
import { letterOf, TANK_START } from "./rules/pieces.ts";
import type { Position } from "./rules/position.ts";
import type { PuzzleGame } from "./scene.ts";
import { narrate } from "./view/narration.ts";
import {
  endingText,
  keysText,
  scoreText,
  TUNNEL_COLOUR_NAMES,
  tunnelColoursOf,
} from "./wording.ts";

type Words = NonNullable<Transcript["commands"]>;

const PIECES: readonly PageLine[] = [
  { heading: "Pieces" },
  ["T F", "your tank, the flag"],
  [". ~", "ground, water"],
  ["# B % *", "solid block, movable block, bricks, crystal"],
  ["^ > v <", "anti-tanks"],
  ["q e c z", "mirrors facing up-left, up-right, down-right, down-left; capitals rotate"],
  ["w d s a", "conveyors going up, right, down, left"],
  ["= - 0-7", "ice, thin ice, tunnels"],
  ["", `tunnels are ${TUNNEL_COLOUR_NAMES.map((name, digit) => `${digit} ${name}`).join(", ")}`],
];

/** They change only the picture, so help leaves them out. */
export const PICTURE_COMMANDS: readonly string[] = ["threats", "faster", "slower", "animation"];

export function transcriptOf(game: PuzzleGame): Transcript<PuzzleEvent> {
  // No key can stop a script's ride, and the screen's filters are not a script's.
  game.limitRides(MAX_TICKS);
  game.library.chooser.detach();
  return {
    start: () => game.greeting(),
    describe: () => describePosition(game.play.attempt.position),
    tell,
    unknown: (word) =>
      `Unknown command ${quote(word.toLowerCase())}: use U D L R F, or help for the rest`,
    help: { more: PIECES },
    commands: [...playWords(game), ...libraryWords(game), ...unlisted(...PICTURE_COMMANDS)],
  };
}

/** A script is told when a key is refused, where a screen passes over it or lets it wait. */
function playWords(game: PuzzleGame): Words {
  const help = "turn or drive, and fire; several may stand together, as in RFU4";
  const keys = [...DIRECTIONS, "fire", "idle"].map((name, key) => {
    const letter = KEY_LETTERS[key]!;
    return { name, letter, ...name !== "idle" && { help }, run: () => game.play.play(letter) };
  });
  return [
    ...keys,
    {
      name: "start",
      heading: "Workshop",
      help: "to the start, or to the end of all that can be redone",
    },
    { name: "end", help: "to the start, or to the end of all that can be redone" },
    { name: "paste", help: "play keys, such as R F U4" },
    { name: "shorten", help: "have the solver shorten this solution, which is help" },
    { name: "jump", help: "to a key by its number" },
    { name: "copy", help: "print the keys" },
    { name: "go", help: "drive to a cell, such as H8, by a safe path" },
    ...["undo", "redo"].map((name) => ({ name, help: "take an action back, or play it again" })),
    { name: "restart", help: "back to the start; undo takes that back" },
    ...["save", "restore"].map((name) => ({ name, help: "keep this position, go back to it" })),
    { name: "hint", run: () => game.play.hintPage() },
    { name: "take", help: "accept what is offered" },
    { name: "advise", help: "the solver's next move" },
    { name: "show", help: "the solver's whole route" },
    { name: "wait", help: "let a long ride go on", run: () => game.play.rideOn() },
    ...unlisted("workshop"),
  ];
}

function libraryWords({ library }: PuzzleGame): Words {
  function list(search: string): Reply {
    const text = library.find(search).map(({ number, name, isSolved }) =>
      `${number} ${name}${isSolved ? " (solved)" : ""}`
    );
    return { text: text.length > 0 ? text : ["No level matches."] };
  }
  function edit(): never {
    throw new InputError("Cannot edit: the editor needs a terminal");
  }
  function resume(): never {
    throw new InputError("Cannot take a recording over: that needs a terminal");
  }
  const open = (path: string) => library.open(path);
  return [
    { name: "previous", help: "the level before, or after" },
    { name: "next", help: "the level before, or after" },
    { name: "onward", run: () => library.neighbour(1) ? library.step(1) : list("") },
    { name: "levels", help: "list the levels, or those that match", takes: "line", run: list },
    {
      name: "open",
      help: "play another pack",
      run: (path) => path ? open(path) : askForPack(open),
    },
    { name: "watch", help: "print the keys of your best win", run: () => library.watchBest() },
    { name: "export", help: "write your bests and recordings into a folder" },
    { name: "export-attempt", help: "write this attempt as a recording, won or not" },
    { name: "watch-attempt", help: "print the keys of this attempt" },
    { name: "watch-file", help: "print the keys of a recording" },
    { name: "edit", help: undefined, run: edit },
    ...unlisted("files", "record", "first", "difficulties"),
    { name: "resume-file", help: undefined, run: resume },
  ];
}

function unlisted(...names: string[]): Words {
  return names.map((name) => ({ name, help: undefined }));
}

export function tell(event: PuzzleEvent): readonly string[] {
  switch (event.kind) {
    case "arrived": {
      const { level, number, count } = event;
      const title = `${level.name}${level.author && `, by ${level.author}`} (${
        difficultyName(level.difficulty)
      })`;
      return [`Level ${number} of ${count}: ${title}`, ...describeTunnels(level)];
    }
    case "turn":
      return [narrate(event.turn)];
    case "played":
      return [`Played ${keysText(event.keys)}.`];
    case "retraced": {
      const what = event.keys === undefined ? "the restart" : keysText(event.keys);
      return [`${event.way === "undo" ? "Undid" : "Redid"} ${what}.`];
    }
    case "jumped":
      return [`At key ${event.taken} of ${event.count}.`];
    case "offered":
      return [`${event.text} Type take to ${event.label}.`];
    case "solver drives":
      return [`The solver plays ${event.keys}`];
    case "keys shown":
      return [event.keys];
    case "ride stopped":
      return [`${event.progress} Type wait to let it go on.`];
    case "recordings listed":
      return [...numbered(event.items), ...event.skipped, "Type a number."];
    case "transferred":
      return [[event.summary, ...event.problems].join(" ")];
    case "replay began":
      return describeTunnels(event.level);
    case "replay left":
      return describePosition(event.position);
    case "replay stepped":
      return [`Key ${grouped(event.number)}: ${narrate(event.turn)}`];
    case "said":
      return event.text;
  }
}

/** A line that names the colours of a level's tunnels, if it has any. */
function describeTunnels(level: Level): string[] {
  const names = tunnelColoursOf(level).map((colour) => `${colour} ${TUNNEL_COLOUR_NAMES[colour]}`);
  return names.length > 0 ? [`Tunnels: ${names.join(", ")}.`] : [];
}

/** The board as letters with its coordinates, then the tank and the score. */
export function describePosition(position: Position): string[] {
  const rows = letterRows((cell) => cell === position.tank ? TANK_START : position.pieceAt(cell));
  const under = letterOf(position.pieceAt(position.tank));
  const ending = endingText(position);
  return [
    "   ABCDEFGHIJKLMNOP",
    ...rows.map((row, y) => `${String(y + 1).padStart(2)} ${row}`),
    `Tank at ${cellName(position.tank)}${under === "." ? "" : ` on ${under}`}, ` +
    `facing ${DIRECTIONS[position.facing]}. ${scoreText(position)}.`,
    ...ending ? [ending] : [],
  ];
}
