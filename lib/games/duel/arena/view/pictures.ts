/** The field at rest, and through the shots of a turn. */
import type { Sound } from "../../../../sound/effects.ts";
import type { BeamPicture, FieldPicture } from "../../art/picture.ts";
import { type BeamStrength, BLAST_STAGES } from "../../art/tile.ts";
import type { Cell } from "../../rules/field.ts";
import type { Attempt } from "../rules/attempt.ts";
import { type Battle, enemyAt, hitsLeft, isBoss, isLost, isOver } from "../rules/battle.ts";
import { plansOf } from "../rules/enemies.ts";
import { volleyOf } from "../rules/gunnery.ts";
import { findIn, type Run } from "../rules/run.ts";
import type { Shot } from "../rules/shots.ts";
import { threatsOf } from "../rules/threats.ts";
import { figureOf, marksOf } from "./legend.ts";

export interface TimedPicture {
  readonly ms: number;
  readonly picture: FieldPicture;
  readonly sound?: Sound;
}

const FLIGHT = { cellsAFrame: 3, ms: 16 };
/** The beam fades as the explosion goes through its stages. */
const FADE: readonly (readonly [BeamStrength, ms: number])[] = [
  ["bright", 70],
  ["dim", 80],
  ["faint", 90],
];
const GLIDE = { stages: [0.35, 0.65, 0.88], ms: 22 };
const WAVE_MS = 28;

/** Tanks and pieces alone. */
function pictureOf(battle: Battle): FieldPicture {
  const { field, player, enemies, state } = battle;
  const playerState = state === "alive" ? undefined : state === "shielded" ? state : "wrecked";
  return {
    field,
    tanks: [
      ...enemies.map((enemy) => isBoss(enemy) ? { ...enemy, hitsLeft: hitsLeft(enemy) } : enemy),
      { ...player, kind: figureOf(battle), state: playerState },
    ],
  };
}

/** The ground, and what lies on it. */
function backgroundOf(run: Run): Partial<FieldPicture> {
  const { round, battle, kills } = run.attempt;
  const marks = marksOf(battle, findIn(run))
    .filter(({ arrival, hasShell }) => !(isOver(battle) && (arrival || hasShell)));
  return { zone: round.zone, marks, scorched: kills.map(({ enemy }) => enemy.cell) };
}

/** With every plan and threat, and the player's shot if it is given. Enemies' beams linger. */
export function restingPicture(run: Run, aim: readonly Shot[] = []): FieldPicture {
  const { battle, shots } = run.attempt;
  if (isLost(battle)) {
    const shot = shots.find(({ after }) => isLost(after))!;
    const blasts = [{ cells: shot.blast, stage: "smoke" } as const];
    return { ...backgroundOf(run), ...pictureOf(battle), beams: [beamOf(shot, "dim")], blasts };
  }
  return {
    ...backgroundOf(run),
    ...isOver(battle) ? pictureOf(battle) : plannedPicture(battle),
    beams: [
      ...shots.filter(({ by }) => by).map((shot) => beamOf(shot, "faint")),
      ...aim.map((shot) => beamOf(shot, "aim")),
    ],
    glow: { kind: "target", cells: aim.flatMap(struckBy) },
  };
}

function plannedPicture(battle: Battle): FieldPicture {
  const still = pictureOf(battle);
  const plans = plansOf(battle);
  return {
    ...still,
    tanks: still.tanks.map((tank, index) => {
      const { cell, facing } = plans[index] ?? tank;
      return facing === tank.facing || cell !== tank.cell ? tank : { ...tank, turning: facing };
    }),
    arrows: plans.filter(({ cell }, index) => cell !== battle.enemies[index]!.cell)
      .map(({ cell, facing }) => ({ cell, direction: facing })),
    dangers: threatsOf(battle),
  };
}

/** The plans and threats, with the player's shot at its brightest. */
export function picturedAtImpact(battle: Battle): FieldPicture {
  const shot = volleyOf(battle)[0]!;
  return {
    ...plannedPicture(shot.after),
    beams: [beamOf(shot, "bright")],
    blasts: [{ cells: struckBy(shot), stage: "fire" }],
  };
}

/** The shots that led from one attempt to the next, over the threats that the player saw. */
export function* shotPictures(before: Run, { shots }: Attempt): Generator<TimedPicture> {
  if (shots.length === 0) return;
  const background = { ...backgroundOf(before), dangers: threatsOf(before.attempt.battle) };
  for (const shot of shots) {
    for (const { picture, ...timing } of picturesOfShot(shot)) {
      yield { ...timing, picture: { ...background, ...picture } };
    }
  }
}

function* picturesOfShot(shot: Shot): Generator<TimedPicture> {
  const { before, after, beam: { path }, blast } = shot;
  for (let length = 1; length === 1 || length < path.length; length += FLIGHT.cellsAFrame) {
    const beams = [{ ...beamOf(shot, "bright"), path: path.slice(0, length) }];
    const sound = length === 1 && shot.by && shot.weapon === "laser" ? "fire" : undefined;
    yield { ms: FLIGHT.ms, sound, picture: { ...pictureOf(before), beams } };
  }
  const cells = struckBy(shot);
  const cleared = cells.filter((cell) => after.field.at(cell) === "floor");
  const bang = blast.length > 0 ? "blast" : cells.length > 0 ? "hit" : undefined;
  for (const [index, [strength, ms]] of FADE.entries()) {
    // Swivels flip only once the beam has faded.
    const field = index < FADE.length - 1 ? before.field.with(cleared, "floor") : after.field;
    const picture = {
      ...pictureOf({ ...after, field }),
      beams: [beamOf(shot, strength)],
      blasts: [{ cells, stage: BLAST_STAGES[index]! }],
    };
    yield { ms, picture, sound: index === 0 ? bang : undefined };
  }
}

/** The tanks that drove, on their way. A player who was fired at has been seen to arrive already. */
export function glidePictures({ battle }: Attempt, run: Run): TimedPicture[] {
  const { battle: after, shots } = run.attempt;
  const steps = plansOf(battle)
    .map(({ cell, kind }, index) => ({ from: battle.enemies[index]!.cell, to: cell, kind }))
    .filter(({ from, to, kind }) =>
      enemyAt(after.enemies, to)?.kind === kind && !enemyAt(after.enemies, from)
    )
    .map(({ from, to }) => ({ from, to }))
    .concat(shots.length > 0 ? [] : { from: battle.player.cell, to: after.player.cell })
    .filter(({ from, to }) => from !== to);
  if (steps.length === 0) return [];
  const picture = restingPicture(run);
  return GLIDE.stages.map((progress) => ({
    ms: GLIDE.ms,
    picture: { ...picture, glides: steps.map((step) => ({ ...step, progress })) },
  }));
}

/** A ring of light that spreads from the player. */
export function* victoryWave(run: Run): Generator<TimedPicture> {
  const { field, player } = run.attempt.battle;
  const centre = field.pointOf(player.cell);
  const distances = field.cells().map((cell) => {
    const { x, y } = field.pointOf(cell);
    return Math.hypot(x - centre.x, y - centre.y);
  });
  for (let radius = 0; radius < Math.max(...distances); radius++) {
    const cells = field.cells().filter((cell) => Math.abs(distances[cell]! - radius) < 1);
    yield {
      ms: WAVE_MS,
      picture: { ...restingPicture(run), glow: { kind: "victory", cells } },
    };
  }
}

function beamOf({ by, beam }: Shot, strength: BeamStrength): BeamPicture {
  return { shooter: by ? "enemy" : "player", strength, path: beam.path };
}

/** The cells in which a shot hurts, breaks or moves something. */
function struckBy({ weapon, before, after, beam: { end }, blast, hits, hitsPlayer }: Shot): Cell[] {
  const isStruck = hitsPlayer || weapon === "shell" || before.field.at(end) !== after.field.at(end);
  const hurt = hits.filter(({ result }) => result !== "spared").map(({ enemy }) => enemy.cell);
  return [...blast, ...hurt, ...isStruck ? [end] : []];
}
