/** Playing one level: all that a pack and the editor's trial have in common. */
import { DIRECTIONS } from "../../../core/grid.ts";
import { InputError } from "../../../core/input_error.ts";
import { quote, wrap } from "../../../core/text.ts";
import { directionCommands, sharing } from "../../../shell/commands.ts";
import type {
  Command,
  Help,
  Job,
  Outcome,
  Reply,
  Scene,
  Status,
  Viewport,
} from "../../../shell/scene.ts";
import type { Input, Mouse } from "../../../terminal/keys.ts";
import type { Screen } from "../../../terminal/screen.ts";
import { reporting } from "../events.ts";
import { type Cell, cellName, cellNamed } from "../rules/board.ts";
import { KEY_LETTERS } from "../rules/keys.ts";
import type { Level } from "../rules/level.ts";
import { levelHelp } from "../view/help.ts";
import type { SidebarContent } from "../view/sidebar.ts";
import { type Attempt, keysOf } from "./attempt.ts";
import { Controls, type LevelHost } from "./controls.ts";
import { ORIGINAL_KEYS } from "./original_keys.ts";
import { pictureCommand } from "./picture_command.ts";
import { savedPositionCommands } from "./saved_positions.ts";
import { rideText } from "./ride.ts";
import { SolverHelp } from "./solver_help.ts";
import { safeRoute, shotToward } from "./steering.ts";
import { Workshop } from "./workshop.ts";

/** A longer hint would crowd the sidebar, and gets a page instead. */
const HINT_ROOM = { width: 32, rows: 8 };

/** The names of the commands in each row of hints. */
const HINTS = {
  usual: [
    [...DIRECTIONS, "fire", "undo", "restart", "hint", "threats"],
    ["advise", "show", "previous", "next", "levels", "open", "help", "quit"],
  ],
  won: [
    ["undo", "workshop", "shorten"],
    ["previous", "next", "levels", "open", "help", "quit"],
  ],
  workshop: [
    [...DIRECTIONS, "fire", "undo", "redo", "start", "end", "jump", "save", "restore"],
    ["copy", "paste", "shorten", "workshop", "help", "quit"],
  ],
};

export class LevelPlay implements Scene {
  readonly usesMouse = true;
  readonly originalKeys = ORIGINAL_KEYS;
  readonly help: Help;
  readonly #host: LevelHost;
  readonly #controls: Controls;
  readonly #workshop: Workshop;
  readonly #solver: SolverHelp;
  #showsHint = false;
  /** A new key for its job takes a ride further, once it has stopped at the host's limit. */
  #rideKey = {};

  constructor(host: LevelHost, readonly level: Level, readonly attempt: Attempt) {
    this.#host = host;
    this.help = levelHelp(host.view);
    this.#controls = new Controls(host, attempt, (status) => this.#sidebar(status));
    this.#workshop = new Workshop(this.#controls);
    this.#solver = new SolverHelp(this.#controls);
  }

  get commands(): Command[] {
    const { level, attempt } = this;
    const { view } = this.#host;
    const idle = { name: "idle", keys: ".", help: "stand still for a turn" };
    const workshop = {
      name: "workshop",
      keys: "k",
      label: view.showsWorkshop ? "close workshop" : "workshop",
      heading: "The workshop",
      help: "show or hide its keys",
      run: () => (view.showsWorkshop = !view.showsWorkshop, {}),
    };
    const stoppingSolver = (...commands: Command[]): Command[] =>
      commands.map((command) => ({
        ...command,
        run: (argument) => this.#solver.interrupt(() => command.run(argument)),
      }));
    return [
      ...stoppingSolver(...this.#playCommands()),
      ...this.#solver.commands,
      ...stoppingSolver(...this.#host.commands(), workshop, ...this.#workshop.commands),
      ...stoppingSolver({ ...idle, run: () => this.#press(".") }),
      this.#solver.shortenCommand,
      ...view.commands,
      pictureCommand(() => ({ ...this.#host.caption(), level, position: attempt.position }), view),
    ];
  }

  get job(): Job | undefined {
    const ride = { key: this.#rideKey, run: () => this.#controls.ride() };
    return this.#solver.job ?? (this.attempt.timeline.isSettled ? this.#workshop.job : ride);
  }

  handle(input: Input, viewport: Viewport): Outcome {
    if (input.type === "paste") {
      return this.#solver.interrupt(() => this.#workshop.offerToPlay(input.text));
    }
    if (input.type === "mouse") return this.#click(input, viewport);
    if (this.#solver.isDriving) return this.#solver.interrupt(() => ({}));
  }

  draw(screen: Screen, status: Status): void {
    this.#host.view.draw(screen, this.attempt.timeline.picture, this.#sidebar(status));
  }

  /** Shows the hint unasked, if it fits beside the board. */
  offerHint(): void {
    const { width, rows } = HINT_ROOM;
    this.#showsHint = wrap(this.level.hint.trim(), width, rows + 1).length <= rows;
  }

  conclude(reply: Reply): Reply {
    return this.#controls.conclude(reply);
  }

  /** As one action. It refuses if the try is over, or a ride is not. */
  play(keys: string): Reply {
    return this.#controls.play(keys);
  }

  rideOn(): Reply {
    this.#rideKey = {};
    return {};
  }

  hintPage(): Reply {
    const hint = this.level.hint.trim();
    if (hint === "") return { text: ["The author left no hint for this level."] };
    return { question: { title: "The author's hint", lines: [hint] } };
  }

  #playCommands(): Command[] {
    const { offer } = this.#controls;
    const aimAt = (cell: string) => this.play(shotToward(this.attempt.position, parseCell(cell)));
    const go = (cell: string) => this.#driveTo(parseCell(cell));
    const take = () => offer?.run() ?? { text: ["Nothing is on offer."] };
    return [
      ...directionCommands(
        { heading: "Play", label: "drive", help: "turn or drive" },
        (direction) => this.#press(KEY_LETTERS[DIRECTIONS.indexOf(direction)]!),
      ),
      { name: "fire", keys: "space f", label: "fire", help: "fire", run: () => this.#press("F") },
      { name: "go", keys: "click", help: "go; right: fire", takes: "word", run: go },
      { name: "aim", help: "fire toward a cell", takes: "word", run: aimAt },
      ...sharing({ help: "undo, redo" }, {
        name: "undo",
        keys: "u",
        label: "undo",
        run: () => this.#retrace("undo"),
      }, { name: "redo", keys: "U", label: "redo", run: () => this.#retrace("redo") }),
      { name: "restart", keys: "r", label: "restart", help: "restart", run: () => this.#restart() },
      ...savedPositionCommands(this.#controls),
      { name: "hint", keys: "h", label: "hint", help: "author's hint", run: () => this.#hint() },
      { name: "take", keys: offer && "enter", label: offer?.label, run: take },
    ];
  }

  #click(mouse: Mouse, viewport: Viewport): Outcome {
    const { view } = this.#host;
    const { position, timeline } = this.attempt;
    const share = view.showsWorkshop
      ? view.barShareAt(mouse, viewport, this.#host.caption())
      : undefined;
    if (share !== undefined) {
      return this.#solver.interrupt(() =>
        this.#workshop.jump(Math.round(share * timeline.keys.length))
      );
    }
    const cell = view.cellAt(mouse, viewport);
    if (mouse.action !== "press" || position.isOver || cell === undefined) return;
    if (mouse.button === "left") return this.#solver.interrupt(() => this.#driveTo(cell));
    if (mouse.button === "right") {
      return this.#solver.interrupt(() => this.play(shotToward(position, cell)));
    }
  }

  #sidebar({ table, notice }: Status): SidebarContent {
    const { timeline, helped, isWon } = this.attempt;
    const { showsWorkshop } = this.#host.view;
    const { afterWin = [], ...caption } = this.#host.caption();
    const { activity } = this.#solver;
    const { offer } = this.#controls;
    const ride = `${rideText(timeline)}\n${table.keyOf("undo")} takes it back.`;
    return {
      ...caption,
      level: this.level,
      notice,
      helped,
      showsHint: this.#showsHint,
      activity: activity
        ? `${activity}\n${table.keyOf("stop")} stops it.`
        : timeline.isSettled
        ? undefined
        : ride,
      bar: showsWorkshop
        ? { state: "Workshop", keys: timeline.keys, taken: timeline.taken }
        : undefined,
      offer: offer && { ...offer, hints: table.hints("take") },
      wonHints: afterWin.map(([name, label]) => [table.keyOf(name), label]),
      lostHints: table.hints("undo", "restart"),
      hints: HINTS[showsWorkshop ? "workshop" : isWon ? "won" : "usual"].map((names) =>
        table.hints(...names)
      ),
    };
  }

  #press(key: string): Outcome {
    const { position, timeline } = this.attempt;
    // One key too many must not wipe out the word on how the game ended.
    if (position.isOver) return;
    if (timeline.isSettled) return this.play(key);
    this.attempt.play(key);
    return {};
  }

  #driveTo(cell: Cell): Reply {
    const route = safeRoute(this.#controls.openPosition(), cell);
    if (route === undefined) throw new InputError(`There is no safe way to ${cellName(cell)}`);
    return this.play(route);
  }

  #retrace(way: "undo" | "redo"): Reply {
    const { attempt } = this;
    const from = attempt.taken;
    if (!attempt[way]()) return { text: [`There is nothing to ${way}.`] };
    const steps = attempt.state.steps.slice(
      Math.min(from, attempt.taken),
      Math.max(from, attempt.taken),
    );
    return reporting({
      kind: "retraced",
      way,
      keys: steps.startsWith("N") ? undefined : keysOf(steps),
    });
  }

  #restart(): Reply {
    if (this.attempt.keys === "") return {};
    // Playing a won level again is no edit of the win.
    if (this.attempt.isWon) this.attempt.solution = undefined;
    this.attempt.restart();
    return { text: ["Restarted. Undo takes that back."] };
  }

  #hint(): Reply {
    const wasShown = this.#showsHint;
    this.offerHint();
    if (this.level.hint.trim() === "" || !this.#showsHint || this.#host.view.showsWorkshop) {
      this.#showsHint = false;
      return this.hintPage();
    }
    this.#showsHint = !wasShown;
    return {};
  }
}

function parseCell(name: string): Cell {
  const cell = cellNamed(name);
  if (cell === undefined) throw new InputError(`${quote(name)} is not a cell: use A1 to P16`);
  return cell;
}
