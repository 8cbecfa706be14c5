/** The commands that lead beyond the level in hand: to other levels, packs and recordings. */
import { InputError } from "../../../core/input_error.ts";
import { counted, quote } from "../../../core/text.ts";
import { commandTable } from "../../../shell/commands.ts";
import type { Command, Job, Outcome, Reply } from "../../../shell/scene.ts";
import type { GameContext } from "../../../shell/definition.ts";
import { LongTask } from "../../../shell/slices.ts";
import { pathAsTyped } from "../../../storage/paths.ts";
import { alsoSaying } from "../events.ts";
import type { Solution } from "../formats/moves.ts";
import { BUILTIN, openPack, readPack } from "../packs/pack_files.ts";
import { toEnd, type Work } from "../packs/verdict.ts";
import { unclaimedScores } from "../progress/import.ts";
import { recordToSend, standardName } from "../progress/export_record.ts";
import { isOthers, signerOf } from "../formats/signature.ts";
import { PackProgress } from "../progress/pack_progress.ts";
import { askForRecording } from "./any_recording.ts";
import { askRatings } from "./ask_ratings.ts";
import { askToClear } from "./clearing.ts";
import type { Entry } from "./catalog.ts";
import { briefFilterText, filterText, LONGEST_BRIEF_TEXT, orderText } from "./level_choice.ts";
import { afterLastChapter } from "./newcomer.ts";
import { searchTest } from "./search.ts";
import { LevelChooser } from "./level_chooser.ts";
import { LevelTable } from "./level_table.ts";
import { PackPicker } from "./pack_picker.ts";
import { filesBeside, type Listed, listReply, readBeside, type Recordings } from "./recordings.ts";
import { Transfers } from "./transfers.ts";

/** What the library needs of the game. */
export interface LibraryHost {
  /** The level in hand, with the keys that stand on it. */
  place(): Solution & { readonly progress: PackProgress; readonly helped: boolean };
  /** With no number, to where the pack was left. */
  goTo(progress: PackProgress, number?: number): Reply;
  /** Starts on the one at `index`. */
  watch(solutions: readonly Listed[], index: number, how?: Watching): Reply;
}

export interface Watching {
  /** Their pack, if it is not the one in hand. */
  readonly progress?: PackProgress;
  /** It is taken over at once, at its end. */
  readonly resumes?: boolean;
}

const ALWAYS_RECORDING = "Every attempt is recorded from its start. F6 saves this one.";

export class Library {
  readonly chooser: LevelChooser;
  readonly #context: GameContext;
  readonly #host: LibraryHost;
  readonly #task = new LongTask();
  /** What the game said of a level that was chosen on another screen. */
  #arrival?: Reply;

  constructor(context: GameContext, host: LibraryHost) {
    this.#context = context;
    this.#host = host;
    this.chooser = new LevelChooser(context.store);
  }

  get commands(): Command[] {
    return [
      {
        name: "levels",
        keys: "l",
        label: "list",
        help: "list of levels",
        run: () => this.browse(),
      },
      { name: "difficulties", help: "difficulties", run: () => this.#askRatings() },
      {
        name: "filter",
        help: "keep to some difficulties, to unsolved, worse or records",
        takes: "line",
        run: (words) => this.#setFilter(words),
      },
      {
        name: "clear-score",
        help: "forget your best on this level",
        run: () => askToClear(this.#progress, this.#host.place().level),
      },
      {
        name: "open",
        keys: "o",
        label: "library",
        help: "other packs",
        takes: "line",
        run: (path) => path ? this.open(path) : this.pickPack(),
      },
      {
        name: "watch",
        keys: "y",
        help: "recordings",
        run: () => this.#task.begin("Reading", this.#watch({ offersOtherLevels: true })),
      },
      {
        name: "files",
        keys: "x",
        help: "send, export, import",
        run: () => this.#fileMenu(),
      },
      ...this.#fileCommands(),
    ];
  }

  get job(): Job | undefined {
    return this.#task.job;
  }

  /** The filters in words; empty if they leave every level. */
  get filter(): string {
    return this.#withOrder(filterText(this.chooser.choice, this.#progress));
  }

  /** The same, for where there is little room. */
  get briefFilter(): string {
    const filters = briefFilterText(this.chooser.choice, this.#progress);
    const whole = this.#withOrder(filters);
    return whole.length <= LONGEST_BRIEF_TEXT ? whole : filters || whole;
  }

  /** The file that the player's world record on this level would be sent in as, if they have one. */
  get recordFile(): string | undefined {
    const { progress, level } = this.#host.place();
    return recordToSend(progress, level) && standardName(progress, level);
  }

  /** What to tell a player who has just opened the pack. */
  news(): string[] {
    const count = filesBeside(this.#progress.pack).length;
    const recordings = counted(count, "recording lies", "recordings lie");
    const table = commandTable(this.commands, false, this.#context.layout());
    const beside = `${recordings} beside this pack: ${table.keyOf("files")} has the list.`;
    return [...count > 0 ? [beside] : [], ...unclaimedScores(this.#progress)];
  }

  /** For the game, when a screen above it has closed. */
  takeArrival(): Reply | undefined {
    const arrival = this.#arrival;
    this.#arrival = undefined;
    return arrival;
  }

  /** Where next or previous leads. */
  neighbour(by: 1 | -1): Entry | undefined {
    return this.chooser.neighbourOf(this.#entry, by);
  }

  step(by: 1 | -1): Reply {
    const { chooser } = this;
    const [from, to] = [this.#entry, this.neighbour(by)];
    const none = `No ${by > 0 ? "later" : "earlier"} level fits the filter: ${this.filter}`;
    if (to === undefined) {
      const end = `This is the ${by > 0 ? "last" : "first"} level`;
      const isByNumber = chooser.choice.order === "number" && chooser.search === "";
      if (isByNumber && !from.progress.pack.has(from.number + by)) {
        throw new InputError([end, ...by > 0 ? this.farewell() : []].join(". ").replace(/\.$/, ""));
      }
      if (!chooser.isChosen(from)) throw new InputError(none);
      throw new InputError(`${end} of those chosen in the list: ${this.filter}`);
    }
    const reply = this.#host.goTo(to.progress, to.number);
    if (!chooser.isChosen(to)) return alsoSaying(reply, `${none}.`);
    if (to.progress !== from.progress) return alsoSaying(reply, `Now in ${to.progress.name}.`);
    const skipped = Math.abs(to.number - from.number) - 1;
    if (skipped === 0 || chooser.choice.order !== "number") return reply;
    return alsoSaying(reply, `Skipped ${counted(skipped, "level")}, to keep to: ${this.filter}.`);
  }

  /** On the last built-in level, for a player who has no other pack. */
  farewell(): string[] {
    const { progress, number } = this.#entry;
    const isLast = progress.path === BUILTIN && number === progress.pack.count;
    if (!isLast || this.chooser.catalogAround(progress).packs.length > 1) return [];
    const table = commandTable(this.commands, false, this.#context.layout());
    return [afterLastChapter(table.keyOf("open"))];
  }

  /** The chosen levels that match a search. */
  find(search: string): { number: number; name: string; isSolved: boolean }[] {
    const entries = toEnd(this.chooser.list(this.#progress)).filter(searchTest(search, false));
    return entries.map(({ progress, number }) => (
      { number, name: progress.pack.summary(number).name, isSolved: progress.isSolved(number) }
    ));
  }

  async open(path: string, level?: number): Promise<Reply> {
    const pack = await openPack(pathAsTyped(path));
    const { store, settings } = this.#context;
    const reply = this.#host.goTo(new PackProgress(store, pack, settings), level);
    const news = this.news();
    return news.length === 0 ? reply : { ...reply, text: [...reply.text ?? [], ...news] };
  }

  /** The player's best win of this level; or, if there is none, what lies beside the pack for it. */
  watchBest(): Reply {
    const [best] = this.#stored();
    if (best) return this.#host.watch([best], 0);
    return this.#task.begin("Reading", this.#watch({ offersOtherLevels: false }));
  }

  browse(): Reply {
    const { settings } = this.#context;
    const play = ({ progress, number }: Entry): Reply =>
      this.#arrive(this.#host.goTo(progress, number));
    return { open: () => new LevelTable({ settings, chooser: this.chooser, play }, this.#entry) };
  }

  /** Given a folder, it lists that, and offers to import it. */
  pickPack(folder?: string): Reply {
    const { store, settings } = this.#context;
    const open = async (path: string, level?: number): Promise<Reply> =>
      this.#arrive(await this.open(path, level));
    const reopen = (path = this.#progress.path): PackProgress => {
      const pack = path === BUILTIN ? this.#progress.pack : readPack(path);
      const progress = new PackProgress(store, pack, settings);
      this.#arrival = this.#host.goTo(progress);
      return progress;
    };
    this.chooser.forgetPacks();
    return { open: () => new PackPicker(this.#progress, { open, reopen }, folder) };
  }

  get #entry(): Entry {
    const { progress, level } = this.#host.place();
    return { progress, number: level };
  }

  get #progress(): PackProgress {
    return this.#host.place().progress;
  }

  get #transfers(): Transfers {
    return new Transfers(this.#context, this.#progress, this.#task);
  }

  #arrive(reply: Reply): Reply {
    this.#arrival = reply;
    return { done: true };
  }

  #askRatings(): Reply {
    const { chooser } = this;
    return askRatings(chooser.choice.difficulties, (difficulties) => {
      chooser.choice = { ...chooser.choice, difficulties };
    });
  }

  #withOrder(filters: string): string {
    const { choice, search } = this.chooser;
    const words = search.trim() && quote(search.trim());
    return [words, filters, orderText(choice, this.#progress)].filter(Boolean).join(", ");
  }

  #setFilter(words: string): Reply {
    this.chooser.filter(words);
    return { text: [`Keeping to: ${this.filter || "all levels"}.`] };
  }

  #stored(): Listed[] {
    const { progress, level } = this.#host.place();
    const { own, trusted, helped } = progress.wins(level);
    const [win, stored] = own ? [own, "own"] as const : [helped, "helped"] as const;
    const author = trusted?.signedBy?.trim();
    return [
      ...win ? [{ level, keys: win.keys, score: win, source: "Your best win", stored }] : [],
      ...trusted ? [{ level, keys: trusted.keys, score: trusted, source: author!, author }] : [],
    ];
  }

  #watchAttempt(): Reply {
    const { level, keys, helped } = this.#host.place();
    if (keys === "") throw new InputError("There is nothing to watch: no key has been played yet");
    const stored = helped ? "helped" : "own";
    return this.#host.watch([{ level, keys, source: "Your attempt", stored }], 0);
  }

  /** This level's one recording at once, or a list if there are more. */
  *#watch({ offersOtherLevels }: { offersOtherLevels: boolean }): Work<Reply> {
    const { progress, level } = this.#host.place();
    const stored = this.#stored();
    const { listed, refusals } = yield* readBeside(progress.pack, (number) => number === level);
    listed.unshift(...stored);
    if (listed.length > 1) return this.#list(progress, { listed, refusals });
    if (listed.length === 1) return this.#host.watch(listed, 0);
    const hasOthers = offersOtherLevels && filesBeside(progress.pack).length > 0;
    if (hasOthers) return yield* this.#listAll();
    throw new InputError("There is no recording yet: win this level first");
  }

  *#listAll(): Work<Reply> {
    const progress = this.#progress;
    const found = yield* readBeside(progress.pack, () => true);
    if (found.listed.length > 0) return this.#list(progress, found);
    throw new InputError(
      ["No recording for this pack lies beside it", ...found.refusals].join(". "),
    );
  }

  #list(progress: PackProgress, found: Recordings): Reply {
    if (progress !== this.#progress) return {}; // The player has gone to another pack meanwhile.
    const list = listReply(progress.pack, found, this.#host.place().level, {
      watch: (index) => this.#host.watch(found.listed, index),
      isOthers: ({ author }) => isOthers(signerOf(author, progress.player)),
      import: (solutions) =>
        this.#transfers.importFound({ solutions: [...solutions], refusals: [], notes: [] }),
    });
    // One stray letter there makes a recording the player's best. A typed word is no such slip.
    return { halts: true, question: { ...list.question!, unasked: () => list } };
  }

  #fileCommands(): Command[] {
    const exportAttempt = (path: string): Reply => {
      const { level, keys, helped } = this.#host.place();
      return this.#transfers.exportAttempt(path, { level, keys }, helped);
    };
    const place = { progress: this.#progress, store: this.#context.store };
    const watchFile = (resumes: boolean) => (path: string): Outcome =>
      askForRecording(
        place,
        path,
        `${resumes ? "Resume" : "Watch"} a recording`,
        (progress, all) => {
          const ofThisLevel = all.findIndex(({ level }) => level === this.#host.place().level);
          return this.#host.watch(all, Math.max(0, ofThisLevel), { progress, resumes });
        },
      );
    return [
      {
        name: "send-record",
        help: "write your world record on this level, to send it in",
        takes: "line",
        run: (folder) => this.#transfers.sendRecord(this.#host.place().level, folder),
      },
      { name: "watch-attempt", help: "watch this attempt", run: () => this.#watchAttempt() },
      { name: "record", help: "recording is always on", run: () => ({ text: [ALWAYS_RECORDING] }) },
      { name: "export-attempt", help: "save a recording", takes: "line", run: exportAttempt },
      { name: "watch-file", help: "watch a recording", takes: "line", run: watchFile(false) },
      { name: "resume-file", help: "resume a recording", takes: "line", run: watchFile(true) },
      { name: "export", takes: "line", run: (folder) => this.#transfers.export(folder) },
      {
        name: "export-records",
        help: "export only the wins that beat the world records",
        takes: "line",
        run: (folder) => this.#transfers.export(folder, true),
      },
      {
        name: "import",
        help: "keep the recordings at a path as your own wins",
        takes: "line",
        run: (path) => this.#transfers.import(path),
      },
      {
        name: "recordings",
        help: "list those that lie beside the pack",
        run: () => this.#task.begin("Reading", this.#listAll()),
      },
    ];
  }

  #fileMenu(): Reply {
    const file = this.recordFile;
    const menu = {
      ...file && { "send-record": `Write your world record as ${file}` },
      ...FILE_MENU,
    };
    const names = Object.keys(menu);
    const run = (index: number): Outcome =>
      this.commands.find(({ name }) => name === names[index])!.run("");
    const actions = [{ name: "choose", keys: "enter", label: "go", run }];
    return {
      question: { title: "Recordings and scores", items: Object.values(menu), actions },
    };
  }
}

/** By the names of their commands. */
const FILE_MENU: Record<string, string> = {
  "export": "Export your bests",
  "export-records": "Export only those that beat the world records",
  "export-attempt": "Export this attempt, won or not",
  "import": "Import recordings as your own",
  "watch-file": "Watch or take over a recording, by its path",
  "watch-attempt": "Watch this attempt",
  "recordings": "List the recordings beside this pack",
  "clear-score": "Clear your score on this level",
};
