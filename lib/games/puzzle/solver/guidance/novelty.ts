/** How familiar a board is: how often a search has met its facts before, alone and in pairs. */
import { BOARD_SIDE, CELL_COUNT } from "../../rules/board.ts";
import { isObject } from "../../rules/pieces.ts";
import type { Bitboard } from "../moves/bitboard.ts";
import { type Changes, FACT_COUNT, factOf } from "../moves/changes.ts";
import { lowestBit } from "../moves/rows.ts";
import type { PagedMemory } from "../search/paged_memory.ts";

/** Facts are numbered as they turn up. Few levels have more than this, and those share numbers. */
const NUMBERS = 2048;
const UNNUMBERED = -1;
const MAX_COUNT = 0xffff;
const MAX_PAIR_COUNT = 0xff;

export class Novelty {
  /** How often the parent's rarest fact has been met in its group. */
  ofParent = 0;
  /** The same for the last child's: in its parent's context and group, and paired with its facts. */
  inContext = 0;
  inGroup = 0;
  inPairs = 0;

  readonly #memory: PagedMemory;
  readonly #numbers = new Int16Array(FACT_COUNT).fill(UNNUMBERED);
  #numbered = 0;
  readonly #byGroup = new Map<number, Uint16Array>();
  readonly #byContext = new Map<number, Uint16Array>();
  readonly #parentsByGroup = new Map<number, Uint16Array>();
  /** For each fact, its count with every other. */
  readonly #pairs: Uint8Array[] = [];
  /** Where the children of the node are counted. */
  #groupCounts: Uint16Array = new Uint16Array(0);
  #contextCounts: Uint16Array = new Uint16Array(0);
  /** The facts of the parent that neither the start nor its milestone has. */
  readonly #parentFacts = new Int16Array(CELL_COUNT);
  #parentFactCount = 0;

  constructor(memory: PagedMemory) {
    this.#memory = memory;
  }

  /** Counts a parent. A context is a part of a group in which facts are counted afresh. */
  enter(
    { pieces, changed }: Bitboard,
    group: number,
    context: number,
    atMilestone: Uint8Array,
  ): void {
    this.#groupCounts = this.#tableOf(this.#byGroup, group);
    this.#contextCounts = this.#tableOf(this.#byContext, context);
    const parentsInGroup = this.#tableOf(this.#parentsByGroup, group);
    let found = 0;
    let rarest = MAX_COUNT;
    for (let y = 0; y < BOARD_SIDE; y++) {
      for (let rest = changed[y]!; rest !== 0; rest &= rest - 1) {
        const cell = y * BOARD_SIDE + lowestBit(rest);
        const fact = this.#numberOf(factOf(cell, pieces[cell]!));
        if (pieces[cell] !== atMilestone[cell]) this.#parentFacts[found++] = fact;
        rarest = Math.min(rarest, tally(parentsInGroup, fact));
      }
    }
    this.#parentFactCount = found;
    this.ofParent = rarest === MAX_COUNT ? 0 : rarest;
  }

  /** Counts a child. */
  add({ cells, pieces, count }: Changes): void {
    this.inContext = this.inGroup = this.inPairs = 0;
    if (count === 0) return;
    let placesObject = false;
    for (let index = 0; index < count; index++) placesObject ||= isObject(pieces[index]!);
    let inContext = MAX_COUNT;
    let inGroup = MAX_COUNT;
    let inPairs = MAX_PAIR_COUNT;
    for (let index = 0; index < count; index++) {
      const fact = this.#numberOf(factOf(cells[index]!, pieces[index]!));
      inContext = Math.min(inContext, tally(this.#contextCounts, fact));
      inGroup = Math.min(inGroup, tally(this.#groupCounts, fact));
      // Where an object has come to says more than where it has left, and pairs are dear.
      if (isObject(pieces[index]!) !== placesObject) continue;
      inPairs = Math.min(inPairs, this.#tallyPairs(fact));
    }
    this.inContext = inContext;
    this.inGroup = inGroup;
    this.inPairs = inPairs;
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
export function tally(counts: Uint16Array, index: number): number {
  const count = counts[index]!;
  if (count < MAX_COUNT) counts[index] = count + 1;
  return count;
}
