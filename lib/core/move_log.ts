export interface MoveRules<Position> {
  /** The moves from one checkpoint to the next, which is the most that any step replays. */
  readonly stretch: number;
  /** Gives a new position, and leaves the old one as it was. */
  play(position: Position, move: string): Position;
}

/** A game's moves, a letter each, with undo and redo however long it is. */
export class MoveLog<Position> {
  readonly #rules: MoveRules<Position>;
  /** The position after each multiple of the stretch, as far as it has been needed. */
  readonly #checkpoints: Position[];
  /** The positions just before this one that an undo has replayed, for the undos that follow. */
  #behind: Position[] = [];
  #moves: string;
  #taken = 0;
  #position: Position;

  /** The first checkpoint is the start. Any later ones spare replaying the moves up to them. */
  constructor(
    rules: MoveRules<Position>,
    checkpoints: readonly Position[],
    moves = "",
    taken: number = moves.length,
  ) {
    this.#rules = rules;
    this.#checkpoints = [...checkpoints];
    this.#position = checkpoints[0]!;
    this.#moves = moves;
    this.seek(taken);
  }

  get position(): Position {
    return this.#position;
  }

  /** Those past `taken` were undone, and can be redone. */
  get moves(): string {
    return this.#moves;
  }

  get taken(): number {
    return this.#taken;
  }

  /** Those of the moves that stand. */
  get checkpoints(): readonly Position[] {
    return this.#checkpoints.slice(0, Math.floor(this.#taken / this.#rules.stretch) + 1);
  }

  /** Plays moves in place of any that were undone. */
  add(moves: string): void {
    this.plan(moves);
    this.seek(this.#moves.length);
  }

  /** Puts moves in place of any that were undone, to be redone. */
  plan(moves: string): void {
    const isAtEnd = this.#taken === this.#moves.length;
    this.#moves = (isAtEnd ? this.#moves : this.#moves.slice(0, this.#taken)) + moves;
    this.#checkpoints.length = Math.floor(this.#taken / this.#rules.stretch) + 1;
  }

  seek(taken: number): void {
    const isUndo = taken === this.#taken - 1;
    if (!isUndo) this.#behind = [];
    else if (this.#behind.length === 0) this.#behind = this.#stretchUpTo(taken);
    this.#position = isUndo ? this.#behind.pop()! : this.positionAfter(taken);
    this.#taken = taken;
  }

  positionAfter(taken: number): Position {
    const { stretch, play } = this.#rules;
    const checkpoint = Math.min(Math.floor(taken / stretch), this.#checkpoints.length - 1);
    const canGoOn = this.#taken <= taken && this.#taken >= checkpoint * stretch;
    let position = canGoOn ? this.#position : this.#checkpoints[checkpoint]!;
    for (let index = canGoOn ? this.#taken : checkpoint * stretch; index < taken;) {
      position = play(position, this.#moves[index++]!);
      if (index === this.#checkpoints.length * stretch) this.#checkpoints.push(position);
    }
    return position;
  }

  #stretchUpTo(taken: number): Position[] {
    const { stretch, play } = this.#rules;
    const checkpoint = Math.floor(taken / stretch);
    const positions: Position[] = [this.#checkpoints[checkpoint]!];
    for (const move of this.#moves.slice(checkpoint * stretch, taken)) {
      positions.push(play(positions.at(-1)!, move));
    }
    return positions;
  }
}
