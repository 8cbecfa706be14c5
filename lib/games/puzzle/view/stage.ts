/** The frame that play, trial and replay share: the board, the panel beside it, and the keys. */
import { clamp, type Point, type Rect } from "../../../core/grid.ts";
import { centered, drawHints } from "../../../shell/drawing.ts";
import type { Frame, Reply } from "../../../shell/scene.ts";
import { CHOICES, type Settings, TIME_SCALES } from "../../../shell/settings.ts";
import type { Screen } from "../../../terminal/screen.ts";
import { type BoardPicture, BoardView } from "../art/board_view.ts";
import { drawLevelLegend } from "../art/legend.ts";
import { picturesOfKey } from "../art/tick_frames.ts";
import type { Cell } from "../rules/board.ts";
import { pressKey } from "../rules/engine.ts";
import { keyOfLetter } from "../rules/keys.ts";
import type { Position } from "../rules/position.ts";
import { drawPanel, type Panel } from "./panel.ts";

const TICK_MS = 28;
/** Between the keys of a recording, at normal speed. */
export const KEY_REST_MS = 90;

const PANEL_WIDTH = { min: 34, max: 40 };
const GAP = 2;
const HINT_ROWS = 2;
const SHORTEST_PANEL = 20;
const LEGEND_TOP = { short: 12, tall: 17 };

export class Stage {
  readonly #settings: Settings;
  #showsThreats = false;
  #board?: { view: BoardView; corner: Point };

  constructor(settings: Settings) {
    this.#settings = settings;
  }

  /** How the board was last drawn. */
  get view(): BoardView | undefined {
    return this.#board?.view;
  }

  /** The cell that was last drawn at a point of the screen. */
  cellAt({ x, y }: Point): Cell | undefined {
    if (!this.#board) return undefined;
    const { view, corner } = this.#board;
    return view.cellAt({ x: x - corner.x, y: y - corner.y });
  }

  /** The commands that change how things are shown. Returns nothing for any other. */
  run(command: string): Reply | undefined {
    const { speed, artSize } = this.#settings.current;
    if (command === "threats") {
      this.#showsThreats = !this.#showsThreats;
      return { text: [`Lines of fire are ${this.#showsThreats ? "shown" : "hidden"}.`] };
    }
    if (command === "zoom") {
      const next = CHOICES
        .artSize[(CHOICES.artSize.indexOf(artSize) + 1) % CHOICES.artSize.length]!;
      this.#settings.change({ artSize: next });
      return { text: [`Art size: ${next}, as far as the window allows.`] };
    }
    if (command !== "faster" && command !== "slower") return undefined;
    const index = CHOICES.speed.indexOf(speed) + (command === "faster" ? 1 : -1);
    const next = CHOICES.speed[clamp(index, 0, CHOICES.speed.length - 1)]!;
    this.#settings.change({ speed: next });
    return { text: [next === "off" ? "Animation is off." : `Speed: ${next}.`] };
  }

  /** A pause, at the player's speed. */
  paced(ms: number): number {
    return ms * TIME_SCALES[this.#settings.current.speed];
  }

  draw(screen: Screen, picture: BoardPicture, panel: Panel): void {
    const space = {
      width: screen.width - PANEL_WIDTH.min - GAP,
      height: screen.height - HINT_ROWS,
    };
    const view = BoardView.fitting(space, screen.look, this.#settings.current.artSize);
    const panelWidth = clamp(
      screen.width - view.size.width - GAP - 1,
      PANEL_WIDTH.min,
      PANEL_WIDTH.max,
    );
    const bodyHeight = Math.max(view.size.height + 1, SHORTEST_PANEL);
    const whole: Rect = centered(screen, {
      width: view.size.width + GAP + panelWidth,
      height: bodyHeight + HINT_ROWS,
    });
    this.#board = { view, corner: whole };
    view.draw(screen.region({ ...whole, ...view.size }), {
      ...picture,
      linesOfFire: this.#showsThreats,
      highlights: killerHighlight(picture.position),
    });
    const hintsY = whole.y + whole.height - HINT_ROWS;
    const x = whole.x + view.size.width + GAP;
    const panelArea = { x, y: whole.y, width: panelWidth, height: hintsY - whole.y };
    drawSide(screen.region(panelArea), view, picture.position, panel);
    panel.hints.forEach((row, index) => drawHints(screen, whole.x + 1, hintsY + index, row));
  }

  /** What `keys` do to `start`, tick by tick. */
  *frames(start: Position, keys: string, panel: () => Panel): Generator<Frame> {
    const frame = (picture: BoardPicture): Frame => ({
      ms: TICK_MS,
      draw: (screen) => this.draw(screen, picture, panel()),
    });
    let position = start;
    for (let index = 0; index < keys.length; index++) {
      if (index > 0) yield frame({ position });
      const key = keyOfLetter(keys[index]!);
      for (const picture of picturesOfKey(position, key)) yield frame(picture);
      position = position.clone();
      pressKey(position, key);
    }
  }
}

/** The legend keeps its place, and gives way when the panel has much to say. */
function drawSide(screen: Screen, view: BoardView, position: Position, panel: Panel): void {
  const y = screen.height > SHORTEST_PANEL ? LEGEND_TOP.tall : LEGEND_TOP.short;
  if (drawPanel(screen, position, panel) > y) return;
  const area = { x: 0, y, width: screen.width, height: screen.height - y - 1 };
  drawLevelLegend(screen.region(area), view, panel.level);
}

function killerHighlight({ death }: Position): BoardPicture["highlights"] {
  return death?.cause === "anti-tank" ? new Map([[death.from, "alert"]]) : undefined;
}
