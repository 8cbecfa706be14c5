/** Turning parsed JSON into typed values, with a message that names the field. */
import * as v from "valibot";
import { InputError } from "./input_error.ts";
import type { Range } from "./parse.ts";
import { alternatives, truncate } from "./text.ts";

const ANY_COUNT: Range = { min: 0, max: Number.MAX_SAFE_INTEGER };
const LONGEST_QUOTE = 40;

/** Throws an `InputError`. A check's own message should follow the field's name: `is not square`. */
export function checked<T>(schema: v.GenericSchema<unknown, T>, data: unknown): T {
  const result = v.safeParse(schema, data, { abortEarly: true, message: complaintOf });
  if (result.success) return result.output;
  const [issue] = result.issues;
  throw new InputError(`${v.getDotPath(issue) ?? "its content"} ${issue.message}`);
}

export function wholeNumber({ min, max }: Range = ANY_COUNT): v.GenericSchema<unknown, number> {
  return v.pipe(v.number(), v.integer(), v.minValue(min), v.maxValue(max));
}

function complaintOf({ input, received }: v.BaseIssue<unknown>): string {
  return input === undefined ? "is missing" : `cannot be ${truncate(received, LONGEST_QUOTE)}`;
}

// LEGACY: all below
export function asObject(value: unknown, name: string): Record<string, unknown> {
  if (typeof value === "object" && value !== null && !Array.isArray(value)) {
    return value as Record<string, unknown>;
  }
  throw new InputError(`${name} is not an object`);
}

export function asArray(value: unknown, name: string): unknown[] {
  if (Array.isArray(value)) return value;
  throw new InputError(`${name} is not a list`);
}

export function asString(value: unknown, name: string): string {
  if (typeof value === "string") return value;
  throw new InputError(`${name} is not text`);
}

export function asBoolean(value: unknown, name: string): boolean {
  if (typeof value === "boolean") return value;
  throw new InputError(`${name} is not true or false`);
}

export function asInteger(value: unknown, name: string, range: Range = ANY_COUNT): number {
  if (typeof value !== "number" || !Number.isInteger(value)) {
    throw new InputError(`${name} is not a whole number`);
  }
  if (value < range.min || value > range.max) throw new InputError(`${name} cannot be ${value}`);
  return value;
}

export function asChoice<T extends string>(value: unknown, name: string, choices: readonly T[]): T {
  const choice = choices.find((candidate) => candidate === value);
  if (choice !== undefined) return choice;
  throw new InputError(`${name} is not ${alternatives(choices)}`);
}
