import type { GameContext } from "../../../shell/game.ts";
import { Draft } from "../../../storage/draft.ts";
import type { AttemptState, LevelPlay } from "../play/level_play.ts";
import { ATTEMPT_FORMAT } from "./records.ts";

/** The stored attempt at one level. Plain mode has its own, so a script displaces no player's. */
export class KeptAttempt {
  readonly #draft: Draft<AttemptState>;
  #stored?: AttemptState;
  #isWon = false;

  constructor({ store, plain }: GameContext, levelId: string, resume: boolean) {
    const groups = [levelId, `${levelId}-plain`];
    const [own, other] = plain ? groups.toReversed() : groups;
    const found = Draft.newest(store, ATTEMPT_FORMAT, own) ??
      (resume ? Draft.newest(store, ATTEMPT_FORMAT, other) : undefined);
    this.#draft = found?.draft ?? new Draft(store, ATTEMPT_FORMAT, own);
    this.#stored = resume ? found?.value : undefined;
  }

  /** What to go on from, if anything. It is there even if the disk would not take it. */
  get resumed(): AttemptState | undefined {
    return this.#isWon ? undefined : this.#stored;
  }

  /** A won level starts afresh next time: its recording is kept among the wins. */
  keep({ state, position }: LevelPlay): void {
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
