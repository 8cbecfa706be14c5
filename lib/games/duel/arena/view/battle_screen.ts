/** The screen of a round: a heading, the field, a panel beside it, and words and keys below. */
import type { Art } from "../../../../board/art.ts";
import { drawKey, type KeyPart } from "../../../../board/bezel.ts";
import type { ArtSize } from "../../../../board/layout.ts";
import { displayWidth } from "../../../../core/text.ts";
import { centered, drawHints, writeWrapped } from "../../../../shell/drawing.ts";
import type { KeyHint } from "../../../../shell/scene.ts";
import { MUTED, TITLE } from "../../../../shell/theme.ts";
import type { Screen } from "../../../../terminal/screen.ts";
import type { Style } from "../../../../terminal/style.ts";
import { FieldView, iconArtOf } from "../../art/field_view.ts";
import type { FieldPicture } from "../../art/picture.ts";
import type { Tile } from "../../art/tile.ts";
import { dayOfSeed } from "../rules/course.ts";
import type { Run } from "../rules/run.ts";
import { headingOf } from "./narration.ts";
import { capitalized, ZONE_NAMES } from "./glossary.ts";

/** With icons of four columns. */
const PANEL_WIDTH = 23;
const MESSAGE_ROWS = 2;
/** The heading, the message and the hints. */
const OTHER_ROWS = MESSAGE_ROWS + 2;
const LEAST_WIDTH = 80;

export interface BattleScreen {
  readonly run: Run;
  readonly picture: FieldPicture;
  readonly artSize: ArtSize;
  readonly message?: { readonly text: string; readonly style?: Style };
  readonly hints: readonly KeyHint[];
  /** `icons` is the art for its legend. What it gives is written on the field's frame. */
  drawPanel(screen: Screen, icons: Art<Tile>): readonly KeyPart[] | void;
}

export function drawBattleScreen(window: Screen, content: BattleScreen): void {
  const { run, picture, artSize, message, hints } = content;
  const space = { width: window.width - PANEL_WIDTH - 1, height: window.height - OTHER_ROWS };
  const view = FieldView.fitting(space, window.look, artSize);
  const { width, height } = view.size;
  // The legend is in the field's own art, where there is room for that.
  const widthWith = ({ cell }: Art<Tile>) => PANEL_WIDTH - 4 + cell.width;
  const icons =
    view.arts.find((art) => art.cell.width >= 4 && width + widthWith(art) < window.width) ??
      iconArtOf(window.look);
  const gap = Math.min(3, window.width - width - widthWith(icons));
  const panelHeight = Math.max(height, 20);
  const screen = window.region(centered(window, {
    width: Math.max(LEAST_WIDTH, width + gap + widthWith(icons)),
    height: panelHeight + OTHER_ROWS,
  }));

  const x = screen.write(0, 0, headingOf(run), TITLE);
  const origin = originOf(run);
  const originX = width - 2 - displayWidth(origin);
  const { title, zone } = run.attempt.round;
  // The zone is named only where there is room, and the origin gives way to the title.
  const named = [zone && capitalized(ZONE_NAMES[zone]), title].map((name) =>
    name ? ` · ${name}` : ""
  );
  const end = screen.write(x, 0, named.slice(x + named.join("").length < originX ? 0 : 1).join(""));
  if (end < originX) screen.write(originX, 0, origin, MUTED);
  const board = screen.region({ x: 0, y: 1, width, height });
  view.draw(board, picture);
  const key = content.drawPanel(
    screen.region({ x: width + gap, y: 0, ...screen, height: panelHeight + 1 }),
    icons,
  );
  if (key?.length) drawKey(board, view.size, key);
  const words = screen.region({ ...screen, x: 0, y: panelHeight + 1, height: MESSAGE_ROWS });
  if (message) writeWrapped(words, 0, message.text, message.style);
  drawHints(screen, 0, screen.height - 1, hints);
}

export function originOf({ mode, course: { seed, tier, isDaily } }: Run): string {
  if (isDaily) return `daily ${dayOfSeed(seed)}`;
  return `${mode === "practice" ? "practice, " : ""}${
    tier > 1 ? `tier ${tier}, ` : ""
  }seed ${seed}`;
}
