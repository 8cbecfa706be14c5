/** A sitting at Startrek, screen or no screen: the command line, with its saves and scores. */
import type { GameContext } from "../../shell/scene.ts";
import { seedsAfter } from "../../shell/seeds.ts";
import type { Records, Report } from "./commands/command.ts";
import { Interpreter } from "./commands/interpreter.ts";
import { opening } from "./commands/records.ts";
import { newMission } from "./rules/galaxy.ts";
import type { Ending, Mission, Setup } from "./rules/model.ts";
import { score } from "./rules/score.ts";
import { Saves, summarize } from "./saves.ts";
import { recordResult, scoreTable } from "./scores.ts";
import { line } from "./text/line.ts";

export interface TrekOptions extends Partial<Setup> {
  readonly resume?: boolean;
}

export class Session {
  readonly interpreter: Interpreter;
  /** What to tell the player first. */
  readonly opening: readonly Report[];
  /** The mission was taken up unasked, so the player should be offered a new one. */
  readonly resumedUnasked: boolean;
  readonly #context: GameContext;
  readonly #saves: Saves;
  readonly #nextSeed: () => number;
  #rank?: number;

  constructor(context: GameContext, { resume, seed, level, probeModel }: TrekOptions) {
    this.#context = context;
    this.#saves = new Saves(context.store, context.plain);
    this.#nextSeed = seedsAfter(seed, context);
    const wantsNew = context.plain || (seed ?? level ?? probeModel) !== undefined;
    const resumed = resume || !wantsNew ? this.#saves.resume() : undefined;
    const mission = resumed ?? newMission({
      seed: seed ?? context.newSeed(),
      level: level ?? "normal",
      probeModel: probeModel ?? "instant",
    });
    this.interpreter = new Interpreter(mission, this.#records());
    this.resumedUnasked = resumed !== undefined && !resume;
    this.opening = resumed ? [remark(`Resumed: ${summarize(mission)}.`), { kind: "scanned" }] : [
      ...resume ? [remark("No mission is in progress, so here is a new one.")] : [],
      ...opening(mission),
    ];
    this.#saves.begin(mission);
  }

  get mission(): Mission {
    return this.interpreter.mission;
  }

  /** The place of the mission that has just ended in the table of best scores. */
  get rank(): number | undefined {
    return this.#rank;
  }

  /** The name of the automatic save that holds `mission` as it stands, if one does. */
  keptAs(mission: Mission): string | undefined {
    return this.#saves.keptAs(mission);
  }

  enter(text: string): readonly Report[] {
    const before = this.mission;
    const reports = this.interpreter.enter(text);
    if (this.mission !== before) this.#saves.replace(before, this.mission);
    for (const report of reports) if (report.kind === "ended") this.#record(report.ending);
    return reports;
  }

  save(): void {
    this.#saves.autosave(this.mission);
  }

  #record(ending: Ending): void {
    const { store, settings } = this.#context;
    const { level, seed } = this.mission;
    const { total } = score(this.mission);
    const { name } = settings.current;
    this.#rank = recordResult(store, { score: total, level, ending, seed, date: today(), name });
    this.save();
  }

  /** The automatic save may lag a moment behind a burst of orders. */
  #upToDateSaves(): Saves {
    this.save();
    return this.#saves;
  }

  #records(): Records {
    return {
      save: (name, mission) => this.#saves.save(name, mission),
      load: (name) => this.#upToDateSaves().load(name),
      remove: (name) => this.#upToDateSaves().remove(name, this.mission),
      saves: () => this.#upToDateSaves().list(),
      scoreTable: () => scoreTable(this.#context.store),
      nextSeed: () => this.#nextSeed(),
    };
  }
}

function remark(text: string): Report {
  return { kind: "text", lines: [line(text)] };
}

function today(): string {
  const now = new Date();
  return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}
