/** What happened, and what is about to, in words. */
import { counted } from "../../../../core/text.ts";
import type { Cell, Field } from "../../rules/field.ts";
import { slantOf } from "../../rules/laser.ts";
import { type Action, ACTIONS, type Battle, type Enemy, enemyAt } from "../rules/battle.ts";
import { ROUNDS_IN_A_RUN } from "../rules/recipes.ts";
import { gadgetsLeft, isWon, type Run, starsFor } from "../rules/run.ts";
import { threatToPlayer } from "../rules/threats.ts";
import { tricksOfShot } from "../rules/tricks.ts";
import { type Shot, takeTurn } from "../rules/turn.ts";
import { capitalized } from "./glossary.ts";

/** As the frame of the field labels it: `C4`. */
export function nameOfCell(field: Field, cell: Cell): string {
  const { x, y } = field.pointOf(cell);
  return `${String.fromCharCode(64 + x)}${y}`;
}

function nameOf({ kind, cell }: Enemy, { field }: Battle): string {
  return `the ${kind} at ${nameOfCell(field, cell)}`;
}

function victimsOf({ destroyed, before }: Shot): string {
  return destroyed.length > 2
    ? `${destroyed.length} enemies`
    : destroyed.map((enemy) => nameOf(enemy, before)).join(" and ");
}

/** What the last move led to. */
export function moveInWords(run: Run): string[] {
  const { stage, attempt } = run;
  if (stage === "destroyed") return [deathInWords(run)];
  if (attempt.moves?.last === "shield") return ["Your shield is up."];
  return [...attempt.shots.flatMap(newsOf), ...stage === "cleared" ? [clearingInWords(run)] : []];
}

export function headingOf({ attempt, mode }: Run): string {
  const { number } = attempt.round;
  const isCounted = mode !== "practice" && number <= ROUNDS_IN_A_RUN;
  return `Round ${number}${isCounted ? ` of ${ROUNDS_IN_A_RUN}` : ""}`;
}

export function endingOf(run: Run): string {
  return isWon(run) ? "Victory! The arena is yours" : "The run is over";
}

/** What a shot that the player survived did, if that is worth a word. */
export function newsOf(shot: Shot): string[] {
  const { by, before, beam, destroyed, hitsPlayer } = shot;
  const shield = hitsPlayer ? ["Your shield took the hit."] : [];
  if (destroyed.length === 0) {
    if (enemyAt(before.enemies, beam.end)) return ["The guard's front stopped the laser."];
    const fired = by && !hitsPlayer
      ? [`${capitalized(nameOf(by, before))} saw you and fired.`]
      : [];
    return [...fired, ...shield];
  }
  if (by) {
    return [`Lured! The ${by.kind} saw you, and its shot destroyed ${victimsOf(shot)}.`, ...shield];
  }
  const tricks = tricksOfShot(shot);
  const praise = tricks.includes("barrel")
    ? "Boom! "
    : tricks.includes("mirror")
    ? "Bank shot! "
    : "";
  return [`${praise}You destroyed ${victimsOf(shot)}.`, ...shield];
}

export function causeOfDeath({ attempt }: Run): string {
  const shot = attempt.shots.at(-1);
  if (!shot || attempt.battle.state !== "destroyed") return "You gave the round up.";
  const { by, before, beam, blast } = shot;
  if (blast.length > 0) {
    return `${by ? capitalized(nameOf(by, before)) : "You"} set off a barrel too close to you.`;
  }
  if (!by) return "Your own laser came back to you by the mirrors.";
  const isBanked = beam.path.some(({ cell }) => slantOf(before.field.at(cell)));
  return `${capitalized(nameOf(by, before))} shot you${isBanked ? " by way of a mirror" : ""}.`;
}

export function deathInWords(run: Run): string {
  const lives = run.lives === 0 ? "No lives" : counted(run.lives, "life", "lives");
  return `Destroyed. ${causeOfDeath(run)}${run.mode === "practice" ? "" : ` ${lives} left.`}`;
}

export function clearingInWords({ attempt, results, wonLife }: Run): string {
  const result = results.at(-1)!;
  return `Round ${attempt.round.number} cleared in ${counted(result.turns, "turn")}, par ` +
    `${result.par}: ${counted(starsFor(result), "star")}${wonLife ? " and an extra life" : ""}.`;
}

/** Where the player's shot would go. */
export function aimInWords(shot: Shot): string {
  const { before, beam, destroyed, hitsPlayer } = shot;
  if (hitsPlayer) return "Your shot would hit you!";
  if (destroyed.length > 0) return `Your shot would destroy ${victimsOf(shot)}.`;
  if (enemyAt(before.enemies, beam.end)) return "Your shot would stop at the guard's front.";
  if (before.field.isBorder(beam.end)) return "Your shot would hit nothing.";
  const piece = before.field.at(beam.end);
  return `Your shot would hit the ${piece} at ${nameOfCell(before.field, beam.end)}.`;
}

/** A warning, if the player's own cell is not safe, or would not be once they had fired. */
export function warningOf(run: Run): string | undefined {
  const { battle } = run.attempt;
  const threat = threatToPlayer(battle);
  const isFatal = (action: Action) =>
    (takeTurn(battle, action)?.battle.state ?? "destroyed") === "destroyed";
  // The marks cannot show this, since they are for the field as it stands.
  if (threat !== "now" && isFatal("fire")) return "Careful: firing now would get you destroyed.";
  if (threat === "next") {
    return "This cell will be under fire next turn. Leaving may take two keys.";
  }
  if (!threat) return undefined;
  if (battle.state === "shielded") {
    return "You are under fire, and your shield will take one turn of it.";
  }
  const slot = run.gadgets.indexOf("shield");
  const shield = slot < 0 ? "" : ` ${slot + 1} raises your shield.`;
  if (!isFatal("fire")) {
    return `You are under fire! Shoot first, or drive out of the line.${shield}`;
  }
  if (!ACTIONS.every(isFatal)) return `You are under fire! Drive out of the line.${shield}`;
  if (shield) return `You are under fire, with no way out.${shield}`;
  return `You are under fire, with no way out${
    gadgetsLeft(run).length > 0 ? " but a gadget" : ""
  }.`;
}

export function planInWords(enemy: Enemy, plan: Enemy, field: Field): string {
  if (plan.cell !== enemy.cell) return `will drive to ${nameOfCell(field, plan.cell)}`;
  return plan.facing === enemy.facing ? "will stay" : `will turn ${plan.facing}`;
}
