/** How familiar a board is: how often a search has met its facts before, alone and in pairs. */
import { BOARD_SIDE, CELL_COUNT } from "../../rules/board.ts";
import { isObject } from "../../rules/pieces.ts";
import type { Bitboard } from "../moves/bitboard.ts";
import { type Changes, FACT_COUNT, factOf } from "../moves/changes.ts";
import { lowestBit } from "../moves/rows.ts";
import type { PagedMemory } from "../search/paged_memory.ts";
import type { Weights } from "./weights.ts";

/** Facts are numbered as they turn up. Few levels have more than this, and those share numbers. */
const NUMBERS = 2048;
const UNNUMBERED = -1;
const SCRAMBLE = 0x2545_f491;
const OTHER_SCRAMBLE = 0x21f0_aaad;
const MAX_COUNT = 0xffff;
const MAX_PAIR_COUNT = 0xff;

const LOGARITHMS = new Float32Array(MAX_COUNT + 1);
for (let count = 0; count <= MAX_COUNT; count++) LOGARITHMS[count] = Math.log2(count + 1);

export class Novelty {
  readonly #weights: Weights;
  readonly #memory: PagedMemory;
  readonly #numbers = new Int16Array(FACT_COUNT).fill(UNNUMBERED);
  #numbered = 0;
  readonly #byGroup = new Map<number, Uint16Array>();
  readonly #byContext = new Map<number, Uint16Array>();
  readonly #parentsByGroup = new Map<number, Uint16Array>();
  readonly #parents = new Uint16Array(NUMBERS);
  /** For each fact, its count with every other. */
  readonly #pairs: Uint8Array[] = [];
  /** Where the children of the node are counted. */
  #inGroup: Uint16Array = this.#parents;
  #inContext: Uint16Array = this.#parents;
  /** The facts of the parent that the start does not have. */
  readonly #parentFacts = new Int16Array(CELL_COUNT);
  #parentFactCount = 0;

  constructor(weights: Weights, memory: PagedMemory) {
    this.#memory = memory;
    this.#weights = weights;
  }

  /** Begins on a parent, and gives its familiarity. Its context is the last three together. */
  enter({ pieces, changed }: Bitboard, group: number, milestone: number, onPlan: number): number {
    const context = group ^ Math.imul(milestone, SCRAMBLE) ^ Math.imul(onPlan, OTHER_SCRAMBLE);
    this.#inGroup = this.#tableOf(this.#byGroup, group);
    this.#inContext = this.#tableOf(this.#byContext, context);
    const parentsInGroup = this.#tableOf(this.#parentsByGroup, group);
    let found = 0;
    let rarest = MAX_COUNT;
    let rarestInGroup = MAX_COUNT;
    for (let y = 0; y < BOARD_SIDE; y++) {
      for (let rest = changed[y]!; rest !== 0; rest &= rest - 1) {
        const cell = y * BOARD_SIDE + lowestBit(rest);
        const fact = this.#parentFacts[found++] = this.#numberOf(factOf(cell, pieces[cell]!));
        rarest = Math.min(rarest, tally(this.#parents, fact));
        rarestInGroup = Math.min(rarestInGroup, tally(parentsInGroup, fact));
      }
    }
    this.#parentFactCount = found;
    if (found === 0) return 0;
    const { parent, parentInGroup } = this.#weights;
    return parent * LOGARITHMS[rarest]! + parentInGroup * LOGARITHMS[rarestInGroup]!;
  }

  /** Counts a child, and gives its familiarity: 0 if it is new in every way. */
  add({ cells, pieces, count }: Changes): number {
    if (count === 0) return 0;
    let placesObject = false;
    for (let index = 0; index < count; index++) placesObject ||= isObject(pieces[index]!);
    let inContext = MAX_COUNT;
    let inGroup = MAX_COUNT;
    let inPairs = MAX_PAIR_COUNT;
    for (let index = 0; index < count; index++) {
      const fact = this.#numberOf(factOf(cells[index]!, pieces[index]!));
      inContext = Math.min(inContext, tally(this.#inContext, fact));
      inGroup = Math.min(inGroup, tally(this.#inGroup, fact));
      // Where an object has come to says more than where it has left, and pairs are dear.
      if (isObject(pieces[index]!) !== placesObject) continue;
      inPairs = Math.min(inPairs, this.#tallyPairs(fact));
    }
    const weights = this.#weights;
    return weights.inContext * LOGARITHMS[inContext]! + weights.inGroup * LOGARITHMS[inGroup]! +
      weights.pairs * LOGARITHMS[inPairs]!;
  }

  #tableOf(tables: Map<number, Uint16Array>, name: number): Uint16Array {
    let table = tables.get(name);
    if (table === undefined) {
      const { buffer, byteOffset } = this.#memory.zeroedBytes(2 * NUMBERS);
      tables.set(name, table = new Uint16Array(buffer, byteOffset, NUMBERS));
    }
    return table;
  }

  #numberOf(fact: number): number {
    if (this.#numbers[fact] === UNNUMBERED) {
      if (this.#numbered < NUMBERS) this.#pairs.push(this.#memory.zeroedBytes(NUMBERS));
      this.#numbers[fact] = this.#numbered++ % NUMBERS;
    }
    return this.#numbers[fact]!;
  }

  /** Gives the lowest count that the fact had with any of the parent's. */
  #tallyPairs(fact: number): number {
    const pairCounts = this.#pairs[fact]!;
    const parentFacts = this.#parentFacts;
    const facts = this.#parentFactCount;
    let rarest = facts === 0 ? 0 : MAX_PAIR_COUNT;
    for (let index = 0; index < facts; index++) {
      const pair = parentFacts[index]!;
      const count = pairCounts[pair]!;
      if (count === MAX_PAIR_COUNT) continue;
      pairCounts[pair] = count + 1;
      if (count < rarest) rarest = count;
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
