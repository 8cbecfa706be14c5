/** The envelope of every stored file: `{"format": NAME, "version": N, "data": ...}`. */
import * as v from "valibot";
import { InputError } from "../core/input_error.ts";
import { checked, wholeNumber } from "../core/shape.ts";

export interface RecordFormat<T> {
  /** Also the folder that holds these records, such as `twos/games`. */
  readonly name: string;
  readonly version: number;
  /** Checks data of this or an older version. Throws an `InputError` if it is impossible. */
  decode(data: unknown, version: number): T;
  /** Needed only where a value is not stored as it is. */
  encode?(value: T): unknown;
}

/** The record is sound, but a later release wrote it. */
export class NewerRecordError extends InputError {}

export function makeRecord<T>(format: RecordFormat<T>, value: T): string {
  const data = format.encode ? format.encode(value) : value;
  return `${JSON.stringify({ format: format.name, version: format.version, data })}\n`;
}

/** It is made on first use, since a start that finds no record needs none. */
let envelope: v.GenericSchema<unknown, Envelope> | undefined;

interface Envelope {
  readonly format: string;
  readonly version: number;
  readonly data: unknown;
}

export function parseRecord<T>(format: RecordFormat<T>, text: string): T {
  envelope ??= v.object({
    format: v.string(),
    version: wholeNumber({ min: 1, max: Infinity }),
    data: v.unknown(),
  });
  const { format: name, version, data } = checked(envelope, parseJson(text));
  if (name !== format.name) throw new InputError(`it is not a ${format.name} record`);
  if (version > format.version) {
    throw new NewerRecordError(`it is from a newer laserTank (format version ${version})`);
  }
  return format.decode(data, version);
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    throw new InputError("it is not complete JSON");
  }
}
