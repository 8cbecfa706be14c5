/** Looking for a short win: a beam search, bounded by positions and so the same on any machine. */
import { type Field, PIECES } from "../../rules/field.ts";
import { type Action, ACTIONS, type Battle, ENEMY_KINDS } from "./battle.ts";
import { plansOf } from "./enemies.ts";
import { FiringRange, poseOf } from "./firing_range.ts";
import { takeTurn } from "./turn.ts";

/** About what it takes to destroy one more enemy, in turns, and then some. */
const TURNS_AN_ENEMY = 7;

interface Node {
  readonly battle: Battle;
  readonly fieldHash: number;
  readonly estimate: number;
  readonly action: Action;
  readonly parent: Node | undefined;
}

export class Search {
  readonly #start: Battle;
  readonly #range: FiringRange;

  constructor(start: Battle) {
    this.#start = start;
    this.#range = new FiringRange(start.field);
  }

  /**
   * A win of at most `longest` turns, going on from the `width` likeliest positions after each.
   * Where there never are more than that, it is the shortest win there is.
   */
  findWin(width: number, longest: number): Action[] | undefined {
    const battle = this.#start;
    const fieldHash = hashOfField(battle.field);
    let layer: Node[] = [{ battle, fieldHash, estimate: 0, action: "wait", parent: undefined }];
    const seen = new Set([hashOf(battle, fieldHash)]);
    for (let depth = 0; depth < longest && layer.length > 0; depth++) {
      const children: Node[] = [];
      for (const node of layer) {
        const win = this.#expand(node, seen, children);
        if (win) return actionsTo(win);
      }
      layer = children.length <= width
        ? children
        : children.sort((a, b) => a.estimate - b.estimate).slice(0, width);
    }
    return undefined;
  }

  /** Adds the new positions that follow `parent` to `children`, or returns one that is a win. */
  #expand(parent: Node, seen: Set<number>, children: Node[]): Node | undefined {
    const plans = plansOf(parent.battle);
    for (const action of ACTIONS) {
      const battle = takeTurn(parent.battle, action, plans)?.battle;
      if (!battle || battle.state === "destroyed") continue;
      const isSameField = battle.field === parent.battle.field;
      const fieldHash = isSameField ? parent.fieldHash : hashOfField(battle.field);
      const count = seen.size;
      if (seen.add(hashOf(battle, fieldHash)).size === count) continue;
      const node = { battle, fieldHash, estimate: this.#estimate(battle), action, parent };
      if (battle.enemies.length === 0) return node;
      children.push(node);
    }
    return undefined;
  }

  /** In quarters of a turn: the way to the nearest shot, and a share of the way to the others. */
  #estimate({ player, enemies }: Battle): number {
    let nearest = 1000;
    let total = 0;
    for (const { cell } of enemies) {
      const turns = this.#range.turnsToShot(player, cell);
      nearest = Math.min(nearest, turns);
      total += turns;
    }
    return 4 * TURNS_AN_ENEMY * enemies.length + 2 * nearest + total;
  }
}

function actionsTo({ action, parent }: Node): Action[] {
  return parent ? [...actionsTo(parent), action] : [];
}

/** 30 bits, which a set holds unboxed. A rare collision only hides a position from the search. */
function hashOf({ player, enemies }: Battle, fieldHash: number): number {
  let hash = mix(fieldHash, poseOf(player));
  for (const enemy of enemies) {
    hash = mix(hash, poseOf(enemy) << 3 | ENEMY_KINDS.indexOf(enemy.kind));
  }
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
