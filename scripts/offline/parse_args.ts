/** Stands in for `@std/cli/parse-args`, on minimist, of which that is a port. */
import minimist from "minimist";

interface ParseOptions {
  boolean?: readonly string[];
  string?: readonly string[];
  /** minimist lets every switch be negated. */
  negatable?: readonly string[];
  default?: Record<string, unknown>;
}

export function parseArgs(
  args: readonly string[],
  options: ParseOptions,
): { _: (string | number)[]; [flag: string]: unknown } {
  return minimist(args, options);
}
