/** What one laser, shell, ram or sapper does to the field and the tanks on it. */
import type { Direction } from "../../../../core/grid.ts";
import { type Cell, opposite, type Tank } from "../../rules/field.ts";
import { type Beam, explode, impactOf, isWedge, traceBeam } from "../../rules/laser.ts";
import {
  type Battle,
  type Draft,
  draftOf,
  type Enemy,
  enemyAt,
  enemyOf,
  hasTank,
  hitsLeft,
  isArmoured,
  isBoss,
  isFree,
  stepsBetween,
  type Way,
} from "./battle.ts";

/** How many steps an arc jumps. */
const ARC_REACH = 2;

/** A `fuse` is a sapper's. Only a laser has a path. */
export type Weapon = "laser" | "shell" | "fuse" | "ram";

export interface Hit {
  readonly enemy: Enemy;
  readonly way: Way;
  /** `spared` is by its armour, or by a boss's scar. */
  readonly result: "destroyed" | "hurt" | "spared" | "shoved";
}

export interface Shot {
  /** Absent for the player's own. */
  readonly by: Enemy | undefined;
  readonly weapon: Weapon;
  readonly beam: Beam;
  /** A mirror turned it. */
  readonly isBanked: boolean;
  readonly blast: readonly Cell[];
  readonly hits: readonly Hit[];
  readonly hitsPlayer: boolean;
  readonly before: Battle;
  readonly after: Battle;
}

export function destroyedBy({ hits }: Shot): Enemy[] {
  return hits.filter(({ result }) => result === "destroyed").map(({ enemy }) => enemy);
}

/** One laser, an enemy's or else the player's. `isBanked` if it comes from a mirror already. */
export function laser(battle: Battle, from: Tank, by?: Enemy, isBanked = false): Shot {
  const beam = traceBeam(battle.field, from, (cell) => hasTank(battle, cell));
  const isTurned = isBanked || beam.path.some(({ heading }) => heading !== from.facing);
  const shot = new Landing(battle, by, "laser", beam, isTurned);
  shot.burn();
  return shot;
}

/** A laser that destroys any tank on its path, armoured or not. */
export function piercingLaser(battle: Battle, beam: Beam, isBanked: boolean): Shot {
  const shot = new Landing(battle, undefined, "laser", beam, isBanked);
  shot.pierce();
  return shot;
}

/** What has no path: it strikes one cell. */
export function blow(battle: Battle, weapon: Exclude<Weapon, "laser">, at: Tank, by?: Enemy): Shot {
  const shot = new Landing(battle, by, weapon, { path: [], end: at.cell, heading: at.facing });
  shot.strike();
  return shot;
}

/** A shot while its effects are worked out. */
class Landing implements Shot {
  readonly after: Draft;
  readonly blast: Cell[] = [];
  readonly hits: Hit[] = [];
  hitsPlayer = false;

  constructor(
    readonly before: Battle,
    readonly by: Enemy | undefined,
    readonly weapon: Weapon,
    readonly beam: Beam,
    readonly isBanked = false,
  ) {
    this.after = draftOf(before);
  }

  burn(): void {
    const { end, heading } = this.beam;
    const enemy = enemyAt(this.before.enemies, end);
    const way = this.#laserWay();
    if (enemy && way === "straight" && this.#has("shove") && !isBoss(enemy)) {
      this.#shove(enemy, heading);
    } else if (enemy && isArmoured(enemy) && enemy.facing === opposite(heading)) {
      if (this.#has("drill")) this.#hit(enemy, way);
      else this.hits.push({ enemy, way, result: "spared" });
    } else this.#hitCell(end, way);
    this.#hitPiece();
  }

  pierce(): void {
    const { path, end } = this.beam;
    for (const cell of [...path.map(({ cell }) => cell), end]) {
      this.#hitCell(cell, this.#laserWay());
    }
    this.#hitPiece();
  }

  strike(): void {
    const { end, heading } = this.beam;
    if (this.weapon === "ram" && !hasTank(this.before, end)) return this.#push(end, heading);
    if (this.weapon === "shell" && end === this.before.player.cell && this.#isFireproof()) return;
    this.#hitCell(end, this.weapon === "ram" ? "crush" : "lure");
  }

  #laserWay(): Way {
    return this.by ? "lure" : this.isBanked ? "bank" : "straight";
  }

  /** Whether it is the player's, from a tank with that trait. */
  #has(trait: "shove" | "drill" | "arc"): boolean {
    return !this.by && this.before.rules.traits.has(trait);
  }

  #isFireproof(): boolean {
    return this.before.rules.traits.has("fireproof");
  }

  #hitPiece(): void {
    const { end, heading } = this.beam;
    const piece = this.before.field.at(end);
    const { field, blast } = impactOf(this.after.field, this.beam);
    this.after.field = field;
    this.#spread(blast);
    if (piece === "crate" || isWedge(piece)) this.#push(end, heading);
    else if (piece === "base" || (piece === "core" && this.isBanked)) this.#clear(end);
  }

  #clear(cell: Cell): void {
    this.after.field = this.after.field.with([cell], "floor");
  }

  #spread(blast: readonly Cell[]): void {
    const fresh = blast.filter((cell) => !this.blast.includes(cell));
    this.blast.push(...fresh);
    for (const cell of fresh) {
      if (this.after.field.at(cell) === "base") this.#clear(cell);
      if (cell !== this.after.player.cell || !this.#isFireproof()) this.#hitCell(cell, "blast");
    }
  }

  #hitCell(cell: Cell, way: Way): void {
    const enemy = enemyAt(this.after.enemies, cell);
    if (enemy) return this.#hit(enemy, way);
    if (cell !== this.after.player.cell) return;
    this.hitsPlayer = true;
    if (this.after.state === "alive") this.after.state = "destroyed";
  }

  #hit(enemy: Enemy, way: Way): void {
    const { kind, cell, scars } = enemy;
    if (scars.includes(way)) return void this.hits.push({ enemy, way, result: "spared" });
    if (hitsLeft(enemy) > 1) {
      this.hits.push({ enemy, way, result: "hurt" });
      return this.#replace(enemy, enemyOf(kind, enemy, [...scars, way]));
    }
    this.hits.push({ enemy, way, result: "destroyed" });
    this.after.enemies = this.after.enemies.filter((other) => other !== enemy);
    this.after.kills++;
    if (kind === "sapper") {
      const { field, blast } = explode(this.after.field, cell);
      this.after.field = field;
      this.#spread(blast);
    }
    if (this.hits.length > 1 || !this.#has("arc")) return;
    const next = this.after.enemies.find((other) =>
      stepsBetween(this.after.field, cell, other.cell) <= ARC_REACH
    );
    if (next) this.#hit(next, "blast");
  }

  #replace(enemy: Enemy, next: Enemy): void {
    this.after.enemies = this.after.enemies.map((other) => other === enemy ? next : other);
  }

  /** A crate or a wedge moves one cell, and shoves an enemy there. The player and the flag stop it. */
  #push(cell: Cell, heading: Direction): void {
    const { field, rules: { goal } } = this.after;
    const next = field.next(cell, heading);
    if (goal.kind === "flag" && next === goal.cell) return;
    const enemy = enemyAt(this.after.enemies, next);
    if (enemy) this.#shove(enemy, heading);
    const { field: left } = this.after;
    if (left.at(next) === "water") this.after.field = left.with([cell, next], "floor");
    else if (isFree(this.after, next)) {
      this.after.field = left.with([cell], "floor").with([next], field.at(cell));
    }
  }

  /** One that has nowhere to go is crushed, or sinks. A boss is too heavy to move. */
  #shove(enemy: Enemy, heading: Direction): void {
    const cell = this.after.field.next(enemy.cell, heading);
    if (isBoss(enemy) || !isFree(this.after, cell)) return this.#hit(enemy, "crush");
    this.hits.push({ enemy, way: "crush", result: "shoved" });
    this.#replace(enemy, enemyOf(enemy.kind, { cell, facing: enemy.facing }));
  }
}
