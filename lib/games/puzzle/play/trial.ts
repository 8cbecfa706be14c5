/** Trying a level from the editor. No score is stored, but the attempt is, under its board. */
import { QUIT } from "../../../shell/commands.ts";
import { CANCEL } from "../../../shell/dialogs.ts";
import type { Reply } from "../../../shell/scene.ts";
import type { GameContext } from "../../../shell/definition.ts";
import { Kept } from "../../../storage/shelf.ts";
import type { Store } from "../../../storage/store.ts";
import { NO_ATTEMPT, type StoredTrial, TRIAL_FORMAT } from "../saves.ts";
import { levelId } from "../progress/level_id.ts";
import type { Level } from "../rules/level.ts";
import { Position } from "../rules/position.ts";
import { LevelView } from "../view/level_view.ts";
import { Attempt } from "./attempt.ts";
import type { LevelHost } from "./controls.ts";
import { LevelPlay } from "./level_play.ts";
import { costOfHelp } from "./solver_help.ts";

export interface TrialOptions extends Pick<LevelHost, "onWin"> {
  /** Keys to go on from. `taken` of them are played first, and the rest can be redone. */
  readonly keys?: string;
  readonly taken?: number;
  /** The keys are not the author's own. */
  readonly helped?: boolean;
}

const BACK = "back to the editor";
const GROUP = "trial";
/** Every stroke makes another board, so trials would pile up without end. */
const TRIALS_KEPT = 100;

export class Trial extends LevelPlay {
  readonly #kept: Kept<StoredTrial>;
  readonly #host: LevelHost;
  readonly #options: TrialOptions;

  constructor(context: GameContext, level: Level, options: TrialOptions = {}) {
    const host: LevelHost = {
      onWin: options.onWin,
      view: new LevelView(context),
      commands: () => [{ ...QUIT, label: BACK }],
      caption: () => ({ heading: "Trial", scores: [], afterWin: [["quit", BACK]] }),
    };
    const kept = trialOf(context.store, levelId(level.cells));
    super(host, level, new Attempt(Position.of(level), kept.value));
    this.#kept = kept;
    this.#host = host;
    this.#options = options;
  }

  start(): Reply {
    const { attempt } = this;
    const { keys = "", taken = keys.length, helped = false } = this.#options;
    if (keys === "") return attempt.taken > 0 ? { text: ["Going on where you left off."] } : {};
    const run = (): Reply => {
      attempt.takeOver(keys, taken, helped);
      this.#host.view.showsWorkshop = true;
      return {};
    };
    if (!helped || attempt.helped || attempt.state.steps === "") return run();
    const text = `You have begun a trial of your own. If you go on from these keys, ${
      costOfHelp(this.#host)
    }`;
    const answers = [
      { name: "yes", keys: "y", label: "take over", run },
      { ...CANCEL, label: "go on with mine" },
    ];
    return { question: { title: "Take over?", text, answers } };
  }

  save(): void {
    this.#kept.value = { ...this.attempt.stateToKeep, board: this.#kept.value.board };
    this.#kept.save();
  }
}

function trialOf(store: Store, board: string): Kept<StoredTrial> {
  let count = 0;
  for (const kept of Kept.stored(store, TRIAL_FORMAT, GROUP)) {
    if (kept.value.board === board) return kept;
    if (++count > TRIALS_KEPT) kept.discard();
  }
  return new Kept(store, TRIAL_FORMAT, GROUP, { ...NO_ATTEMPT, board });
}
