/** Fitting the policy: a softmax over the siblings and a "none" of logit 0, by Adagrad on each row. */
import type { Random } from "../../lib/core/random.ts";
import {
  CHILD_FEATURES,
  FEATURE_COUNT,
  NODE_FEATURES,
} from "../../lib/games/puzzle/solver/learned/features.ts";
import type { Weights } from "../../lib/games/puzzle/solver/learned/trained_model.ts";
import {
  HIDDEN_UNITS,
  OUTPUT_SCALE,
  ROW_SCALE,
} from "../../lib/games/puzzle/solver/learned/policy.ts";
import { MAX_CHILDREN } from "../../lib/games/puzzle/solver/search/family.ts";
import type { Lesson } from "./lessons.ts";
import { shuffled } from "./shuffled.ts";

const PASSES = 5;
const RATE = 0.06;
const OUTPUT_RATE = 0.0005;
/** How the weights of a row shrink, for the size of its step. */
const DECAY = 0.06;
/** The share of lessons in which any action is right that could as well come first. */
const LENIENCE = 0.75;
/** A smaller gradient is applied only now and then, at this size. Most siblings have one. */
const LEAST_GRADIENT = 0.02;
const MAX_WEIGHT = 127 / ROW_SCALE;

export function fitPolicy(lessons: readonly Lesson[], random: Random): Omit<Weights, "ranker"> {
  const fit = new PolicyFit(random);
  for (let pass = PASSES; pass > 0; pass--) fit.learn(lessons, pass / PASSES, (pass - 1) / PASSES);
  return fit.weights();
}

class PolicyFit {
  readonly #rows = new Float32Array(FEATURE_COUNT * HIDDEN_UNITS);
  readonly #outputs = new Float32Array(HIDDEN_UNITS);
  readonly #squares = new Float32Array(FEATURE_COUNT).fill(1);
  readonly #random: Random;
  // Of one lesson.
  readonly #base = new Float32Array(HIDDEN_UNITS);
  readonly #sums = new Float32Array(MAX_CHILDREN * HIDDEN_UNITS);
  readonly #odds = new Float64Array(MAX_CHILDREN);
  readonly #gradient = new Float32Array(HIDDEN_UNITS);
  readonly #nodeGradient = new Float32Array(HIDDEN_UNITS);

  constructor(random: Random) {
    this.#random = random;
    this.#rows.forEach((_, at, rows) => rows[at] = 0.1 * (random.fraction() - 0.5));
    this.#outputs.forEach((_, unit, outputs) => outputs[unit] = unit % 2 === 0 ? 0.4 : -0.4);
  }

  /** The rate falls in a straight line from the one share of `RATE` to the other. */
  learn(lessons: readonly Lesson[], fromRate: number, toRate: number): void {
    shuffled(lessons, this.#random).forEach((lesson, index) => {
      this.#step(lesson, fromRate + (toRate - fromRate) * index / lessons.length);
    });
  }

  weights(): Pick<Weights, "rows" | "outputs"> {
    const bytes = Int8Array.from(
      this.#rows,
      (weight) => Math.round(Math.max(-MAX_WEIGHT, Math.min(MAX_WEIGHT, weight)) * ROW_SCALE),
    );
    return {
      outputs: Array.from(this.#outputs, (weight) => Math.round(weight * OUTPUT_SCALE)),
      rows: new Uint8Array(bytes.buffer).toBase64(),
    };
  }

  /** Fills in the sums and odds of each choice, and gives how many there are. */
  #forward(features: Uint16Array): number {
    const [sums, outputs] = [this.#sums, this.#outputs];
    const choices = (features.length - NODE_FEATURES) / CHILD_FEATURES;
    this.#base.fill(0);
    this.#addRows(features, 0, NODE_FEATURES, this.#base, 0);
    for (let choice = 0, at = 0; choice < choices; choice++, at += HIDDEN_UNITS) {
      this.#addRows(features, NODE_FEATURES + choice * CHILD_FEATURES, CHILD_FEATURES, sums, at);
      let logit = 0;
      for (let unit = 0; unit < HIDDEN_UNITS; unit++) {
        const sum = sums[at + unit]!;
        logit += (sum + Math.abs(sum)) * outputs[unit]!;
      }
      this.#odds[choice] = Math.exp(Math.max(-30, Math.min(30, logit / 2)));
    }
    return choices;
  }

  /** Eight units at a time, so that their sums stay in registers. */
  #addRows(features: Uint16Array, first: number, count: number, sums: Float32Array, to: number) {
    const rows = this.#rows;
    const base = this.#base;
    for (let unit = 0; unit < HIDDEN_UNITS; unit += 8, to += 8) {
      let a = base[unit]!, b = base[unit + 1]!, c = base[unit + 2]!, d = base[unit + 3]!;
      let e = base[unit + 4]!, f = base[unit + 5]!, g = base[unit + 6]!, h = base[unit + 7]!;
      for (let index = first; index < first + count; index++) {
        const at = features[index]! * HIDDEN_UNITS + unit;
        a += rows[at]!, b += rows[at + 1]!, c += rows[at + 2]!, d += rows[at + 3]!;
        e += rows[at + 4]!, f += rows[at + 5]!, g += rows[at + 6]!, h += rows[at + 7]!;
      }
      sums[to] = a, sums[to + 1] = b, sums[to + 2] = c, sums[to + 3] = d;
      sums[to + 4] = e, sums[to + 5] = f, sums[to + 6] = g, sums[to + 7] = h;
    }
  }

  #step({ features, right: exact, also }: Lesson, rate: number): void {
    const [odds, sums, outputs] = [this.#odds, this.#sums, this.#outputs];
    const gradient = this.#gradient;
    const nodeGradient = this.#nodeGradient.fill(0);
    const choices = this.#forward(features);
    const right = this.#random.chance(LENIENCE) ? also : exact;
    let total = 1;
    for (let choice = 0; choice < choices; choice++) total += odds[choice]!;
    const ofRight = right.reduce((sum, choice) => sum + odds[choice]!, 0);
    for (let choice = 0, at = 0; choice < choices; choice++, at += HIDDEN_UNITS) {
      let slope = odds[choice]! / total - (right.includes(choice) ? odds[choice]! / ofRight : 0);
      if (Math.abs(slope) < LEAST_GRADIENT) {
        if (!this.#random.chance(Math.abs(slope) / LEAST_GRADIENT)) continue;
        slope = Math.sign(slope) * LEAST_GRADIENT;
      }
      for (let unit = 0; unit < HIDDEN_UNITS; unit++) {
        const sum = sums[at + unit]!;
        nodeGradient[unit]! += gradient[unit] = sum > 0 ? slope * outputs[unit]! : 0;
        if (sum > 0) outputs[unit]! -= OUTPUT_RATE * rate * slope * sum;
      }
      this.#descend(
        features,
        NODE_FEATURES + choice * CHILD_FEATURES,
        CHILD_FEATURES,
        gradient,
        rate,
      );
    }
    this.#descend(features, 0, NODE_FEATURES, nodeGradient, rate);
  }

  #descend(features: Uint16Array, first: number, count: number, by: Float32Array, rate: number) {
    const [rows, squares] = [this.#rows, this.#squares];
    let square = 0;
    for (let unit = 0; unit < HIDDEN_UNITS; unit++) square += by[unit]! * by[unit]!;
    square /= HIDDEN_UNITS;
    const decay = DECAY * Math.sqrt(square);
    for (let index = first; index < first + count; index++) {
      const feature = features[index]!;
      const step = RATE * rate / Math.sqrt(squares[feature]! += square);
      const kept = 1 - step * decay;
      for (let unit = 0, at = feature * HIDDEN_UNITS; unit < HIDDEN_UNITS; unit++, at++) {
        rows[at] = rows[at]! * kept - step * by[unit]!;
      }
    }
  }
}
