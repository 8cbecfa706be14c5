/** One go at a round. */
import type { Cell } from "../../rules/field.ts";
import type { Battle } from "./battle.ts";
import { makeMove, type Move, takesATurn } from "./gadgets.ts";
import type { Round } from "./generator.ts";
import type { Shot } from "./turn.ts";

/** A chain from the last move back, so that one more move copies none of the others. */
interface Moves {
  readonly last: Move;
  readonly earlier?: Moves;
}

export interface Attempt {
  readonly round: Round;
  readonly battle: Battle;
  readonly moves?: Moves;
  readonly turns: number;
  /** Those of the last move. */
  readonly shots: readonly Shot[];
  /** Where enemies were destroyed. */
  readonly scorched: readonly Cell[];
}

export function startAttempt(round: Round): Attempt {
  return { round, battle: round.start, turns: 0, shots: [], scorched: [] };
}

export function movesOf({ moves }: Attempt): Move[] {
  const list: Move[] = [];
  for (let link = moves; link; link = link.earlier) list.push(link.last);
  return list.reverse();
}

export function isOver({ battle }: Attempt): boolean {
  return battle.state === "destroyed" || battle.enemies.length === 0;
}

/** Nothing, if the move cannot be made. */
export function afterMove(attempt: Attempt, move: Move): Attempt | undefined {
  const turn = isOver(attempt) ? undefined : makeMove(attempt.battle, move);
  if (!turn) return undefined;
  const destroyed = turn.shots.flatMap((shot) => shot.destroyed);
  return {
    round: attempt.round,
    ...turn,
    moves: { last: move, earlier: attempt.moves },
    turns: attempt.turns + (takesATurn(move) ? 1 : 0),
    scorched: [...attempt.scorched, ...destroyed.map(({ cell }) => cell)],
  };
}
