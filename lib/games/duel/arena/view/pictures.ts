/** The field at rest, and through the shots of a turn. */
import type { Sound } from "../../../../sound/effects.ts";
import type { BeamPicture, FieldPicture } from "../../art/picture.ts";
import { type BeamStrength, BLAST_STAGES } from "../../art/tile.ts";
import type { Cell } from "../../rules/field.ts";
import type { Attempt } from "../rules/attempt.ts";
import type { Battle } from "../rules/battle.ts";
import { plansOf } from "../rules/enemies.ts";
import { threatsOf } from "../rules/threats.ts";
import { shoot, type Shot } from "../rules/turn.ts";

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
function pictureOf({ field, player, enemies, state }: Battle): FieldPicture {
  const playerState = state === "alive" ? undefined : state === "shielded" ? state : "wrecked";
  return { field, tanks: [...enemies, { ...player, kind: "player", state: playerState }] };
}

/** With every plan and threat, and the player's shot if it is given. Enemies' beams linger. */
export function restingPicture(
  { battle, scorched, shots }: Pick<Attempt, "battle" | "scorched" | "shots">,
  aim?: Shot,
): FieldPicture {
  const still = { ...pictureOf(battle), scorched };
  if (battle.state === "destroyed") {
    const shot = shots.at(-1)!;
    const blasts = [{ cells: shot.blast, stage: "smoke" } as const];
    return { ...still, beams: [beamOf(shot, "dim")], blasts };
  }
  const plans = plansOf(battle);
  return {
    ...still,
    tanks: still.tanks.map((tank, index) => {
      const facing = plans[index]?.facing ?? tank.facing;
      return facing === tank.facing ? tank : { ...tank, turning: facing };
    }),
    arrows: plans.filter(({ cell }, index) => cell !== battle.enemies[index]!.cell)
      .map(({ cell, facing }) => ({ cell, direction: facing })),
    dangers: threatsOf(battle),
    beams: [
      ...shots.filter(({ by }) => by).map((shot) => beamOf(shot, "faint")),
      ...aim ? [beamOf(aim, "aim")] : [],
    ],
    glow: aim && { kind: "target", cells: struckBy(aim) },
  };
}

/** The plans and threats, with the player's shot at its brightest. */
export function picturedAtImpact(battle: Battle): FieldPicture {
  const shot = shoot(battle);
  return {
    ...restingPicture({ battle: shot.after, scorched: [], shots: [] }),
    beams: [beamOf(shot, "bright")],
    blasts: [{ cells: struckBy(shot), stage: "fire" }],
  };
}

/** The shots that led from one attempt to the next, over the threats that the player saw. */
export function* shotPictures(before: Attempt, { shots }: Attempt): Generator<TimedPicture> {
  if (shots.length === 0) return;
  const background = { scorched: before.scorched, dangers: threatsOf(before.battle) };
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
    const sound = length === 1 && shot.by ? "fire" : undefined;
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
export function glidePictures({ battle }: Attempt, after: Attempt): TimedPicture[] {
  const destroyed = after.shots.flatMap((shot) => shot.destroyed);
  const starts = battle.enemies.filter((enemy) => !destroyed.includes(enemy));
  const steps = after.battle.enemies
    .map(({ cell }, index) => ({ from: starts[index]!.cell, to: cell }))
    .concat(
      after.shots.length > 0 ? [] : { from: battle.player.cell, to: after.battle.player.cell },
    )
    .filter(({ from, to }) => from !== to);
  if (steps.length === 0) return [];
  const picture = restingPicture(after);
  return GLIDE.stages.map((progress) => ({
    ms: GLIDE.ms,
    picture: { ...picture, glides: steps.map((step) => ({ ...step, progress })) },
  }));
}

/** A ring of light that spreads from the player. */
export function* victoryWave(attempt: Attempt): Generator<TimedPicture> {
  const { field, player } = attempt.battle;
  const centre = field.pointOf(player.cell);
  const distances = field.cells().map((cell) => {
    const { x, y } = field.pointOf(cell);
    return Math.hypot(x - centre.x, y - centre.y);
  });
  for (let radius = 0; radius < Math.max(...distances); radius++) {
    const cells = field.cells().filter((cell) => Math.abs(distances[cell]! - radius) < 1);
    yield {
      ms: WAVE_MS,
      picture: { ...restingPicture(attempt), glow: { kind: "victory", cells } },
    };
  }
}

function beamOf({ by, beam }: Shot, strength: BeamStrength): BeamPicture {
  return { shooter: by ? "enemy" : "player", strength, path: beam.path };
}

/** The cells in which a shot destroys something. */
function struckBy({ before, beam, blast, destroyed, hitsPlayer }: Shot): Cell[] {
  const isBroken = hitsPlayer || before.field.at(beam.end) === "bricks";
  return [...blast, ...destroyed.map(({ cell }) => cell), ...isBroken ? [beam.end] : []];
}
