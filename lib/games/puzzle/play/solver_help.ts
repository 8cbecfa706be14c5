/** What the solver does for a player. None of it counts as help until a move has been shown. */
import { InputError } from "../../../core/input_error.ts";
import { counted } from "../../../core/text.ts";
import { QUIT } from "../../../shell/commands.ts";
import type { Command, Job, Outcome, Reply } from "../../../shell/scene.ts";
import { reporting } from "../events.ts";
import { compareScores } from "../rules/score.ts";
import { differenceText, scoreText } from "../wording.ts";
import { Advisor, firstAction, SEARCH_SECONDS, sharedStart } from "./advisor.ts";
import type { Controls, LevelHost } from "./controls.ts";
import { winOf } from "./old_ending.ts";

const LOST = "This position is lost: the solver tried everything. Undo, or restart.";
const HOPELESS = "This level cannot be won: the solver tried everything.";
const LOST_FROM_START = "This position is lost, and so is the start: the level cannot be won.";
const UNKNOWN = `The solver found no way in ${SEARCH_SECONDS} seconds. There may still be one.`;

const MARKED = "This attempt now counts as helped.";
/** Time to read the warning. In the course of play, the next key stops help that was a slip. */
const WARNING_MS = 1500;

export function costOfHelp({ wins }: LevelHost): string {
  return wins
    ? "this level counts as helped until you have won it and moved on, even if you restart. " +
      "That win is kept apart from your own."
    : "this trial counts as helped until you have won it, even if you restart.";
}

interface Task {
  /** It drives once it has a route to show. */
  kind: "advising" | "showing" | "driving" | "shortening" | "retracing";
  /** It would mark a clean attempt, and the player was asked only on an earlier one. */
  readonly isUnasked?: boolean;
  run(signal: AbortSignal): AsyncGenerator<Reply | void>;
}

export class SolverHelp {
  readonly #controls: Controls;
  readonly #advisor = new Advisor();
  #task?: Task;

  constructor(controls: Controls) {
    this.#controls = controls;
  }

  get commands(): Command[] {
    return [
      {
        name: "advise",
        keys: "i",
        label: "next move",
        help: "solver's next move",
        run: () => this.#ask("advising"),
      },
      {
        name: "show",
        keys: "p",
        label: "show me",
        help: "solver plays on",
        run: () => this.#ask("showing"),
      },
      { name: "stop", keys: this.#task && QUIT.keys, run: () => this.interrupt(() => ({})) },
    ];
  }

  /** It stands among the workshop's commands. */
  readonly shortenCommand: Command = {
    name: "shorten",
    keys: "j",
    label: "shorten",
    help: "let the solver shorten it",
    run: () => this.#shorten(),
  };

  get job(): Job | undefined {
    return this.#task && { key: this.#task, run: this.#task.run };
  }

  get isDriving(): boolean {
    return this.#task?.kind === "driving";
  }

  /** What it is doing, if anything. */
  get activity(): string | undefined {
    if (this.#task?.kind === "retracing") return "Looking for where it went wrong…";
    if (this.isDriving) return "The solver is driving.";
    const warning = this.#task?.isUnasked ? "This will count as help.\n" : "";
    return this.#task && warning + this.#advisor.progress;
  }

  /** What stops the solver's thinking is carried out too. What stops its driving is not. */
  interrupt(action: () => Outcome): Outcome {
    const kind = this.#task?.kind;
    this.#task = undefined;
    const outcome = kind === "driving" ? {} : action();
    if (!kind || kind === "retracing" || outcome instanceof Promise) return outcome;
    return { text: ["The solver has stopped."], ...outcome };
  }

  /** Asking again while it thinks does not set it back. */
  #ask(kind: "advising" | "showing", isAgreed = false): Outcome {
    const { attempt, host } = this.#controls;
    if (this.isDriving) return this.interrupt(() => ({}));
    this.#controls.openPosition();
    const isThinking = this.#task?.kind === "advising" || this.#task?.kind === "showing";
    // A trial that has not begun has nothing to spoil.
    const isAtStake = !attempt.helped && (host.wins || attempt.state.steps !== "");
    const isUnasked = isAtStake && !isAgreed;
    if (isUnasked && !isThinking && !host.hasAgreedToHelp) {
      const run = (): Outcome => this.#ask(kind, true);
      const agree = (): Outcome => (host.hasAgreedToHelp = true, run());
      const answers = [{ name: "yes", keys: "y", label: "ask it", run: agree }];
      const text = `Once it has shown you a move, ${costOfHelp(host)}\n\n` +
        "From now until you leave, you get only a moment's warning.";
      this.#task = undefined;
      return { question: { title: "Ask the solver?", text, answers, unasked: run } };
    }
    if (isThinking) this.#task!.kind = kind;
    else this.#task = { kind, isUnasked, run: (signal) => this.#answer(signal) };
    return {};
  }

  async *#answer(signal: AbortSignal): AsyncGenerator<Reply | void> {
    const { attempt } = this.#controls;
    const { keys, position } = attempt;
    const mark = this.#task?.isUnasked ? [MARKED] : [];
    if (mark.length > 0) yield { restMs: WARNING_MS };
    const { route, isLost } = yield* this.#advisor.route(keys, position, signal);
    if (signal.aborted) return;
    if (route !== undefined && this.#task?.kind === "showing") {
      return yield* this.#drive(route, mark);
    }
    this.#task = isLost && keys !== ""
      ? { kind: "retracing", run: (signal) => this.#retrace(signal) }
      : undefined;
    if (route === undefined) return yield { text: [!isLost ? UNKNOWN : keys ? LOST : HOPELESS] };
    attempt.helped = true;
    yield { text: [`Next move: ${firstAction(position, route)}.`, ...mark] };
  }

  *#drive(route: string, text: readonly string[]): Generator<Reply | void> {
    const controls = this.#controls;
    const { attempt, host } = controls;
    this.#task!.kind = "driving";
    yield { ...reporting({ kind: "solver drives", keys: route }), text };
    for (const key of route) {
      attempt.helped = true;
      const reply = controls.play(key);
      if (attempt.position.isOver) this.#task = undefined;
      // The route has been reported whole.
      yield { ...reply, events: [], restMs: host.view.keyRestMs };
      if (!attempt.timeline.isSettled) yield* controls.ride();
    }
    this.#task = undefined;
  }

  /** Offers to undo to the last position that is known not to be lost. */
  async *#retrace(signal: AbortSignal): AsyncGenerator<Reply | void> {
    const { attempt: { timeline, keys }, host } = this.#controls;
    const wins = [host.wins?.().own, host.wins?.().helped].flatMap((win) => win?.keys ?? []);
    const good = await this.#advisor.lastWinnable(timeline, wins, signal);
    if (signal.aborted) return;
    this.#task = undefined;
    if (good === "none") return yield { text: [LOST_FROM_START] };
    const distance = counted(keys.length - (good ?? 0), "key");
    yield this.#controls.makeOffer({
      text: good === undefined
        ? "No earlier position is known to win."
        : `It could still be won ${distance} ago.`,
      label: good ? "undo to there" : "undo to the start",
      run: () => (timeline.seek(good ?? 0), { text: [`Undid ${distance}.`] }),
    });
  }

  #shorten(): Outcome {
    const { attempt, host } = this.#controls;
    const { own, helped } = host.wins?.() ?? {};
    const keys = attempt.solution ?? (own ?? helped)?.keys;
    if (!keys) throw new InputError("There is no solution to shorten: win this level first");
    if (this.#task?.kind === "shortening") return {};
    return this.interrupt(() => {
      this.#task = { kind: "shortening", run: (signal) => this.#improve(keys, signal) };
      return { text: undefined };
    });
  }

  async *#improve(keys: string, signal: AbortSignal): AsyncGenerator<Reply | void> {
    const { attempt, host } = this.#controls;
    const { start } = attempt.timeline;
    const old = yield* winOf(start, keys);
    const { win, isShortest } = old ? yield* this.#advisor.shorten(start, old, signal) : {};
    if (signal.aborted) return;
    this.#task = undefined;
    if (!old) return yield { text: ["The solver cannot follow these keys to the flag."] };
    if (!win || compareScores(win, old) >= 0) {
      const verdict = isShortest ? "proved that none is" : "found none that is";
      return yield {
        text: [`This solution takes ${scoreText(old)}. The solver ${verdict} better.`],
      };
    }
    function run(): Reply {
      attempt.takeOver(win!.keys, sharedStart(keys, win!.keys), true);
      host.view.showsWorkshop = true;
      return { text: ["Its way parts from yours here: redo follows it."] };
    }
    const proof = isShortest ? ", and none is better" : "";
    const text = `The solver wins in ${scoreText(win)} (${differenceText(win, old)})${proof}. ` +
      `If you look at its keys, ${costOfHelp(host)}`;
    const answers = [{ name: "yes", keys: "y", label: "show me", run }];
    yield { question: { title: "A shorter solution", text, answers } };
  }
}
