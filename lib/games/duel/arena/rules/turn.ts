/** A turn: the player acts, the enemies that see the player fire, and the others move. */
import { type Cell, opposite, steer, type Tank } from "../../rules/field.ts";
import { type Beam, impactOf, traceBeam } from "../../rules/laser.ts";
import {
  type Action,
  type Battle,
  type Enemy,
  enemyAt,
  hasTank,
  isFree,
  withPlayer,
} from "./battle.ts";
import { plansOf, seesPlayer } from "./enemies.ts";

export interface Shot {
  /** Absent for the player's own. */
  readonly by: Enemy | undefined;
  readonly beam: Beam;
  readonly blast: readonly Cell[];
  readonly destroyed: readonly Enemy[];
  readonly hitsPlayer: boolean;
  readonly before: Battle;
  readonly after: Battle;
}

export interface Turn {
  readonly battle: Battle;
  readonly shots: readonly Shot[];
}

/** A blocked drive is no turn. */
export function takeTurn(
  battle: Battle,
  action: Action,
  plans: readonly Enemy[] = plansOf(battle),
): Turn | undefined {
  if (action === "wait") return finishTurn(battle, battle, plans);
  if (action === "fire") {
    const shot = shoot(battle);
    return finishTurn(battle, shot.after, plans, [shot]);
  }
  const player = steer(battle.field, battle.player, action);
  if (player.cell !== battle.player.cell && !isFree(battle, player.cell)) return undefined;
  return finishTurn(battle, withPlayer(battle, player), plans);
}

/** The enemies' half of a turn. They made `plans` in `start`, and the player has left `acted`. */
export function finishTurn(
  start: Battle,
  acted: Battle,
  plans: readonly Enemy[],
  shots: Shot[] = [],
): Turn {
  let battle = acted;
  for (const enemy of acted.enemies) {
    if (battle.state === "destroyed") break;
    if (!seesPlayer(battle, enemy) || !battle.enemies.includes(enemy)) continue;
    const shot = shoot(battle, enemy);
    shots.push(shot);
    battle = shot.after;
  }
  if (battle.state === "destroyed") return { battle, shots };

  const { field, player } = battle;
  const enemies = battle.enemies.slice();
  for (let index = 0; index < enemies.length; index++) {
    const enemy = enemies[index]!;
    const plan = plans[start.enemies.indexOf(enemy)]!;
    if (plan === enemy || shots.some(({ by }) => by === enemy)) continue;
    const isTaken = plan.cell === player.cell || field.at(plan.cell) !== "floor" ||
      (plan.cell !== enemy.cell && enemyAt(enemies, plan.cell) !== undefined);
    if (!isTaken) enemies[index] = plan;
  }
  const state = shots.some(({ hitsPlayer }) => hitsPlayer) ? "alive" : battle.state;
  return { battle: { field, player, enemies, state }, shots };
}

/** The shot of an enemy, or else of the player. */
export function shoot(battle: Battle, by?: Enemy): Shot {
  const tank: Tank = by ?? battle.player;
  const beam = traceBeam(battle.field, tank, (cell) => hasTank(battle, cell));
  const target = enemyAt(battle.enemies, beam.end);
  const isTurnedAway = target?.kind === "guard" && target.facing === opposite(beam.heading);
  return land(battle, by, beam, isTurnedAway ? [] : [beam.end]);
}

/** The outcome of a beam that destroys any tank in the cells `struck`. */
export function land(
  before: Battle,
  by: Enemy | undefined,
  beam: Beam,
  struck: readonly Cell[],
): Shot {
  const { field, blast } = impactOf(before.field, beam);
  const isHit = ({ cell }: Tank) => struck.includes(cell) || blast.includes(cell);
  const { player } = before;
  const destroyed = before.enemies.filter(isHit);
  const enemies = before.enemies.filter((enemy) => !destroyed.includes(enemy));
  const hitsPlayer = isHit(player);
  const state = hitsPlayer && before.state === "alive" ? "destroyed" : before.state;
  const after = { field, player, enemies, state };
  return { by, beam, blast, destroyed, hitsPlayer, before, after };
}

/** The turns that the actions take, without blocked drives, up to the end of the battle. */
export function playOut(start: Battle, actions: readonly Action[]): Turn[] {
  const turns: Turn[] = [];
  for (const action of actions) {
    const battle = turns.at(-1)?.battle ?? start;
    if (battle.state === "destroyed" || battle.enemies.length === 0) break;
    const turn = takeTurn(battle, action);
    if (turn) turns.push(turn);
  }
  return turns;
}
