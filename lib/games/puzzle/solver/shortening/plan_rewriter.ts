/** Shortening a plan without a search: leaving actions out, and doing them in another order. */
import { type Action, cellOf, type Cost, layoutHash } from "../moves/actions.ts";
import { cellsApart } from "../moves/bitboard.ts";
import { UNREACHED } from "../moves/distances.ts";
import type { PlanPlayer, PlanStage } from "../plans/plan_player.ts";
import type { Plan, Problem } from "../search/problem.ts";

/** The stages from `middle` up to `end` are to come before those from `first` up to `middle`. */
interface Swap {
  readonly first: number;
  readonly middle: number;
  readonly end: number;
  /** An estimate, in moves. */
  readonly saving: number;
}

/** At each stage, the most promising first. */
const SWAPS_TRIED = 4;

export class PlanRewriter {
  /** Of the problem's best plan. */
  stages: PlanStage[];
  readonly #problem: Problem;
  readonly #planPlayer: PlanPlayer;
  /** If turning draws fire at the start, the first action has to stay as it is. */
  readonly #firstFree: number;
  #plan: Plan;

  constructor(problem: Problem, plan: Plan) {
    this.#problem = problem;
    this.#plan = plan;
    this.#planPlayer = problem.planPlayer;
    this.stages = this.#planPlayer.stagesOf({ position: problem.start, cost: 0 }, plan.actions);
    this.#firstFree = problem.startsCalm ? 0 : 1;
  }

  /** Tries without each action in turn, and without every later one that needed it. */
  trim(): void {
    const { budget } = this.#problem;
    if (this.#firstFree < this.stages.length) this.#tryWithout(this.#firstFree, 0);
    for (let index = this.stages.length - 2; index >= this.#firstFree && budget.spend(); index--) {
      if (index < this.stages.length - 1) this.#tryWithout(index, 1);
    }
    this.#offer();
  }

  /** Tries swapping neighbouring runs of actions, where that looks like less driving. */
  reorder(): void {
    const { budget } = this.#problem;
    for (let first = this.#firstFree; first < this.stages.length - 2 && budget.spend(); first++) {
      const swaps = this.#swapsAt(first).sort((a, b) => b.saving - a.saving).slice(0, SWAPS_TRIED);
      if (swaps.some((swap) => this.#trySwap(swap))) first--;
    }
    this.#offer();
  }

  #offer(): void {
    if (this.#plan.cost < this.#problem.bound) this.#problem.offer(this.#plan.actions);
  }

  /** Even with nothing left out, shots may come from nearer cells. */
  #tryWithout(index: number, count: number): void {
    const planPlayer = this.#planPlayer;
    const later = this.stages.slice(index + count);
    planPlayer.begin(this.stages[index]!);
    for (const stage of later) {
      if (planPlayer.cost >= this.#plan.cost || this.#problem.budget.isSpent) return;
      planPlayer.repeat(stage);
    }
    if (planPlayer.position.isOver) this.#adopt(index, planPlayer.actions, planPlayer.cost);
  }

  #swapsAt(first: number): Swap[] {
    const { stages } = this;
    const { budget } = this.#problem;
    const swaps: Swap[] = [];
    for (let middle = first + 1; middle < stages.length - 1 && !budget.isSpent; middle++) {
      if (stages[first]!.moves[cellOf(stages[middle]!.action)] === UNREACHED) continue;
      const saved = this.#drive(first, first) + this.#drive(middle, middle) -
        this.#drive(first, middle);
      if (saved <= 0) continue;
      this.#planPlayer.begin(stages[first]!);
      let best: Swap | undefined;
      for (let end = middle + 1; end < stages.length; end++) {
        if (!this.#planPlayer.skim(stages[end - 1]!)) break;
        const saving = saved + this.#drive(end, end) - this.#drive(end, first) -
          this.#drive(middle, end);
        if (saving > (best?.saving ?? 0)) swaps.push(best = { first, middle, end, saving });
      }
    }
    return swaps;
  }

  /** The moves from where one stage begins to where another acts, or a guess. */
  #drive(from: number, to: number): number {
    const { moves, position } = this.stages[from]!;
    const cell = cellOf(this.stages[to]!.action);
    return moves[cell] === UNREACHED ? cellsApart(position.tank, cell) : moves[cell]!;
  }

  #trySwap({ first, middle, end }: Swap): boolean {
    const { stages } = this;
    const planPlayer = this.#planPlayer;
    const order = [...stages.slice(middle, end), ...stages.slice(first, middle)];
    planPlayer.begin(stages[first]!);
    if (!order.every((stage) => planPlayer.skim(stage))) return false;
    planPlayer.begin(stages[first]!);
    if (!order.every((stage) => planPlayer.repeat(stage))) return false;
    if (!planPlayer.repeatExactly(stages[end]!)) return false;
    const { position, actions, cost } = planPlayer;
    if (position.isOver) return this.#adopt(first, actions, cost);
    const rejoined = stages[end + 1];
    if (rejoined?.position.tank !== position.tank) return false;
    if (layoutHash(rejoined.position, 1) !== layoutHash(position, 1)) return false;
    const rest = this.#plan.actions.slice(end + 1);
    return this.#adopt(first, [...actions, ...rest], cost + this.#plan.cost - rejoined.cost);
  }

  /** Replaces the actions from `index` on, if that is an improvement. */
  #adopt(index: number, ending: readonly Action[], cost: Cost): boolean {
    if (cost >= this.#plan.cost) return false;
    this.#plan = { actions: [...this.#plan.actions.slice(0, index), ...ending], cost };
    const later = this.#planPlayer.stagesOf(this.stages[index]!, ending);
    this.stages = [...this.stages.slice(0, index), ...later];
    return true;
  }
}
