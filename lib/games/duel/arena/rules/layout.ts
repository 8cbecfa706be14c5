/** Laying out a field by a recipe. Whether it makes a good round is for the generator to judge. */
import { type Direction, DIRECTIONS } from "../../../../core/grid.ts";
import type { Random } from "../../../../core/random.ts";
import {
  type Cell,
  clockwise,
  Field,
  FIELD_SIZE,
  opposite,
  type Piece,
  type Slant,
} from "../../rules/field.ts";
import { headingPast } from "../../rules/laser.ts";
import type { Battle, Enemy, EnemyKind } from "./battle.ts";
import type { Opening, Recipe } from "./recipes.ts";

const EMPTY = Field.empty(FIELD_SIZE);
const INSIDE = EMPTY.cells().filter((cell) => !EMPTY.isBorder(cell));
const SLANTS: readonly Slant[] = ["/", "\\"];
/** The fewest steps between the player and an enemy, and between two enemies. */
const ROOM = { player: 5, enemy: 3 };
const TRIES = 20;

export function layOut(recipe: Recipe, random: Random): Battle {
  const layout = new Layout(random);
  if (recipe.bunker) layout.addBunker(...recipe.bunker);
  layout.addWalls();
  recipe.enemies.forEach((kind) => layout.addEnemy(kind));
  const { mirrors = 0, swivels = 0, barrels = 0, bricks = 0 } = recipe;
  for (let count = 0; count < mirrors; count++) layout.addMirror("mirror");
  for (let count = 0; count < swivels; count++) layout.addMirror("swivel");
  for (let count = 0; count < barrels; count++) layout.addBarrel();
  for (let count = 0; count < bricks; count++) layout.addBricks();
  return layout.withPlayer();
}

class Layout {
  readonly #random: Random;
  readonly #pieces = EMPTY.pieces.slice();
  readonly #enemies: Enemy[] = [];
  /** Floor that must stay as it is. */
  readonly #reserved = new Set<Cell>();
  #mirrorCount = 0;

  constructor(random: Random) {
    this.#random = random;
  }

  /** An enemy walled in on three sides, with a piece on the fourth and a way for a shot to it. */
  addBunker(kind: EnemyKind, opening: Opening): void {
    const front = this.#random.pick(DIRECTIONS);
    const side = this.#random.pick([clockwise(front), opposite(clockwise(front))]);
    const approach = (cell: Cell) => line(EMPTY.next(cell, front), side, 4).slice(1);
    const cell = this.#freeCell((cell) =>
      [EMPTY.next(cell, front), ...approach(cell)].every((each) => this.#isFree(each))
    );
    const door = EMPTY.next(cell, front);
    this.#place({ kind, cell, facing: this.#random.pick(DIRECTIONS) });
    for (const direction of DIRECTIONS) this.#pieces[EMPTY.next(cell, direction)] = "wall";
    approach(cell).forEach((each) => this.#reserved.add(each));
    // A swivel starts the wrong way round, so that it takes two shots.
    const slant = SLANTS.find((slant) =>
      (headingPast(`mirror${slant}`, front) === side) === (opening === "mirror")
    )!;
    this.#pieces[door] = opening === "barrel" ? opening : `${opening}${slant}`;
  }

  /** Short runs, each with a twin across the middle, so that the field looks built. */
  addWalls(): void {
    const { width, height } = FIELD_SIZE;
    const isTurned = this.#random.chance(0.6);
    for (let runs = this.#random.integer(3, 4); runs > 0; runs--) {
      for (const cell of this.#run(this.#random.integer(2, 3))) {
        const { x, y } = EMPTY.pointOf(cell);
        const twin = EMPTY.cellAt({ x: width - 1 - x, y: isTurned ? height - 1 - y : y });
        this.#put(cell, "wall");
        this.#put(twin, "wall");
      }
    }
  }

  addEnemy(kind: EnemyKind): void {
    const cell = this.#freeCell((cell) => this.#isApart(cell, ROOM.enemy));
    this.#place({ kind, cell, facing: this.#random.pick(DIRECTIONS) });
  }

  /** Most stand in line with an enemy, where they can matter. Each guard gets one first. */
  addMirror(kind: "mirror" | "swivel"): void {
    const guards = this.#enemies.filter((enemy) => enemy.kind === "guard");
    const { cell } = guards[this.#mirrorCount++] ?? this.#random.pick(this.#enemies);
    const inLine = this.#clearLine(cell, this.#random.pick(DIRECTIONS)).slice(1);
    const place = inLine.length > 0 ? this.#random.pick(inLine) : this.#freeCell();
    this.#put(place, `${kind}${this.#random.pick(SLANTS)}`);
  }

  /** Most stand near an enemy. */
  addBarrel(): void {
    const { cell } = this.#random.pick(this.#enemies);
    const reach = this.#random.integer(2, 4);
    const near = INSIDE.filter((each) => this.#isFree(each) && stepsBetween(cell, each) === reach);
    this.#put(near.length > 0 ? this.#random.pick(near) : this.#freeCell(), "barrel");
  }

  addBricks(): void {
    for (const cell of this.#run(this.#random.integer(2, 3))) this.#put(cell, "bricks");
  }

  withPlayer(): Battle {
    const cell = this.#freeCell((cell) => this.#isApart(cell, ROOM.player));
    return {
      field: new Field(FIELD_SIZE, this.#pieces),
      player: { cell, facing: this.#openWay(cell) },
      enemies: this.#enemies.toSorted((a, b) => a.cell - b.cell).map((enemy) =>
        enemy.kind === "turret" ? enemy : { ...enemy, facing: this.#openWay(enemy.cell) }
      ),
      state: "alive",
    };
  }

  #run(length: number): Cell[] {
    const run = line(this.#freeCell(), this.#random.pick(DIRECTIONS), length);
    const border = run.findIndex((cell) => EMPTY.at(cell) === "wall");
    return border < 0 ? run : run.slice(0, border);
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

  /** One that suits, or after some tries any free one. A bunker's, being first, always suits. */
  #freeCell(suits: (cell: Cell) => boolean = () => true): Cell {
    const isFirst = this.#enemies.length === 0;
    for (let tries = 0;; tries++) {
      const cell = this.#random.pick(INSIDE);
      if (this.#isFree(cell) && (suits(cell) || (tries > TRIES && !isFirst))) return cell;
    }
  }

  #isApart(cell: Cell, steps: number): boolean {
    return this.#enemies.every((enemy) => stepsBetween(enemy.cell, cell) >= steps);
  }

  #isFree(cell: Cell): boolean {
    return this.#pieces[cell] === "floor" && !this.#reserved.has(cell);
  }

  #place(enemy: Enemy): void {
    this.#enemies.push(enemy);
    this.#reserved.add(enemy.cell);
  }

  #put(cell: Cell, piece: Piece): void {
    if (this.#isFree(cell)) this.#pieces[cell] = piece;
  }
}

function line(first: Cell, direction: Direction, length: number): Cell[] {
  return length === 0 ? [] : [first, ...line(EMPTY.next(first, direction), direction, length - 1)];
}

function stepsBetween(a: Cell, b: Cell): number {
  const [from, to] = [EMPTY.pointOf(a), EMPTY.pointOf(b)];
  return Math.abs(from.x - to.x) + Math.abs(from.y - to.y);
}
