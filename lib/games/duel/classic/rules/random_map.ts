/** Random mirror maps that can be won. */
import { DIRECTIONS, type Point } from "../../../../core/grid.ts";
import { Random } from "../../../../core/random.ts";
import { act, type Action, type Duel, isInEnemyLine, type Mirror } from "./duel.ts";

const SIZE = { width: 25, height: 13 };
const MIRROR_COUNT = { min: 10, max: 16 };
const FEWEST_KEYS = 7;

/** A map whose quickest win takes some driving, and ends with a shot by way of a mirror. */
export function randomDuel(seed: number): Duel {
  const random = new Random(seed);
  while (true) {
    const duel = scatter(random);
    const win = isInEnemyLine(duel) ? undefined : quickestWin(duel);
    if (win && win.length >= FEWEST_KEYS && endsWithBankShot(duel, win)) return duel;
  }
}

function scatter(random: Random): Duel {
  const free: Point[] = [];
  for (let y = 1; y < SIZE.height - 1; y++) {
    for (let x = 1; x < SIZE.width - 1; x++) free.push({ x, y });
  }
  const takeCell = (): Point => free.splice(random.integer(0, free.length - 1), 1)[0]!;
  return {
    ...SIZE,
    player: { ...takeCell(), facing: random.pick(DIRECTIONS) },
    enemy: { ...takeCell(), facing: random.pick(DIRECTIONS) },
    mirrors: Array.from(
      { length: random.integer(MIRROR_COUNT.min, MIRROR_COUNT.max) },
      (): Mirror => ({ ...takeCell(), slant: random.pick(["/", "\\"]) }),
    ),
  };
}

/** The fewest keys by which the player shoots the enemy, if there are any. */
export function quickestWin(start: Duel): Action[] | undefined {
  const queue = [{ duel: start, actions: [] as Action[] }];
  const seen = new Set<string>();
  for (const { duel, actions } of queue) {
    if (act(duel, "fire").duel.destroyed === "enemy") return [...actions, "fire"];
    for (const direction of DIRECTIONS) {
      const next = act(duel, direction).duel;
      const place = `${next.player.x} ${next.player.y} ${next.player.facing}`;
      if (next.destroyed || seen.has(place)) continue;
      seen.add(place);
      queue.push({ duel: next, actions: [...actions, direction] });
    }
  }
  return undefined;
}

function endsWithBankShot(start: Duel, win: readonly Action[]): boolean {
  const aimed = win.slice(0, -1).reduce((duel, action) => act(duel, action).duel, start);
  return act(aimed, "fire").shot!.path.some(({ heading }) => heading !== aimed.player.facing);
}
