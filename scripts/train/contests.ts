/** What the ranker learns from: an ancestor of a win, among others that were open while it waited. */
import type { Random } from "../../lib/core/random.ts";
import { Exploration } from "../../lib/games/puzzle/solver/guidance/exploration.ts";
import { NODE_TERM_COUNT } from "../../lib/games/puzzle/solver/learned/ranker.ts";
import { CHILD_TERMS, TERM_NAMES } from "../../lib/games/puzzle/solver/learned/terms.ts";
import { layoutHash } from "../../lib/games/puzzle/solver/moves/actions.ts";
import type { Family } from "../../lib/games/puzzle/solver/search/family.ts";
import type { Expansion, Shortcut } from "../../lib/games/puzzle/solver/search/strategy.ts";
import { NO_NODE, type Node } from "../../lib/games/puzzle/solver/search/tree.ts";

export interface Contest {
  /** Of the ancestor, then of each rival. */
  readonly terms: Int16Array;
  /** For each, the logarithm of how many open children it stands for. */
  readonly offsets: Float32Array;
}

const RIVALS = 31;
/** Most rivals are drawn from the head of the open list, ever less often with their place. */
const HEAD_SHARE = 0.85;
const HEAD_SCALE = 20;
const HEAD_LENGTH = 8 * HEAD_SCALE;
/** An ancestor is drawn by this power of the nodes that it waited. */
const WAIT_POWER = 0.6;

/** An expanded node. Time is counted in these. */
interface Visit {
  readonly parent: number | undefined;
  readonly layout: number;
  /** The end of a shortcut was never a child. Its parent is the node that it stands for. */
  readonly isShortcut: boolean;
  readonly terms: Int16Array;
  // Of its choices.
  readonly childTerms: Int16Array;
  readonly layouts: Int32Array;
  readonly ranks: Int32Array;
}

interface Child {
  readonly born: number;
  readonly choice: number;
}

/** An exploration that remembers every child. */
export class Recorder extends Exploration {
  readonly #visits: Visit[] = [];
  readonly #timeOf = new Map<Node, number>();
  /** When each layout was last expanded. Until then, a child that has it counts as open. */
  readonly #closedAt = new Map<number, number>();
  #expansion!: Expansion;

  override enter(expansion: Expansion): Shortcut | undefined {
    return super.enter(this.#expansion = expansion);
  }

  override leave(family: Family): void {
    super.leave(family);
    const { tree, node, board, isShortcut } = this.#expansion;
    const time = this.#visits.length;
    const layout = layoutHash(board.position, 0);
    const parent = tree.parentOf(node);
    const ranks = new Int32Array(this.choices);
    for (let child = 0; child < family.size; child++) {
      ranks[this.choiceOfChild[child]!] = family.ranks[child]!;
    }
    this.#timeOf.set(node, time);
    this.#closedAt.set(layout, time);
    this.#visits.push({
      parent: parent === NO_NODE ? undefined : isShortcut ? time - 1 : this.#timeOf.get(parent),
      layout,
      isShortcut,
      terms: this.nodeTerms.slice(),
      childTerms: this.terms.slice(0, this.choices * CHILD_TERMS),
      layouts: this.layouts.slice(0, this.choices),
      ranks,
    });
  }

  /** After a win. `effects` are those of its actions that survived shortening. */
  contests(count: number, effects: ReadonlySet<number>, random: Random): Contest[] {
    const visits = this.#visits;
    const ancestors: (Child & { readonly waited: number })[] = [];
    for (let time = visits.length - 1; visits[time]!.parent !== undefined;) {
      const { parent: born, layout, isShortcut } = visits[time]!;
      const choice = visits[born!]!.layouts.indexOf(layout);
      if (!isShortcut && choice >= 0 && effects.has(layout ^ visits[born!]!.layout)) {
        ancestors.push({ born: born!, choice, waited: time - born! });
      }
      time = born!;
    }
    if (ancestors.length === 0) return [];
    return Array.from({ length: count }, () => {
      const ancestor = drawn(ancestors, ({ waited }) => waited ** WAIT_POWER, random);
      const time = ancestor.born + random.integer(1, ancestor.waited);
      return this.#contestOf(ancestor, time, random) ?? [];
    }).flat();
  }

  #contestOf(ancestor: Child, time: number, random: Random): Contest | undefined {
    const visits = this.#visits;
    const own = visits[ancestor.born]!.layouts[ancestor.choice]!;
    const isOpen = ({ born, choice }: Child) => {
      const layout = visits[born]!.layouts[choice];
      const closedAt = this.#closedAt.get(layout!) ?? Infinity;
      return layout !== undefined && layout !== own && (closedAt >= time || closedAt <= born);
    };
    const head = this.#headAt(time, isOpen);
    if (head.length === 0) return undefined;
    const weightOf = (place: number) => Math.exp(-place / HEAD_SCALE);
    const headWeight = head.reduce((total, _, place) => total + weightOf(place), 0);
    const sizes = visits.slice(0, time).map(({ layouts }) => layouts.length);
    const all = sizes.reduce((total, size) => total + size);
    const children = [ancestor];
    const offsets = [0];
    for (let draw = 0; draw < RIVALS; draw++) {
      const rival = random.chance(HEAD_SHARE)
        ? drawn(head, (_, place) => weightOf(place), random)
        : childAt(sizes, random.integer(0, all - 1));
      if (!isOpen(rival)) continue;
      const place = head.findIndex(({ born, choice }) =>
        born === rival.born && choice === rival.choice
      );
      const fromHead = place < 0 ? 0 : HEAD_SHARE * weightOf(place) / headWeight;
      children.push(rival);
      offsets.push(-Math.log(RIVALS * (fromHead + (1 - HEAD_SHARE) / all)));
    }
    const terms = new Int16Array(children.length * TERM_NAMES.length);
    children.forEach(({ born, choice }, index) => {
      const at = index * TERM_NAMES.length;
      const ofChild = visits[born]!.childTerms.subarray(choice * CHILD_TERMS);
      terms.set(visits[born]!.terms, at);
      terms.set(ofChild.subarray(0, CHILD_TERMS), at + NODE_TERM_COUNT);
    });
    return { terms, offsets: Float32Array.from(offsets) };
  }

  /** The best children that were open, in order. */
  #headAt(time: number, isOpen: (child: Child) => boolean): Child[] {
    let head: (Child & { readonly rank: number })[] = [];
    let worst = Infinity;
    const best = () => head.sort((a, b) => a.rank - b.rank).slice(0, HEAD_LENGTH);
    for (let born = 0; born < time; born++) {
      const { ranks } = this.#visits[born]!;
      for (let choice = 0; choice < ranks.length; choice++) {
        const rank = ranks[choice]!;
        if (rank < worst && isOpen({ born, choice })) head.push({ born, choice, rank });
      }
      if (head.length > 2 * HEAD_LENGTH) worst = (head = best()).at(-1)!.rank;
    }
    return best();
  }
}

/** The child at a place among all, if the families have these sizes. */
function childAt(sizes: readonly number[], place: number): Child {
  let born = 0;
  for (; place >= sizes[born]!; born++) place -= sizes[born]!;
  return { born, choice: place };
}

function drawn<T>(
  items: readonly T[],
  weightOf: (item: T, at: number) => number,
  random: Random,
): T {
  const weights = items.map(weightOf);
  let left = random.fraction() * weights.reduce((total, weight) => total + weight);
  return items.find((_, at) => (left -= weights[at]!) < 0) ?? items[0]!;
}
