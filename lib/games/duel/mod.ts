/** The duel as the shell plays it. */
import { isDirection, type Size } from "../../core/grid.ts";
import { InputError } from "../../core/input_error.ts";
import { quote } from "../../core/text.ts";
import { type PageLine, pageReply } from "../../shell/dialogs.ts";
import type { KeyHint } from "../../shell/drawing.ts";
import type { Frame, GameContext, Notice, Play, Reply } from "../../shell/game.ts";
import { type Bindings, boundCommand, DIRECTION_KEYS } from "../../shell/key_bindings.ts";
import { type Input, typedCharacter } from "../../terminal/keys.ts";
import type { Screen } from "../../terminal/screen.ts";
import type { Look } from "../../terminal/style.ts";
import { boardRows, verdict } from "./board.ts";
import type { DuelLog } from "./log.ts";
import { act, type Action, type Duel, type Shot } from "./rules.ts";
import { drawDuel, type DuelPicture, endingPicture, minimumSize, PROMPT } from "./view.ts";

const LASER_STEP_MS = 60;

const KEYS: Bindings = {
  ...DIRECTION_KEYS,
  f: "fire",
  "?": "help",
  escape: "quit",
};
const HINTS: readonly KeyHint[] = [["?", "help"], ["Esc", "leave"]];

const HELP = [
  "w to go/face up",
  "s to go/face down",
  "a to go/face left",
  "d to go/face right",
  "f to shoot laser",
];

const EXPLANATION: readonly PageLine[] = [
  "Shoot the enemy tank, and keep out of the line that it faces: it never moves, but it fires " +
  "as soon as you drive into that line.",
  "",
  ["^ > v <", "the tanks: the enemy's is the highlighted one"],
  ["/ \\", "mirrors: they stop tanks and turn lasers, even back at you"],
  "",
  ["w a s d", "turn that way, or drive if you already face it (arrows too)"],
  ["f", "fire"],
  ["l", "write the log now, if there is one"],
  ["Esc", "leave"],
];

export interface DuelOptions {
  readonly log?: DuelLog;
  /** Said once at the start, such as the seed of a random map. */
  readonly greeting?: string;
}

export class DuelPlay implements Play {
  readonly finishesAnimations = true;
  readonly minimumSize: Size;
  readonly #context: GameContext;
  readonly #options: DuelOptions;
  readonly #keys: Bindings;
  readonly #help: readonly string[];
  #duel: Duel;

  constructor(context: GameContext, duel: Duel, options: DuelOptions = {}) {
    this.#context = context;
    this.#duel = duel;
    this.#options = options;
    this.minimumSize = minimumSize(duel);
    this.#keys = options.log ? { ...KEYS, l: "log" } : KEYS;
    this.#help = options.log ? [...HELP, "l to save the log"] : HELP;
    options.log?.add(boardRows(duel));
  }

  get duel(): Duel {
    return this.#duel;
  }

  start(): Reply {
    const { greeting } = this.#options;
    return greeting ? { text: [greeting] } : {};
  }

  /** A character that means nothing is passed on as it is, so that `run` can say so. */
  commandFor(input: Input): string | undefined {
    return boundCommand(this.#keys, input) ?? typedCharacter(input);
  }

  commandsIn(line: string): string[] {
    return [...line.replace(/\s/g, "")].map((key) => this.commandFor({ type: "key", key }) ?? key);
  }

  run(command: string): Reply {
    if (command === "fire" || isDirection(command)) return this.#act(command);
    if (command === "help") return pageReply("The duel", EXPLANATION);
    if (command === "quit") return { done: true };
    const { log } = this.#options;
    if (command === "log" && log) {
      log.flush();
      return { text: [`The log is saved in ${quote(log.path)}`] };
    }
    throw new InputError(`Unknown key ${quote(command)}: use w, a, s, d or f`);
  }

  draw(screen: Screen, notice?: Notice): void {
    drawDuel(screen, this.picture(), notice);
  }

  picture(): DuelPicture {
    return { duel: this.#duel, help: this.#help, hints: HINTS };
  }

  describe(): string[] {
    const ending = verdict(this.#duel);
    return [...boardRows(this.#duel), ...ending ? [ending] : this.#help];
  }

  prompt(): string {
    return PROMPT;
  }

  save(): void {
    this.#context.store.orWarn(() => this.#options.log?.flush());
  }

  lastPicture(look: Look): Screen | undefined {
    return this.#duel.destroyed && endingPicture(this.#duel, look);
  }

  #act(action: Action): Reply {
    const { duel, shot } = act(this.#duel, action);
    this.#duel = duel;
    const beforeImpact = { ...duel, destroyed: undefined };
    for (const step of shot?.path ?? []) this.#options.log?.add(boardRows(beforeImpact, step));
    this.#options.log?.add(boardRows(duel));
    return {
      frames: shot && this.#laserFrames(beforeImpact, shot),
      done: duel.destroyed !== undefined,
    };
  }

  #laserFrames(duel: Duel, shot: Shot): Frame[] {
    return shot.path.map((step, age) => ({
      ms: LASER_STEP_MS,
      draw: (screen) => drawDuel(screen, { ...this.picture(), duel, laser: { step, age } }),
    }));
  }
}
