/**
 * The network that scores an action among its siblings. The rows of its features are summed, and
 * the sums that are above 0 are weighed into a logit.
 */
import { UNIT } from "./arithmetic.ts";
import { CHILD_FEATURES, NODE_FEATURES } from "./features.ts";

export const HIDDEN_UNITS = 32;
/** The steps to 1 of a weight in a row, and of an output weight. */
export const ROW_SCALE = 64;
export const OUTPUT_SCALE = 256;

/**
 * A double holds whole numbers of 53 bits exactly, so one addition sums four units of 13 bits. A
 * sum starts from the middle of its range, which it never leaves with weights that were trained.
 */
const LANES = 4;
const LANE_BITS = 13;
const LANE = 1 << LANE_BITS;
const MIDDLE = LANE / 2;
const HALF = LANE * LANE;
const ALL_MIDDLE = (MIDDLE + MIDDLE * LANE) * (1 + HALF);
const WORDS = HIDDEN_UNITS / LANES;

export class Policy {
  readonly #rows: Float64Array;
  readonly #outputs: Int32Array;
  readonly #ofNode = new Float64Array(WORDS);
  readonly #sums = new Float64Array(WORDS);

  /** `rows` has `HIDDEN_UNITS` weights for each feature. */
  constructor(rows: Int8Array, outputs: readonly number[]) {
    const packed = this.#rows = new Float64Array(rows.length / LANES);
    for (let word = 0, at = 0; word < packed.length; word++, at += LANES) {
      packed[word] = rows[at]! + rows[at + 1]! * LANE +
        (rows[at + 2]! + rows[at + 3]! * LANE) * HALF;
    }
    this.#outputs = Int32Array.from(outputs);
  }

  /** Comes before the node's children. */
  enter(features: Uint16Array): void {
    for (let word = 0; word < WORDS; word++) this.#ofNode[word] = ALL_MIDDLE;
    addRows(this.#ofNode, this.#rows, features, NODE_FEATURES, this.#ofNode);
  }

  /** In units, where 0 is the logit of no child being right. */
  logitOf(features: Uint16Array): number {
    const sums = this.#sums;
    const outputs = this.#outputs;
    addRows(this.#ofNode, this.#rows, features, CHILD_FEATURES, sums);
    let logit = 0;
    for (let word = 0, unit = 0; word < WORDS; word++, unit += LANES) {
      const high = (sums[word]! * (1 / HALF)) | 0;
      const low = (sums[word]! - high * HALF) | 0;
      logit += Math.imul(activation(low & (LANE - 1)), outputs[unit]!) +
          Math.imul(activation(low >> LANE_BITS), outputs[unit + 1]!) +
          Math.imul(activation(high & (LANE - 1)), outputs[unit + 2]!) +
          Math.imul(activation(high >> LANE_BITS), outputs[unit + 3]!) | 0;
      logit |= 0;
    }
    return (logit / (ROW_SCALE * OUTPUT_SCALE / UNIT)) | 0;
  }
}

/** Without a branch, which the processor could not foresee. */
function activation(lane: number): number {
  const sum = lane - MIDDLE;
  return sum & ~(sum >> 31);
}

/** The solver's hottest loop. With a variable for each word, the sums stay in registers. */
function addRows(
  start: Float64Array,
  rows: Float64Array,
  features: Uint16Array,
  count: number,
  sums: Float64Array,
): void {
  let a = start[0]!, b = start[1]!, c = start[2]!, d = start[3]!;
  let e = start[4]!, f = start[5]!, g = start[6]!, h = start[7]!;
  for (let index = 0; index < count; index++) {
    const at = features[index]! * WORDS;
    a += rows[at]!, b += rows[at + 1]!, c += rows[at + 2]!, d += rows[at + 3]!;
    e += rows[at + 4]!, f += rows[at + 5]!, g += rows[at + 6]!, h += rows[at + 7]!;
  }
  sums[0] = a, sums[1] = b, sums[2] = c, sums[3] = d;
  sums[4] = e, sums[5] = f, sums[6] = g, sums[7] = h;
}
