/** What a benchmark is, and the few measures that they share. */
import type { Pty } from "../../tests/support/pty.ts";
import { buildProgram } from "../build.ts";
import { projectPath } from "../packages.ts";

export { median } from "../../lib/core/median.ts";

export interface Figure {
  readonly what: string;
  readonly value: string;
  readonly target?: string;
  readonly met?: boolean;
}

/** `words` are the arguments after the benchmark's name. */
export type Benchmark = (
  options: { readonly full: boolean; readonly words: readonly string[] },
) => AsyncIterable<Figure> | Iterable<Figure>;

export function atMost(what: string, value: number, limit: number, unit = ""): Figure {
  return {
    ...figure(what, value, unit),
    target: `at most ${amount(limit, unit)}`,
    met: value <= limit,
  };
}

export function atLeast(what: string, value: number, limit: number, unit = ""): Figure {
  return {
    ...figure(what, value, unit),
    target: `at least ${amount(limit, unit)}`,
    met: value >= limit,
  };
}

export function figure(what: string, value: number, unit = ""): Figure {
  return { what, value: amount(value, unit) };
}

export function skipped(what: string, reason: string): Figure {
  return { what, value: `skipped: ${reason}` };
}

function amount(value: number, unit: string): string {
  const digits = Math.abs(value) < 100 ? 2 : 0;
  return `${value.toLocaleString("en", { maximumFractionDigits: digits })} ${unit}`.trimEnd();
}

let built: Promise<string> | undefined;

/** The path of the binary: `LASERTANK_PROGRAM`, or else one that is built afresh, once a run. */
export function binary(): Promise<string> {
  const chosen = Deno.env.get("LASERTANK_PROGRAM");
  if (chosen) return Deno.realPath(chosen);
  const path = projectPath(".cache/bench/laserTank");
  return built ??= buildProgram(path).then(() => path);
}

const QUIET_MS = 15;

/** Sends keys, and times the output that follows until the terminal has been quiet a moment. */
export async function respond(
  pty: Pty,
  keys: string,
  quietMs = QUIET_MS,
): Promise<{ firstMs: number; lastMs: number; bytes: number }> {
  const result = { firstMs: 0, lastMs: 0, bytes: 0 };
  const { promise: quiet, resolve } = Promise.withResolvers<void>();
  let timer: ReturnType<typeof setTimeout> | undefined;
  const sentAt = performance.now();
  pty.onOutput = ({ length }) => {
    result.lastMs = performance.now() - sentAt;
    result.firstMs ||= result.lastMs;
    result.bytes += length;
    clearTimeout(timer);
    timer = setTimeout(resolve, quietMs);
  };
  await pty.send(keys);
  await quiet;
  pty.onOutput = undefined;
  return result;
}

/** Milliseconds from starting a pty until `marker` is written to it. Call it as the pty is made. */
export function timeUntil(pty: Pty, marker: string): Promise<number> {
  const startedAt = performance.now();
  return new Promise((resolve) => {
    pty.onOutput = (bytes) => {
      if (!(pty.output + new TextDecoder().decode(bytes)).includes(marker)) return;
      pty.onOutput = undefined;
      resolve(performance.now() - startedAt);
    };
  });
}

export function peakMegabytes(pty: Pty): number {
  return pty.status("VmHWM")! / 1024;
}

export function timed<T>(action: () => T): [result: T, ms: number] {
  const began = performance.now();
  return [action(), performance.now() - began];
}

export function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}
