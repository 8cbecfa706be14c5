/** How terminals and signals differ between systems. Each takes the system's name, for tests. */

export const STOP_CODES = { SIGHUP: 129, SIGINT: 130, SIGQUIT: 131, SIGTERM: 143, SIGBREAK: 149 };

/** The signals that ask a program to end. */
export function stopSignals(os: string): (keyof typeof STOP_CODES)[] {
  return os === "windows" ? ["SIGINT", "SIGBREAK"] : ["SIGHUP", "SIGINT", "SIGQUIT", "SIGTERM"];
}

/** The signals after which the screen must be drawn again. */
export function repaintSignals(os: string): ("SIGWINCH" | "SIGCONT")[] {
  return canSuspend(os) ? ["SIGWINCH", "SIGCONT"] : ["SIGWINCH"];
}

export function canSuspend(os: string): boolean {
  return os !== "windows";
}

/** Before version 1.25, the Windows console ends a read that starts with Ctrl-Z, even if raw. */
export function endsInputAtCtrlZ(os: string): boolean {
  return os === "windows";
}
