/** The tools for reworking one solution. Their keys always work; opening the workshop shows them. */
import { InputError } from "../../../core/input_error.ts";
import { parseWholeNumber } from "../../../core/parse.ts";
import { counted, grouped, wrap } from "../../../core/text.ts";
import { sharing } from "../../../shell/commands.ts";
import type { Command, Job, Reply } from "../../../shell/scene.ts";
import { reporting } from "../events.ts";
import { parseKeys } from "../rules/keys.ts";
import { compareScores } from "../rules/score.ts";
import { differenceText, keysText, scoreText } from "../wording.ts";
import type { Controls } from "./controls.ts";
import { bestEnding } from "./old_ending.ts";
import type { Timeline } from "./timeline.ts";

/** Above the 65,535 that a `.lpb` holds. */
const MOST_PASTED_KEYS = 100_000;
const COPY_WIDTH = 70;

/** Asks for the number of a key, unless it is given. */
export function askForKey(timeline: Timeline, given: string, jump: (to: number) => Reply): Reply {
  const max = timeline.keys.length;
  const accept = (text: string) => jump(parseWholeNumber("Key", text.trim(), { min: 0, max }));
  if (given !== "") return accept(given);
  const text = `The number of the key to stand after, from 0 to ${grouped(max)}:`;
  return { question: { title: "Jump", text, noun: "number", maxLength: 10, accept } };
}

export class Workshop {
  readonly #controls: Controls;

  constructor(controls: Controls) {
    this.#controls = controls;
  }

  get commands(): Command[] {
    const { timeline } = this.#controls.attempt;
    return [
      ...sharing({ label: "jump", help: "to the start, the end" }, {
        name: "start",
        keys: "home",
        run: () => this.jump(0),
      }, { name: "end", keys: "end", run: () => this.jump(Infinity) }),
      {
        name: "jump",
        keys: "g",
        label: "jump",
        help: "to a key by its number",
        takes: "word",
        run: (number) => askForKey(timeline, number, (to) => this.jump(to)),
      },
      {
        name: "copy",
        keys: "ctrl+k",
        label: "copy keys",
        help: "copy the keys as text",
        run: () => this.#copy(),
      },
      {
        name: "paste",
        keys: "ctrl+v",
        label: "paste",
        help: "paste or type keys",
        takes: "line",
        run: (text) => this.#paste(text),
      },
    ];
  }

  /** After each change, looks for an old ending that still wins. */
  get job(): Job | undefined {
    const { attempt, host, offer } = this.#controls;
    const best = host.wins?.().own?.keys;
    const solution = attempt.solution ?? (attempt.timeline.taken > 0 ? best : undefined);
    if (solution === undefined || attempt.position.isOver || offer) return undefined;
    // An ending of the best win is only a suggestion: nobody is reworking that.
    const isOptional = attempt.solution === undefined;
    return { key: attempt.position, isOptional, run: () => this.#offerEnding(solution) };
  }

  jump(taken: number): Reply {
    const { attempt: { timeline }, host: { view } } = this.#controls;
    view.showsWorkshop = true;
    timeline.seek(taken);
    return reporting({ kind: "jumped", taken: timeline.taken, count: timeline.keys.length });
  }

  /** A paste on the board is never played unasked. */
  offerToPlay(text: string): Reply {
    const keys = pastedKeys(text);
    this.#controls.openPosition();
    const play = { name: "yes", keys: "enter y", label: "play them", run: () => this.#play(keys) };
    const what = `Play ${counted(keys.length, "key")} from here?\n${keysText(keys)}`;
    return { question: { title: "Pasted keys", text: what, answers: [play] } };
  }

  #paste(text: string): Reply {
    this.#controls.openPosition();
    const accept = (line: string): Reply => this.#play(pastedKeys(line));
    if (text !== "") return accept(text);
    const prompt = "Paste or type keys, such as RFUU or R F U2. They are played from here.";
    const maxLength = 2 * MOST_PASTED_KEYS;
    return { question: { title: "Paste keys", text: prompt, noun: "keys", maxLength, accept } };
  }

  #play(keys: string): Reply {
    const { attempt, host } = this.#controls;
    const before = attempt.timeline.taken;
    host.view.showsWorkshop = true;
    // The clipboard makes no stored win the player's own.
    const { own, helped, trusted } = host.wins?.() ?? {};
    const isHelp = [helped, trusted].some((win) =>
      win && win.keys !== own?.keys && (attempt.keys + keys).startsWith(win.keys)
    );
    if (isHelp) attempt.helped = true;
    attempt.playEach(keys);
    const played = attempt.timeline.taken - before;
    const share = played < keys.length ? `${grouped(played)} of ` : "";
    return { text: [`Played ${share}${counted(keys.length, "key")}.`] };
  }

  #copy(): Reply {
    const { keys, taken } = this.#controls.attempt.timeline;
    if (keys === "") throw new InputError("There are no keys to copy yet");
    if (taken === 0 || taken === keys.length) return copied(keys);
    const parts = [keys.slice(0, taken), keys.slice(taken), keys];
    const items = ["Up to here", "From here on", "All"]
      .map((name, index) => `${name}: ${counted(parts[index]!.length, "key")}`);
    const run = (index: number): Reply => copied(parts[index]!);
    const actions = [{ name: "part", keys: "enter", label: "copy", run }];
    return { question: { title: "Copy keys", items, actions } };
  }

  /** While redo has the old ending, or the player is not editing, only a better score is news. */
  *#offerEnding(solution: string): Generator<Reply | void> {
    const { attempt } = this.#controls;
    const { timeline, position } = attempt;
    const { old, ending } = yield* bestEnding(timeline.start, solution, position);
    if (!ending) return;
    const isEdited = attempt.solution !== undefined && timeline.keys !== solution;
    if (!isEdited && !(old && compareScores(ending, old) < 0)) return;
    const change = old ? ` (${differenceText(ending, old)})` : "";
    yield this.#controls.makeOffer({
      text: `The old ending wins from here: ${scoreText(ending)}${change}.`,
      label: "play it",
      isWorse: old && compareScores(ending, old) > 0,
      run: () => (attempt.playEach(ending.keys), reporting({ kind: "played", keys: ending.keys })),
    });
  }
}

/** Not every terminal has a clipboard that a program may write to, so the keys are shown too. */
function copied(keys: string): Reply {
  const note = "If your terminal allows it, they are on the clipboard. If not, select them here, " +
    "with Shift held.";
  const lines = [note, "", ...wrap(keys, COPY_WIDTH)];
  const title = `Copied ${counted(keys.length, "key")}`;
  return { ...reporting({ kind: "keys shown", keys }), copy: keys, question: { title, lines } };
}

/** It may be a line of a `.moves` file, or have a dialog's frame in it. */
function pastedKeys(text: string): string {
  const keys = parseKeys(text.replace(/[│|]|#.*/g, " ").replace(/^\s*\d+\s/, ""));
  if (keys === "") throw new InputError("There are no keys to play: use U, D, L, R or F");
  if (keys.length <= MOST_PASTED_KEYS) return keys;
  throw new InputError(`Cannot play more than ${grouped(MOST_PASTED_KEYS)} keys at once`);
}
