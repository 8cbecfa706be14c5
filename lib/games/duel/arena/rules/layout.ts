/** Laying out a field by a recipe. Whether it makes a good round is for the generator to judge. */
import { type Direction, DIRECTIONS } from "../../../../core/grid.ts";
import type { Random } from "../../../../core/random.ts";
import {
  type Cell,
  Field,
  FIELD_SIZE,
  opposite,
  type Piece,
  PIECES,
  type Tank,
} from "../../rules/field.ts";
import { isWedge } from "../../rules/laser.ts";
import {
  type Battle,
  type Enemy,
  type EnemyKind,
  enemyOf,
  type Goal,
  isBoss,
  stepsBetween,
} from "./battle.ts";
import { PLAIN_BUILD } from "./builds.ts";
import type { Recipe } from "./recipes.ts";
import { startBattle } from "./setup.ts";

const EMPTY = Field.empty(FIELD_SIZE);
const INSIDE = EMPTY.cells().filter((cell) => !EMPTY.isBorder(cell));
const MIRRORS: readonly Piece[] = ["mirror/", "mirror\\"];
const SWIVELS: readonly Piece[] = ["swivel/", "swivel\\"];
const WEDGES = PIECES.filter(isWedge);
/** The fewest steps from the player to each thing, between two of a kind, and from the base. */
const ROOM = { enemy: 5, gate: 5, core: 6, flag: 14, between: 3, gates: 5, base: 7 };
const GATES = 3;
const SIEGE_TURNS = 45;
const TRIES = 40;

/** For the plain tank. */
export function layOut(recipe: Recipe, random: Random): Battle {
  const layout = new Layout(random, recipe.goal);
  const goal = layout.addGoal(recipe);
  const [first, ...kinds] = recipe.waves ?? [];
  const gates = first ? Array.from({ length: GATES }, () => layout.addGate()) : [];
  layout.addWalls();
  recipe.enemies.forEach((kind) => layout.addEnemy(kind));
  repeat(recipe.mirrors, () => layout.addGlass(MIRRORS));
  repeat(recipe.swivels, () => layout.addGlass(SWIVELS));
  repeat(recipe.wedges, () => layout.addGlass(WEDGES));
  repeat(recipe.barrels, () => layout.addNearEnemy("barrel", 2, 4));
  repeat(recipe.crates, () => layout.addNearEnemy("crate", 1, 3));
  repeat(recipe.ponds, () => layout.addRun("water"));
  repeat(recipe.bricks, () => layout.addRun("bricks"));
  const arrivals = first ? { first, gates, kinds } : undefined;
  return startBattle(layout.finish(), { goal, arrivals, build: PLAIN_BUILD });
}

function repeat(count: number | undefined, action: () => void): void {
  for (let done = 0; done < (count ?? 0); done++) action();
}

class Layout {
  readonly #random: Random;
  readonly #pieces = EMPTY.pieces.slice();
  readonly #player: Cell;
  readonly #enemies: Enemy[] = [];
  readonly #gates: Cell[] = [];
  /** Floor that must stay as it is. */
  readonly #reserved = new Set<Cell>();
  #base?: Cell;
  /** Enemies that still need a mirror in line. */
  readonly #unmirrored: Enemy[] = [];

  constructor(random: Random, goal: Goal["kind"]) {
    this.#random = random;
    this.#player = this.#freeCell((cell) => {
      const fromSide = Math.min(EMPTY.pointOf(cell).x, EMPTY.width - 1 - EMPTY.pointOf(cell).x);
      const fromTop = Math.min(EMPTY.pointOf(cell).y, EMPTY.height - 1 - EMPTY.pointOf(cell).y);
      return goal === "flag" ? fromSide === 1 && fromTop <= 3 : fromSide > 1 && fromTop > 1;
    });
    this.#reserved.add(this.#player);
  }

  addGoal({ goal: kind, cores = 2 }: Recipe): Goal {
    if (kind === "cores") {
      return {
        kind,
        cells: Array.from({ length: cores }, () => this.#addCore()),
      };
    }
    if (kind === "flag") {
      const cell = this.#random.pick(INSIDE.filter((cell) => this.#isFar(cell, ROOM.flag)));
      this.#reserved.add(cell);
      return { kind, cell };
    }
    if (kind !== "defend") return { kind };
    const cell = this.#base = this.#freeCell((cell) => !this.#isFar(cell, 3));
    this.#put(cell, "base");
    return { kind, cell, turns: SIEGE_TURNS };
  }

  /** With a mirror in line, and a clear way between them. */
  #addCore(): Cell {
    const cell = this.#freeCell((cell) => this.#isFar(cell, ROOM.core));
    this.#put(cell, "core");
    const line = this.#clearLine(cell, this.#openWay(cell)).slice(0, this.#random.integer(2, 4));
    this.#put(line.pop() ?? cell, this.#random.pick(MIRRORS));
    line.forEach((between) => this.#reserved.add(between));
    return cell;
  }

  /** On the edge, and facing in. */
  addGate(): Tank {
    const wayOut = (cell: Cell) => DIRECTIONS.find((way) => EMPTY.isBorder(EMPTY.next(cell, way)));
    const cell = this.#freeCell(
      (cell) => this.#isFar(cell, ROOM.gate) && isApart(cell, this.#gates, ROOM.gates),
      INSIDE.filter(wayOut),
    );
    const facing = opposite(wayOut(cell)!);
    this.#gates.push(cell);
    this.#reserved.add(cell).add(EMPTY.next(cell, facing));
    return { cell, facing };
  }

  /** Short runs, each with a twin across the middle, so that the field looks built. */
  addWalls(): void {
    const { width, height } = FIELD_SIZE;
    const isTurned = this.#random.chance(0.6);
    for (let runs = this.#random.integer(2, 3); runs > 0; runs--) {
      for (const cell of this.#run(this.#random.integer(2, 3))) {
        const { x, y } = EMPTY.pointOf(cell);
        const twin = EMPTY.cellAt({ x: width - 1 - x, y: isTurned ? height - 1 - y : y });
        this.#put(cell, "wall");
        this.#put(twin, "wall");
      }
    }
  }

  addEnemy(kind: EnemyKind): void {
    const others = this.#enemies.map(({ cell }) => cell);
    const cell = this.#freeCell((cell) =>
      this.#isFar(cell, ROOM.enemy) && isApart(cell, others, ROOM.between)
    );
    const enemy = enemyOf(kind, { cell, facing: this.#random.pick(DIRECTIONS) });
    this.#enemies.push(enemy);
    this.#reserved.add(cell);
    if (kind === "guard" || isBoss(enemy)) this.#unmirrored.push(enemy);
  }

  /** Most stand in line with an enemy, where they can matter. A guard or a boss gets one first. */
  addGlass(choices: readonly Piece[]): void {
    const { cell } = this.#unmirrored.shift() ?? this.#random.pick(this.#enemies);
    const inLine = this.#clearLine(cell, this.#random.pick(DIRECTIONS)).slice(1);
    const place = inLine.length > 0 ? this.#random.pick(inLine) : this.#freeCell();
    this.#put(place, this.#random.pick(choices));
  }

  addNearEnemy(piece: Piece, fewestSteps: number, mostSteps: number): void {
    const { cell } = this.#random.pick(this.#enemies);
    const steps = this.#random.integer(fewestSteps, mostSteps);
    const near = INSIDE.filter((each) =>
      this.#isFree(each) && stepsBetween(EMPTY, cell, each) === steps
    );
    this.#put(near.length > 0 ? this.#random.pick(near) : this.#freeCell(), piece);
  }

  addRun(piece: Piece): void {
    for (const cell of this.#run(this.#random.integer(2, 3))) this.#put(cell, piece);
  }

  finish(): Pick<Battle, "field" | "player" | "enemies"> {
    const facingOut = (cell: Cell) => ({ cell, facing: this.#openWay(cell) });
    return {
      field: new Field(FIELD_SIZE, this.#pieces),
      player: facingOut(this.#player),
      enemies: this.#enemies.toSorted((a, b) => a.cell - b.cell).map((enemy) =>
        enemy.kind === "turret" ? enemy : enemyOf(enemy.kind, facingOut(enemy.cell))
      ),
    };
  }

  #run(length: number): Cell[] {
    const first = this.#freeCell();
    return [first, ...this.#clearLine(first, this.#random.pick(DIRECTIONS))].slice(0, length);
  }

  /** The way with the most room ahead, since a tank that faces a wall is neither threat nor help. */
  #openWay(cell: Cell): Direction {
    const room = (way: Direction) => this.#clearLine(cell, way).length;
    return DIRECTIONS.reduce((best, way) => room(way) > room(best) ? way : best);
  }

  #clearLine(from: Cell, direction: Direction): Cell[] {
    const next = EMPTY.next(from, direction);
    return this.#isFree(next) ? [next, ...this.#clearLine(next, direction)] : [];
  }

  /** One that suits, or after some tries any free one. The player's, being first, always suits. */
  #freeCell(suits: (cell: Cell) => boolean = () => true, choices = INSIDE): Cell {
    for (let tries = 0;; tries++) {
      const cell = this.#random.pick(choices);
      const isTired = tries > TRIES && this.#reserved.size > 0;
      if (this.#isFree(cell) && (suits(cell) || isTired)) return cell;
    }
  }

  #isFar(cell: Cell, steps: number): boolean {
    return isApart(cell, [this.#player], steps) &&
      (this.#base === undefined || isApart(cell, [this.#base], ROOM.base));
  }

  #isFree(cell: Cell): boolean {
    return this.#pieces[cell] === "floor" && !this.#reserved.has(cell);
  }

  #put(cell: Cell, piece: Piece): void {
    if (this.#isFree(cell)) this.#pieces[cell] = piece;
  }
}

function isApart(cell: Cell, others: readonly Cell[], steps: number): boolean {
  return others.every((other) => stepsBetween(EMPTY, other, cell) >= steps);
}
