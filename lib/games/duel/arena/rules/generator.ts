/** Making a round: lay out fields until one is fair, can be won, and is worth playing. */
import { Random } from "../../../../core/random.ts";
import type { Action, Battle } from "./battle.ts";
import { layOut } from "./layout.ts";
import { naiveWin } from "./naive_player.ts";
import { type Recipe, recipeFor } from "./recipes.ts";
import { Search } from "./search.ts";
import { tricksOf } from "./tricks.ts";
import { playOut } from "./turn.ts";

export interface Round {
  readonly number: number;
  readonly start: Battle;
  /** The shortest win that was found. Its length is the round's par. */
  readonly win: readonly Action[];
}

/** A narrow search weeds out most fields cheaply, and a wide one sets par. */
const BEAM_WIDTHS = { narrow: 12, wide: 300 };
/** How much longer than the highest par a narrow search's win may be. */
const NARROW_SLACK = 2;
const LONGEST_CHASE = 30;
const CALM_START: readonly Action[] = ["wait", "wait", "wait"];

export function makeRound(seed: number, number: number): Round {
  const random = randomFor(seed, number);
  const recipe = recipeFor(number, random);
  while (true) {
    const start = layOut(recipe, random);
    const win = startsCalmly(start) && parWin(start, recipe);
    if (win) return { number, start, win };
  }
}

/** A stream of its own for each number, so that no round depends on those before it. */
export function randomFor(seed: number, number: number): Random {
  return new Random(new Random(seed).integer(0, 0xffff_ffff) ^ Math.imul(number, 0x85eb_ca6b));
}

/** A player who only looks for three turns is not fired at. */
function startsCalmly(start: Battle): boolean {
  return playOut(start, CALM_START).every(({ shots }) => shots.length === 0);
}

function parWin(start: Battle, recipe: Recipe): Action[] | undefined {
  const search = new Search(start);
  const rough = search.findWin(BEAM_WIDTHS.narrow, recipe.par.max + NARROW_SLACK);
  if (!rough || !suits(start, rough, recipe)) return undefined;
  if (recipe.naive && recipe.naive !== (naiveWin(start) ? "wins" : "loses")) return undefined;
  if (!guardsStayInReach(start)) return undefined;
  const win = search.findWin(BEAM_WIDTHS.wide, rough.length - 1) ?? rough;
  return win.length <= recipe.par.max && suits(start, win, recipe) ? win : undefined;
}

/** Each guard can be destroyed by mirrors alone, so spending the barrels leaves no dead end. */
function guardsStayInReach({ field, player, enemies }: Battle): boolean {
  const spent = field.cells().filter((cell) => ["barrel", "bricks"].includes(field.at(cell)));
  const bare: Battle = { field: field.with(spent, "floor"), player, enemies, state: "alive" };
  return enemies.filter(({ kind }) => kind === "guard").every((guard) =>
    new Search({ ...bare, enemies: [guard] }).findWin(BEAM_WIDTHS.narrow, LONGEST_CHASE)
  );
}

function suits(start: Battle, win: readonly Action[], { par, trick }: Recipe): boolean {
  if (win.length < par.min) return false;
  if (trick === "none") return true;
  const tricks = tricksOf(playOut(start, win));
  return (tricks.has("mirror") || tricks.has("barrel") || tricks.has("lure")) &&
    (trick === undefined || tricks.has(trick));
}
