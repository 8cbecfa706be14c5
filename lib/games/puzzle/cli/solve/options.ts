/** The values of the solve command's flags. */
import { InputError } from "../../../../core/input_error.ts";
import { grouped, quote } from "../../../../core/text.ts";
import type { BatchOptions } from "../../solver/threads/batch.ts";
import type { Arguments } from "../../../../shell/arguments.ts";

export const DEFAULT_SECONDS = 10;
export const DEFAULT_MEGABYTES = 1024;

const MAX_SECONDS = 1_000_000;
const MAX_JOBS = 256;
const MEGABYTES = { min: 64, max: 8192 };

export function readSettings(args: Arguments): BatchOptions {
  const nodes = args.wholeNumber("nodes", { min: 1, max: 1e12 });
  const time = args.text("time");
  const memory = args.text("memory");
  const usualSeconds = nodes === undefined ? DEFAULT_SECONDS : Infinity;
  return {
    seconds: time === undefined ? usualSeconds : parseSeconds(time),
    nodes: nodes ?? Infinity,
    first: args.has("first"),
    megabytes: memory === undefined ? DEFAULT_MEGABYTES : parseMegabytes(memory),
    jobs: args.wholeNumber("jobs", { min: 1, max: MAX_JOBS }) ?? navigator.hardwareConcurrency,
  };
}

function parseSeconds(text: string): number {
  const seconds = /^(\d+\.?\d*|\.\d+)s?$/.test(text) ? parseFloat(text) : 0;
  if (seconds > 0 && seconds <= MAX_SECONDS) return seconds;
  throw new InputError(
    `--time ${quote(text)} is not allowed: use seconds, such as 10 or 0.5, ` +
      `above 0 and up to ${grouped(MAX_SECONDS)}`,
  );
}

/** A bare number is megabytes. */
function parseMegabytes(text: string): number {
  const match = /^(\d+(?:\.\d+)?) ?(?:([MG])B?)?$/.exec(text.toUpperCase());
  const megabytes = match ? Number(match[1]) * (match[2] === "G" ? 1024 : 1) : 0;
  if (megabytes >= MEGABYTES.min && megabytes <= MEGABYTES.max) return megabytes;
  throw new InputError(
    `--memory ${quote(text)} is not allowed: use a size from ${MEGABYTES.min}MB ` +
      `to ${MEGABYTES.max / 1024}GB`,
  );
}
