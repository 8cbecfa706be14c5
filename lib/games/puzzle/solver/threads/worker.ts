/** The entry point of a solver's worker. It does one order at a time. */
import { Position } from "../../rules/position.ts";
import { Budget } from "../budget.ts";
import type { Effort, Order, Report } from "./messages.ts";
import { solve } from "../solve.ts";

const PROGRESS_EVERY_SECONDS = 0.2;

interface WorkerScope {
  onmessage: (event: MessageEvent<Order>) => void;
  postMessage(report: Report): void;
}

const scope = self as unknown as WorkerScope;
scope.onmessage = ({ data }) => carryOut(data);

function carryOut({ job, cancelled }: Order): void {
  let reportedAt = 0;
  const budget = new Budget(job, () => {
    if (budget.seconds - reportedAt >= PROGRESS_EVERY_SECONDS) {
      reportedAt = budget.seconds;
      scope.postMessage({ kind: "progress", ...effort() });
    }
    return Atomics.load(cancelled, 0) !== 0;
  });
  function effort(): Effort {
    return { nodes: budget.nodes, seconds: budget.seconds };
  }
  const ending = solve(Position.fromBytes(job.position), budget, job, (win) => {
    scope.postMessage({ kind: "win", win, ...effort() });
  });
  scope.postMessage({ kind: "done", ending, ...effort() });
}
