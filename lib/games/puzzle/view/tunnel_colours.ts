/** The name of each tunnel's colour, which is what authors' hints go by. */
import type { Point } from "../../../core/grid.ts";
import type { Screen } from "../../../terminal/screen.ts";
import { color } from "../../../terminal/style.ts";
import { TUNNEL_HUES } from "../art/hues.ts";
import { TUNNEL_COLOUR_NAMES } from "../wording.ts";

const LABEL = "Tunnels";
const BLACK = color(0x000000, "black");

export function tunnelColourRows(colours: readonly number[], width: number): number {
  return (placesOf(colours, width).at(-1)?.y ?? -1) + 1;
}

/** Each digit stands on its colour, since a pale one would vanish on a light background. */
export function drawTunnelColours(screen: Screen, top: number, colours: readonly number[]): void {
  if (colours.length > 0) screen.write(0, top, LABEL);
  placesOf(colours, screen.width).forEach(({ x, y }, index) => {
    const colour = colours[index]!;
    screen.write(x, top + y, String(colour), { fg: BLACK, bg: TUNNEL_HUES[colour] });
    screen.write(x + 2, top + y, TUNNEL_COLOUR_NAMES[colour]!);
  });
}

function placesOf(colours: readonly number[], width: number): Point[] {
  let next = { x: LABEL.length + 1, y: 0 };
  return colours.map((colour) => {
    const length = 2 + TUNNEL_COLOUR_NAMES[colour]!.length;
    const place = next.x + length > width ? { x: 0, y: next.y + 1 } : next;
    next = { x: place.x + length + 1, y: place.y };
    return place;
  });
}
