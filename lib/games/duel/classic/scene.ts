/** The duel as the shell plays it. */
import type { Size } from "../../../core/grid.ts";
import { InputError } from "../../../core/input_error.ts";
import { alternatives, quote } from "../../../core/text.ts";
import { directionCommands, QUIT } from "../../../shell/commands.ts";
import type { Command, Frame, Help, Reply, Scene, Status } from "../../../shell/scene.ts";
import { keyInLayout } from "../../../shell/layouts.ts";
import type { GameContext } from "../../../shell/definition.ts";
import { type Input, typedCharacter } from "../../../terminal/keys.ts";
import type { Screen } from "../../../terminal/screen.ts";
import type { Look } from "../../../terminal/style.ts";
import { boardRows, type Flash } from "./board.ts";
import type { DuelLog } from "./log.ts";
import { act, type Action, type Duel } from "./rules/duel.ts";
import { drawDuel, type DuelPicture, endingPicture, minimumSize } from "./view.ts";

const LASER_STEP_MS = 60;
const BLAST_MS = 240;
const STEERING_HELP = "turn that way, or drive if you already face it (arrows too)";

const HELP = {
  title: "The duel",
  about: [
    "Shoot the enemy tank, and keep out of the line that it faces: it never moves, but it fires " +
    "as soon as you drive into that line.",
    "",
    ["^ > v <", "the tanks: the enemy's is the highlighted one"],
    ["/ \\", "mirrors: they stop tanks and turn lasers, even back at you"],
  ],
} satisfies Help;
const BARREL_HELP = [
  "B",
  "barrels: a laser sets one off, and it destroys any tank beside it",
] as const;

export interface DuelOptions {
  readonly duel: Duel;
  /** It replaces a file, so it waits until every option has been accepted. */
  openLog?(): DuelLog;
  /** Said once at the start, such as the seed of a random map. */
  readonly greeting?: string;
}

export class DuelScene implements Scene {
  readonly finishesAnimations = true;
  readonly isCaseSensitive = true;
  readonly help: Help;
  readonly minimumSize: Size;
  duel: Duel;
  protected readonly context: GameContext;
  readonly #log?: DuelLog;
  readonly #greeting?: string;
  readonly #commands: readonly Command[] = [
    ...directionCommands({ help: STEERING_HELP }, (direction) => this.act(direction)),
    { name: "fire", keys: "f", help: "fire", run: () => this.act("fire") },
  ];

  constructor(context: GameContext, { duel, openLog, greeting }: DuelOptions) {
    this.context = context;
    this.duel = duel;
    this.#greeting = greeting;
    this.help = duel.barrels?.length ? { ...HELP, about: [...HELP.about, BARREL_HELP] } : HELP;
    this.minimumSize = minimumSize(duel);
    this.#log = openLog?.();
    this.#log?.add(boardRows(duel));
  }

  get commands(): readonly Command[] {
    const log = this.#log;
    const logging = log &&
      { name: "log", keys: "l", help: "write the log now", run: () => flush(log) };
    return [...this.#commands, ...logging ? [logging] : [], { ...QUIT, keys: "escape" }];
  }

  start(): Reply {
    return this.#greeting ? { text: [this.#greeting] } : {};
  }

  handle(input: Input): void {
    const key = typedCharacter(input);
    if (key === undefined || this.duel.destroyed) return;
    throw new InputError(this.refusalOf(key) + (key === key.toLowerCase() ? "" : ". Caps Lock?"));
  }

  refusalOf(key: string): string {
    return `Unknown key ${quote(key)}: use ${alternatives([..."wasdf"].map((k) => this.#key(k)))}`;
  }

  draw(screen: Screen, { table, notice }: Status, flight?: Partial<DuelPicture>): void {
    const picture = {
      duel: this.duel,
      help: this.keyLines(),
      hints: table.hints("help", "quit"),
      ...flight,
    };
    drawDuel(screen, picture, notice);
  }

  save(): void {
    this.context.store.orWarn(() => this.#log?.flush());
  }

  finish(): Promise<void> | undefined {
    return this.#log?.drained();
  }

  lastPicture(look: Look): Screen | undefined {
    return this.duel.destroyed && endingPicture(this.duel, look);
  }

  protected act(action: Action): Reply {
    const { duel, shot } = act(this.duel, action);
    const beforeImpact = { ...this.duel, player: duel.player };
    this.duel = duel;
    const flashes: Flash[] = [...shot?.path ?? [], ...shot?.blast.length ? [shot.blast] : []];
    for (const flash of flashes) this.#log?.add(boardRows(beforeImpact, flash));
    this.#log?.add(boardRows(duel));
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
  keyLines(): string[] {
    const lines = ["w to go/face up", "s to go/face down", "a to go/face left"];
    lines.push("d to go/face right", "f to shoot laser");
    if (this.#log) lines.push("l to save the log");
    return lines.map((line) => this.#key(line[0]!) + line.slice(1));
  }

  #key(letter: string): string {
    return keyInLayout(letter, this.context.layout());
  }
}

function flush(log: DuelLog): Reply {
  log.flush();
  return { text: [`The log is saved in ${quote(log.path)}`] };
}
