/** The duel as the shell plays it. */
import type { Rect, Size } from "../../../core/grid.ts";
import { InputError } from "../../../core/input_error.ts";
import { alternatives, quote } from "../../../core/text.ts";
import { directionCommands, QUIT } from "../../../shell/commands.ts";
import type {
  Command,
  CommandTable,
  Frame,
  Help,
  Job,
  KeyHint,
  Reply,
  Scene,
  Status,
  Viewport,
} from "../../../shell/scene.ts";
import { keyInLayout } from "../../../shell/layouts.ts";
import type { GameContext } from "../../../shell/definition.ts";
import { type Input, typedCharacter } from "../../../terminal/keys.ts";
import type { Screen } from "../../../terminal/screen.ts";
import type { Look } from "../../../terminal/style.ts";
import { boardRows, type Flash } from "./board.ts";
import type { DuelLog } from "./log.ts";
import { act, type Action, type Duel } from "./rules/duel.ts";
import {
  drawDuel,
  drawFooter,
  type DuelPicture,
  endingPicture,
  lettersWidth,
  minimumSize,
} from "./view.ts";
import { type DuelView, fieldArea, VIEW_SETTING } from "./views.ts";

const LASER_STEP_MS = 60;
const BLAST_MS = 240;
/** On the large field, the tank that was hit burns, and then its wreck is seen. */
const EXPLOSION = [["flash", 90], ["fire", 140], ["smoke", 160], [undefined, 500]] as const;
const VIEW_KEY = "v";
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
const VIEW_HELP = [VIEW_KEY, "the large field alone, the letters alone, or both"] as const;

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
  readonly minimumSize: Size;
  duel: Duel;
  protected readonly context: GameContext;
  readonly #about: Help["about"];
  readonly #log?: DuelLog;
  readonly #greeting?: string;
  #drawLargeField?: typeof import("./large_field.ts").drawLargeField;
  readonly #commands: readonly Command[] = [
    ...directionCommands({ help: STEERING_HELP }, (direction) => this.act(direction)),
    { name: "fire", keys: "f", help: "fire", run: () => this.act("fire") },
  ];

  constructor(context: GameContext, { duel, openLog, greeting }: DuelOptions) {
    this.context = context;
    this.duel = duel;
    this.#greeting = greeting;
    this.#about = duel.barrels?.length ? [...HELP.about, BARREL_HELP] : HELP.about;
    this.minimumSize = minimumSize(duel);
    this.#log = openLog?.();
    this.#log?.add(boardRows(duel));
  }

  get help(): Help {
    return {
      ...HELP,
      about: this.#about,
      more: this.context.look().ascii ? undefined : [VIEW_HELP],
    };
  }

  get commands(): readonly Command[] {
    const log = this.#log;
    const logging = log &&
      { name: "log", keys: "l", help: "write the log now", run: () => flush(log) };
    return [...this.#commands, ...logging ? [logging] : [], { ...QUIT, keys: "escape" }];
  }

  /** The first frame must not wait for the art. */
  get job(): Job | undefined {
    if (this.#drawLargeField || this.#view === "letters") return undefined;
    return { key: this, isOptional: true, run: () => this.#loadArt() };
  }

  start(): Reply {
    return this.#greeting ? { text: [this.#greeting] } : {};
  }

  /** The key for the view is no command, since what it leads to depends on the window. */
  handle(input: Input, window: Viewport): Reply | void {
    const key = typedCharacter(input);
    if (key === VIEW_KEY && !window.look.ascii) return this.#nextView(window);
    if (key === undefined || this.duel.destroyed) return;
    throw new InputError(this.refusalOf(key) + (key === key.toLowerCase() ? "" : ". Caps Lock?"));
  }

  refusalOf(key: string): string {
    return `Unknown key ${quote(key)}: use ${alternatives([..."wasdf"].map((k) => this.#key(k)))}`;
  }

  draw(screen: Screen, { table, notice }: Status, flight?: Partial<DuelPicture>): void {
    const picture = { duel: this.duel, help: this.keyLines(), ...flight };
    const view = this.#view;
    const area = this.#fieldArea(view, screen);
    const drawField = area && this.#drawLargeField;
    const isFieldAlone = drawField && view === "field";
    const hints = this.hints(table, isFieldAlone ?? false);
    if (this.#fieldArea("field", screen)) hints.splice(-2, 0, [VIEW_KEY, "view"]);
    drawField?.(screen.region(area!), picture, this.context.settings.current.artSize);
    if (isFieldAlone) drawFooter(screen, picture, { hints, notice });
    else drawDuel(screen, picture, { hints, notice, columns: area?.x ? area.x - 1 : screen.width });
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
    if (!shot) return { sound: "step", done: false };
    const frames = flashes.map((flash, age): Frame => ({
      ms: flash === shot.blast ? BLAST_MS : LASER_STEP_MS,
      sound: flash === shot.blast || duel.destroyed && age === flashes.length - 1
        ? "blast"
        : undefined,
      draw: (screen, status) =>
        this.draw(screen, status, { duel: beforeImpact, laser: { flash, age, shot } }),
    }));
    const done = duel.destroyed !== undefined;
    const isSeenLarge = done && this.#drawLargeField && this.#view !== "letters";
    for (const [explosion, ms] of isSeenLarge ? EXPLOSION : []) {
      frames.push({ ms, draw: (screen, status) => this.draw(screen, status, { explosion }) });
    }
    return { frames, sound: "fire", done };
  }

  /** Without the brief's instructions, the hints must name the keys of play. */
  protected hints(table: CommandTable, isFieldAlone: boolean): KeyHint[] {
    const steering = [..."wasd"].map((letter) => this.#key(letter)).join(" ");
    const play: KeyHint[] = [[steering, "turn or drive"], [this.#key("f"), "fire"]];
    return [...isFieldAlone ? play : [], ...table.hints("help", "quit")];
  }

  /** The part of the window that the duel is drawn in. */
  protected roomIn(window: Viewport): Viewport {
    return window;
  }

  /** As the brief words them. */
  keyLines(): string[] {
    const lines = ["w to go/face up", "s to go/face down", "a to go/face left"];
    lines.push("d to go/face right", "f to shoot laser");
    if (this.#log) lines.push("l to save the log");
    return lines.map((line) => this.#key(line[0]!) + line.slice(1));
  }

  get #view(): DuelView {
    return this.context.look().ascii ? "letters" : this.context.settings.choice(VIEW_SETTING);
  }

  #fieldArea(view: DuelView, window: Viewport): Rect | undefined {
    const width = lettersWidth({ duel: this.duel, help: this.keyLines() }, window);
    return fieldArea(view, window, this.duel, width);
  }

  /** The next that fits and looks different from what is shown. */
  #nextView(window: Viewport): Reply {
    const fitting = VIEW_SETTING.choices
      .filter((view) => view === "letters" || this.#fieldArea(view, this.roomIn(window)));
    if (fitting.length === 1) throw new InputError("The large field needs a larger window");
    const shown = fitting.includes(this.#view) ? this.#view : "letters";
    const next = fitting[(fitting.indexOf(shown) + 1) % fitting.length]!;
    // Where both do not fit, the default shows the letters too, and does more in a larger window.
    const view = next === "letters" && !fitting.includes("both") ? "both" : next;
    this.context.settings.change({ [VIEW_SETTING.field]: view });
    return {};
  }

  async *#loadArt(): AsyncGenerator<void> {
    this.#drawLargeField = (await import("./large_field.ts")).drawLargeField;
    yield;
  }

  #key(letter: string): string {
    return keyInLayout(letter, this.context.layout());
  }
}

function flush(log: DuelLog): Reply {
  log.flush();
  return { text: [`The log is saved in ${quote(log.path)}`] };
}
