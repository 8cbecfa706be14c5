import { MUTED, TITLE } from "../../../../shell/theme.ts";
import type { Screen } from "../../../../terminal/screen.ts";

/** A title with a rule after it, and perhaps a remark at the end of the rule. */
export function drawHeading(screen: Screen, y: number, title: string, remark = ""): void {
  screen.fill({ x: 0, y, width: screen.width, height: 1 }, MUTED, "─");
  screen.write(0, y, `${title} `, TITLE);
  if (remark) screen.write(screen.width - remark.length - 1, y, ` ${remark}`, MUTED);
}
