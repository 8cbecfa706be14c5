import type { Random } from "../../../../core/random.ts";

export const HASTY = {
  greed: 1.4,
  water: 1.4,
  chain: 2.8,
  fear: 2,
  thrift: 0,
  inContext: 10,
  inGroup: 3,
  pairs: 5,
  parent: 2,
  parentInGroup: 3,
  clearing: 16,
  bridging: 10,
  sameObject: 6,
  proven: 8,
  reflection: 15,
  deadCell: 40,
  fromLast: 1.2,
  fromObstacle: 1,
  toward: 3,
  untrimmed: 10,
  wandering: 0.04,
  trims: 1,
};
export type Style = typeof HASTY;

export const THRIFTY: Style = { ...HASTY, greed: 1, thrift: 1, wandering: 0 };

export function anyStyle(random: Random): Style {
  const style = { ...HASTY };
  for (const name of Object.keys(style) as (keyof Style)[]) {
    style[name] *= 1.5 ** (2 * random.fraction() - 1);
  }
  return style;
}
