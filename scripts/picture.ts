/** Draws the README's picture: a frame of the arena's real screen in a terminal with pixels, as SVG. */
import { Buffer } from "node:buffer";
import { definition as arena } from "../lib/games/duel/arena/mod.ts";
import { courseOf } from "../lib/games/duel/arena/rules/course.ts";
import { makeRound } from "../lib/games/duel/arena/rules/generator.ts";
import { makeKeys } from "../lib/games/duel/arena/rules/notation.ts";
import { flatten } from "../lib/terminal/graphics/image.ts";
import { makePng } from "../lib/terminal/graphics/png.ts";
import { inPixels, visibleParts } from "../lib/terminal/graphics/visible.ts";
import { BOLD, INVERSE, type Screen } from "../lib/terminal/screen.ts";
import { cellOf, Driver, FULL_COLOR, startGame } from "../tests/support/scenes.ts";
import { projectPath } from "./packages.ts";

const SEED = 3;
const ROUND = 10;
const WINDOW = { width: 106, height: 33 };
const CELL = { width: 8, height: 16 };
/** The pixels are twice as fine as the picture, for screens that can show it. */
const GRAPHICS = {
  protocol: "kitty",
  cell: { width: 16, height: 32 },
  colors: 256,
  hasPixelMouse: false,
} as const;
const MARGIN = 16;
const PAPER = "#14161a";
const INK = "#e4e4e4";

function css(color: number | undefined, fallback: string): string {
  if (!color) return fallback;
  return `#${(color & 0xffffff).toString(16).padStart(6, "0")}`;
}

function toSvg(screen: Screen): string {
  const shapes = new Map<string, string>();
  const texts: string[] = [];
  for (let y = 0; y < screen.height; y++) {
    const halves: [string[], string[]] = [[], []];
    for (let x = 0; x < screen.width; x++) {
      const { glyph, fg, bg, effects = 0 } = cellOf(screen, x, y);
      const colors = [css(fg, INK), css(bg, PAPER)];
      const [ink, paper] = (effects & INVERSE ? colors.reverse() : colors) as [string, string];
      halves[0].push("▀█".includes(glyph) ? ink : paper);
      halves[1].push("▄█".includes(glyph) ? ink : paper);
      if (!" ▀▄█".includes(glyph)) texts.push(letter(glyph, x, y, ink, (effects & BOLD) !== 0));
    }
    halves.forEach((pixels, half) => addRuns(shapes, pixels, 2 * y + half));
  }
  const [width, height] = [screen.width * CELL.width, screen.height * CELL.height];
  const page = { x: -MARGIN, y: -MARGIN, width: width + 2 * MARGIN, height: height + 2 * MARGIN };
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="${Object.values(page).join(" ")}">`,
    `<rect x="${page.x}" y="${page.y}" width="${page.width}" height="${page.height}" rx="10" fill="${PAPER}"/>`,
    `<g transform="scale(${CELL.width} ${CELL.height / 2})" shape-rendering="crispEdges">`,
    ...Array.from(shapes, ([fill, path]) => `<path fill="${fill}" d="${path}"/>`),
    `</g><g font-family="DejaVu Sans Mono,Menlo,Consolas,monospace" font-size="13">`,
    ...texts,
    "</g>",
    `<image width="${width}" height="${height}" href="data:image/png;base64,${pixelsOf(screen)}"/>`,
    "</svg>\n",
  ].join("\n");
}

function pixelsOf(screen: Screen): string {
  const parts = [...visibleParts(screen.picture, GRAPHICS.cell).values()];
  const whole = inPixels({ x: 0, y: 0, ...WINDOW }, GRAPHICS.cell);
  return Buffer.from(makePng(flatten(parts, whole))).toString("base64");
}

/** Adds a row of half cells to the path of each colour in it. */
function addRuns(shapes: Map<string, string>, pixels: readonly string[], y: number): void {
  for (let x = 0, end = 1; x < pixels.length; x = end++) {
    const fill = pixels[x]!;
    while (pixels[end] === fill) end++;
    const run = `M${x} ${y}h${end - x}v1h${x - end}z`;
    if (fill !== PAPER) shapes.set(fill, (shapes.get(fill) ?? "") + run);
  }
}

function letter(glyph: string, x: number, y: number, fill: string, isBold: boolean): string {
  const place = `x="${x * CELL.width}" y="${(y + 0.75) * CELL.height}"`;
  const weight = isBold ? ' font-weight="bold"' : "";
  return `<text ${place} fill="${fill}"${weight}>&#${glyph.codePointAt(0)};</text>`;
}

const { scene } = await startGame(arena, `--seed ${SEED} --round ${ROUND}`);
const driver = new Driver(scene, WINDOW, { ...FULL_COLOR, graphics: GRAPHICS });
const keys = makeKeys(makeRound(courseOf(SEED), ROUND).win);
const frames = driver.type(keys.slice(0, keys.indexOf("f") + 1)).frames();
const frame = frames[2]!; // As the first shot lands.
Deno.writeTextFileSync(projectPath("docs/arena.svg"), toSvg(frame));
