import type { GameContext } from "../../../shell/definition.ts";
import { type Kept, legacyShelf } from "../../../storage/shelf.ts";
import { ATTEMPT_FORMAT, type AttemptState, NO_ATTEMPT } from "../progress/attempts.ts";
import type { Level } from "../rules/level.ts";
import { Position } from "../rules/position.ts";
import { Attempt } from "./attempt.ts";

interface Opened {
  readonly kept: Kept<AttemptState>;
  readonly attempt: Attempt;
  /** A fresh start, which replaces nothing until it is played on. */
  unplayed?: AttemptState;
}

/** The attempt at each level that is visited, by the level's id. */
export class AttemptShelf {
  readonly #context: GameContext;
  readonly #resumes: boolean;
  readonly #opened = new Map<string, Opened>();

  constructor(context: GameContext, resumes: boolean) {
    this.#context = context;
    this.#resumes = resumes;
  }

  open(id: string, level: Level): Attempt {
    const earlier = this.#opened.get(id);
    if (earlier && !earlier.attempt.isWon) return earlier.attempt;
    const kept = earlier?.kept ?? this.#keptAt(id);
    const isFresh = !earlier && !this.#resumes;
    const attempt = isFresh
      ? this.#afresh(level, kept.value)
      : new Attempt(Position.of(level), kept.value);
    this.#opened.set(id, { kept, attempt, unplayed: isFresh ? attempt.state : undefined });
    return attempt;
  }

  /** A won level starts afresh next time, but for its saved positions: the win is kept elsewhere. */
  save(id: string): void {
    const opened = this.#opened.get(id)!;
    const { kept, attempt: { state, isWon }, unplayed } = opened;
    if (unplayed && JSON.stringify(state) === JSON.stringify(unplayed)) return;
    opened.unplayed = undefined;
    kept.value = isWon ? { ...NO_ATTEMPT, saved: state.saved } : state;
    kept.save();
  }

  /** The saved positions stay. A person's earlier keys do too, behind a restart that can be undone. */
  #afresh(level: Level, earlier: AttemptState): Attempt {
    if (!this.#context.isTyped) return new Attempt(Position.of(level), { saved: earlier.saved });
    const attempt = new Attempt(Position.of(level), earlier);
    if (attempt.keys !== "") attempt.restart();
    return attempt;
  }

  /** A level has one attempt a mode, so a script that starts afresh replaces the last script's. */
  #keptAt(id: string): Kept<AttemptState> {
    const shelf = legacyShelf(this.#context, ATTEMPT_FORMAT, id);
    const found = shelf.resume();
    const isOurs = found && (this.#resumes || found.group.endsWith(shelf.mode));
    return isOurs ? found : shelf.begin(NO_ATTEMPT);
  }
}
