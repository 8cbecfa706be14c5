/** The frame that play, trial and replay share: the board, the sidebar beside it, and the keys. */
import { clamp, contains, type Point } from "../../../core/grid.ts";
import { sharing } from "../../../shell/commands.ts";
import { centered, drawHints } from "../../../shell/drawing.ts";
import type { Command, Frame, Reply, Status, Viewport } from "../../../shell/scene.ts";
import type { GameContext } from "../../../shell/definition.ts";
import { CHOICES, type Settings, type Speed, TIME_SCALES } from "../../../shell/settings.ts";
import type { Mouse } from "../../../terminal/keys.ts";
import type { Screen } from "../../../terminal/screen.ts";
import { type BoardPicture, BoardView, skinOf } from "../art/board_view.ts";
import { filmOf, type Still } from "../art/film.ts";
import { drawLevelLegend } from "../art/legend.ts";
import type { Skin } from "../art/skin_sprites.ts";
import { MOST_STARS } from "../progress/standing.ts";
import type { Cell } from "../rules/board.ts";
import type { Position } from "../rules/position.ts";
import type { Turn } from "../turn.ts";
import { tunnelColoursOf } from "../wording.ts";
import { type Caption, drawSidebar, rowBelowScores, type SidebarContent } from "./sidebar.ts";
import { soundOfEffect } from "./sounds.ts";
import { sparksAround } from "./sparks.ts";
import { drawTunnelColours, tunnelColourRows } from "./tunnel_colours.ts";

const TICK_MS = 28;
const KEY_REST_MS = 90;
/** How much of a ride is shown at the usual pace, before the rest is hurried through. */
const RIDE_SHOWN_MS = 8000;
const CELEBRATION = { frames: 16, ms: 50 };

const SIDEBAR_WIDTH = { min: 34, max: 40 };
const GAP = 2;
const HINT_ROWS = 2;
const SHORTEST_SIDEBAR = 20;
const LEGEND_TOP = { short: 12, tall: 17 };

export class LevelView {
  showsWorkshop = false;
  readonly #settings: Settings;
  readonly #look: GameContext["look"];
  #showsThreats = false;
  #speedWhenOn: Speed = "normal";

  /** These change only how things are shown. */
  readonly commands: Command[] = [
    {
      name: "threats",
      keys: "t",
      heading: "The screen",
      label: "lines of fire",
      help: "lines of fire",
      run: () => this.#toggleThreats(),
    },
    ...sharing({ label: "speed", help: "speed" }, {
      name: "faster",
      keys: "+ =",
      run: () => this.#changeSpeed(1),
    }, { name: "slower", keys: "-", run: () => this.#changeSpeed(-1) }),
    { name: "animation", help: "animation on or off", run: () => this.#switchAnimation() },
  ];

  constructor({ settings, look }: GameContext) {
    this.#look = look;
    this.#settings = settings;
  }

  /** The pause between the keys of a recording, at the player's speed. */
  get keyRestMs(): number {
    return KEY_REST_MS * TIME_SCALES[this.#settings.current.speed];
  }

  get skin(): Skin | undefined {
    return skinOf(this.#look());
  }

  boardIn({ width, height, look }: Viewport): BoardView {
    const space = { width: width - SIDEBAR_WIDTH.min - GAP, height: height - HINT_ROWS };
    return BoardView.fitting(space, look, this.#settings.current.artSize);
  }

  cellAt(click: Point, viewport: Viewport): Cell | undefined {
    const { board, whole } = this.#layOut(viewport);
    return board.cellAt(click, whole);
  }

  /** How far along the bar of keys the left button is held, from 0 to 1, if it is. */
  barShareAt(mouse: Mouse, viewport: Viewport, caption: Caption): number | undefined {
    const { side } = this.#layOut(viewport);
    const bar = { ...side, y: side.y + rowBelowScores(caption) + 1, height: 1 };
    const isHeld = mouse.button === "left" && mouse.action !== "release";
    return isHeld && contains(bar, mouse) ? (mouse.x - bar.x) / (bar.width - 1) : undefined;
  }

  draw(screen: Screen, picture: BoardPicture, sidebar: SidebarContent): void {
    const { board, whole, side } = this.#layOut(screen);
    board.draw(screen.region({ ...whole, ...board.size }), {
      ...picture,
      linesOfFire: this.#showsThreats,
      highlights: killerHighlight(picture.position),
    });
    board.drawSizeHint(screen.region(whole));
    drawSide(screen.region(side), board, picture.position, sidebar);
    sidebar.hints.forEach((row, y) =>
      drawHints(screen, whole.x + 1, side.y + side.height + y, row)
    );
  }

  *frames(turns: readonly Turn[], sidebar: (status: Status) => SidebarContent): Generator<Frame> {
    const frame = ({ picture, ms }: Still): Frame => ({
      ms,
      draw: (screen, status) => this.draw(screen, picture, sidebar(status)),
    });
    const pace = { tickMs: TICK_MS, glides: this.#look().graphics !== undefined };
    for (const turn of turns) {
      const { before, after } = turn;
      if (turn !== turns[0]) yield frame({ picture: { position: before }, ms: TICK_MS });
      let msLeft = after ? Infinity : RIDE_SHOWN_MS;
      for (const still of filmOf(turn, pace)) {
        if ((msLeft -= still.ms) < 0) break;
        yield frame(still);
      }
      if (!after) return;
      const sound = soundOfEffect(turn);
      if (sound) yield { ...frame({ picture: { position: after }, ms: 1 }), sound };
    }
  }

  /** Sparks fly from the flag while the stars come out one by one. */
  *celebration(position: Position, sidebar: (status: Status) => SidebarContent): Generator<Frame> {
    for (let radius = 1; radius <= CELEBRATION.frames; radius++) {
      const picture = { position, sparks: sparksAround(position.tank, radius) };
      const lit = Math.floor(radius * (MOST_STARS + 1) / CELEBRATION.frames);
      const draw = (screen: Screen, status: Status): void => {
        const { stars, ...rest } = sidebar(status);
        const shown = {
          stars: stars && Math.min(stars, lit),
          milestone: undefined,
          wonHints: undefined,
        };
        this.draw(screen, picture, { ...rest, ...shown });
      };
      yield { ms: CELEBRATION.ms, draw };
    }
  }

  #layOut(viewport: Viewport) {
    const board = this.boardIn(viewport);
    const left = board.size.width + GAP;
    const width = clamp(viewport.width - left - 1, SIDEBAR_WIDTH.min, SIDEBAR_WIDTH.max);
    const height = Math.max(board.size.height + 1, SHORTEST_SIDEBAR) + HINT_ROWS;
    const whole = centered(viewport, { width: left + width, height });
    const side = { x: whole.x + left, y: whole.y, width, height: whole.height - HINT_ROWS };
    return { board, whole, side };
  }

  #toggleThreats(): Reply {
    this.#showsThreats = !this.#showsThreats;
    return { text: [`Lines of fire are ${this.#showsThreats ? "shown" : "hidden"}.`] };
  }

  #changeSpeed(by: 1 | -1): Reply {
    const index = CHOICES.speed.indexOf(this.#settings.current.speed) + by;
    const speed = CHOICES.speed[clamp(index, 0, CHOICES.speed.length - 1)]!;
    this.#settings.change({ speed });
    return { text: [speed === "off" ? "Animation is off." : `Speed: ${speed}.`] };
  }

  #switchAnimation(): Reply {
    const { speed } = this.#settings.current;
    this.#settings.change({ speed: speed === "off" ? this.#speedWhenOn : "off" });
    if (speed !== "off") this.#speedWhenOn = speed;
    return { text: [`Animation is ${speed === "off" ? "on" : "off"}.`] };
  }
}

/** The legend keeps its place, and gives way when there is much to say. The tunnels' colours last. */
function drawSide(
  screen: Screen,
  view: BoardView,
  position: Position,
  sidebar: SidebarContent,
): void {
  const colours = tunnelColoursOf(sidebar.level);
  const bottom = screen.height - 1 - tunnelColourRows(colours, screen.width);
  const short = LEGEND_TOP.short + (sidebar.bar ? 1 : 0);
  const y = screen.height > SHORTEST_SIDEBAR ? LEGEND_TOP.tall : short;
  const free = drawSidebar(screen, position, sidebar);
  if (free - 1 <= bottom) drawTunnelColours(screen, bottom, colours);
  if (free > y) return;
  const area = { x: 0, y, width: screen.width, height: bottom - y };
  drawLevelLegend(screen.region(area), view, sidebar.level);
}

function killerHighlight({ death }: Position): BoardPicture["highlights"] {
  return death?.cause === "anti-tank" ? new Map([[death.from, "alert"]]) : undefined;
}
