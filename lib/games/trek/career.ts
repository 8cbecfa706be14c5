/** What goes on from one mission to the next: the command line, with its saves, scores and Spock. */
import type { GameContext } from "../../shell/definition.ts";
import { seedsAfter } from "../../shell/seeds.ts";
import { Spock } from "./advice/spock.ts";
import { type Report, saying } from "./commands/command.ts";
import { Interpreter } from "./commands/interpreter.ts";
import { opening } from "./commands/records.ts";
import { newMission } from "./rules/galaxy.ts";
import type { Ending, Mission, RuleSet, Setup } from "./rules/model.ts";
import { score } from "./rules/score.ts";
import { lengthFor } from "./rules/terms.ts";
import { Saves, summarize } from "./saves.ts";
import {
  bestResults,
  bestWarScore,
  recordResult,
  type Result,
  scoreTable,
  within,
} from "./scores.ts";
import { rankNews } from "./text/briefing.ts";

export interface TrekOptions extends Partial<Setup> {
  readonly rules?: RuleSet;
  readonly resume?: boolean;
}

/** How a mission that has ended compares. */
export interface Standing {
  /** The best results of its kind, and its own place among them, from 1, if it has one. */
  readonly table: readonly Result[];
  readonly place?: number;
}

export class Career extends Interpreter {
  readonly saves: Saves;
  readonly spock: Spock;
  /** What to tell the player first. */
  readonly opening: readonly Report[];
  /** The mission was taken up unasked, so the player should be offered a new one. */
  readonly resumedUnasked: boolean;
  /** Of the last mission to end. */
  standing?: Standing;
  readonly #context: GameContext;

  constructor(context: GameContext, { resume, ...asked }: TrekOptions) {
    const { store, settings, plain } = context;
    const saves = new Saves(store, plain);
    const spock = new Spock(settings, !plain);
    const isParticular = Object.values(asked).some((value) => value !== undefined);
    const resumed = resume || !(plain || isParticular)
      ? saves.resume((mission) => isAsAsked(mission, asked))
      : undefined;
    const mission = resumed ?? newMission({
      seed: asked.seed ?? context.newSeed(),
      level: asked.level ?? "normal",
      probeModel: asked.probeModel ?? "instant",
      length: lengthFor(asked),
    });
    super(mission, {
      saves,
      nextSeed: seedsAfter(asked.seed, context),
      scoreTable: () => scoreTable(store),
      askSpock: (mission) => spock.ask(mission),
      setSpock: (setting) => settings.change({ spock: setting }),
    });
    this.#context = context;
    this.saves = saves;
    this.spock = spock;
    this.resumedUnasked = resumed !== undefined && !resume;
    this.opening = resumed ? [saying(`Resumed: ${summarize(mission)}.`), { kind: "scanned" }] : [
      ...resume
        ? [saying(`No ${isParticular ? "such " : ""}mission is in progress, so here is a new one.`)]
        : [],
      ...opening(mission),
    ];
    if (!resumed) saves.begin(mission);
  }

  override enter(text: string): readonly Report[] {
    const reports: Report[] = [];
    if (this.spock.wouldAssist(this.mission, text)) {
      reports.push(saying("This mission now counts as assisted by Spock.", "warning"));
    }
    this.spock.hear(this.mission, text);
    reports.push(...super.enter(text));
    this.saves.follow(this.mission);
    const end = reports.find((report) => report.kind === "ended");
    return end ? [...reports, ...this.#record(end.ending)] : reports;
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
    this.saves.autosave();
    return length ? [{ kind: "text", lines: rankNews(result, formerBest) }] : [];
  }
}

function isAsAsked(mission: Mission, asked: TrekOptions): boolean {
  const actual = { ...mission, rules: mission.length ? "war" : "book" };
  return (["seed", "level", "probeModel", "length", "rules"] as const)
    .every((key) => asked[key] === undefined || asked[key] === actual[key]);
}

function today(): string {
  const now = new Date();
  return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}
