/** What happened, and what is about to, in words. */
import { DIRECTIONS } from "../../../../core/grid.ts";
import { counted } from "../../../../core/text.ts";
import type { Cell, Field } from "../../rules/field.ts";
import { isWedge } from "../../rules/laser.ts";
import { type Action, type Battle, type Enemy, isLost, type Way } from "../rules/battle.ts";
import { ROUNDS_IN_A_RUN } from "../rules/course.ts";
import type { Ladder } from "../rules/ladder.ts";
import { isWon, type Run, starsFor, totalStars } from "../rules/run.ts";
import { destroyedBy, type Hit, type Shot } from "../rules/shots.ts";
import { threatToBase, threatToPlayer } from "../rules/threats.ts";
import { takeTurn } from "../rules/turn.ts";
import { capitalized, GADGET_USES, WAY_NAMES } from "./glossary.ts";

const PRAISE: Record<Way, string> = {
  straight: "",
  bank: "Bank shot! ",
  blast: "Boom! ",
  crush: "Crunch! ",
  lure: "Lured! ",
};

/** As the frame of the field labels it: `C4`. */
export function nameOfCell(field: Field, cell: Cell): string {
  const { x, y } = field.pointOf(cell);
  return `${String.fromCharCode(64 + x)}${y}`;
}

function nameOf({ kind, cell }: Enemy, { field }: Battle): string {
  return `the ${kind} at ${nameOfCell(field, cell)}`;
}

function namesOf(enemies: readonly Enemy[], battle: Battle): string {
  return enemies.length > 2
    ? `${enemies.length} enemies`
    : enemies.map((enemy) => nameOf(enemy, battle)).join(" and ");
}

/** What the last move led to. */
export function moveInWords(before: Run, run: Run): string[] {
  const { stage, attempt, gadgets, hasFound } = run;
  if (stage === "destroyed") return [deathInWords(run)];
  if (attempt.moves?.last === "shield") return ["Your shield is up."];
  const gadget = hasFound && !before.hasFound && attempt.round.find!.gadget;
  return [
    ...attempt.shots.flatMap(newsOf),
    ...arrivalInWords(before.attempt.battle, attempt.battle),
    ...gadget
      ? [`Found: ${gadget}, on key ${gadgets.indexOf(gadget) + 1}. ${GADGET_USES[gadget]}`]
      : [],
    ...stage === "cleared" ? [clearingInWords(run)] : [],
  ];
}

function arrivalInWords(before: Battle, after: Battle): string[] {
  if (after.arrived === before.arrived) return [];
  const hasCome = after.enemies.length + after.kills > before.enemies.length + before.kills;
  if (!hasCome) return ["The arrival found no room."];
  const { kind, cell } = after.enemies.at(-1)!;
  return [`A ${kind} arrived at ${nameOfCell(after.field, cell)}.`];
}

export function headingOf({ attempt, mode }: Run): string {
  const { number } = attempt.round;
  const isCounted = mode !== "practice" && number <= ROUNDS_IN_A_RUN;
  return `Round ${number}${isCounted ? ` of ${ROUNDS_IN_A_RUN}` : ""}`;
}

export function endingOf(run: Run): string {
  return isWon(run) ? "Victory! The arena is yours" : "The run is over";
}

export function totalsInWords(run: Run): string {
  return `${counted(run.results.length, "round")}, ${counted(totalStars(run), "star")}`;
}

export function openingsInWords(before: Ladder, after: Ladder): string[] {
  return [
    ...after.tanks.filter((tank) => !before.tanks.includes(tank))
      .map((tank) => `That deed opens a new tank: the ${tank}.`),
    ...after.tier > before.tier ? [`Tier ${after.tier} is open.`] : [],
  ];
}

/** What a shot that the player survived did, if that is worth a word. */
export function newsOf(shot: Shot): string[] {
  const { by, weapon, before, after, beam, hits, hitsPlayer } = shot;
  const news = hits.flatMap((hit) => survivalInWords(hit, before));
  const kill = hits.find(({ result }) => result === "destroyed");
  const victims = namesOf(destroyedBy(shot).filter((enemy) => enemy !== by), before);
  if (weapon === "fuse") {
    news.unshift(`${capitalized(nameOf(by!, before))} blew up${victims && `, with ${victims}`}.`);
  } else if (kill && by) {
    const cause = weapon === "shell" ? "A shell" : `The ${by.kind} saw you, and its shot`;
    news.unshift(`Lured! ${cause} destroyed ${victims || "itself"}.`);
  } else if (kill) news.unshift(`${PRAISE[kill.way]}You destroyed ${victims}.`);
  else if (by && weapon === "laser" && !hitsPlayer && hits.length === 0) {
    news.push(`${capitalized(nameOf(by, before))} saw you and fired.`);
  }
  if (before.field.at(beam.end) === "core") {
    const isBroken = after.field.at(beam.end) !== "core";
    news.push(isBroken ? "Bank shot! A core is broken." : "Only a bank shot breaks a core.");
  }
  return hitsPlayer ? [...news, "Your shield took the hit."] : news;
}

function survivalInWords({ enemy, way, result }: Hit, before: Battle): string[] {
  if (result === "destroyed") return [];
  if (result === "shoved") return [`${capitalized(nameOf(enemy, before))} was shoved.`];
  if (result === "hurt") return [`A hit! No ${WAY_NAMES[way]} will hurt the ${enemy.kind} again.`];
  return enemy.scars.includes(way)
    ? [`The ${enemy.kind} is proof against a second ${WAY_NAMES[way]}.`]
    : [`The ${enemy.kind}'s front stopped the laser.`];
}

function fatalShot({ attempt: { shots } }: Run): Shot {
  return shots.find(({ after }) => isLost(after))!;
}

export function causeOfDeath(run: Run): string {
  const { battle } = run.attempt;
  if (!isLost(battle)) return "You gave the round up.";
  const { by, weapon, before, blast, isBanked } = fatalShot(run);
  const culprit = by ? capitalized(nameOf(by, before)) : "You";
  if (battle.state !== "destroyed") return `${culprit} destroyed the base.`;
  if (weapon === "shell") return "A shell landed on you.";
  if (weapon === "fuse") return `${culprit} blew up beside you.`;
  if (blast.length > 0) {
    const isBarrel = blast.some((cell) => before.field.at(cell) === "barrel");
    return `${culprit} set off a ${isBarrel ? "barrel" : "sapper"} too close to you.`;
  }
  if (!by) return "Your own laser came back to you by the mirrors.";
  return `${culprit} shot you${isBanked ? " by way of a mirror" : ""}.`;
}

/** `run` is what the key would lead to. It names the cause, which the marks may not show. */
export function slipInWords(run: Run): string {
  if (run.stage === "playing") return "That key would leave no way out.";
  const victim = run.attempt.battle.state === "destroyed" ? "you" : "the base";
  const { by, weapon, before, blast } = fatalShot(run);
  const own = blast.length > 0 ? "the blast" : "your own laser";
  const cause = weapon === "shell" ? "a shell" : by ? nameOf(by, before) : own;
  return `That key would destroy ${victim}, by ${cause}.`;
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

/** Where the lasers of the player's shot would go. */
export function aimInWords(shots: readonly Shot[]): string {
  const { before, beam, isBanked } = shots[0]!;
  if (shots.some(({ hitsPlayer }) => hitsPlayer)) return "Your shot would hit you!";
  const hits = shots.flatMap((shot) => shot.hits);
  const verbs = { destroyed: "destroy", hurt: "hurt", shoved: "shove", spared: "do no harm to" };
  const effects = Object.entries(verbs).flatMap(([result, verb]) => {
    const enemies = hits.filter((hit) => hit.result === result).map(({ enemy }) => enemy);
    return enemies.length > 0 ? [`${verb} ${namesOf(enemies, before)}`] : [];
  });
  if (effects.length > 0) return `Your shot would ${effects.join(", and ")}.`;
  if (before.field.isBorder(beam.end)) return "Your shot would hit nothing.";
  const piece = before.field.at(beam.end);
  const verb = piece === "core" && isBanked ? "break" : "hit";
  const name = isWedge(piece) ? "back of the wedge" : piece;
  return `Your shot would ${verb} the ${name} at ${nameOfCell(before.field, beam.end)}.`;
}

/** A warning, if the player's cell or the base is not safe, or would not be after a shot in mind. */
export function warningOf(run: Run, isAiming = true): string | undefined {
  const { battle } = run.attempt;
  const threat = threatToPlayer(battle);
  const siege = threatToBase(battle);
  const saves = (action: Action) => {
    const turn = takeTurn(battle, action);
    return turn !== undefined && !isLost(turn.battle);
  };
  if (threat !== "now" && siege) {
    return `The base will fall ${siege === "now" ? "this" : "next"} turn!`;
  }
  // The marks cannot show this, since they are for the field as it stands.
  if (isAiming && threat !== "now" && battle.charges > 0 && !saves("fire")) {
    return "Careful: firing now would lose the round.";
  }
  if (threat === "next") {
    return "This cell will be under fire next turn. Leaving may take two keys.";
  }
  if (!threat) return undefined;
  if (battle.state === "shielded") {
    return "You are under fire, and your shield will take one turn of it.";
  }
  const slot = run.gadgets.indexOf("shield");
  const shield = slot < 0 ? "" : ` ${slot + 1} raises your shield.`;
  const escapes = [
    ...saves("fire") ? ["shoot first"] : [],
    ...DIRECTIONS.some(saves) ? ["drive out of the line"] : [],
  ].join(", or ");
  if (escapes) return `You are under fire! ${capitalized(escapes)}.${shield}`;
  if (shield) return `You are under fire, with no way out.${shield}`;
  return `You are under fire, with no way out${run.gadgets.some(Boolean) ? " but a gadget" : ""}.`;
}

export function planInWords(enemy: Enemy, plan: Enemy, field: Field): string {
  if (plan.cell !== enemy.cell) return `will drive to ${nameOfCell(field, plan.cell)}`;
  return plan.facing === enemy.facing ? "will stay" : `will turn ${plan.facing}`;
}
