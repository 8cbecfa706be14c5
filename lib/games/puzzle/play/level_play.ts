/** Playing one level: all that a pack and the editor's trial have in common. */
import { DIRECTIONS } from "../../../core/grid.ts";
import { InputError } from "../../../core/input_error.ts";
import { quote, wrap } from "../../../core/text.ts";
import { type CommandTable, directionCommands, HELP, QUIT } from "../../../shell/commands.ts";
import type { Command, GameContext, Job, Outcome, Reply, Scene } from "../../../shell/scene.ts";
import type { Status, Viewport } from "../../../shell/scene.ts";
import type { Input } from "../../../terminal/keys.ts";
import type { Screen } from "../../../terminal/screen.ts";
import { type Cell, cellName, cellNamed } from "../rules/board.ts";
import { playKeys } from "../rules/engine.ts";
import { KEY_LETTERS } from "../rules/keys.ts";
import type { Level } from "../rules/level.ts";
import type { Position } from "../rules/position.ts";
import { compareScores, type Win } from "../rules/score.ts";
import { helpDialog, PLAIN_HELP } from "../view/help.ts";
import type { LevelView } from "../view/level_view.ts";
import type { Caption, Sidebar } from "../view/sidebar.ts";
import { scoreText } from "../wording.ts";
import { Advisor, firstAction } from "./advisor.ts";
import type { Attempt } from "./attempt.ts";
import { safeRoute, shotToward } from "./steering.ts";

/** Where a level is being played. */
export interface LevelHost {
  readonly context: GameContext;
  readonly view: LevelView;
  commands(): Command[];
  caption(table: CommandTable): Caption;
  /** Returns what to tell the player. */
  onWin?(win: Win, helped: boolean): string[];
}

/** The command for each of the engine's key letters. */
export const KEY_COMMANDS: Record<string, string> = Object.fromEntries(
  [...DIRECTIONS, "fire"].map((name, key) => [KEY_LETTERS[key], name]),
);

/** A longer hint would crowd the sidebar, and gets a page instead. */
const HINT_ROOM = { width: 32, rows: 8 };
const STOPPED: Reply = { text: ["The solver has stopped."] };

export class LevelPlay implements Scene {
  readonly usesMouse = true;
  readonly #host: LevelHost;
  readonly #advisor = new Advisor();
  #showsHint = false;
  /** What the solver is doing for the player. It drives once it has a route to show. */
  #solver?: "advising" | "showing" | "driving";

  constructor(host: LevelHost, readonly level: Level, readonly attempt: Attempt) {
    this.#host = host;
  }

  get commands(): Command[] {
    const { attempt } = this;
    const { view } = this.#host;
    // deno-fmt-ignore
    const moves: Command[] = [
      ...directionCommands({ label: "drive", help: "drive (or arrows)" },
        (direction) => this.#press(KEY_LETTERS[DIRECTIONS.indexOf(direction)]!)),
      { name: "fire", keys: "space f", label: "fire", help: "fire", run: () => this.#press("F") },
      { name: "go", keys: "click", help: "drive; right: fire", takes: "word",
        run: (cell) => this.#driveTo(parseCell(cell)) },
      { name: "aim", takes: "word", run: (cell) => this.#play(shotToward(attempt.position, parseCell(cell))) },
      { name: "undo", keys: "u backspace", label: "undo", help: "undo, redo",
        run: () => attempt.undo() ? {} : { text: ["There is nothing to undo."] } },
      { name: "redo", keys: "U ctrl+y", help: "undo, redo",
        run: () => attempt.redo() ? {} : { text: ["There is nothing to redo."] } },
      { name: "restart", keys: "r", label: "restart", help: "restart", run: () => this.#restart() },
      { name: "save", keys: "c", help: "save, restore spot", run: () => this.#save() },
      { name: "restore", keys: "v", help: "save, restore spot", run: () => this.#restore() },
      { name: "hint", keys: "h", label: "hint", help: "author's hint", run: () => this.#hint() },
    ];
    // deno-fmt-ignore
    const asking: Command[] = [
      { name: "advise", keys: "i", label: "next move", help: "next move", run: () => this.#ask("advising") },
      { name: "show", keys: "p", label: "show me", help: "show me", run: () => this.#ask("showing") },
    ];
    // deno-fmt-ignore
    const others: Command[] = [
      ...this.#host.commands(),
      { name: "stop", keys: this.#solver && QUIT.keys, run: () => ({}) },
      { ...HELP, run: () => ({ question: PLAIN_HELP, dialog: helpDialog(view) }) },
    ];
    const stopping = (commands: Command[]) => commands.map((each) => this.#stoppingSolver(each));
    const isDriving = this.#solver === "driving";
    return [stopping(moves), isDriving ? stopping(asking) : asking, view.commands, stopping(others)]
      .flat();
  }

  get job(): Job | undefined {
    return this.#solver && { key: this, run: (signal) => this.#followSolver(signal) };
  }

  handle(input: Input, viewport: Viewport): Outcome {
    if (input.type === "key" && this.#solver === "driving") return this.#run("stop");
    if (input.type !== "mouse" || input.action !== "press" || this.attempt.position.isOver) return;
    const cell = this.#host.view.cellAt(input, viewport);
    const name = { left: "go", right: "aim" }[input.button as string];
    if (name && cell !== undefined) return this.#run(name, cellName(cell));
  }

  draw(screen: Screen, status: Status): void {
    this.#host.view.draw(screen, this.attempt.picture, this.#sidebar(status));
  }

  /** Shows the hint unasked, if it fits beside the board. */
  offerHint(): void {
    this.#showsHint = wrap(this.level.hint.trim(), HINT_ROOM.width).length <= HINT_ROOM.rows;
  }

  #run(name: string, argument = ""): Outcome {
    return this.commands.find((command) => command.name === name)!.run(argument);
  }

  /** A command that stops the solver's thinking is carried out too. While it drives, it is not. */
  #stoppingSolver(command: Command): Command {
    const solver = this.#solver;
    if (!solver) return command;
    const run = (argument: string): Outcome => {
      this.#solver = undefined;
      const outcome = solver === "driving" ? {} : command.run(argument);
      return outcome instanceof Promise ? outcome : { ...STOPPED, ...outcome };
    };
    return { ...command, run };
  }

  #sidebar({ table, notice }: Status): Sidebar {
    const activity = this.#solver === "driving" ? "The solver is driving." : this.#advisor.progress;
    return {
      ...this.#host.caption(table),
      level: this.level,
      notice,
      helped: this.attempt.helped,
      activity: this.#solver && `${activity}\n${table.keyOf("stop")} stops it.`,
      showsHint: this.#showsHint,
      afterLoss: table.hints("undo", "restart"),
      hints: [
        table.hints(...Object.values(KEY_COMMANDS), "undo", "restart", "hint", "threats"),
        table.hints("advise", "show", "previous", "next", "levels", "help", "quit"),
      ],
    };
  }

  /** One key too many must not wipe out the word on how the game ended. */
  #press(key: string): Outcome {
    if (!this.attempt.position.isOver || this.#host.context.plain) return this.#play(key);
  }

  #play(keys: string): Reply {
    const { attempt } = this;
    const before = this.#openPosition();
    // A key held against a wall would otherwise leave steps that undo takes back to no effect.
    if (keys.length === 1 && isIdle(before, keys)) return {};
    attempt.play(keys);
    const frames = this.#host.view.frames(before, keys, (status) => this.#sidebar(status));
    if (!attempt.isWon) return { frames };
    const { moves, shots } = attempt.position;
    return {
      frames,
      text: this.#host.onWin?.({ moves, shots, keys: attempt.keys }, attempt.helped),
    };
  }

  /** The position, unless the game is over. */
  #openPosition(): Position {
    const { position, isWon } = this.attempt;
    if (isWon) throw new InputError("This level is won: go on, or restart");
    if (position.isOver) throw new InputError("This try is over: undo, or restart");
    return position;
  }

  #driveTo(cell: Cell): Reply {
    const route = safeRoute(this.#openPosition(), cell);
    if (route === undefined) throw new InputError(`There is no safe way to ${cellName(cell)}`);
    return this.#play(route);
  }

  #restart(): Reply {
    if (this.attempt.keys === "") return {};
    this.attempt.restart();
    return { text: ["Restarted. Undo takes that back."] };
  }

  #save(): Reply {
    const position = this.#openPosition();
    this.attempt.saved = this.attempt.keys;
    return { text: [`Position saved at ${scoreText(position)}.`] };
  }

  #restore(): Reply {
    if (this.attempt.saved === undefined) {
      throw new InputError("No position is saved on this level");
    }
    this.attempt.restart(this.attempt.saved);
    return { text: ["Back at the saved position."] };
  }

  #hint(): Reply {
    const hint = this.level.hint.trim();
    if (hint === "") return { text: ["The author left no hint for this level."] };
    const wasShown = this.#showsHint;
    this.offerHint();
    if (this.#host.context.plain || !this.#showsHint) {
      return { question: { title: "The author's hint", lines: [hint] } };
    }
    this.#showsHint = !wasShown;
    return {};
  }

  /** Asking again while it thinks does not set it back. */
  #ask(wish: "advising" | "showing"): Reply {
    this.#openPosition();
    this.#solver = wish;
    return {};
  }

  async *#followSolver(signal: AbortSignal): AsyncGenerator<Reply> {
    const { attempt } = this;
    const route = yield* this.#advisor.route(attempt, signal);
    if (signal.aborted) return;
    const isShowing = this.#solver === "showing";
    this.#solver = isShowing && typeof route === "string" ? "driving" : undefined;
    if (typeof route !== "string") return yield { text: [route.failure] };
    attempt.helped = true;
    if (!isShowing) return yield { text: [`Next move: ${firstAction(attempt.position, route)}.`] };
    yield { printed: [`The solver plays ${route}`] };
    for (const key of route) {
      const reply = this.#play(key);
      if (attempt.position.isOver) this.#solver = undefined;
      yield { ...reply, restMs: this.#host.view.keyRestMs };
    }
  }
}

function isIdle(position: Position, key: string): boolean {
  const after = position.clone();
  playKeys(after, key);
  return after.equals(position) && !after.boardChanged && compareScores(after, position) === 0;
}

function parseCell(name: string): Cell {
  const cell = cellNamed(name);
  if (cell === undefined) throw new InputError(`${quote(name)} is not a cell: use A1 to P16`);
  return cell;
}
