/** The layout of a position's bytes, and names for all of them that are not the board. */
import { type Cell, CELL_COUNT, type Heading } from "./board.ts";
import type { Death, Shooter } from "./events.ts";

const OUTCOMES = ["playing", "won", "dead", "endless"] as const;
export type Outcome = typeof OUTCOMES[number];

const DEATH_CAUSES = ["water", "black hole", "own laser", "anti-tank"] as const;

/** The original's sliding list has room for no more. */
export const MAX_SLIDERS = 15;

// Byte offsets. First, what tells positions apart. Unused bytes stay zero, so that they compare.
const TANK = 0;
const FACING = 1;
const LASER_CELL = 2;
const LASER_HEADING = 3; // Plus one: zero means no laser.
const SLIDE_HEADING = 4; // Plus one: zero means no slide.
const CARRIED = 5;
const TANK_WAITING = 6;
const EXIT_BLOCKED = 7;
const OUTCOME = 8;
const SLIDER_COUNT = 9;
const SLIDERS = 10; // A cell and a heading each.
const BOARD_HASH = 40; // Two words, kept up to date by every change to the board.
// Then what does not: the score, and notes for the screen and the solver.
const MOVES = 48;
const SHOTS = 52;
const ENEMY_LASER = 56;
const LASER_SOURCE = 57;
const DEATH_CAUSE = 58;
const BOARD_CHANGED = 59;

/** Where the board's hash, the bytes that do not count, and the board begin. */
export const LAYOUT = { boardHash: BOARD_HASH, notes: MOVES, board: 60 } as const;

/** Terrain, objects, and a word for the object at `OFF_BOARD`. */
const SIZE = LAYOUT.board + 2 * CELL_COUNT + 4;

export class Registers {
  /** The whole position. Send it to a worker, and read it there with `Position.fromBytes`. */
  readonly bytes: Uint8Array = new Uint8Array(SIZE);
  protected readonly words: Int32Array = new Int32Array(this.bytes.buffer);

  /** Setting it only puts the tank there: it does not arrive, and nothing reacts. */
  get tank(): Cell {
    return this.bytes[TANK]!;
  }

  set tank(cell: Cell) {
    this.bytes[TANK] = cell;
  }

  get facing(): Heading {
    return this.bytes[FACING] as Heading;
  }

  set facing(heading: Heading) {
    this.bytes[FACING] = heading;
  }

  get moves(): number {
    return this.words[MOVES / 4]!;
  }

  set moves(count: number) {
    this.words[MOVES / 4] = count;
  }

  get shots(): number {
    return this.words[SHOTS / 4]!;
  }

  set shots(count: number) {
    this.words[SHOTS / 4] = count;
  }

  /** A conveyor has just moved the tank or is about to, so the game is not at rest. */
  get carried(): boolean {
    return this.bytes[CARRIED] !== 0;
  }

  set carried(value: boolean) {
    this.bytes[CARRIED] = value ? 1 : 0;
  }

  /** The tank will try its tunnel again when an object leaves one of that colour. */
  get tankWaiting(): boolean {
    return this.bytes[TANK_WAITING] !== 0;
  }

  set tankWaiting(value: boolean) {
    this.bytes[TANK_WAITING] = value ? 1 : 0;
  }

  /** The last search for an exit found it blocked. This lasts from key to key. */
  get exitBlocked(): boolean {
    return this.bytes[EXIT_BLOCKED] !== 0;
  }

  set exitBlocked(value: boolean) {
    this.bytes[EXIT_BLOCKED] = value ? 1 : 0;
  }

  /** Whether the last key touched any terrain or object, even if only to put it back. */
  get boardChanged(): boolean {
    return this.bytes[BOARD_CHANGED] !== 0;
  }

  set boardChanged(value: boolean) {
    this.bytes[BOARD_CHANGED] = value ? 1 : 0;
  }

  get outcome(): Outcome {
    return OUTCOMES[this.bytes[OUTCOME]!]!;
  }

  get isOver(): boolean {
    return this.bytes[OUTCOME] !== 0;
  }

  /** Over, or with no laser, nothing sliding and the tank not carried. */
  get isAtRest(): boolean {
    return this.isOver ||
      !(this.hasLaser || this.isTankSliding || this.carried || this.sliderCount > 0);
  }

  /** What killed the tank, if it is dead. */
  get death(): Death | undefined {
    if (this.outcome !== "dead") return undefined;
    const cause = DEATH_CAUSES[this.bytes[DEATH_CAUSE]!]!;
    return cause === "anti-tank" ? { cause, from: this.bytes[LASER_SOURCE]! } : { cause };
  }

  /** The first end stands. */
  end(outcome: Exclude<Outcome, "playing">): void {
    if (!this.isOver) this.bytes[OUTCOME] = OUTCOMES.indexOf(outcome);
  }

  die(cause: Death["cause"]): void {
    if (!this.isOver) this.bytes[DEATH_CAUSE] = DEATH_CAUSES.indexOf(cause);
    this.end("dead");
  }

  get hasLaser(): boolean {
    return this.bytes[LASER_HEADING] !== 0;
  }

  get laserCell(): Cell {
    return this.bytes[LASER_CELL]!;
  }

  get laserHeading(): Heading {
    return (this.bytes[LASER_HEADING]! - 1) as Heading;
  }

  /** Who fired the present laser, or the last. */
  get shooter(): Shooter {
    return this.bytes[ENEMY_LASER] === 0 ? "tank" : "anti-tank";
  }

  startLaser(shooter: Shooter, cell: Cell, heading: Heading): void {
    this.bytes[ENEMY_LASER] = shooter === "tank" ? 0 : 1;
    this.bytes[LASER_SOURCE] = cell;
    this.moveLaser(cell, heading);
  }

  moveLaser(cell: Cell, heading: Heading): void {
    this.bytes[LASER_CELL] = cell;
    this.bytes[LASER_HEADING] = heading + 1;
  }

  removeLaser(): void {
    this.bytes[LASER_CELL] = 0;
    this.bytes[LASER_HEADING] = 0;
  }

  get isTankSliding(): boolean {
    return this.bytes[SLIDE_HEADING] !== 0;
  }

  get slideHeading(): Heading {
    return (this.bytes[SLIDE_HEADING]! - 1) as Heading;
  }

  startSlide(heading: Heading): void {
    this.bytes[SLIDE_HEADING] = heading + 1;
  }

  endSlide(): void {
    this.bytes[SLIDE_HEADING] = 0;
  }

  /** The length of the list of sliding objects. */
  get sliderCount(): number {
    return this.bytes[SLIDER_COUNT]!;
  }

  sliderCell(entry: number): Cell {
    return this.bytes[SLIDERS + 2 * entry]!;
  }

  sliderHeading(entry: number): Heading {
    return this.bytes[SLIDERS + 2 * entry + 1] as Heading;
  }

  /** The entry of the object that slides in `cell`, or -1. */
  findSlider(cell: Cell): number {
    let entry = this.sliderCount - 1;
    while (entry >= 0 && this.sliderCell(entry) !== cell) entry--;
    return entry;
  }

  setSlider(entry: number, cell: Cell, heading: Heading): void {
    this.bytes[SLIDERS + 2 * entry] = cell;
    this.bytes[SLIDERS + 2 * entry + 1] = heading;
  }

  /** An object that finds the list full stays where it is. */
  addSlider(cell: Cell, heading: Heading): void {
    if (this.sliderCount === MAX_SLIDERS) return;
    this.setSlider(this.bytes[SLIDER_COUNT]!++, cell, heading);
  }

  removeSlider(entry: number): void {
    const last = --this.bytes[SLIDER_COUNT]!;
    for (let later = entry + 1; later <= last; later++) {
      this.setSlider(later - 1, this.sliderCell(later), this.sliderHeading(later));
    }
    this.setSlider(last, 0, 0);
  }
}
