/** The commands that lead beyond the level in hand: to other levels, packs and recordings. */
import { InputError } from "../../../core/input_error.ts";
import { counted } from "../../../core/text.ts";
import { commandTable } from "../../../shell/commands.ts";
import type { Command, Job, Outcome, Reply } from "../../../shell/scene.ts";
import type { GameContext } from "../../../shell/definition.ts";
import { pathAsTyped } from "../../../storage/paths.ts";
import type { Solution } from "../formats/moves.ts";
import { openPack } from "../packs/pack_files.ts";
import type { Work } from "../packs/verdict.ts";
import { PackProgress } from "../progress/pack_progress.ts";
import { Chores } from "./chores.ts";
import { askToClear } from "./clearing.ts";
import {
  briefFilterText,
  chosenLevels,
  filterText,
  isChosen,
  neighbourOf,
} from "./level_choice.ts";
import { LevelChooser } from "./level_chooser.ts";
import { LevelTable } from "./level_table.ts";
import { askForPack, PackPicker } from "./pack_picker.ts";
import { filesBeside, type Listed, listReply, readBeside, type Shelved } from "./recordings.ts";
import { Transfers } from "./transfers.ts";

/** What the library needs of the game. */
export interface LibraryHost {
  /** The level in hand, with the keys that stand on it. */
  place(): Solution & { readonly progress: PackProgress; readonly helped: boolean };
  /** With no number, to where the pack was left. */
  goTo(progress: PackProgress, number?: number): Reply;
  /** Starts on the one at `index`. */
  watch(solutions: readonly Listed[], index: number): Reply;
}

export class Library {
  readonly #context: GameContext;
  readonly #host: LibraryHost;
  readonly #chores = new Chores();
  readonly #chooser: LevelChooser;
  /** What the game said of a level that was chosen on another screen. */
  #arrival?: Reply;

  constructor(context: GameContext, host: LibraryHost) {
    this.#context = context;
    this.#host = host;
    this.#chooser = new LevelChooser(context);
  }

  get commands(): Command[] {
    // deno-fmt-ignore
    return [
      { name: "levels", keys: "l", label: "all levels", help: "list of levels", takes: "line",
        run: (search) => this.browse(search) },
      { name: "filter", takes: "line", run: (words) => this.#setFilter(words) },
      { name: "clear-score", run: () => askToClear(this.#progress, this.#host.place().level) },
      { name: "open", keys: "o", help: "other packs", takes: "line", run: (path) => this.#open(path) },
      { name: "watch", keys: "y", help: "recordings", run: () => this.#chores.begin("Reading", this.#watch()) },
      { name: "export", keys: "x", help: "export, import", takes: "line", run: (folder) => this.#transfers.export(folder) },
      { name: "files", keys: "X", help: "export, import", run: () => this.#fileMenu() },
      ...this.#fileCommands(),
    ];
  }

  get job(): Job | undefined {
    return this.#chores.job;
  }

  /** The filters in words; empty if they leave every level. */
  get filter(): string {
    return filterText(this.#chooser.choice, this.#progress);
  }

  /** The same, for where there is little room. */
  get briefFilter(): string {
    return briefFilterText(this.#chooser.choice, this.#progress);
  }

  /** What to tell a player who has just opened the pack. */
  news(): string[] {
    const count = this.#context.plain ? 0 : filesBeside(this.#progress.pack).length;
    const recordings = counted(count, "recording lies", "recordings lie");
    const table = commandTable(this.commands, false, this.#context.settings.current.layout);
    return count === 0
      ? []
      : [`${recordings} beside this pack: ${table.keyOf("files")} has the list.`];
  }

  /** For the game, when a screen above it has closed. */
  takeArrival(): Reply | undefined {
    const arrival = this.#arrival;
    this.#arrival = undefined;
    return arrival;
  }

  /** Where next or previous leads. */
  neighbour(by: 1 | -1): number | undefined {
    const { progress, level } = this.#host.place();
    return neighbourOf(this.#chooser.choice, progress, level, by);
  }

  step(by: 1 | -1): Reply {
    const { progress, level } = this.#host.place();
    const { choice } = this.#chooser;
    const number = this.neighbour(by);
    const none = `No ${by > 0 ? "later" : "earlier"} level fits the filter: ${this.filter}`;
    if (number === undefined) {
      const end = `This is the ${by > 0 ? "last" : "first"} level`;
      if (!progress.pack.has(level + by)) throw new InputError(end);
      if (!isChosen(choice, progress, level)) throw new InputError(none);
      throw new InputError(`${end} of those chosen in the list: ${this.filter}`);
    }
    const reply = this.#host.goTo(progress, number);
    const saying = (why: string): Reply => ({ ...reply, text: [...reply.text ?? [], why] });
    if (!isChosen(choice, progress, number)) return saying(`${none}.`);
    const skipped = Math.abs(number - level) - 1;
    if (skipped === 0) return reply;
    return saying(`Skipped ${counted(skipped, "level")}, to keep to: ${this.filter}.`);
  }

  browse(search: string): Reply {
    const { progress, level } = this.#host.place();
    const { plain, settings } = this.#context;
    if (plain) {
      const text = chosenLevels(this.#chooser.choice, progress, search).map((number) =>
        `${number} ${progress.pack.summary(number).name}${
          progress.isSolved(number) ? " (solved)" : ""
        }`
      );
      return { text: text.length > 0 ? text : ["No level matches."] };
    }
    const play = (number: number): Reply => this.#arrive(this.#host.goTo(progress, number));
    return {
      open: () => new LevelTable({ progress, settings, chooser: this.#chooser, play }, level),
    };
  }

  get #progress(): PackProgress {
    return this.#host.place().progress;
  }

  get #transfers(): Transfers {
    return new Transfers(this.#context, this.#progress, this.#chores);
  }

  #arrive(reply: Reply): Reply {
    this.#arrival = reply;
    return { done: true };
  }

  #setFilter(words: string): Reply {
    this.#chooser.filter(words);
    return { text: [`Keeping to: ${this.filter || "all levels"}.`] };
  }

  #open(path: string): Outcome {
    const open = async (path: string, level?: number): Promise<Reply> => {
      const reply = this.#host.goTo(
        new PackProgress(this.#context.store, await openPack(pathAsTyped(path))),
        level,
      );
      const news = this.news();
      return news.length === 0 ? reply : { ...reply, text: [...reply.text ?? [], ...news] };
    };
    if (path !== "") return open(path);
    if (this.#context.plain) return askForPack(open);
    const pick = async (path: string, level?: number): Promise<Reply> =>
      this.#arrive(await open(path, level));
    return { open: () => new PackPicker(this.#context.store, this.#progress, pick) };
  }

  /** The player's own best at once, or a list if there is more. */
  *#watch(): Work<Reply> {
    const { progress, level } = this.#host.place();
    const { own, helped } = progress.wins(level);
    const win = own ?? helped;
    // A script that asks for its best win gets just that.
    const { listed, refusals }: Shelved = win && this.#context.plain
      ? { listed: [], refusals: [] }
      : yield* readBeside(progress.pack, (number) => number === level);
    if (win) {
      listed.unshift({
        level,
        keys: win.keys,
        score: win,
        source: "Your best",
        stored: own ? "own" : "helped",
      });
    }
    if (listed.length > 1) return this.#list(progress, { listed, refusals });
    if (listed.length === 1) return this.#host.watch(listed, 0);
    const hasOthers = !this.#context.plain && filesBeside(progress.pack).length > 0;
    if (hasOthers) return yield* this.#listAll();
    throw new InputError("There is no recording yet: win this level first");
  }

  *#listAll(): Work<Reply> {
    const progress = this.#progress;
    const shelved = yield* readBeside(progress.pack, () => true);
    if (shelved.listed.length > 0) return this.#list(progress, shelved);
    throw new InputError(
      ["No recording for this pack lies beside it", ...shelved.refusals].join(". "),
    );
  }

  #list(progress: PackProgress, shelved: Shelved): Reply {
    if (progress !== this.#progress) return {}; // The player has gone to another pack meanwhile.
    const list = listReply(progress.pack, shelved, this.#host.place().level, {
      watch: (index) => this.#host.watch(shelved.listed, index),
      import: (solutions) =>
        this.#transfers.importFound({ solutions: [...solutions], refusals: [], notes: [] }),
    });
    // One letter there makes a recording the player's best.
    return { ...list, halts: !this.#context.plain };
  }

  #fileCommands(): Command[] {
    const exportAttempt = (path: string): Reply => {
      const { level, keys, helped } = this.#host.place();
      return this.#transfers.exportAttempt(path, { level, keys }, helped);
    };
    // deno-fmt-ignore
    return [
      { name: "export-records", takes: "line", run: (folder) => this.#transfers.export(folder, true) },
      { name: "export-attempt", takes: "line", run: exportAttempt },
      { name: "import", takes: "line", run: (path) => this.#transfers.import(path) },
      { name: "recordings", run: () => this.#chores.begin("Reading", this.#listAll()) },
    ];
  }

  #fileMenu(): Reply {
    const names = Object.keys(FILE_MENU);
    const run = (index: number): Outcome =>
      this.commands.find(({ name }) => name === names[index])!.run("");
    const actions = [{ name: "choose", keys: "enter", label: "go", run }];
    return {
      question: { title: "Recordings and scores", items: Object.values(FILE_MENU), actions },
    };
  }
}

/** By the names of their commands. */
const FILE_MENU: Record<string, string> = {
  "export": "Export your bests",
  "export-records": "Export only those that beat the world records",
  "export-attempt": "Export this attempt, won or not",
  "import": "Import recordings as your own",
  "recordings": "List the recordings beside this pack",
  "clear-score": "Clear your score on this level",
};
