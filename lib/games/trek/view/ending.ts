/** The end of a mission: its picture and story, the score, and the table that the score joins. */
import type { Rect } from "../../../core/grid.ts";
import { Random } from "../../../core/random.ts";
import { counted, displayWidth, truncate, wrap } from "../../../core/text.ts";
import { centered, drawBox, writeCentered } from "../../../shell/drawing.ts";
import { AMBER, BAD, GOOD, MUTED, SELECTED, TITLE, WARNING } from "../../../shell/theme.ts";
import type { Screen } from "../../../terminal/screen.ts";
import type { Style } from "../../../terminal/style.ts";
import { DAY, type Ending, type Mission } from "../rules/model.ts";
import { score } from "../rules/score.ts";
import { describeDivision, type Standing } from "../play/scores.ts";
import { debriefing } from "../text/briefing.ts";
import { dot } from "./grid.ts";
import { type Layout, spanning } from "./layout.ts";
import { shipArt } from "./ship_art.ts";
import { CYAN, drawLines, OCCUPANT_STYLES } from "./styles.ts";
import { label } from "../rules/geometry.ts";
import { klingonsLeft, timeUsed } from "../rules/status.ts";

/** The ending is drawn in this many steps: the ship flies in, and the score is counted up. */
export const ENDING_STEPS = 16;

const SPARKS = [[" . "], [" | ", "-*-", " | "], ["\\ | /", "-   -", "/ | \\"]];

const HULLS: Record<Ending, Style> = {
  "victory": OCCUPANT_STYLES.ship,
  "destroyed": { fg: AMBER },
  "derelict": MUTED,
  "out of time": { fg: CYAN },
  "resigned": { fg: CYAN },
  "overrun": { fg: CYAN },
};

export function drawEnding(
  screen: Screen,
  layout: Layout,
  mission: Mission,
  standing: Standing | undefined,
  step = ENDING_STEPS,
): void {
  const ending = mission.ending!;
  const style = ending === "victory" ? GOOD : BAD;
  const title = ending.toUpperCase();
  drawPicture(drawBox(screen, spanning(layout.scan, layout.status), title, style), mission, step);
  drawScore(screen, layout.map, mission, step / ENDING_STEPS, style);
  drawStanding(screen, layout.side, mission, standing);
}

function drawPicture(screen: Screen, mission: Mission, step: number): void {
  const ending = mission.ending!;
  const story = wrap(epilogue(mission), Math.min(screen.width, 64));
  const skyHeight = screen.height - story.length - (screen.height > 12 ? 2 : 0);
  const sky = screen.region({ x: 0, y: 0, width: screen.width, height: skyHeight });
  const art = shipArt(sky, ending === "destroyed" && step > ENDING_STEPS / 2);
  drawSky(sky, mission.seed, displayWidth(art[0]!), ending === "victory" ? step : undefined);
  const { x, y, width } = centered(sky, { width: displayWidth(art[0]!), height: art.length });
  const toGo = Math.max(0, 1 - 2 * step / ENDING_STEPS);
  art.forEach((row, down) =>
    sky.write(x - Math.round(toGo * (x + width)), y + down, row, HULLS[ending])
  );
  const top = skyHeight + (screen.height > 12 ? 1 : 0);
  story.forEach((row, down) => writeCentered(screen, top + down, row));
}

/** Stars, and fireworks at that step of theirs if there is one. */
function drawSky(sky: Screen, seed: number, shipWidth: number, fireworks?: number): void {
  const random = new Random(seed);
  const anywhere = () =>
    [random.integer(0, sky.width - 1), random.integer(0, sky.height - 1)] as const;
  const area = sky.width * sky.height;
  for (let star = 0; star < area / 18; star++) sky.write(...anywhere(), dot(sky), MUTED);
  if (fireworks === undefined) return;
  const colours = [WARNING, GOOD, OCCUPANT_STYLES.base];
  for (let burst = 0; burst < 2 + area / 160; burst++) {
    // They keep to the sides, clear of the ship.
    const side = random.integer(2, Math.max(2, ((sky.width - shipWidth) >> 1) - 3));
    const [x, y] = [burst % 2 ? sky.width - 1 - side : side, random.integer(1, sky.height - 2)];
    const rows = SPARKS[(fireworks + burst) % SPARKS.length]!;
    rows.forEach((row, down) => {
      sky.write(x - (row.length >> 1), y + down - (rows.length >> 1), row, colours[burst % 3]);
    });
  }
}

/** `share` of it has been counted. */
function drawScore(
  screen: Screen,
  area: Rect,
  mission: Mission,
  share: number,
  style: Style,
): void {
  const inside = drawBox(
    screen,
    area,
    `Final score: ${Math.floor(share * score(mission).total)}`,
    style,
  );
  let lines = debriefing(mission);
  // The title has the total, and a victory says how many Klingons are left.
  if (lines.length > inside.height) lines = lines.slice(0, -1);
  if (lines.length > inside.height) {
    lines = lines.filter(({ text }) => !text.startsWith("KLINGONS LEFT"));
  }
  const width = Math.max(...lines.map(({ text }) => text.length));
  const block = inside.region(centered(inside, { width, height: lines.length }));
  drawLines(block, lines.slice(0, Math.ceil(share * lines.length)));
}

function drawStanding(screen: Screen, area: Rect, mission: Mission, standing?: Standing): void {
  const { table = [], place } = standing ?? {};
  const inside = drawBox(screen, area, place ? `Your score ranks ${place}` : "Best scores");
  inside.write(
    0,
    0,
    truncate(describeDivision(mission).replace("medium war", "war"), inside.width),
    TITLE,
  );
  const first = Math.max(0, (place ?? 0) - (inside.height - 1));
  table.slice(first).forEach(({ score, ending, date, name }, index) => {
    const number = first + index + 1;
    const row = `${String(number).padStart(2)}. ${String(score).padStart(5)}  ${ending.padEnd(11)}`;
    const more = inside.width >= row.length + date.length + 2 ? `  ${date}  ${name}`.trimEnd() : "";
    inside.write(0, index + 1, row + more, number === place ? SELECTED : {});
  });
}

function epilogue(mission: Mission): string {
  const day = `day ${Math.max(1, Math.ceil(timeUsed(mission) / DAY))}`;
  const where = `quadrant ${label(mission.ship.quadrant)}`;
  const left = counted(klingonsLeft(mission), "Klingon");
  const beaten = mission.destroyed + mission.captured;
  const toll = beaten > 0
    ? `You had beaten ${beaten}, with ${left} to go.`
    : `That leaves ${left}.`;
  switch (mission.ending!) {
    case "victory":
      return `The last Klingon falls on ${day}, and the Federation is safe. ${laurel(mission)}`;
    case "destroyed":
      return `On ${day} the ship is lost in ${where}, and only her log comes home. ${toll}`;
    case "derelict":
      return `On ${day} the lights go out, and the ship drifts on through ${where}. ${toll}`;
    case "out of time":
      return `On ${day} the Federation can hold out no longer, and asks for terms. ${toll}`;
    case "overrun":
      return `On ${day} the last starbase goes dark, and the fleet has no home. ${toll}`;
    case "resigned":
      return `On ${day} you hand over the ship in ${where}, and take the shuttle home. ${toll}`;
  }
}

/** The most remarkable thing about a victory. */
function laurel({ war, captured, basesLost, timeLeft }: Mission): string {
  if (timeLeft < DAY) return "You had less than a day to spare.";
  if (captured >= 3) return `You lead ${captured} captured ships home.`;
  if (war && war.rescues >= 2) return `You saved ${war.rescues} outposts from siege.`;
  if (basesLost > 0) return `It cost ${counted(basesLost, "starbase")}, but it is over.`;
  return `You are home with ${counted(Math.floor(timeLeft / DAY), "day")} to spare.`;
}
