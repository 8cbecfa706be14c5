/** The duel as the shell plays it. */
import type { Size } from "../../core/grid.ts";
import { InputError } from "../../core/input_error.ts";
import { alternatives, quote } from "../../core/text.ts";
import { type CommandTable, directionCommands, QUIT } from "../../shell/commands.ts";
import { keyInLayout } from "../../shell/layouts.ts";
import type { Command, Frame, Game, GameContext, Reply, Status } from "../../shell/scene.ts";
import { layoutOf } from "../../shell/settings.ts";
import { type Input, typedCharacter } from "../../terminal/keys.ts";
import type { Screen } from "../../terminal/screen.ts";
import type { Look } from "../../terminal/style.ts";
import { boardRows, type Flash, verdict } from "./board.ts";
import type { DuelLog } from "./log.ts";
import { act, type Action, type Duel } from "./rules/classic.ts";
import { drawDuel, type DuelPicture, endingPicture, minimumSize, PROMPT } from "./view.ts";

const LASER_STEP_MS = 60;
const BLAST_MS = 240;

const HELP = {
  title: "The duel",
  about: [
    "Shoot the enemy tank, and keep out of the line that it faces: it never moves, but it fires " +
    "as soon as you drive into that line.",
    "",
    ["^ > v <", "the tanks: the enemy's is the highlighted one"],
    ["/ \\", "mirrors: they stop tanks and turn lasers, even back at you"],
  ],
} satisfies Game["help"];
const BARREL_HELP = [
  "B",
  "barrels: a laser sets one off, and it destroys any tank beside it",
] as const;

export interface DuelOptions {
  readonly log?: DuelLog;
  /** Said once at the start, such as the seed of a random map. */
  readonly greeting?: string;
}

export class DuelPlay implements Game {
  readonly finishesAnimations = true;
  readonly isCaseSensitive = true;
  readonly help: Game["help"];
  readonly minimumSize: Size;
  protected readonly context: GameContext;
  protected duel: Duel;
  readonly #options: DuelOptions;
  // deno-fmt-ignore
  readonly #commands: readonly Command[] = [
    ...directionCommands({ help: "turn that way, or drive if you already face it (arrows too)" },
      (direction) => this.act(direction)),
    { name: "fire", keys: "f", help: "fire", run: () => this.act("fire") },
  ];

  constructor(context: GameContext, duel: Duel, options: DuelOptions = {}) {
    this.context = context;
    this.duel = duel;
    this.#options = options;
    this.help = duel.barrels?.length ? { ...HELP, about: [...HELP.about, BARREL_HELP] } : HELP;
    this.minimumSize = minimumSize(duel);
    options.log?.add(boardRows(duel));
  }

  get commands(): readonly Command[] {
    const { log } = this.#options;
    const logging = log &&
      { name: "log", keys: "l", help: "write the log now", run: () => flush(log) };
    return [...this.#commands, ...logging ? [logging] : [], { ...QUIT, keys: "escape" }];
  }

  start(): Reply {
    const { greeting } = this.#options;
    return greeting ? { text: [greeting] } : {};
  }

  handle(input: Input): void {
    const key = typedCharacter(input);
    if (key === undefined || this.duel.destroyed) return;
    throw new InputError(this.unknown(key) + (key === key.toLowerCase() ? "" : ". Caps Lock?"));
  }

  spell(word: string, table: CommandTable): string[] {
    return [...word].map((key) => table.forKey(key)?.name ?? key);
  }

  unknown(key: string): string {
    return `Unknown key ${quote(key)}: use ${alternatives([..."wasdf"].map((k) => this.#key(k)))}`;
  }

  draw(screen: Screen, { table, notice }: Status, flight?: Partial<DuelPicture>): void {
    const picture = {
      duel: this.duel,
      help: this.#keyLines(),
      hints: table.hints("help", "quit"),
      ...flight,
    };
    drawDuel(screen, picture, notice);
  }

  describe(): string[] {
    const ending = verdict(this.duel);
    return [...boardRows(this.duel), ...ending ? [ending] : this.#keyLines()];
  }

  prompt(): string {
    return PROMPT;
  }

  save(): void {
    this.context.store.orWarn(() => this.#options.log?.flush());
  }

  lastPicture(look: Look): Screen | undefined {
    return this.duel.destroyed && endingPicture(this.duel, look);
  }

  protected act(action: Action): Reply {
    const { duel, shot } = act(this.duel, action);
    const beforeImpact = { ...this.duel, player: duel.player };
    this.duel = duel;
    const flashes: Flash[] = [...shot?.path ?? [], ...shot?.blast.length ? [shot.blast] : []];
    for (const flash of flashes) this.#options.log?.add(boardRows(beforeImpact, flash));
    this.#options.log?.add(boardRows(duel));
    const frames = shot && flashes.map((flash, age): Frame => ({
      ms: flash === shot.blast ? BLAST_MS : LASER_STEP_MS,
      sound: flash === shot.blast || duel.destroyed && age === flashes.length - 1
        ? "blast"
        : undefined,
      draw: (screen, status) =>
        this.draw(screen, status, { duel: beforeImpact, laser: { flash, age } }),
    }));
    return { frames, sound: shot ? "fire" : "step", done: duel.destroyed !== undefined };
  }

  /** As the brief words them. */
  #keyLines(): string[] {
    const lines = ["w to go/face up", "s to go/face down", "a to go/face left"];
    lines.push("d to go/face right", "f to shoot laser");
    if (this.#options.log) lines.push("l to save the log");
    return lines.map((line) => this.#key(line[0]!) + line.slice(1));
  }

  #key(letter: string): string {
    return keyInLayout(letter, layoutOf(this.context));
  }
}

function flush(log: DuelLog): Reply {
  log.flush();
  return { text: [`The log is saved in ${quote(log.path)}`] };
}
