/** The fast core restates a few of the rules. These tests hold it to the engine. */
import { assert, assertEquals } from "@std/assert";
import * as fc from "fast-check";
import { type Cell, CELL_COUNT, HEADINGS } from "../../../../lib/games/puzzle/rules/board.ts";
import { pressKey } from "../../../../lib/games/puzzle/rules/engine.ts";
import { FIRE } from "../../../../lib/games/puzzle/rules/keys.ts";
import { Position } from "../../../../lib/games/puzzle/rules/position.ts";
import { Budget } from "../../../../lib/games/puzzle/solver/budget.ts";
import {
  type Action,
  cellOf,
  facingOf,
  keyOf,
  layoutHash,
  makeAction,
  touchedLayout,
} from "../../../../lib/games/puzzle/solver/moves/actions.ts";
import { Bitboard } from "../../../../lib/games/puzzle/solver/moves/bitboard.ts";
import { Changes } from "../../../../lib/games/puzzle/solver/moves/changes.ts";
import { Distances, UNREACHED } from "../../../../lib/games/puzzle/solver/moves/distances.ts";
import { Reach } from "../../../../lib/games/puzzle/solver/moves/reach.ts";
import { KeyPlayer } from "../../../../lib/games/puzzle/solver/moves/key_player.ts";
import { has } from "../../../../lib/games/puzzle/solver/moves/rows.ts";
import { Shots, UNPREDICTED } from "../../../../lib/games/puzzle/solver/moves/shots.ts";
import { play } from "../rules/scene.ts";
import { boards, MIXTURES } from "./samples.ts";

const RUNS = 25;

const SCRATCH = new Position();

function after(position: Position, action: Action, next = new Position()): Position {
  next.copyFrom(position);
  next.tank = cellOf(action);
  next.facing = facingOf(action);
  pressKey(next, keyOf(action));
  return next;
}

function layoutOf(position: Position): string {
  return `${layoutHash(position, 0)} ${layoutHash(position, 1)}`;
}

/** A breadth-first search in which the engine plays every drive. */
function drivesByEngine(position: Position): { moves: Map<Cell, number>; eventful: Set<Action> } {
  const moves = new Map([[position.tank, 0]]);
  const eventful = new Set<Action>();
  for (const [cell, count] of moves) {
    for (const heading of HEADINGS) {
      const drive = makeAction(cell, heading, heading);
      const next = after(position, drive, SCRATCH);
      if (next.isOver ? next.outcome === "won" : touchedLayout(position, next)) eventful.add(drive);
      else if (!next.isOver && !moves.has(next.tank)) moves.set(next.tank, count + 1);
    }
  }
  return { moves, eventful };
}

function checkDrives(reach: Reach, distances: Distances): void {
  const { position, pieces } = reach.board;
  const { moves, eventful } = drivesByEngine(position);
  const cells = Array.from({ length: CELL_COUNT }, (_, cell) => cell);
  assertEquals(cells.filter((cell) => pieces[cell] !== position.pieceAt(cell)), []);
  assertEquals(cells.filter((cell) => has(reach.rows, cell) !== moves.has(cell)), []);
  assertEquals([...distances.moves], cells.map((cell) => moves.get(cell) ?? UNREACHED));
  assertEquals(new Set(reach.eventful.subarray(0, reach.eventfulCount)), eventful);
}

function checkPredictions(board: Bitboard, shots: Shots): void {
  const [predicted, played] = [new Changes(board), new Changes(board)];
  function summary({ cells, pieces, count, low, high }: Changes): object {
    const facts = new Map(Array.from({ length: count }, (_, at) => [cells[at], pieces[at]]));
    return { facts, low, high };
  }
  for (let index = 0; index < shots.count; index++) {
    if (shots.targets[index] === UNPREDICTED) continue;
    const shot = shots.actions[index]!;
    predicted.predict(shots.targets[index]!, shots.landings[index]!);
    played.outcome.copyFrom(after(board.position, shot));
    played.read();
    assertEquals([played.outcome.outcome, played.outcome.tank], ["playing", cellOf(shot)]);
    assertEquals(summary(predicted), summary(played));
  }
}

/** Whatever any shot does, a listed one does too, and the tank can then drive to the same cell. */
function checkNoShotIsLost(
  reach: Reach,
  shots: Shots,
  moves: Uint8Array,
  countsMoves: boolean,
): void {
  const { position } = reach.board;
  const listed = [...shots.actions.subarray(0, shots.count)];
  const outcomes = listed.map((shot) => after(position, shot));
  const unlisted = new Position();
  const onwardMoves: Map<Cell, number>[] = [];
  function movesAfter(index: number): Map<Cell, number> {
    const outcome = outcomes[index]!.clone();
    // A tank that waits on ground stops waiting when it drives off.
    outcome.tankWaiting = outcome.exitBlocked;
    return onwardMoves[index] ??= drivesByEngine(outcome).moves;
  }
  for (let cell = 0; cell < CELL_COUNT; cell++) {
    for (const facing of has(reach.rows, cell) ? HEADINGS : []) {
      const shot = makeAction(cell, facing, FIRE);
      if (listed.includes(shot)) continue;
      const next = after(position, shot, unlisted);
      if (next.outcome === "dead" || next.outcome === "endless") continue;
      if (!touchedLayout(position, next) && next.tank === cell) continue;
      assert(listed.some((other, index) => {
        const outcome = outcomes[index]!;
        if (outcome.isOver || layoutOf(outcome) !== layoutOf(next)) return false;
        const onward = movesAfter(index).get(next.tank);
        if (onward === undefined) return false;
        return !countsMoves || moves[cellOf(other)]! + onward <= moves[cell]!;
      }));
    }
  }
}

for (const [name, letters] of Object.entries(MIXTURES)) {
  Deno.test(`the fast core agrees with the engine, along walks on boards of ${name}`, async () => {
    const anySize = fc.oneof(boards(letters, 7, 6), boards(letters + "....".repeat(6), 16, 16));
    const choices = fc.array(fc.nat(), { minLength: 6, maxLength: 6 });
    await fc.assert(
      fc.property(anySize, choices, (picture, walk) => {
        const board = new Bitboard(play(picture));
        const budget = new Budget({ seconds: Infinity, nodes: Infinity });
        const reach = new Reach(board, new KeyPlayer(budget));
        const distances = new Distances(reach);
        // The anti-tanks have their first look.
        let position = play(picture, "R");
        for (const choice of walk) {
          if (position.isOver) break;
          board.position.copyFrom(position);
          reach.survey();
          distances.measure();
          checkDrives(reach, distances);
          const actions = [...reach.eventful.subarray(0, reach.eventfulCount)];
          for (const countsMoves of [false, true]) {
            const shots = new Shots(reach, countsMoves ? distances : undefined);
            shots.find();
            checkPredictions(board, shots);
            checkNoShotIsLost(reach, shots, distances.moves, countsMoves);
            actions.push(...shots.actions.subarray(0, shots.count));
          }
          if (actions.length === 0) break;
          position = after(position, actions[choice % actions.length]!);
        }
      }),
      { seed: 17, numRuns: RUNS, endOnFailure: true },
    );
  });
}
