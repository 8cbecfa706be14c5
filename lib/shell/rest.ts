/**
 * After a timer of no length, Deno 1.41 goes on without asking the system for news. Signals and
 * other timers, such as the one that tells Escape from an arrow key, then come seconds late.
 */
const SHORTEST_REST_MS = 1;

/** Waits, and lets keys, timers and signals through. An abort cuts it short. */
export function rest(ms = 0, signal?: AbortSignal): Promise<void> {
  return new Promise((resolve) => {
    if (signal?.aborted) return resolve();
    const timer = setTimeout(end, Math.max(ms, SHORTEST_REST_MS));
    function end(): void {
      clearTimeout(timer);
      signal?.removeEventListener("abort", end);
      resolve();
    }
    signal?.addEventListener("abort", end);
  });
}
