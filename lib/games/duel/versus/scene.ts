/** Versus as the shell plays it. */
import { directionCommands, QUIT } from "../../../shell/commands.ts";
import type { Command, Help, KeyHint, Reply, Scene, Status } from "../../../shell/scene.ts";
import type { GameContext } from "../../../shell/definition.ts";
import type { Screen } from "../../../terminal/screen.ts";
import { soundOf } from "./view/picture.ts";
import { addResult, resultInWords } from "./saves.ts";
import { STRENGTHS } from "./rules/computer.ts";
import { against, type Drivers, Match } from "./rules/match.ts";
import { type Action, otherSide, type Side, SIDES, TICK_MS } from "./rules/round.ts";
import { drawVersus } from "./view/match_screen.ts";
import { countOf } from "./view/wording.ts";

const HELP: Help = {
  title: "Versus",
  about: [
    "Hit the other tank: the first to five rounds wins. Lasers fly slowly enough to dodge, turn " +
    "at mirrors, break bricks and set off barrels. Two that meet cancel, and your own can " +
    "destroy you. You have one in the air at a time.",
    "",
    "Tap the keys: holding one is no faster. After 30 seconds the border closes in. Against the " +
    "computer, both sets of keys drive your tank.",
  ],
};

const WAYS = ["up", "left", "down", "right"] as const;
const KEYPAD_DIGITS = { up: 8, right: 6, down: 2, left: 4 };

export interface VersusOptions {
  /** Without them, it asks who is playing. */
  readonly drivers?: Drivers;
}

export class VersusScene implements Scene {
  readonly help = HELP;
  readonly #context: GameContext;
  #match: Match;
  #isChosen: boolean;
  #isPaused = false;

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
      ...WAYS.map((way) => ({
        name: `blue-${way}`,
        keys: `${way} ${KEYPAD_DIGITS[way]}`,
        help: "Blue turns that way, or drives if it faces it",
        run: () => this.#press(1, way),
      })),
      { name: "blue-fire", keys: "enter 0", help: "Blue fires", run: () => this.#press(1, "fire") },
      ...directionCommands({ help: "Green turns or drives" }, (way) => this.#press(0, way)),
      { name: "fire", keys: "f space", help: "Green fires", run: () => this.#press(0, "fire") },
      { name: "wait", keys: ".", run: () => ({}) },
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
        run: () => this.#giveUpFor(() => this.#askWho()),
      },
      // `q` lies too close to `w` and `a`.
      { ...QUIT, keys: "escape", run: () => this.#giveUpFor(() => ({ done: true })) },
    ];
  }

  start(): Reply | undefined {
    return this.#isChosen ? undefined : this.#askWho();
  }

  pause(): void {
    this.#isPaused = true;
  }

  togglePause(): Reply {
    this.#isPaused = !this.#isPaused && !this.#match.isOver;
    if (!this.#isPaused) this.#match.countAgain();
    return {};
  }

  tick(): Reply {
    const match = this.#match;
    const { round, isUnderWay, isOver } = match;
    const count = match.ticksSinceEnd === 0 && countOf(match);
    match.tick();
    const { winner, drivers } = match;
    if (match.isOver && !isOver) return { sound: drivers[winner!] ? "lose" : "win", halts: true };
    if (!isUnderWay) {
      return { sound: match.ticksSinceEnd === 0 && countOf(match) !== count ? "count" : undefined };
    }
    const computer = drivers[0] ?? drivers[1];
    if (winner !== undefined && computer) {
      addResult(this.#context.store, computer, drivers[winner] ? "lost" : "won");
    }
    return { sound: soundOf(round, match.round) };
  }

  draw(screen: Screen, status: Status): void {
    const { table } = status;
    const letters = WAYS.map((way) => table.keyOf(way)).join(" ");
    const keys: KeyHint[][] = [
      [[letters, "drive"], [`${table.keyOf("fire")}, Space`, "fire"]],
      [["← ↑ ↓ →", "drive"], ["Enter", "fire"]],
    ];
    drawVersus(screen, {
      match: this.#match,
      isPaused: this.#isPaused,
      artSize: this.#context.settings.current.artSize,
      keys: SIDES.map((side) => this.#match.drivers[side] ? [] : keys[side]!),
    }, status);
  }

  #press(side: Side, action: Action): Reply {
    const match = this.#match;
    if (!this.#isPaused) match.press(match.drivers[side] ? otherSide(side) : side, action);
    return {};
  }

  /** A match is not saved, so a screen asks before it drops one with a score. */
  #giveUpFor(run: () => Reply): Reply {
    const { wins: [green, blue], winner } = this.#match;
    if (green + blue === 0 || winner !== undefined) return run();
    const answers = [
      { name: "yes", keys: "y", label: "give it up", run },
      { name: "no", keys: "n escape", label: "play on" },
    ];
    const text = `Give this match up? Green has ${green} and Blue ${blue}.`;
    return { question: { title: "A match is under way", text, answers, unasked: run } };
  }

  #askWho(): Reply {
    const choices = [...STRENGTHS, undefined];
    const items = choices.map((strength) => {
      if (!strength) return "Two players at this keyboard";
      return `The computer, ${strength.padEnd(8)} ${resultInWords(this.#context.store, strength)}`;
    });
    const begin = (side: Side) => (index: number) => this.#begin(against(choices[index], side));
    const actions = [
      { name: "play", keys: "enter", label: "play", run: begin(0) },
      { name: "blue", keys: "b", label: "play as Blue", run: begin(1) },
    ];
    const [green, blue] = this.#match.drivers;
    const selected = this.#isChosen ? choices.indexOf(green ?? blue) : 0;
    const cancel = this.#isChosen ? undefined : () => ({ done: true });
    return { question: { title: "Who plays against you?", items, selected, actions, cancel } };
  }

  #begin(drivers: Drivers): Reply {
    this.#match = new Match(this.#isChosen ? this.#context.newSeed() : this.#match.seed, drivers);
    this.#isChosen = true;
    this.#isPaused = false;
    return { sound: "count" };
  }
}
