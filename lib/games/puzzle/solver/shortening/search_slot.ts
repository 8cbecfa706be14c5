import type { Problem } from "../search/problem.ts";
import { Search } from "../search/search.ts";
import type { Strategy } from "../search/strategy.ts";

/** A place for one search after another. */
export class SearchSlot {
  #search: Search | undefined;

  constructor(readonly problem: Problem, readonly bytes: number) {}

  get isEmpty(): boolean {
    return this.#search === undefined;
  }

  begin(strategy: Strategy): void {
    this.vacate();
    this.#search = new Search(this.problem, strategy, this.bytes);
  }

  /** Gives whether the search ran out of nodes. One that has filled its memory leaves. */
  exhausts(nodes: number): boolean {
    const stop = this.#search?.run(nodes);
    if (stop === "full") this.vacate();
    return stop === "exhausted";
  }

  vacate(): void {
    this.#search?.close();
    this.#search = undefined;
  }
}
