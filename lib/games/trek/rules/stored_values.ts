/** Checks on the values that a snapshot holds in more than one place. */
import { InputError } from "../../../core/input_error.ts";
import type { Range } from "../../../core/parse.ts";
import { asArray, asInteger, asString } from "../../../core/shape.ts";
import { type Position, SIDE } from "./geometry.ts";

const ON_GRID: Range = { min: 1, max: SIDE };

export function asList(value: unknown, name: string, length: Range): unknown[] {
  const list = asArray(value, name);
  asInteger(list.length, `the number of ${name}`, length);
  return list;
}

export function asPosition(value: unknown, name: string, range = ON_GRID): Position {
  const match = /^(\d),(\d)$/.exec(asString(value, name));
  if (!match) throw new InputError(`${name} is not a position`);
  return {
    row: asInteger(Number(match[1]), `the row of ${name}`, range),
    column: asInteger(Number(match[2]), `the column of ${name}`, range),
  };
}
