/** Looking ahead: a beam search, bounded by positions and so the same on any machine. */
import { type Field, PIECES } from "../../rules/field.ts";
import { type Action, ACTIONS, type Battle, isGoalMet, isLost } from "./battle.ts";
import { plansOf } from "./enemies.ts";
import { estimateOf } from "./estimate.ts";
import { bitsOf, FiringRange, poseOf } from "./firing_range.ts";
import { takeTurn } from "./turn.ts";

export interface Node {
  readonly battle: Battle;
  readonly fieldHash: number;
  readonly estimate: number;
  readonly action: Action;
  readonly parent: Node | undefined;
}

/** How many positions of a layer may have the player on one pose, so that a beam stays varied. */
const SHARE_OF_A_POSE = 1 / 6;

export class Search {
  readonly #range: FiringRange;

  /** For battles on that field, or on one much like it. */
  constructor(field: Field) {
    this.#range = new FiringRange(field);
  }

  /** A win of at most `longest` turns. */
  findWin(start: Battle, width: number, longest: number): Action[] | undefined {
    const [best] = this.lookAhead(start, width, longest);
    return isGoalMet(best!.battle) ? actionsTo(best!) : undefined;
  }

  /**
   * The first win, or else the last positions that live, the likeliest first. It goes on from the
   * `width` likeliest after each turn: where there never are more, no win is shorter.
   */
  lookAhead(battle: Battle, width: number, depth: number): Node[] {
    const fieldHash = hashOfField(battle.field);
    let layer: Node[] = [{ battle, fieldHash, estimate: 0, action: "wait", parent: undefined }];
    const seen = new Set([hashOf(battle, fieldHash)]);
    for (let turn = 0; turn < depth; turn++) {
      const children: Node[] = [];
      for (const node of layer) {
        const win = this.#expand(node, seen, children);
        if (win) return [win];
      }
      if (children.length === 0) break;
      layer = likeliest(children, width);
    }
    return layer;
  }

  /** Adds the new positions that follow `parent` to `children`, or returns one that is a win. */
  #expand(parent: Node, seen: Set<number>, children: Node[]): Node | undefined {
    const plans = plansOf(parent.battle);
    for (const action of ACTIONS) {
      const battle = takeTurn(parent.battle, action, plans)?.battle;
      if (!battle || isLost(battle)) continue;
      const isSameField = battle.field === parent.battle.field;
      const fieldHash = isSameField ? parent.fieldHash : hashOfField(battle.field);
      const count = seen.size;
      if (seen.add(hashOf(battle, fieldHash)).size === count) continue;
      const node = { battle, fieldHash, estimate: estimateOf(battle, this.#range), action, parent };
      if (isGoalMet(battle)) return node;
      children.push(node);
    }
    return undefined;
  }
}

function likeliest(nodes: Node[], width: number): Node[] {
  nodes.sort((a, b) => a.estimate - b.estimate);
  if (nodes.length <= width) return nodes;
  const counts = new Map<number, number>();
  const kept: Node[] = [];
  for (const node of nodes) {
    const pose = poseOf(node.battle.player);
    const count = counts.get(pose) ?? 0;
    if (count >= width * SHARE_OF_A_POSE) continue;
    counts.set(pose, count + 1);
    if (kept.push(node) === width) break;
  }
  return kept;
}

export function actionsTo({ action, parent }: Node): Action[] {
  return parent ? [...actionsTo(parent), action] : [];
}

/** 30 bits, which a set holds unboxed. A rare collision only hides a position from the search. */
function hashOf(battle: Battle, fieldHash: number): number {
  const { player, enemies, charges, state, shells, rules, turn, arrivalIn } = battle;
  let hash = mix(fieldHash, poseOf(player) << 4 | charges << 1 | Number(state === "shielded"));
  // Without arrivals, a position that comes again later is no better.
  if (rules.arrivals) hash = mix(hash, turn << 8 | arrivalIn);
  for (const enemy of enemies) {
    hash = mix(hash, poseOf(enemy) << 12 | bitsOf(enemy.scars) << 7 | enemy.kind.charCodeAt(2));
  }
  for (const { cell } of shells) hash = mix(hash, cell);
  return hash >> 2;
}

function hashOfField({ pieces }: Field): number {
  let hash = 0;
  for (let cell = 0; cell < pieces.length; cell++) {
    const piece = pieces[cell]!;
    if (piece !== "floor" && piece !== "wall") hash = mix(hash, cell << 4 | PIECES.indexOf(piece));
  }
  return hash;
}

function mix(hash: number, value: number): number {
  const bits = Math.imul(hash ^ value, 0x9e37_79b1);
  return bits ^ (bits >>> 15);
}
