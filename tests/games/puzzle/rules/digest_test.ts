/**
 * What the engine does on seeded boards of our own, as digests. They were taken while it matched
 * every conformance case, so this guards its exactness where those cases are absent. If one
 * changes, a rule has changed: take the new digest only once the conformance cases pass.
 */
import { assert, assertEquals } from "@std/assert";
import { createHash } from "node:crypto";
import { Random } from "../../../../lib/core/random.ts";
import { pressKey } from "../../../../lib/games/puzzle/rules/engine.ts";
import { keyOfLetter } from "../../../../lib/games/puzzle/rules/keys.ts";
import { pieceOfLetter } from "../../../../lib/games/puzzle/rules/pieces.ts";
import { Position } from "../../../../lib/games/puzzle/rules/position.ts";

const BOARDS = 400;
const POSITIONS = 150;
const MAX_TICKS = 5000;

/** Each cell is drawn from these letters, so a letter that is repeated is commoner. */
const FAMILIES = [
  { name: "lasers", letters: "..............BB%#*qeczQECZ^>v<F", digest: "1291fc9025c23436" },
  {
    name: "water and conveyors",
    letters: "........~BBBB%%wdsawdsawdsaqecz^>v<F",
    digest: "3001d39c222e3b9c",
  },
  { name: "ice", letters: "==============---...BBqecz^>v<~F", digest: "2def6094bd347ba4" },
  {
    name: "mirrors on ice",
    letters: "==================....qeczQECZ^>v<wdsaF",
    digest: "f7d562c7c12a2f7e",
  },
  { name: "tunnels", letters: ".........BBBBBBBBB0000F", digest: "971b1443180bd18a" },
  {
    name: "everything",
    letters: "............====--F~#BBB%^>v<qeczwdsa*QECZ0011",
    digest: "cb8eac3f57df40f1",
  },
];

/** Small, so that pieces meet. It lies in a corner, to have two of the board's edges. */
function randomRoom(random: Random): number[] {
  const side = random.integer(4, 7);
  const first = random.pick([0, 16 - side]) * 17;
  return Array.from(
    { length: side * side },
    (_, n) => first + Math.floor(n / side) * 16 + n % side,
  );
}

function randomStart(random: Random, room: number[], letters: string): Position {
  const cells = new Uint8Array(256).fill(pieceOfLetter("#")!);
  for (const cell of room) cells[cell] = pieceOfLetter(random.pick([...letters]))!;
  cells[random.pick(room)] = pieceOfLetter("T")!;
  return Position.of({ cells });
}

/** Every key, from each of the positions that are found. The newest board goes first, for depth. */
function* explore(start: Position): Generator<[after: Position, ticks: number]> {
  const open = [start];
  const seen = new Set<string>();
  for (let count = 0; count < POSITIONS && open.length > 0; count++) {
    const position = open.shift()!;
    for (const key of "URDLF.") {
      const next = position.clone();
      yield [next, pressKey(next, keyOfLetter(key), MAX_TICKS)];
      const name = `${next.hash(0)} ${next.hash(1)}`;
      if (next.isOver || !next.isAtRest || seen.has(name)) continue;
      seen.add(name);
      if (next.boardHash(0) === position.boardHash(0)) open.push(next);
      else open.unshift(next);
    }
  }
}

/** Only what a player could see, so that the engine's layout is free to change. */
function visible(position: Position, ticks: number, room: number[]): number[] {
  const { outcome, tank, facing, moves, shots } = position;
  // How far a loop had gone when it was noticed is no rule of the game.
  if (outcome === "endless") return [];
  return [
    outcome.charCodeAt(0),
    ticks,
    tank,
    facing,
    moves,
    shots,
    ...room.map((cell) => position.pieceAt(cell)),
  ];
}

FAMILIES.forEach(({ name, letters, digest }, seed) => {
  Deno.test(`the engine plays seeded boards of ${name} as it did when it was proved`, () => {
    const random = new Random(seed);
    const hash = createHash("sha256");
    const outcomes = new Set<string>();
    for (let board = 0; board < BOARDS; board++) {
      const room = randomRoom(random);
      const bytes: number[] = [];
      for (const [position, ticks] of explore(randomStart(random, room, letters))) {
        outcomes.add(position.outcome);
        bytes.push(...visible(position, ticks, room));
      }
      hash.update(new Uint8Array(bytes));
    }
    assert(["playing", "won", "dead"].every((outcome) => outcomes.has(outcome)));
    assertEquals(hash.digest("hex").slice(0, 16), digest);
  });
});
