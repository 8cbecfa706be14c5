/** What the puzzle's commands report, where the picture shows it and no notice says it. */
import type { Reply } from "../../shell/scene.ts";
import type { Level } from "./rules/level.ts";
import type { Position } from "./rules/position.ts";
import type { Turn } from "./turn.ts";

export type PuzzleEvent =
  | { kind: "arrived"; level: Level; number: number; count: number }
  | { kind: "turn"; turn: Turn }
  /** Several keys, as one action. */
  | { kind: "played"; keys: string }
  /** No keys stand for a restart. */
  | { kind: "retraced"; way: "undo" | "redo"; keys?: string }
  | { kind: "jumped"; taken: number; count: number }
  | { kind: "offered"; text: string; label: string }
  | { kind: "solver drives"; keys: string }
  /** They were copied, or are to be watched. */
  | { kind: "keys shown"; keys: string }
  | { kind: "ride stopped"; progress: string }
  | { kind: "recordings listed"; items: readonly string[]; skipped: readonly string[] }
  | { kind: "transferred"; summary: string; problems: readonly string[] }
  | { kind: "replay began"; level: Level }
  | { kind: "replay left"; position: Position }
  | { kind: "replay stepped"; number: number; turn: Turn }
  /** A notice that comes with other events. */
  | { kind: "said"; text: readonly string[] };

export function reporting(...events: PuzzleEvent[]): Reply {
  return { events };
}

/** The reply, with more said after it. */
export function alsoSaying(reply: Reply, ...text: string[]): Reply {
  const events = reply.events && [...reply.events, { kind: "said", text } satisfies PuzzleEvent];
  return { ...reply, text: [...reply.text ?? [], ...text], events };
}
