/** Playing one level: all that a pack and the editor's trial have in common. */
import { InputError } from "../../../core/input_error.ts";
import { quote, wrap } from "../../../core/text.ts";
import { pageReply } from "../../../shell/dialogs.ts";
import type { GameContext, Notice, Reply, Step } from "../../../shell/scene.ts";
import { boundCommand } from "../../../shell/key_bindings.ts";
import type { Input, Key } from "../../../terminal/keys.ts";
import type { Screen } from "../../../terminal/screen.ts";
import type { AttemptState } from "../progress/records.ts";
import { type Cell, cellName, cellNamed } from "../rules/board.ts";
import { pressKey } from "../rules/engine.ts";
import { KEY_LETTERS, keyOfLetter } from "../rules/keys.ts";
import type { Level } from "../rules/level.ts";
import { Position } from "../rules/position.ts";
import { compareScores } from "../rules/score.ts";
import type { Panel, Surroundings } from "../view/panel.ts";
import { KEY_REST_MS, type Stage } from "../view/stage.ts";
import { scoreText } from "../wording.ts";
import { Advisor, firstAction } from "./advisor.ts";
import { Attempt } from "./attempt.ts";
import { KEY_COMMANDS, LEVEL_KEYS, splitCommand, STAGE_KEYS } from "./keys.ts";
import { safeRoute, shotToward } from "./steering.ts";
import { stillPicture } from "./still_picture.ts";

/** An attempt as it is stored. */
export interface LevelHost {
  readonly context: GameContext;
  readonly stage: Stage;
  surroundings(): Surroundings;
  /** Returns what to tell the player. */
  onWin?(keys: string, helped: boolean): string[];
}

/** A longer hint would crowd the panel, and gets a page instead. */
const HINT_ROOM = { width: 32, rows: 8 };

/** What the player has asked of the solver. `driving` follows `show`, once there is a route. */
type Errand = "advise" | "show" | "driving";

export class LevelPlay {
  readonly level: Level;
  readonly #host: LevelHost;
  readonly #attempt: Attempt;
  readonly #advisor = new Advisor();
  #saved?: string;
  #helped: boolean;
  #showsHint = false;
  #errand?: Errand;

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
    if (input.type === "key") return this.#commandForKey(input);
    if (input.action !== "press" || this.position.isOver) return undefined;
    const cell = this.#host.stage.cellAt(input);
    const word = input.button === "left" ? "go" : input.button === "right" ? "aim" : undefined;
    return word && cell !== undefined ? `${word} ${cellName(cell)}` : undefined;
  }

  /** Returns nothing for a command that is not about this level. */
  run(command: string): Reply | undefined {
    const [word, argument] = splitCommand(command);
    const errand = this.#errand;
    const adjusted = this.#host.stage.run(word);
    if (adjusted) return { ...adjusted, keepsTask: errand !== undefined };
    if (word === "advise" || word === "show") return this.#askSolver(word);
    this.#errand = undefined;
    const reply = this.#obey(word, argument);
    return reply && errand ? { ...reply, text: reply.text ?? ["The solver has stopped."] } : reply;
  }

  /** Shows the hint unasked, if it fits beside the board. */
  offerHint(): void {
    this.#showsHint = this.#hintFitsPanel;
  }

  /** Goes on from a recording. What was played before can be had back by undoing. */
  takeOver(keys: string, helped: boolean): void {
    if (this.#attempt.history.taken > 0) this.#attempt.restart();
    for (const key of keys) this.#attempt.play(key);
    this.#helped ||= helped;
  }

  draw(screen: Screen, notice?: Notice): void {
    this.#host.stage.draw(screen, stillPicture(this.#attempt), { ...this.#panel(), notice });
  }

  #obey(word: string, argument: string): Reply | undefined {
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
      case "stop":
        return {};
    }
  }

  /** A key that stops the solver's thinking is played too. While it drives, a key only stops it. */
  #commandForKey(key: Key): string | undefined {
    if (this.#errand === "driving") return boundCommand(STAGE_KEYS, key) ?? "stop";
    const command = boundCommand(LEVEL_KEYS, key);
    if (this.#errand && command === "quit") return "stop";
    // One key too many must not wipe out the word on how the game ended.
    return this.position.isOver && KEY_COMMANDS.includes(command ?? "") ? undefined : command;
  }

  get #hintFitsPanel(): boolean {
    return wrap(this.level.hint.trim(), HINT_ROOM.width).length <= HINT_ROOM.rows;
  }

  #panel(): Panel {
    const activity = this.#errand === "driving" ? "The solver is driving." : this.#advisor.progress;
    return {
      ...this.#host.surroundings(),
      level: this.level,
      helped: this.#helped,
      activity: this.#errand && `${activity}\nEsc stops it.`,
      showsHint: this.#showsHint,
    };
  }

  #play(keys: string): Step {
    this.#checkNotOver();
    const before = this.position;
    // A key held against a wall would otherwise leave steps that undo takes back to no effect.
    if (keys.length === 1 && isIdle(before, keys)) return {};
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
    if (this.#host.context.plain || !this.#hintFitsPanel) {
      return pageReply("The author's hint", [hint]);
    }
    this.#showsHint = !this.#showsHint;
    return {};
  }

  /** Asking again while it thinks does not set it back. */
  #askSolver(errand: Errand): Reply {
    this.#checkNotOver();
    const isThinking = this.#errand !== undefined;
    this.#errand = errand;
    return isThinking ? { keepsTask: true } : { task: (signal) => this.#followSolver(signal) };
  }

  async *#followSolver(signal: AbortSignal): AsyncGenerator<Step> {
    const route = yield* this.#advisor.route(this.#attempt, signal);
    if (signal.aborted) return;
    const errand = this.#errand;
    this.#errand = undefined;
    if (typeof route !== "string") return yield { text: [route.failure] };
    this.#helped = true;
    if (errand === "advise") yield { text: [`Next move: ${firstAction(this.position, route)}.`] };
    else yield* this.#demonstrate(route);
  }

  *#demonstrate(route: string): Generator<Step> {
    if (this.#host.context.plain) yield { text: [`The solver plays ${route}`] };
    for (const key of route) {
      const step = this.#play(key);
      this.#errand = this.position.isOver ? undefined : "driving";
      yield { ...step, restMs: this.#host.stage.paced(KEY_REST_MS) };
    }
  }
}

function isIdle(position: Position, letter: string): boolean {
  const after = position.clone();
  pressKey(after, keyOfLetter(letter));
  return after.equals(position) && !after.boardChanged && compareScores(after, position) === 0;
}

function parseCell(name: string): Cell {
  const cell = cellNamed(name);
  if (cell === undefined) throw new InputError(`${quote(name)} is not a cell: use A1 to P16`);
  return cell;
}
