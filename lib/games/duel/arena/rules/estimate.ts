/** How far a battle seems from its goal, which guides every search. */
import { type Battle, type Enemy, hitsLeft, isBoss, turnsToHold, WAYS } from "./battle.ts";
import { bitsOf, type FiringRange } from "./firing_range.ts";
import { stepsTo } from "./paths.ts";

/** In quarters of a turn: about what one more of each takes, and then some. */
const COSTS = { turn: 4, enemy: 32, bystander: 14, target: 110, emptyGun: 4, noShield: 24 };
/** A sapper counts for more the nearer it is to the base, from this many steps on. */
const SIEGE_RADIUS = 10;

const ANY_WAY = bitsOf(WAYS);
const [STRAIGHT, BANK] = [bitsOf(["straight"]), bitsOf(["bank"])];

export function estimateOf(battle: Battle, range: FiringRange): number {
  return wayToGoal(battle, range) + (battle.charges === 0 ? COSTS.emptyGun : 0) +
    (battle.state === "shielded" ? 0 : COSTS.noShield);
}

function wayToGoal(battle: Battle, range: FiringRange): number {
  const { rules: { goal }, field, player, enemies } = battle;
  const bystanders = COSTS.bystander * enemies.length;
  switch (goal.kind) {
    case "destroy": {
      let [nearest, total] = [Infinity, 0];
      for (const enemy of enemies) {
        const turns = turnsToHurt(battle, enemy, range);
        nearest = Math.min(nearest, turns);
        total += turns;
      }
      return COSTS.enemy * enemies.length + 2 * Math.min(nearest, total) + total;
    }
    case "boss": {
      const boss = enemies.find(isBoss);
      if (!boss) return 0;
      return COSTS.target * hitsLeft(boss) + COSTS.turn * turnsToHurt(battle, boss, range) +
        bystanders;
    }
    case "flag":
      return COSTS.turn * range.turnsToReach(player, goal.cell) + bystanders / 2;
    case "cores": {
      const turns = goal.cells.filter((cell) => field.at(cell) === "core")
        .map((cell) => range.turnsToShot(player, cell, BANK));
      if (turns.length === 0) return 0;
      return COSTS.target * turns.length + COSTS.turn * Math.min(...turns) + bystanders;
    }
    case "defend": {
      let cost = COSTS.turn * turnsToHold(battle) + bystanders;
      for (const enemy of enemies) {
        const steps = enemy.kind === "sapper" ? stepsTo(field, goal.cell)[enemy.cell]! : Infinity;
        const urgency = Math.max(0, SIEGE_RADIUS - steps) / 2 + (steps === Infinity ? 0 : 1);
        cost += urgency * (turnsToHurt(battle, enemy, range) + 4);
      }
      return cost;
    }
  }
}

/** A guard is taken to be facing the player by the time that the shot is lined up. */
function turnsToHurt({ player, rules }: Battle, enemy: Enemy, range: FiringRange): number {
  const isCovered = enemy.kind === "guard" && !rules.traits.has("drill");
  const ways = ANY_WAY & ~bitsOf(enemy.scars) & ~(isCovered ? STRAIGHT : 0);
  return range.turnsToShot(player, enemy.cell, ways);
}
