/** Signs in the corners of a tile in text, for what its picture would otherwise hide. */
import { PALETTE } from "../../../board/palette.ts";
import { type Direction, type Point, samePoint, type Size } from "../../../core/grid.ts";
import type { Screen } from "../../../terminal/screen.ts";
import type { Color } from "../../../terminal/style.ts";
import { DANGER_COLORS, SHIELD, TANK_COLORS } from "./colors.ts";
import { DANGER_MARKS } from "./marks.ts";
import { floorMarkOf, hidesDanger, type TankFigure, type Tile } from "./tile.ts";

/** `plans` are the signs for a way to turn or to drive. */
export function drawBadges(screen: Screen, tile: Tile, plans: Record<Direction, string>): void {
  const { tank, danger, arrow, blast } = tile;
  if (blast || tank?.state === "wrecked") return;
  const write = ({ x, y }: Point, sign: string, hue: Color) =>
    screen.write(x, y, sign, { fg: hue, bg: PALETTE.void, inverse: true, bold: true });
  let corners = rearCorners(screen, tank?.facing ?? "left");
  if (tank?.turning) {
    const corner = turningCorner(screen, tank);
    // In colour it is a plan like any arrow on the floor, and must not outshout the gun.
    const inverse = screen.look.depth === "none";
    const style = { fg: PALETTE.gold, bg: PALETTE.void, inverse, bold: true };
    screen.write(corner.x, corner.y, plans[tank.turning], style);
    corners = corners.filter((each) => !samePoint(each, corner));
  }
  const badges: [string, Color][] = [];
  if (tank?.hitsLeft) badges.push([String(tank.hitsLeft), TANK_COLORS[tank.kind]]);
  if (danger && hidesDanger(tile)) badges.push([DANGER_MARKS[danger], DANGER_COLORS[danger]]);
  if (tank?.state === "shielded") badges.push(["○", SHIELD]);
  if (arrow && !tank && floorMarkOf(tile)) badges.push([plans[arrow], PALETTE.gold]);
  corners.forEach((corner, index) => badges[index] && write(corner, ...badges[index]));
}

function rearCorners({ width, height }: Size, facing: Direction): Point[] {
  const [right, bottom] = [width - 1, height - 1];
  if (facing === "up" || facing === "down") {
    return [0, right].map((x) => ({ x, y: facing === "up" ? bottom : 0 }));
  }
  return [0, bottom].map((y) => ({ x: facing === "left" ? right : 0, y }));
}

/** On the side that the tank turns to, and clear of its gun. */
function turningCorner({ width, height }: Size, { facing, turning }: TankFigure): Point {
  return {
    x: turning === "right" || facing === "left" ? width - 1 : 0,
    y: turning === "down" || (facing === "down" && turning !== "up") ? height - 1 : 0,
  };
}
