/** The player's gun: what one press of the trigger fires, with all that upgrades add to it. */
import { clockwise, opposite, type Tank } from "../../rules/field.ts";
import { type Battle, isLost } from "./battle.ts";
import { laser, type Shot } from "./shots.ts";

/** Lasers that go on and split again could otherwise circle among mirrors. */
const MOST_LASERS = 16;

/** The lasers of one shot, each landing on what the last has left. */
export function volleyOf(battle: Battle): Shot[] {
  const { field, player, rules: { traits } } = battle;
  const shots: Shot[] = [];

  /** A laser that an upgrade adds is held back if it would harm the player or the base. */
  function fire(from: Tank, isBanked: boolean, maySplit: boolean): void {
    if (shots.length === MOST_LASERS) return;
    const shot = laser(shots.at(-1)?.after ?? battle, from, undefined, isBanked);
    if (shots.length > 0 && (shot.hitsPlayer || isLost(shot.after))) return;
    shots.push(shot);
    const { path, end, heading } = shot.beam;
    const mirror = path.find((step) => step.heading !== from.facing);
    if (maySplit && mirror) fire({ cell: mirror.cell, facing: from.facing }, true, false);
    else if (maySplit && field.at(end) === "wall" && path.length > 0) {
      for (const facing of [clockwise(heading), opposite(clockwise(heading))]) {
        fire({ cell: path.at(-1)!.cell, facing }, false, false);
      }
    }
    if (goesOn(shot)) fire({ cell: end, facing: heading }, shot.isBanked, maySplit && !mirror);
  }

  function goesOn({ before, beam: { end }, hits: [hit] }: Shot): boolean {
    const isMasonry = before.field.at(end) === "bricks" || before.field.at(end) === "wall";
    if (traits.has("drill") && isMasonry) return !field.isBorder(end);
    return traits.has("lance") && hit?.result === "destroyed" && hit.enemy.cell === end;
  }

  fire(player, false, traits.has("splitter"));
  if (traits.has("tailgun")) {
    fire({ cell: player.cell, facing: opposite(player.facing) }, false, traits.has("splitter"));
  }
  return shots;
}
