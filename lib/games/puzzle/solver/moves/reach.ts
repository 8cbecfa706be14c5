/**
 * Where the tank can drive without changing the layout. At rest no anti-tank has the tank in its
 * sights, so turning changes nothing and only the tank's cell matters. The one exception is the
 * start of a level, where the anti-tanks have yet to look: see `Problem.startsCalm`.
 */
import {
  BOARD_SIDE,
  type Cell,
  CELL_COUNT,
  DOWN,
  type Heading,
  LEFT,
  nextCell,
  RIGHT,
  UP,
} from "../../rules/board.ts";
import {
  ANTI_TANK,
  GROUND,
  headingOf,
  ICE,
  isConveyor,
  isObject,
  isTunnel,
  WATER,
} from "../../rules/pieces.ts";
import { Position } from "../../rules/position.ts";
import { makeAction, touchedLayout } from "./actions.ts";
import type { Bitboard } from "./bitboard.ts";
import type { KeyPlayer } from "./key_player.ts";
import {
  clear,
  emptyRows,
  FULL_ROW,
  has,
  include,
  LAST_ROW,
  lowestBit,
  shine,
  spreadLeft,
  spreadRight,
} from "./rows.ts";

/** Of a drive that is blocked, is fatal or changes the layout. */
export const NOWHERE = -1;
const ASK_ENGINE = -2;

export class Reach {
  /** The cells in which the tank can come to rest. */
  readonly rows = emptyRows();
  /** The cells that an anti-tank looks at. The object that ends a line of sight counts. */
  readonly watched = emptyRows();
  /** Ground on which the tank simply stops. */
  readonly plain = emptyRows();
  /** The open cells where it may do anything else but die: ice, conveyors, tunnels and flags. */
  readonly lively = emptyRows();
  /** The cells of `rows` that have a lively neighbour. */
  readonly shores = emptyRows();
  /** The first `eventfulCount` are the drives that win or change the layout. */
  readonly eventful = new Uint16Array(4 * CELL_COUNT);
  eventfulCount = 0;

  readonly #keyPlayer: KeyPlayer;
  /** By cell and heading, where each drive into a lively cell ends. */
  readonly #rideEnds = new Int16Array(4 * CELL_COUNT);
  /** The cells that have been driven on from, and a bit for each row that has others. */
  readonly #done = emptyRows();
  #pendingRows = 0;
  /** Where the ride from each conveyor of `#ridden` ends, and those of the ride being followed. */
  readonly #conveyorEnds = new Int16Array(CELL_COUNT);
  readonly #ridden = emptyRows();
  readonly #crossed = new Uint8Array(CELL_COUNT);
  #crossedCount = 0;
  readonly #lit = emptyRows();
  readonly #trial = new Position();

  constructor(readonly board: Bitboard, keyPlayer: KeyPlayer) {
    this.#keyPlayer = keyPlayer;
  }

  /** Brings the board up to date, and floods it from the tank a row at a time. */
  survey(): void {
    const { rows, plain, lively } = this;
    const done = this.#done;
    this.board.update();
    this.#watch();
    this.#sortFloor();
    clear(rows);
    clear(done);
    clear(this.#ridden);
    clear(this.shores);
    this.eventfulCount = 0;
    this.#add(this.board.position.tank);
    while (this.#pendingRows !== 0) {
      const y = lowestBit(this.#pendingRows);
      this.#pendingRows ^= 1 << y;
      const row = spreadLeft(rows[y]!, plain[y]!) | spreadRight(rows[y]!, plain[y]!);
      const fresh = row & ~done[y]!;
      rows[y] = done[y] = row;
      if (y > 0) this.#crossTo(y - 1, fresh, y, UP);
      if (y < LAST_ROW) this.#crossTo(y + 1, fresh, y, DOWN);
      if (lively[y] === 0) continue;
      this.#rideFrom(fresh & (lively[y]! >> 1), y, RIGHT);
      this.#rideFrom(fresh & (lively[y]! << 1), y, LEFT);
    }
  }

  /** Where a drive into a lively cell ends, from a cell that was reached. It may be `NOWHERE`. */
  rideEnd(from: Cell, heading: Heading): Cell {
    return this.#rideEnds[4 * from + heading]!;
  }

  #watch(): void {
    const { board, watched } = this;
    const lit = this.#lit;
    clear(watched);
    if (board.antiTanks === 0) return;
    for (let heading = 0 as Heading; heading < 4; heading++) {
      shine(board.rowsOf(ANTI_TANK + heading), heading, board.objects, lit);
      for (let y = 0; y < BOARD_SIDE; y++) watched[y]! |= lit[y]!;
    }
  }

  #sortFloor(): void {
    const { board, watched, plain, lively } = this;
    const { objects } = board;
    const ground = board.rowsOf(GROUND);
    const water = board.rowsOf(WATER);
    const isUsual = this.#flagsAgree();
    for (let y = 0; y < BOARD_SIDE; y++) {
      const usual = isUsual ? ground[y]! : 0;
      plain[y] = usual & ~watched[y]!;
      lively[y] = FULL_ROW & ~(objects[y]! | water[y]! | usual);
    }
  }

  /** Any drive makes these two agree, and that changes the layout. */
  #flagsAgree(): boolean {
    return this.board.position.tankWaiting === this.board.position.exitBlocked;
  }

  #add(cell: Cell): void {
    if (has(this.rows, cell)) return;
    include(this.rows, cell);
    this.#pendingRows |= 1 << (cell >> 4);
  }

  #crossTo(nextY: number, cells: number, y: number, heading: Heading): void {
    const entered = cells & this.plain[nextY]! & ~this.rows[nextY]!;
    if (entered !== 0) {
      this.rows[nextY]! |= entered;
      this.#pendingRows |= 1 << nextY;
    }
    const riding = cells & this.lively[nextY]!;
    if (riding !== 0) this.#rideFrom(riding, y, heading);
  }

  #rideFrom(cells: number, y: number, heading: Heading): void {
    this.shores[y]! |= cells;
    for (let rest = cells; rest !== 0; rest &= rest - 1) {
      const from = y * BOARD_SIDE + lowestBit(rest);
      let end = this.#flagsAgree() ? this.#quietRide(nextCell(from, heading), heading) : ASK_ENGINE;
      if (end === ASK_ENGINE) end = this.#tryDrive(from, heading);
      this.#rideEnds[4 * from + heading] = end;
      if (end !== NOWHERE) this.#add(end);
    }
  }

  /** Where ice, conveyors and a tunnel leave a tank that enters `first`, if nothing else acts. */
  #quietRide(first: Cell, entering: Heading): Cell {
    this.#crossedCount = 0;
    const end = this.#follow(first, entering);
    for (let index = 0; index < this.#crossedCount; index++) {
      this.#conveyorEnds[this.#crossed[index]!] = end;
    }
    return end;
  }

  #follow(first: Cell, entering: Heading): Cell {
    const { pieces } = this.board;
    for (let cell = first, heading = entering;;) {
      const piece = pieces[cell]!;
      if (has(this.watched, cell)) return ASK_ENGINE;
      if (piece === GROUND) return cell;
      if (piece === WATER) return NOWHERE;
      if (isConveyor(piece)) {
        if (has(this.#ridden, cell)) return this.#conveyorEnds[cell]!;
        include(this.#ridden, cell);
        // A ride that comes back to it goes in a circle.
        this.#conveyorEnds[this.#crossed[this.#crossedCount++] = cell] = NOWHERE;
        heading = headingOf(piece);
      } else if (piece !== ICE) return isTunnel(piece) ? this.#quietExit(cell) : ASK_ENGINE;
      const next = nextCell(cell, heading);
      if (isObject(pieces[next]!)) return cell;
      cell = next;
    }
  }

  #quietExit(entrance: Cell): Cell {
    const { pieces, position } = this.board;
    const tunnels = this.board.rowsOf(pieces[entrance]!);
    if (position.exitBlocked) return ASK_ENGINE;
    for (let y = 0; y < BOARD_SIDE; y++) {
      for (let rest = tunnels[y]!; rest !== 0; rest &= rest - 1) {
        const exit = y * BOARD_SIDE + lowestBit(rest);
        if (exit === entrance || pieces[exit] !== pieces[entrance]) continue;
        return has(this.watched, exit) ? ASK_ENGINE : exit;
      }
    }
    return ASK_ENGINE;
  }

  #tryDrive(from: Cell, heading: Heading): Cell {
    const { position } = this.board;
    const trial = this.#trial;
    const drive = makeAction(from, heading, heading);
    trial.copyFrom(position);
    this.#keyPlayer.perform(trial, drive);
    if (trial.isOver && trial.outcome !== "won") return NOWHERE;
    if (!trial.isOver && !touchedLayout(position, trial)) return trial.tank;
    this.eventful[this.eventfulCount++] = drive;
    return NOWHERE;
  }
}
