/** The entry point of a solver's worker. It does one request at a time. */
import { Position } from "../../rules/position.ts";
import { Budget } from "../budget.ts";
import { solve } from "../solve.ts";
import type { Effort, Report, WorkerInput } from "./solver_thread.ts";

const PROGRESS_EVERY_SECONDS = 0.2;

interface WorkerScope {
  onmessage: (event: MessageEvent<WorkerInput>) => void;
  postMessage(report: Report): void;
}

const scope = self as unknown as WorkerScope;
scope.onmessage = ({ data }) => carryOut(data);

function carryOut({ request, cancelled }: WorkerInput): void {
  let reportedAt = 0;
  const budget = new Budget(request, () => {
    if (budget.seconds - reportedAt >= PROGRESS_EVERY_SECONDS) {
      reportedAt = budget.seconds;
      scope.postMessage({ kind: "progress", ...effort() });
    }
    return Atomics.load(cancelled, 0) !== 0;
  });
  function effort(): Effort {
    return { nodes: budget.nodes, seconds: budget.seconds };
  }
  const ending = solve(Position.fromBytes(request.position), budget, request, (win) => {
    scope.postMessage({ kind: "win", win, ...effort() });
  });
  scope.postMessage({ kind: "done", ending, ...effort() });
}
