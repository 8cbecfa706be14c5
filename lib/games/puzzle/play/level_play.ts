/** Playing one level: all that a pack and the editor's trial have in common. */
import { InputError } from "../../../core/input_error.ts";
import { quote, wrap } from "../../../core/text.ts";
import { pageReply } from "../../../shell/dialogs.ts";
import type { GameContext, Notice, Reply, Step } from "../../../shell/game.ts";
import { boundCommand } from "../../../shell/key_bindings.ts";
import type { Input } from "../../../terminal/keys.ts";
import type { Screen } from "../../../terminal/screen.ts";
import { type Cell, cellName, cellNamed } from "../rules/board.ts";
import { KEY_LETTERS } from "../rules/keys.ts";
import type { Level } from "../rules/level.ts";
import { Position } from "../rules/position.ts";
import type { Panel, Surroundings } from "../view/panel.ts";
import { KEY_REST_MS, type Stage } from "../view/stage.ts";
import { scoreText } from "../wording.ts";
import { Advisor, firstAction } from "./advisor.ts";
import { Attempt, type History } from "./attempt.ts";
import { KEY_COMMANDS, LEVEL_KEYS, splitCommand } from "./keys.ts";
import { safeRoute, shotToward } from "./steering.ts";

/** An attempt as it is stored. */
export interface AttemptState extends History {
  /** The keys that lead to the position that the player saved. */
  readonly saved?: string;
  /** The solver, or someone's recording, has shown the way. */
  readonly helped: boolean;
}

export interface LevelHost {
  readonly context: GameContext;
  readonly stage: Stage;
  surroundings(): Surroundings;
  /** Returns what to tell the player. */
  onWin?(keys: string, helped: boolean): string[];
}

/** A longer hint would crowd the panel, and gets a page instead. */
const HINT_ROOM = { width: 32, rows: 8 };

export class LevelPlay {
  readonly level: Level;
  showsHint = false;
  readonly #host: LevelHost;
  readonly #attempt: Attempt;
  readonly #advisor = new Advisor();
  #saved?: string;
  #helped: boolean;
  #isBusy = false;

  constructor(host: LevelHost, level: Level, state?: AttemptState) {
    this.#host = host;
    this.level = level;
    this.#attempt = new Attempt(Position.of(level), state);
    this.#saved = state?.saved;
    this.#helped = state?.helped ?? false;
  }

  get position(): Position {
    return this.#attempt.position;
  }

  get state(): AttemptState {
    return { ...this.#attempt.history, saved: this.#saved, helped: this.#helped };
  }

  commandFor(input: Input): string | undefined {
    if (input.type === "mouse" && input.action !== "press") return undefined;
    if (this.#isBusy && input.type === "key") return this.#commandWhileBusy(input);
    if (input.type === "key") return boundCommand(LEVEL_KEYS, input);
    const cell = this.#host.stage.cellAt(input);
    const word = input.button === "left" ? "go" : input.button === "right" ? "aim" : undefined;
    return word && cell !== undefined ? `${word} ${cellName(cell)}` : undefined;
  }

  /** Returns nothing for a command that is not about this level. */
  run(command: string): Reply | undefined {
    this.#isBusy = false;
    const [word, argument] = splitCommand(command);
    if (KEY_COMMANDS.includes(word)) return this.#play(KEY_LETTERS[KEY_COMMANDS.indexOf(word)]!);
    switch (word) {
      case "go":
        return this.#driveTo(parseCell(argument));
      case "aim":
        return this.#play(shotToward(this.position, parseCell(argument)));
      case "undo":
        return this.#attempt.undo() ? {} : { text: ["There is nothing to undo."] };
      case "redo":
        return this.#attempt.redo() ? {} : { text: ["There is nothing to redo."] };
      case "restart":
        return this.#restart();
      case "save":
        this.#checkNotOver();
        this.#saved = this.#attempt.keys;
        return { text: [`Position saved at ${scoreText(this.position)}.`] };
      case "restore":
        if (this.#saved === undefined) throw new InputError("No position is saved on this level");
        this.#attempt.restart(this.#saved);
        return { text: ["Back at the saved position."] };
      case "hint":
        return this.#hint();
      case "advise":
        return this.#askSolver((route) => this.#advise(route));
      case "show":
        return this.#askSolver((route) => this.#demonstrate(route));
      case "stop":
        return { text: ["Stopped."] };
    }
    return this.#host.stage.run(word);
  }

  /** Goes on from a recording. What was played before can be had back by undoing. */
  takeOver(keys: string, helped: boolean): void {
    if (this.#attempt.history.taken > 0) this.#attempt.restart();
    for (const key of keys) this.#attempt.play(key);
    this.#helped ||= helped;
  }

  draw(screen: Screen, notice?: Notice): void {
    this.#host.stage.draw(screen, { position: this.position }, { ...this.#panel(), notice });
  }

  /** The player may play on while the solver thinks. While it drives, any key only stops it. */
  #commandWhileBusy(input: Input): string {
    const command = boundCommand(LEVEL_KEYS, input);
    const isThinking = this.#advisor.progress !== undefined;
    return isThinking && command !== undefined && command !== "quit" ? command : "stop";
  }

  #panel(): Panel {
    const activity = this.#advisor.progress ?? "The solver is driving.";
    return {
      ...this.#host.surroundings(),
      level: this.level,
      helped: this.#helped,
      activity: this.#isBusy ? `${activity} Esc stops it.` : undefined,
      showsHint: this.showsHint,
    };
  }

  #play(keys: string): Step {
    this.#checkNotOver();
    const before = this.position;
    this.#attempt.play(keys);
    const hasWon = this.position.outcome === "won";
    return {
      frames: this.#host.stage.frames(before, keys, () => this.#panel()),
      text: hasWon ? this.#host.onWin?.(this.#attempt.keys, this.#helped) : undefined,
    };
  }

  #checkNotOver(): void {
    const { isOver, outcome } = this.position;
    if (!isOver) return;
    throw new InputError(
      outcome === "won"
        ? "This level is won: go on, or restart"
        : "This try is over: undo, or restart",
    );
  }

  #driveTo(cell: Cell): Reply {
    this.#checkNotOver();
    const route = safeRoute(this.position, cell);
    if (route === undefined) throw new InputError(`There is no safe way to ${cellName(cell)}`);
    return this.#play(route);
  }

  #restart(): Reply {
    if (this.#attempt.keys === "") return {};
    this.#attempt.restart();
    return { text: ["Restarted. Undo takes that back."] };
  }

  #hint(): Reply {
    const hint = this.level.hint.trim();
    if (hint === "") return { text: ["The author left no hint for this level."] };
    const fitsPanel = wrap(hint, HINT_ROOM.width).length <= HINT_ROOM.rows;
    if (this.#host.context.plain || !fitsPanel) return pageReply("The author's hint", [hint]);
    this.showsHint = !this.showsHint;
    return {};
  }

  #askSolver(use: (route: string) => Iterable<Step>): Reply {
    this.#checkNotOver();
    this.#isBusy = true;
    return { task: (signal) => this.#followSolver(use, signal) };
  }

  async *#followSolver(
    use: (route: string) => Iterable<Step>,
    signal: AbortSignal,
  ): AsyncGenerator<Step> {
    const route = yield* this.#advisor.route(this.#attempt, signal);
    if (signal.aborted) return;
    if (typeof route === "string") {
      this.#helped = true;
      return yield* use(route);
    }
    this.#isBusy = false;
    yield { text: [route.failure] };
  }

  *#advise(route: string): Generator<Step> {
    this.#isBusy = false;
    yield { text: [`Next move: ${firstAction(this.position, route)}.`] };
  }

  *#demonstrate(route: string): Generator<Step> {
    if (this.#host.context.plain) yield { text: [`The solver plays ${route}`] };
    for (const key of route) {
      const step = this.#play(key);
      this.#isBusy = !this.position.isOver;
      yield { ...step, restMs: this.#host.stage.paced(KEY_REST_MS) };
    }
  }
}

function parseCell(name: string): Cell {
  const cell = cellNamed(name);
  if (cell === undefined) throw new InputError(`${quote(name)} is not a cell: use A1 to P16`);
  return cell;
}
