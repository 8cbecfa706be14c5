/** What goes on from one mission to the next: the command line, with its saves and scores. */
import type { GameContext } from "../../shell/scene.ts";
import { seedsAfter } from "../../shell/seeds.ts";
import { type Report, saying } from "./commands/command.ts";
import { Interpreter } from "./commands/interpreter.ts";
import { opening } from "./commands/records.ts";
import { newMission } from "./rules/galaxy.ts";
import type { Ending, Setup } from "./rules/model.ts";
import { score } from "./rules/score.ts";
import { Saves, summarize } from "./saves.ts";
import { recordResult, scoreTable } from "./scores.ts";

export interface TrekOptions extends Partial<Setup> {
  readonly resume?: boolean;
}

export class Career extends Interpreter {
  readonly saves: Saves;
  /** What to tell the player first. */
  readonly opening: readonly Report[];
  /** The mission was taken up unasked, so the player should be offered a new one. */
  readonly resumedUnasked: boolean;
  /** The place of the mission that has just ended in the table of best scores. */
  place?: number;
  readonly #context: GameContext;

  constructor(context: GameContext, { resume, seed, level, probeModel }: TrekOptions) {
    const saves = new Saves(context.store, context.plain);
    const wantsNew = context.plain || (seed ?? level ?? probeModel) !== undefined;
    const resumed = resume || !wantsNew ? saves.resume() : undefined;
    const mission = resumed ?? newMission({
      seed: seed ?? context.newSeed(),
      level: level ?? "normal",
      probeModel: probeModel ?? "instant",
    });
    const nextSeed = seedsAfter(seed, context);
    super(mission, { saves, nextSeed, scoreTable: () => scoreTable(context.store) });
    this.#context = context;
    this.saves = saves;
    this.resumedUnasked = resumed !== undefined && !resume;
    this.opening = resumed ? [saying(`Resumed: ${summarize(mission)}.`), { kind: "scanned" }] : [
      ...resume ? [saying("No mission is in progress, so here is a new one.")] : [],
      ...opening(mission),
    ];
    if (!resumed) saves.begin(mission);
  }

  override enter(text: string): readonly Report[] {
    const reports = super.enter(text);
    this.saves.follow(this.mission);
    for (const report of reports) if (report.kind === "ended") this.#record(report.ending);
    return reports;
  }

  #record(ending: Ending): void {
    const { store, settings: { current: { name } } } = this.#context;
    const { level, seed } = this.mission;
    const { total } = score(this.mission);
    this.place = recordResult(store, { score: total, level, ending, seed, date: today(), name });
    this.saves.autosave();
  }
}

function today(): string {
  const now = new Date();
  return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}
