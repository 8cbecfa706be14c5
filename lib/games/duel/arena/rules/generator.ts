/** Making a round: lay out fields until one is fair, can be won, and is worth playing. */
import type { Random } from "../../../../core/random.ts";
import type { Cell, Zone } from "../../rules/field.ts";
import { type Action, type Battle, isCleared, isFree } from "./battle.ts";
import { type Build, traitsOf } from "./builds.ts";
import { type Course, firstBuildOf, randomFor } from "./course.ts";
import { type Gadget, GADGETS } from "./gadgets.ts";
import { layOut } from "./layout.ts";
import { stepsTo, UNREACHABLE } from "./paths.ts";
import { type Recipe, recipeFor, zoneOf } from "./recipes.ts";
import { Search } from "./search.ts";
import { withBuild } from "./setup.ts";
import { playOut } from "./turn.ts";

export interface Round {
  readonly number: number;
  readonly start: Battle;
  /** The shortest win that was found for the tank as it is built. Its length is the round's par. */
  readonly win: readonly Action[];
  /** That of its recipe. */
  readonly title?: string;
  readonly zone?: Zone;
  /** A gadget that lies on the field. */
  readonly find?: { readonly cell: Cell; readonly gadget: Gadget };
}

/** A narrow search weeds out most fields cheaply, and a wide one sets par. */
const BEAM_WIDTHS = { narrow: 16, wide: 150 };
const PARS = { lesson: { min: 7, max: 14 }, round: { min: 12, max: 40 } };
const CALM_START: readonly Action[] = ["wait", "wait"];
/** After this many fields, a round need no longer be hard; after as many again, it loses an enemy. */
const PATIENCE = 20;
const FIND = { chance: 0.4, fewestSteps: 3, mostSteps: 6 };

export function makeRound(course: Course, number: number, build = firstBuildOf(course)): Round {
  return makeRounds(course, number, [build])[0]!;
}

/** The round for each of those builds: on one field, unless no win is found there for one of them. */
export function makeRounds(course: Course, number: number, builds: readonly Build[]): Round[] {
  const rounds: (Round | undefined)[] = builds.map(() => undefined);
  const candidates = provedRounds(course, number);
  while (rounds.includes(undefined)) {
    const { round, search } = candidates.next().value;
    builds.forEach((build, index) => rounds[index] ??= refitted(round, build, search));
  }
  return rounds as Round[];
}

/** Rounds for the plain tank, each with a win. */
function* provedRounds(
  course: Course,
  number: number,
): Generator<{ round: Round; search: Search }, never> {
  const random = randomFor(course, "round", number);
  const recipe = recipeFor(course, number);
  for (let tries = 0;; tries++) {
    const spared = recipe.teaches ? 0 : Math.max(0, Math.floor(tries / PATIENCE) - 1);
    const enemies = recipe.enemies.slice(0, Math.max(2, recipe.enemies.length - spared));
    const start = layOut({ ...recipe, enemies }, random);
    if (!playOut(start, CALM_START).every(({ shots }) => shots.length === 0)) continue;
    if (recipe.teaches && hasCagedHunter(start)) continue;
    const search = new Search(start.field);
    const win = parWin(start, recipe, search, tries < PATIENCE);
    if (!win) continue;
    const find = recipe.teaches ? undefined : findOn(start, random);
    yield {
      round: { number, start, win, title: recipe.title, zone: zoneOf(number), find },
      search,
    };
  }
}

/** A lesson says that a hunter comes for the player. */
function hasCagedHunter({ field, player, enemies }: Battle): boolean {
  const steps = stepsTo(field, player.cell);
  return enemies.some(({ kind, cell }) => kind === "hunter" && steps[cell] === UNREACHABLE);
}

function parWin(start: Battle, recipe: Recipe, search: Search, isStrict: boolean) {
  const { min, max } = recipe.teaches ? PARS.lesson : PARS.round;
  // A player who looks one turn ahead must not win it.
  if (isStrict && !recipe.teaches && search.findWin(start, 1, 2 * max)) return undefined;
  const suits = (win: readonly Action[]) => win.length >= min && isWorthPlaying(start, win, recipe);
  const rough = search.findWin(start, BEAM_WIDTHS.narrow, max);
  if (!rough || !suits(rough)) return undefined;
  const win = search.findWin(start, BEAM_WIDTHS.wide, rough.length - 1) ?? rough;
  return suits(win) ? win : undefined;
}

/** A lesson's win shows its idea, and no other round is won without a fight. */
function isWorthPlaying(start: Battle, win: readonly Action[], { teaches }: Recipe): boolean {
  const hits = playOut(start, win).flatMap(({ shots }) => shots.flatMap(({ hits }) => hits))
    .filter(({ result }) => result === "destroyed" || result === "hurt");
  return teaches ? hits.some(({ way }) => way === teaches) : hits.length >= 2;
}

/** Nothing, if no win is found for that build. */
function refitted(round: Round, build: Build, search: Search): Round | undefined {
  if (traitsOf(build).size === 0) return round;
  const start = withBuild(round.start, build);
  const turns = playOut(start, round.win);
  const stillWins = turns.length === round.win.length && isCleared(turns.at(-1)!.battle);
  const longest = stillWins ? round.win.length - 1 : 2 * PARS.round.max;
  const win = search.findWin(start, BEAM_WIDTHS.wide, longest) ?? (stillWins && round.win);
  return win ? { ...round, start, win } : undefined;
}

function findOn(start: Battle, random: Random): Round["find"] {
  const steps = stepsTo(start.field, start.player.cell);
  const isGate = (cell: Cell) => start.rules.arrivals?.gates.some((gate) => gate.cell === cell);
  const cells = start.field.cells().filter((cell) =>
    steps[cell]! >= FIND.fewestSteps && steps[cell]! <= FIND.mostSteps && isFree(start, cell) &&
    !isGate(cell)
  );
  if (cells.length === 0 || !random.chance(FIND.chance)) return undefined;
  return { cell: random.pick(cells), gadget: random.pick(GADGETS) };
}
