/**
 * Ways to fight a war's battles. Like the captain, they import nothing from the game: they read the
 * printed scan, and the preview that the console shows while an order is typed.
 */
import { best, distance, name, type Spot, spot, type Tactics } from "./trek_captain.ts";

export type Preview = (order: string) => string;

interface Enemy {
  readonly kind: string;
  readonly at: Spot;
  readonly energy: number;
  readonly plan: string;
}

interface Battle {
  readonly ship: Spot;
  readonly enemies: readonly Enemy[];
  readonly cover: readonly Spot[];
  readonly empty: readonly Spot[];
  readonly shields: number;
  readonly energy: number;
  readonly torpedoes: number;
}

/** An order that the ship would survive, as its preview tells it. */
interface Choice {
  readonly order: string;
  /** The Klingon energy that it removes, and the ship's that it spends. */
  readonly dealt: number;
  readonly spent: number;
  readonly kills: boolean;
  readonly taken: number;
  readonly damages: boolean;
  readonly to?: Spot;
}

/** All in energy. */
const WORTH = { torpedo: 450, kill: 250, system: 250, round: 25 };
const RESERVE = 120;
const LONGEST_STEP = 3.7;

function read(scan: string): Battle | undefined {
  const cells = [...scan.matchAll(/^(\d) {2}((?:\S ){7}\S)/gm)].flatMap(([, row, signs]) =>
    signs!.split(" ").map((sign, index) => ({ row: Number(row), column: index + 1, sign }))
  );
  const where = (signs: string) => cells.filter(({ sign }) => signs.includes(sign));
  const figure = (title: string) => Number(new RegExp(`${title} +([\\d.]+)`).exec(scan)![1]);
  const [ship] = where("E");
  return ship && {
    ship,
    enemies: [...scan.matchAll(/^(\w+) +(\d,\d) +(\d+) {2}(.*)/gm)].map((
      [, kind, at, energy, plan],
    ) => ({ kind: kind!, at: spot(at!), energy: Number(energy), plan: plan! })),
    cover: where("*B"),
    empty: where(".:x"),
    shields: figure("SHIELDS"),
    energy: figure("ENERGY"),
    torpedoes: figure("TORPEDOES"),
  };
}

function consider(battle: Battle, preview: Preview, order: string, aim?: Enemy): Choice[] {
  const text = preview(order);
  const taken = /We take (no hit|\d+)/.exec(text)?.[1];
  const left = /Destroys/.test(text) ? 0 : Number(/: (\d+) left/.exec(text)?.[1]);
  const spent = Number(/(?:Fires|for) (\d+)/.exec(text)?.[1] ?? 0);
  if (!taken || / days?\./.test(text) || (aim && Number.isNaN(left))) return [];
  if (spent > 0 && spent > battle.energy - (aim ? RESERVE : RESERVE / 4)) return [];
  const escort = battle.enemies.find(({ plan }) => /escorts, [bw]/.test(plan));
  const victim = /the escort/.test(text) ? escort ?? aim : aim;
  const crashes = /crash/.test(text);
  const rammer = battle.enemies.find(({ plan }) => plan.startsWith("rams"));
  return [{
    order,
    dealt: (victim ? victim.energy - left : 0) + (crashes ? rammer!.energy : 0) +
      (/their own/.test(text) ? 300 : 0),
    spent: spent + (order.startsWith("TOR") ? WORTH.torpedo : 0),
    kills: crashes || (!!aim && left === 0),
    taken: Number(taken) || 0,
    damages: /and damage/.test(text),
  }];
}

function shots(battle: Battle, preview: Preview, weapons = ["TOR", "PHA"]): Choice[] {
  return battle.enemies.flatMap((enemy) =>
    weapons.flatMap((weapon) => consider(battle, preview, `${weapon} AT ${name(enemy.at)}`, enemy))
  );
}

function steps(battle: Battle, preview: Preview): Choice[] {
  return battle.empty.filter((to) => distance(to, battle.ship) <= LONGEST_STEP)
    .flatMap((to) => consider(battle, preview, name(to)).map((choice) => ({ ...choice, to })));
}

function gain({ dealt, spent, kills, taken, damages }: Choice): number {
  return dealt - spent + (kills ? WORTH.kill : 0) - taken - (damages ? WORTH.system : 0);
}

function isCovered({ cover }: Battle, from: Spot, to: Spot): boolean {
  const length = distance(from, to);
  return Array.from({ length: Math.floor(length) }, (_, step) => (step + 1) / length).some(
    (part) => {
      const row = Math.round(from.row + (to.row - from.row) * part);
      const column = Math.round(from.column + (to.column - from.column) * part);
      return cover.some((star) => star.row === row && star.column === column);
    },
  );
}

/** What the next round promises from `at`: the best shot there, less the fire of the others. */
function prospect(battle: Battle, at: Spot): number {
  const seen = battle.enemies.filter(({ plan }) => !/^(flees|cloaks)/.test(plan)).map((enemy) => {
    const post = spot(/to (\d,\d)/.exec(enemy.plan)?.[1] ?? name(enemy.at));
    const carry = Math.max(0.2, 1 - distance(at, post) / 10);
    const isOpen = name(post) !== name(at) && !isCovered(battle, at, post);
    const dealt = Math.min(enemy.energy, 1000 * carry);
    const byTorpedo = dealt - WORTH.torpedo + (dealt === enemy.energy ? WORTH.kill : 0);
    const byPhaser = enemy.energy - enemy.energy / carry + WORTH.kill;
    const shot = battle.torpedoes > 0 ? Math.max(byTorpedo, byPhaser) : byPhaser;
    return { shot: isOpen ? shot : -150 - 200 * (1 - carry), fire: isOpen ? 180 * carry : 0 };
  });
  const fire = seen.reduce((sum, each) => sum + each.fire, 0);
  return seen.length > 0 ? Math.max(...seen.map((each) => each.shot + each.fire)) - fire : 0;
}

function isSpent({ torpedoes, energy, enemies }: Battle): boolean {
  return torpedoes === 0 &&
    energy < 1.3 * Math.min(...enemies.map((each) => each.energy)) + RESERVE;
}

function needsRefill(battle: Battle, preview: Preview): boolean {
  const level = Number(/shields at (\d+)/.exec(preview("BRACE"))?.[1] ?? 0);
  return battle.shields < 450 && level > battle.shields + 250;
}

/** Straight to a starbase if the ship can, and otherwise wherever the captain would. */
function leave(preview: Preview): string | undefined {
  return / quadrant |a mine|Docking/.test(preview("NAV TO BASE")) ? "NAV TO BASE" : undefined;
}

/** Weighs every shot against every short move, by the plans and by where each would leave it. */
export function tactician(preview: Preview): Tactics {
  let idle = 0;
  return (scan) => {
    const battle = read(scan);
    if (!battle) return leave(preview);
    const fire = shots(battle, preview);
    const isDrained = battle.energy + battle.shields < 350 + 100 * battle.enemies.length;
    if (!fire.some(({ kills }) => kills) && (isDrained || isSpent(battle))) return leave(preview);
    // Each round without a blow makes it readier to settle for a poor one.
    const patience = 0.8 * 0.85 ** idle;
    const choice = best(
      [...fire, ...steps(battle, preview)],
      (each) =>
        gain(each) +
        (each.to ? patience * prospect(battle, each.to) - WORTH.round * (1 + idle) : 0),
    );
    const endsIt = choice?.kills && battle.enemies.length === 1;
    if (!endsIt && (!choice || choice.taken > battle.shields / 2) && needsRefill(battle, preview)) {
      return "BRACE";
    }
    idle = choice?.dealt ? 0 : idle + 1;
    if (choice && idle < 15) return choice.order;
    idle = 0;
    return leave(preview);
  };
}

/** Never moves in battle: takes the best shot of these weapons, and otherwise braces and waits. */
export function gunner(preview: Preview, weapons?: string[]): Tactics {
  let waited = 0;
  return (scan) => {
    const battle = read(scan);
    const shot = battle && best(shots(battle, preview, weapons), gain);
    waited = shot ? 0 : (waited + 1) % 5;
    return shot?.order ??
      (battle && waited > 0 && /We take/.test(preview("BRACE")) ? "BRACE" : leave(preview));
  };
}

/** Fires only when the reply is light, and otherwise leaves the quadrant and comes back. */
export function raider(preview: Preview): Tactics {
  return (scan) => {
    const battle = read(scan);
    return battle && best(shots(battle, preview).filter(({ taken }) => taken < 200), gain)?.order;
  };
}

/** Reads no plan: flies up to the nearest Klingon, and fires at point-blank range. */
export function brawler(preview: Preview): Tactics {
  return (scan) => {
    const battle = read(scan);
    if (!battle || isSpent(battle)) return leave(preview);
    if (needsRefill(battle, preview)) return "BRACE";
    const range = (from: Spot) => Math.min(...battle.enemies.map(({ at }) => distance(from, at)));
    const shot = best(shots(battle, preview), ({ dealt, spent }) => dealt - spent);
    if (shot && range(battle.ship) <= 3) return shot.order;
    return (best(steps(battle, preview), ({ to }) => -range(to!)) ?? shot)?.order;
  };
}
