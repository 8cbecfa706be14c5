/** One go at a round. */
import { type Battle, isOver } from "./battle.ts";
import { makeMove, type Move, takesATurn } from "./gadgets.ts";
import type { Round } from "./generator.ts";
import type { Hit, Shot } from "./shots.ts";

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
  /** The enemies that were destroyed, and how. */
  readonly kills: readonly Hit[];
}

export function startAttempt(round: Round): Attempt {
  return { round, battle: round.start, turns: 0, shots: [], kills: [] };
}

export function movesOf({ moves }: Attempt): Move[] {
  const list: Move[] = [];
  for (let link = moves; link; link = link.earlier) list.push(link.last);
  return list.reverse();
}

/** Nothing, if the move cannot be made. */
export function afterMove(attempt: Attempt, move: Move): Attempt | undefined {
  const turn = isOver(attempt.battle) ? undefined : makeMove(attempt.battle, move);
  if (!turn) return undefined;
  const kills = turn.shots.flatMap(({ hits }) => hits).filter(({ result }) =>
    result === "destroyed"
  );
  return {
    round: attempt.round,
    ...turn,
    moves: { last: move, earlier: attempt.moves },
    turns: attempt.turns + (takesATurn(move) ? 1 : 0),
    kills: [...attempt.kills, ...kills],
  };
}
