import type { GameContext } from "../../../shell/scene.ts";
import type { Draft } from "../../../storage/draft.ts";
import { Shelf } from "../../../storage/shelf.ts";
import type { Position } from "../rules/position.ts";
import { ATTEMPT_FORMAT, type AttemptState } from "./records.ts";

/** The stored attempt at one level. */
export class KeptAttempt {
  readonly #draft: Draft<AttemptState>;
  #stored?: AttemptState;
  #isWon = false;

  constructor(context: GameContext, levelId: string, resume: boolean) {
    const shelf = new Shelf(context, ATTEMPT_FORMAT, levelId);
    const found = shelf.first();
    // A level has one attempt a mode, so a script that starts afresh replaces the last script's.
    this.#draft = found && (resume || found.mode === shelf.mode) ? found.draft : shelf.newDraft();
    this.#stored = resume ? found?.value : undefined;
  }

  /** What to go on from, if anything. It is there even if the disk would not take it. */
  get resumed(): AttemptState | undefined {
    return this.#isWon ? undefined : this.#stored;
  }

  /** A won level starts afresh next time: its recording is kept among the wins. */
  keep({ state, position }: { state: AttemptState; position: Position }): void {
    const isBlank = state.steps === "" && state.saved === undefined && !state.helped;
    if (isBlank || isSame(state, this.#stored)) return;
    this.#stored = state;
    this.#isWon = position.outcome === "won";
    if (this.#isWon) this.#draft.discard();
    else this.#draft.save(state);
  }
}

function isSame(a: AttemptState, b: AttemptState | undefined): boolean {
  return a.taken === b?.taken && a.steps === b.steps && a.saved === b.saved &&
    a.helped === b.helped;
}
