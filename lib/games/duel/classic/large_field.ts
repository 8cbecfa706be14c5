/** The duel in the arena's art. It is loaded only once the brief's screen is on the terminal. */
import type { Art } from "../../../board/art.ts";
import type { ArtSize } from "../../../board/layout.ts";
import { centered, writeCentered } from "../../../shell/drawing.ts";
import { MUTED } from "../../../shell/theme.ts";
import type { Screen } from "../../../terminal/screen.ts";
import type { Look } from "../../../terminal/style.ts";
import { BITMAP_ART } from "../art/bitmap_art.ts";
import { artsOf, FieldView } from "../art/field_view.ts";
import type { BeamPicture, FieldPicture } from "../art/picture.ts";
import type { BeamStrength, Tile } from "../art/tile.ts";
import type { Field } from "../rules/field.ts";
import { type Duel, fieldOf } from "./rules/duel.ts";
import { deadlyCells } from "./rules/line_of_fire.ts";
import { SLIM_ART } from "./slim_art.ts";
import { type DuelPicture, laserColor } from "./view.ts";

const CAPTION = "Crosses mark the enemy's line of fire";
/** A laser's cell, and those behind it. */
const TRAIL: readonly BeamStrength[] = ["bright", "dim", "dim", "faint", "faint"];

export function drawLargeField(screen: Screen, picture: DuelPicture, artSize: ArtSize): void {
  const grid = { width: picture.duel.width - 2, height: picture.duel.height - 2 };
  const board = { grid, arts, bitmap: () => BITMAP_ART, takesNoClicks: true };
  const view = new FieldView(board, screen, screen.look, artSize);
  const area = centered(screen, { ...view.size, height: view.size.height + 1 });
  const shown = fieldPictureOf(picture);
  view.draw(screen.region({ ...area, ...view.size }), shown);
  if (shown.dangers?.length && screen.width >= CAPTION.length) {
    writeCentered(screen, area.y + view.size.height, CAPTION, MUTED);
  }
}

function arts(look: Look): Art<Tile>[] {
  return artsOf(look).toSpliced(-1, 0, ...look.depth === "none" ? [] : [SLIM_ART]);
}

function fieldPictureOf({ duel, laser, explosion }: DuelPicture): FieldPicture {
  const { field, dangers } = groundOf(duel);
  const lost = (["player", "enemy"] as const)
    .filter((side) => side === duel.destroyed || duel.areBothDestroyed);
  const tanks = (["player", "enemy"] as const).map((side) => ({
    cell: field.cellAt(duel[side]),
    facing: duel[side].facing,
    kind: side === "player" ? side : "sentry" as const,
    state: lost.includes(side) ? "wrecked" as const : undefined,
  }));
  const isBlast = laser && laser.age === laser.shot.path.length;
  const burning = isBlast ? laser.shot.blast : explosion ? lost.map((side) => duel[side]) : [];
  return {
    field,
    tanks,
    dangers: lost.includes("enemy") ? [] : dangers,
    beams: laser && !isBlast ? trailOf(field, laser) : [],
    blasts: [{ cells: burning.map((point) => field.cellAt(point)), stage: explosion ?? "fire" }],
  };
}

function trailOf(field: Field, { shot, age }: NonNullable<DuelPicture["laser"]>): BeamPicture[] {
  return TRAIL.slice(0, age + 1).map((strength, behind) => {
    const step = shot.path[age - behind]!;
    const path = [{ cell: field.cellAt(step), heading: step.heading }];
    return { shooter: shot.by, strength, hue: laserColor(age - behind), path };
  }).reverse();
}

interface Ground {
  readonly field: Field;
  readonly dangers: readonly Tile["danger"][];
}

const grounds = new WeakMap<object, Ground>();

/** The enemy never moves, so only a change of the barrels changes these. */
function groundOf(duel: Duel): Ground {
  const key = duel.barrels ?? duel.enemy;
  if (!grounds.has(key)) {
    const field = fieldOf(duel);
    const dangers: Tile["danger"][] = [];
    for (const point of deadlyCells(duel)) dangers[field.cellAt(point)] = "now";
    grounds.set(key, { field, dangers });
  }
  return grounds.get(key)!;
}
