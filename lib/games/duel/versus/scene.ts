/** Versus at one keyboard, as the shell plays it. */
import { QUIT } from "../../../shell/commands.ts";
import type { GameContext } from "../../../shell/definition.ts";
import type { Command, Reply, Scene, Status } from "../../../shell/scene.ts";
import type { Screen } from "../../../terminal/screen.ts";
import { Controls, giveUpFor, hintsOf } from "./controls.ts";
import { JOIN_COMMAND, LONGEST_URL, parseUrl } from "./remote/addresses.ts";
import { STRENGTHS } from "./rules/computer.ts";
import { against, type Drivers, Match } from "./rules/match.ts";
import { otherSide, type Side, SIDES, TICK_MS } from "./rules/round.ts";
import { addResult, resultInWords } from "./saves.ts";
import { helpWith } from "./view/help.ts";
import { drawVersus } from "./view/match_screen.ts";
import { soundOf } from "./view/picture.ts";
import { driverOf, SIDE_NAMES } from "./view/wording.ts";

export interface VersusOptions {
  /** Without them, it asks who is playing. */
  readonly drivers?: Drivers;
}

export class VersusScene implements Scene {
  readonly help = helpWith("Against the computer, both sets of keys drive your tank.");
  readonly #context: GameContext;
  readonly #controls = new Controls(
    (keys) => this.#match.drivers[keys] ? otherSide(keys) : keys,
    (side, action) => this.#isPaused || this.#match.press(side, action),
  );
  #match: Match;
  #isChosen: boolean;
  #isPaused = false;
  #hasLostFocus = false;

  constructor(context: GameContext, { drivers }: VersusOptions) {
    this.#context = context;
    this.#isChosen = drivers !== undefined;
    this.#match = new Match(context.newSeed(), drivers ?? against(undefined, 0));
  }

  get match(): Match {
    return this.#match;
  }

  get isPaused(): boolean {
    return this.#isPaused;
  }

  get tickMs(): number | undefined {
    return this.#isPaused || this.#match.isOver ? undefined : TICK_MS;
  }

  get commands(): Command[] {
    const { isOver, drivers } = this.#match;
    const togglePause = () => this.togglePause();
    // Not Enter or Space: the players are still firing as the result comes up.
    const rematch = {
      name: "rematch",
      keys: "r",
      label: "rematch",
      run: () => this.#begin(drivers),
    };
    const go = { name: "go", keys: "enter space", label: "go on", run: togglePause };
    return [
      ...isOver ? [rematch] : [],
      ...this.#isPaused ? [go] : [],
      ...this.#controls.commands(SIDE_NAMES),
      {
        name: "pause",
        keys: "p",
        label: isOver || this.#isPaused ? undefined : "pause",
        help: "pause, or go on",
        run: togglePause,
      },
      {
        name: "new",
        keys: "n",
        label: "new match",
        help: "a new match, with other players",
        run: () => giveUpFor(this.#match, () => this.#askWho()),
      },
      // `q` lies too close to `w` and `a`.
      { ...QUIT, keys: "escape", run: () => giveUpFor(this.#match, () => ({ done: true })) },
    ];
  }

  start(): Reply | undefined {
    return this.#isChosen ? undefined : this.#askWho();
  }

  /** After a match on two machines. */
  resume(): Reply {
    return this.#askWho();
  }

  pause(): void {
    this.#isPaused = this.#isChosen && !this.#match.isOver;
  }

  /** The next tick pauses, since a window that is given the focus may first report losing it. */
  focus(hasFocus: boolean): void {
    this.#hasLostFocus = !hasFocus;
  }

  togglePause(): Reply {
    this.#isPaused = !this.#isPaused && !this.#match.isOver;
    this.#hasLostFocus = false;
    if (!this.#isPaused) this.#match.countAgain();
    return {};
  }

  tick(): Reply {
    // Hosting or joining has come to nothing.
    if (!this.#isChosen) return this.#askWho();
    if (this.#hasLostFocus) return this.togglePause();
    const match = this.#match;
    const before = match.copy();
    for (const side of SIDES) this.#controls.repeatHeld(match, side);
    match.tick();
    const { winner, drivers } = match;
    if (match.isOver && !before.isOver) {
      return { sound: drivers[winner!] ? "lose" : "win", halts: true };
    }
    const computer = drivers[0] ?? drivers[1];
    if (winner !== before.winner && computer) {
      addResult(this.#context.store, computer, drivers[winner!] ? "lost" : "won");
    }
    return { sound: soundOf(before, match) };
  }

  draw(screen: Screen, status: Status): void {
    const match = this.#match;
    drawVersus(screen, {
      match,
      artSize: this.#context.settings.current.artSize,
      names: SIDES.map((side) => driverOf(match, side)),
      keys: SIDES.map((side) => match.drivers[side] ? [] : hintsOf(status.table, side)),
      you: SIDES.find((side) => match.drivers[otherSide(side)]),
      banner: this.#isPaused ? ["Paused"] : undefined,
    }, status);
  }

  #askWho(): Reply {
    const choices = [...STRENGTHS, undefined];
    const items = choices.map((strength) => {
      if (!strength) return "Two players at this keyboard";
      return `The computer, ${strength.padEnd(8)} ${resultInWords(this.#context.store, strength)}`;
    });
    items.push(
      "A friend on another machine: host a match",
      "A friend on another machine: join theirs",
    );
    const begin = (side: Side) => (index: number) => {
      if (index < choices.length) return this.#begin(against(choices[index], side));
      return index === choices.length ? this.#host() : this.#askForUrl();
    };
    const actions = [
      { name: "play", keys: "enter", label: "play", run: begin(0) },
      { name: "blue", keys: "b", label: "play as Blue", run: begin(1) },
    ];
    const [green, blue] = this.#match.drivers;
    const selected = this.#isChosen ? choices.indexOf(green ?? blue) : 0;
    const cancel = this.#isChosen ? undefined : () => ({ done: true });
    return { question: { title: "Who plays against you?", items, selected, actions, cancel } };
  }

  #host(): Reply {
    return {
      text: ["To host a match, run laserTank versus --host"],
      open: async () => (await import("./remote/scene.ts")).hostMatch(this.#context),
    };
  }

  #askForUrl(): Reply {
    const accept = (line: string): Reply => {
      const url = parseUrl(line);
      return {
        text: [`To join that match, run ${JOIN_COMMAND} ${url}`],
        open: async () => (await import("./remote/scene.ts")).joinMatch(this.#context, url),
      };
    };
    const text = "Paste or type the line that your friend's screen shows, or just its URL.";
    return {
      question: {
        title: "Join a friend's match",
        text,
        noun: "URL",
        maxLength: LONGEST_URL,
        accept,
      },
    };
  }

  #begin(drivers: Drivers): Reply {
    this.#match = new Match(this.#isChosen ? this.#context.newSeed() : this.#match.seed, drivers);
    this.#isChosen = true;
    this.#isPaused = false;
    return { sound: "count" };
  }
}
