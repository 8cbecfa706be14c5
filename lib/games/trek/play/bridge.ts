/** Where an order is given: the interpreter runs it, Spock hears it, and an ending is scored. */
import type { GameContext } from "../../../shell/definition.ts";
import { Spock } from "../advice/spock.ts";
import { type Report, saying } from "../commands/command.ts";
import { Interpreter } from "../commands/interpreter.ts";
import { opening } from "../commands/records.ts";
import type { Ending, Mission } from "../rules/model.ts";
import { score } from "../rules/score.ts";
import { rankNews } from "../text/briefing.ts";
import { Missions, type TrekOptions } from "./missions.ts";
import {
  bestResults,
  bestWarScore,
  recordResult,
  scoreTable,
  type Standing,
  summarize,
  within,
} from "./scores.ts";

export class Bridge {
  readonly missions: Missions;
  readonly interpreter: Interpreter;
  readonly spock: Spock;
  /** What to tell the player first. */
  readonly opening: readonly Report[];
  /** Of the last mission to end. */
  standing?: Standing;
  readonly #context: GameContext;

  constructor(context: GameContext, asked: TrekOptions) {
    const { store, settings } = context;
    this.#context = context;
    this.missions = new Missions(context, asked);
    this.spock = new Spock(settings);
    this.interpreter = new Interpreter(this.mission, {
      saves: this.missions,
      nextSeed: () => context.newSeed(),
      scoreTable: () => scoreTable(store),
      askSpock: (mission) => this.spock.ask(mission),
      setSpock: (setting) => settings.change({ spock: setting }),
    });
    this.opening = this.#opening(asked);
  }

  get mission(): Mission {
    return this.missions.hand.value;
  }

  /** `shown` is the order that Spock was suggesting unasked. */
  enter(text: string, shown?: string): readonly Report[] {
    const { hand } = this.missions;
    const reports: Report[] = [];
    if (this.spock.wouldAssist(this.mission, text, shown)) {
      reports.push(saying("This mission now counts as assisted by Spock.", "warning"));
    }
    this.spock.hear(this.mission, text, shown);
    reports.push(...this.interpreter.enter(text));
    if (this.interpreter.mission !== hand.value) {
      // NEW has made it, and it is the one to resume, played or not.
      hand.begin(this.interpreter.mission);
      hand.touch();
    }
    const end = reports.find((report) => report.kind === "ended");
    return end ? [...reports, ...this.#record(end.ending)] : reports;
  }

  #opening(asked: TrekOptions): Report[] {
    const { wasResumed, wasAskedFor } = this.missions.hand.origin;
    if (wasResumed) return [saying(`Resumed: ${summarize(this.mission)}.`), { kind: "scanned" }];
    const such = Object.values(asked).some((value) => value !== undefined) ? "such " : "";
    const apology = saying(`No ${such}mission is in progress, so here is a new one.`);
    return [...wasAskedFor ? [apology] : [], ...opening(this.mission)];
  }

  /** Returns any news of the player's rank. */
  #record(ending: Ending): Report[] {
    const { store, settings: { current: { name } } } = this.#context;
    const { level, length, assisted, seed } = this.mission;
    const { total } = score(this.mission);
    const formerBest = bestWarScore(store) ?? 0;
    const result = { score: total, level, length, assisted, ending, seed, date: today(), name };
    const place = recordResult(store, result);
    this.standing = { place, table: within(bestResults(store), result) };
    this.missions.hand.save();
    return length ? [{ kind: "text", lines: rankNews(result, formerBest) }] : [];
  }
}

function today(): string {
  const now = new Date();
  return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}
