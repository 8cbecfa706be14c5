/** A few moves of each game in a real terminal. Plain mode says where the tank should be. */
import { assert, assertEquals } from "@std/assert";
import type { Point, Rect } from "../../lib/core/grid.ts";
import { runProgram, scratchFolder } from "../support/program.ts";
import type { Color, Picture } from "./picture.ts";
import type { Shell } from "./shell.ts";

const TANK: Color = (red, green, blue) => green > 120 && green > red + 50 && green > blue + 50;
const WATER: Color = (red, green, blue) => blue > 110 && blue > red + 60 && blue > green + 30;
const MIRROR: Color = (red, green, blue) => green > 180 && blue > 200 && red < green - 40;

/** Text draws the tank in one or two greens. */
const MOST_SHADES_IN_TEXT = 3;

/** Where a board lies in the window: the middle of A1, and the step from one cell to the next. */
interface Grid {
  readonly first: Point;
  readonly step: Point;
}

function centreOf({ first, step }: Grid, cell: string): Point {
  const { x, y } = pointOf(cell);
  return { x: first.x + x * step.x, y: first.y + y * step.y };
}

function pointOf(cell: string): Point {
  return { x: cell.charCodeAt(0) - 65, y: Number(cell.slice(1)) - 1 };
}

function cellName(x: number, y: number): string {
  return `${String.fromCharCode(65 + x)}${y + 1}`;
}

function cellAt({ first, step }: Grid, { x, y }: Point): string {
  return cellName(Math.round((x - first.x) / step.x), Math.round((y - first.y) / step.y));
}

function areaOf(grid: Grid, cell: string): Rect {
  const { x, y } = centreOf(grid, cell);
  const [width, height] = [Math.round(grid.step.x), Math.round(grid.step.y)];
  return { x: Math.round(x - width / 2), y: Math.round(y - height / 2), width, height };
}

/** There is one tank, so none has been left behind, and it is drawn as this terminal should. */
/** Beyond `rightEdge` there may be a legend, with a tank of its own. */
function findTank(picture: Picture, inPixels: boolean, rightEdge = Infinity): Point {
  const [tank, ...others] = picture.patches(TANK).filter(({ pixels, centre }) =>
    pixels > 30 && centre.x < rightEdge
  );
  assert(tank, "There is no tank");
  assertEquals(others.length, 0, "There is more than one tank");
  const isInPixels = picture.crop(tank).shades(TANK) > MOST_SHADES_IN_TEXT;
  assertEquals(isInPixels, inPixels, `The tank is not in ${inPixels ? "pixels" : "text"}`);
  return tank.centre;
}

async function said(args: readonly string[], input: string): Promise<string> {
  return (await runProgram([...args, "--plain"], { input })).stdout;
}

function lastPlace(transcript: string): string {
  return [...transcript.matchAll(/^(?:Tank|You) at (\w+)/gm)].at(-1)![1]!;
}

/** A moat round the edge, by which the board is found. */
const MOAT = [
  "~".repeat(16),
  `~F${".".repeat(13)}~`,
  ...Array<string>(5).fill(`~${".".repeat(14)}~`),
  `~....T${".".repeat(9)}~`,
  ...Array<string>(7).fill(`~${".".repeat(14)}~`),
  "~".repeat(16),
];

function findMoat(pane: Picture): { grid: Grid; board: Picture } {
  const [moat] = pane.patches(WATER);
  assert(moat && moat.width > 200 && moat.height > 200, "There is no board");
  const step = { x: moat.width / 16, y: moat.height / 16 };
  const grid = { first: { x: moat.x + step.x / 2, y: moat.y + step.y / 2 }, step };
  const isWet = (x: number, y: number) =>
    pane.crop(areaOf(grid, cellName(x, y))).share(WATER) > 0.5;
  assertEquals(
    MOAT.map((row, y) => row.replace(/./g, (_, x) => isWet(x, y) ? "~" : ".")),
    MOAT.map((row) => row.replace(/[^~]/g, ".")),
    "The board has gaps, or is out of line",
  );
  return { grid, board: pane.crop(moat) };
}

export async function playPuzzle(shell: Shell): Promise<void> {
  const pack = `${scratchFolder()}/moat.ltp`;
  Deno.writeTextFileSync(pack, `version: 1\n[level]\nname: Moat\nboard:\n${MOAT.join("\n")}\n`);
  function seeTankAt(cell: string): Promise<Grid> {
    return shell.see((pane) => {
      const { grid, board } = findMoat(pane);
      const seen = cellAt(grid, findTank(board, shell.terminal.hasPixels));
      assertEquals(seen, cell, `The tank is at ${seen}, not ${cell}`);
      return grid;
    });
  }

  await shell.launch([pack]);
  await seeTankAt("F8");
  await shell.desktop.press("Up", "Up", "Right", "Right", "space", "d");
  let played = "UURRFR";
  const grid = await seeTankAt(lastPlace(await said([pack], played)));

  // Near opposite corners of their cells, so that a small shift in any direction shows.
  for (const [cell, shift] of [["M13", 0.3], ["D11", -0.3]] as const) {
    const { x, y } = centreOf(grid, cell);
    await shell.desktop.click({ x: x + shift * grid.step.x, y: y + shift * grid.step.y });
    await seeTankAt(cell);
    // It may only have been passing, so it drives on from where it stopped.
    await shell.desktop.press("Up", "Up", "Up", "Right", "Right");
    await seeTankAt(lastPlace(await said([pack], played += ` go ${cell} UUURR`)));
  }
  await shell.leaveCleanly();
}

const ARENA = ["arena", "--seed", "1", "--round", "3"];

/** The cells of the mirrors in plain mode's field, from the left. */
function mirrorsIn(transcript: string): string[] {
  return [...transcript.matchAll(/^(\d) (.*)/gm)].flatMap(([, row, cells]) =>
    Array.from(cells!.matchAll(/[/\\]/g), ({ index }) => cellName(index / 2, Number(row) - 1))
  ).sort();
}

/** Two mirrors, in different rows and columns, give the grid. */
function findField(pane: Picture, mirrors: string[]): Grid {
  // The legend's mirror is on the right of those in the field.
  const [left, right] = pane.patches(MIRROR).filter(({ height }) => height > 12)
    .map(({ centre }) => centre).sort((a, b) => a.x - b.x);
  assert(left && right, "A mirror is missing");
  const [from, to] = [pointOf(mirrors[0]!), pointOf(mirrors[1]!)];
  const step = { x: (right.x - left.x) / (to.x - from.x), y: (right.y - left.y) / (to.y - from.y) };
  return { first: { x: left.x - from.x * step.x, y: left.y - from.y * step.y }, step };
}

export async function playArena(shell: Shell): Promise<void> {
  await shell.launch(ARENA);
  const mirrors = mirrorsIn(await said(ARENA, ""));
  assertEquals(mirrors.length, 2, "This test needs a round with two mirrors");
  let played = "";
  for (const keys of ["", "ddd", "www"]) {
    if (keys) await shell.desktop.type(keys);
    const cell = lastPlace(await said(ARENA, played += keys));
    await shell.see((pane) => {
      const field = findField(pane, mirrors);
      const seen = cellAt(field, findTank(pane, shell.terminal.hasPixels, centreOf(field, "M1").x));
      assertEquals(seen, cell, `The tank is at ${seen}, not ${cell}`);
    });
  }
  await shell.leaveCleanly();
}
