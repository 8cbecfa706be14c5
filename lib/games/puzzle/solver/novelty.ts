/** How familiar a board is: how often a search has met its facts before, alone and in pairs. */
import { CELL_COUNT } from "../rules/board.ts";
import { isObject } from "../rules/pieces.ts";
import type { Position } from "../rules/position.ts";
import { type Changes, FACT_COUNT, factOf } from "./changes.ts";
import type { Style } from "./style.ts";

/** Facts are numbered as they turn up. Few levels have more than this, and those share numbers. */
const NUMBERS = 2048;
const MAX_GROUPS = 4096;
const UNNUMBERED = -1;
const MAX_COUNT = 0xffff;
const MAX_PAIR_COUNT = 0xff;

/** For each doubling of a fact's count. A style's weights are relative to this. */
const FACT_WEIGHT = 10;

const LOGARITHMS = Float32Array.from({ length: MAX_COUNT + 1 }, (_, count) => Math.log2(count + 1));

export class Novelty {
  readonly #style: Style;
  readonly #startPieces: Uint8Array;
  readonly #numbers = new Int16Array(FACT_COUNT).fill(UNNUMBERED);
  #numbered = 0;
  readonly #countsByGroup = new Map<number, Uint16Array>();
  readonly #pairCounts = new Uint8Array(NUMBERS * NUMBERS);
  readonly #expansions = new Uint16Array(NUMBERS);
  #counts: Uint16Array = new Uint16Array(NUMBERS);
  /** The facts of the parent that the start does not have. */
  readonly #parentFacts = new Int16Array(CELL_COUNT);
  #parentFactCount = 0;

  constructor(start: Position, style: Style) {
    this.#style = style;
    this.#startPieces = Uint8Array.from({ length: CELL_COUNT }, (_, cell) => start.pieceAt(cell));
  }

  /** Begins on a parent, and gives its familiarity. Single facts are counted within `group`. */
  enter(pieces: Uint8Array, group: number): number {
    if (this.#countsByGroup.size === MAX_GROUPS) this.#countsByGroup.clear();
    let counts = this.#countsByGroup.get(group);
    if (counts === undefined) this.#countsByGroup.set(group, counts = new Uint16Array(NUMBERS));
    this.#counts = counts;
    const startPieces = this.#startPieces;
    let found = 0;
    let rarest = MAX_COUNT;
    for (let cell = 0; cell < CELL_COUNT; cell++) {
      if (pieces[cell] === startPieces[cell]) continue;
      const fact = this.#parentFacts[found++] = this.#numberOf(factOf(cell, pieces[cell]!));
      rarest = Math.min(rarest, tally(this.#expansions, fact));
    }
    this.#parentFactCount = found;
    return found === 0 ? 0 : this.#style.ancestry * LOGARITHMS[rarest]!;
  }

  /** Counts a child, and gives its familiarity: 0 if it is new in every way. */
  add(changes: Changes): number {
    let placesObject = false;
    for (let index = 0; index < changes.count; index++) {
      placesObject ||= isObject(changes.pieces[index]!);
    }
    let rarest = changes.count === 0 ? 0 : MAX_COUNT;
    let rarestPair = MAX_PAIR_COUNT;
    for (let index = 0; index < changes.count; index++) {
      const piece = changes.pieces[index]!;
      const fact = this.#numberOf(factOf(changes.cells[index]!, piece));
      rarest = Math.min(rarest, tally(this.#counts, fact));
      // Where an object has come to says more than where it has left, and pairs are dear.
      if (isObject(piece) === placesObject) {
        rarestPair = Math.min(rarestPair, this.#tallyPairs(fact));
      }
    }
    return FACT_WEIGHT * LOGARITHMS[rarest]! + this.#style.pairs * LOGARITHMS[rarestPair]!;
  }

  #numberOf(fact: number): number {
    if (this.#numbers[fact] === UNNUMBERED) this.#numbers[fact] = this.#numbered++ % NUMBERS;
    return this.#numbers[fact]!;
  }

  /** Gives the lowest count that the fact had with any of the parent's. */
  #tallyPairs(fact: number): number {
    const pairCounts = this.#pairCounts;
    const parentFacts = this.#parentFacts;
    let rarest = this.#parentFactCount === 0 ? 0 : MAX_PAIR_COUNT;
    for (let index = 0; index < this.#parentFactCount; index++) {
      const pair = fact * NUMBERS + parentFacts[index]!;
      const count = pairCounts[pair]!;
      if (count < rarest) rarest = count;
      if (count < MAX_PAIR_COUNT) pairCounts[pair] = count + 1;
    }
    return rarest;
  }
}

/** Adds one, and gives the count from before. */
function tally(counts: Uint16Array, index: number): number {
  const count = counts[index]!;
  if (count < MAX_COUNT) counts[index] = count + 1;
  return count;
}
