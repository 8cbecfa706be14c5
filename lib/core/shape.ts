/** Turning parsed JSON into typed values, with a message that names the field. */
import * as v from "valibot";
import { InputError } from "./input_error.ts";
import type { Range } from "./parse.ts";
import { truncate } from "./text.ts";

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
