/** A run of the arena as the shell plays it. */
import { clamp, type Direction, DIRECTIONS } from "../../../core/grid.ts";
import { InputError } from "../../../core/input_error.ts";
import { commandTable, directionCommands } from "../../../shell/commands.ts";
import type { GameContext } from "../../../shell/definition.ts";
import { keyInLayout } from "../../../shell/layouts.ts";
import type { Command, Job, Reply, Scene, Status } from "../../../shell/scene.ts";
import { Screen } from "../../../terminal/screen.ts";
import type { Look } from "../../../terminal/style.ts";
import { isDecided } from "./records.ts";
import type { Move } from "./rules/gadgets.ts";
import {
  buildOf,
  buildsOnOffer,
  endsWithOffer,
  GADGET_SLOTS,
  giveUp,
  goOn,
  type NextRound,
  play,
  type Run,
  takeUpgrade,
  upgradesOnOffer,
} from "./rules/run.ts";
import { makeCode } from "./rules/run_code.ts";
import type { Shot } from "./rules/shots.ts";
import { isSlip } from "./rules/slips.ts";
import { type ArenaOptions, ScoredRun, type Setup } from "./scored_run.ts";
import { twistInWords } from "./view/briefing.ts";
import { GADGET_PROMPTS } from "./view/glossary.ts";
import { askRound, helpPage } from "./view/help.ts";
import {
  aimInWords,
  deathInWords,
  moveInWords,
  openingsInWords,
  slipInWords,
} from "./view/narration.ts";
import { askSetup } from "./view/new_run.ts";
import { ParReplay } from "./view/par_replay.ts";
import {
  aimOf,
  armedIn,
  drawRun,
  framesOf,
  PRESS_AGAIN,
  type RunScreen,
  soundOf,
} from "./view/run_screen.ts";
import { askRecords, dayInWords, shareLine, watchCommand } from "./view/scores.ts";
import { RoundMaker } from "./worker/round_maker.ts";

export const PAR_REFUSAL = "The par win is shown once you have cleared the round";
const STEERING_HELP = "turn that way, or drive if you already face it (arrows too)";

export class ArenaScene implements Scene {
  readonly help = helpPage();
  /** Said once, at the start. */
  readonly greeting: readonly string[];
  /** A script means its keys, so plain mode turns this off. */
  asksBeforeFatalKeys = true;
  readonly #context: GameContext;
  readonly #scored: ScoredRun;
  readonly #rounds = new RoundMaker();
  #isAiming = false;
  /** Of the gadget that the next key uses. */
  #armedSlot?: number;
  /** Of the upgrades on offer. */
  #marked = 0;
  /** The fatal move that was asked for last, and in which position. */
  #doubted?: { readonly run: Run; readonly move: Move };

  /** Every stage has them all, and hints only at those that apply. */
  readonly #commands: readonly Command[] = [
    ...directionCommands({ help: STEERING_HELP }, (way) => this.#steer(way)),
    { name: "fire", keys: "f space", help: "fire", run: () => this.#fire() },
    { name: "wait", keys: ". e", help: "let a turn pass", run: () => this.#move("wait") },
    { name: "aim", keys: "t", help: "show where your shot would go", run: () => this.#aim() },
    {
      name: "info",
      keys: "i",
      help: "the goal, all that is on the field, and your upgrades",
      run: () => askRound(this.run, commandTable(this.commands, false, this.#context.layout())),
    },
    ...Array.from({ length: GADGET_SLOTS }, (_, slot) => ({
      name: `gadget${slot + 1}`,
      keys: `${slot + 1}`,
      help: "use a gadget, or pick an upgrade",
      run: () => this.run.stage === "choosing" ? this.pick(slot) : this.#use(slot),
    })),
    { name: "next", keys: "enter", help: "go on, after a round", run: () => this.#next() },
    { name: "par", keys: "p", help: "watch the par win, after a round", run: () => this.#par() },
    {
      name: "retry",
      keys: "r",
      help: "give the round up and start it again, for a life",
      run: () => this.#giveUp(),
    },
    {
      name: "new",
      keys: "n",
      help: "end this run and start another",
      run: () => this.#askForNewRun(),
    },
    {
      name: "best",
      keys: "b",
      help: "your best runs",
      run: () => askRecords(this.#scored.records),
    },
    { name: "share", keys: "c", help: "copy a line that plays this run", run: () => this.#share() },
  ];

  constructor(context: GameContext, options: ArenaOptions) {
    this.#context = context;
    this.#scored = new ScoredRun(context, options);
    this.greeting = greetingOf(this.#scored, (key) => keyInLayout(key, context.layout()));
  }

  get run(): Run {
    return this.#scored.run;
  }

  /** The lasers that firing now would send. */
  get aimedShots(): Shot[] {
    return aimOf(this.#screen());
  }

  get shareLine(): string | undefined {
    const { dayResult } = this.#scored;
    return dayResult && shareLine(dayResult);
  }

  get commands(): Command[] {
    const cancel = { name: "cancel", keys: "escape", run: () => this.#disarm() };
    const labels = labelsOf(this.run);
    return [
      ...this.#armedSlot === undefined ? [] : [cancel],
      ...this.#commands.map((command) => ({ ...command, label: labels[command.name] })),
    ];
  }

  /** Makes the next round ready. Practice has none. */
  get job(): Job | undefined {
    const { run } = this;
    if (run.mode === "practice") return undefined;
    const hasOffer = run.stage === "choosing" || endsWithOffer(run);
    const builds = hasOffer ? buildsOnOffer(run) : [buildOf(run)];
    return this.#rounds.jobFor(run.course, run.attempt.round.number + 1, builds);
  }

  start(): Reply {
    return { text: [this.greeting.join("\n")], halts: this.run.stage === "choosing" };
  }

  draw(screen: Screen, status: Status): void {
    drawRun(screen, this.#screen(), status);
  }

  /** The line to share stays on the terminal, to be copied. */
  lastPicture(look: Look): Screen | undefined {
    const line = this.shareLine;
    if (!line) return undefined;
    const screen = Screen.blank({ width: line.length, height: 1 }, look);
    screen.write(0, 0, line);
    return screen;
  }

  /** Leaves a death, a cleared round or the victory behind. */
  goOn(): void {
    this.#scored.run = goOn(this.run, this.#nextRound);
  }

  /** Takes one of the upgrades on offer. */
  pick(index: number): Reply | void {
    const run = takeUpgrade(this.run, index, this.#nextRound);
    if (!run) return;
    this.#marked = 0;
    this.#scored.run = run;
    // The key that picks an upgrade is also one that uses a gadget up.
    return { sound: "reward", halts: true };
  }

  #screen(): RunScreen {
    const { id, run, records } = this.#scored;
    const { artSize } = this.#context.settings.current;
    return {
      id,
      run,
      records,
      artSize,
      isAiming: this.#isAiming,
      armedSlot: this.#armedSlot,
      marked: this.#marked,
    };
  }

  readonly #nextRound: NextRound = (build) =>
    this.#rounds.round(this.run.course, this.run.attempt.round.number + 1, build);

  #steer(way: Direction): Reply | void {
    if (this.run.stage === "choosing") return this.#mark(way === "left" || way === "up" ? -1 : 1);
    const armed = armedIn(this.#screen());
    return this.#move(armed === "sidestep" || armed === "mirror" ? `${armed} ${way}` : way);
  }

  #fire(): Reply | void {
    return this.#move(armedIn(this.#screen()) === "pierce" ? "pierce" : "fire");
  }

  /** Between rounds it is ignored, so that a key too many does not spill into the next. */
  #move(move: Move, slot = this.#armedSlot): Reply | void {
    const before = this.run;
    if (before.stage !== "playing") return;
    const run = play(before, move, slot);
    if (!run && move === "shield") throw new InputError("Your shield is already up");
    if (!run && move.startsWith("mirror")) {
      throw new InputError("A mirror needs the cell ahead free, and sends a shot to one side");
    }
    if (!run) {
      const cause = move === "fire" ? "The gun is empty: drive to charge it" : "The way is blocked";
      return { text: [`${cause}. That took no turn.`], sound: "bump" };
    }
    const isRepeated = this.#doubted?.run === before && this.#doubted.move === move;
    if (this.asksBeforeFatalKeys && !isRepeated && isSlip(before, run)) {
      this.#doubted = { run: before, move };
      return { text: [`${slipInWords(run)} ${PRESS_AGAIN}`], sound: "alert", halts: true };
    }
    const { ladder } = this.#scored.records;
    this.#scored.run = run;
    this.#armedSlot = undefined;
    const frames = framesOf(before, this.#screen(), this.#context.look());
    const halts = run.stage === "destroyed";
    const openings = openingsInWords(ladder, this.#scored.records.ladder);
    return { text: [...moveInWords(before, run), ...openings], frames, sound: soundOf(run), halts };
  }

  #next(): Reply | void {
    const { stage } = this.run;
    if (stage === "playing") return;
    if (stage === "choosing") return this.pick(this.#marked);
    if (stage === "ended") return this.#newRun(this.run.course);
    this.goOn();
    const reached = this.run.stage;
    return { sound: reached === "won" ? "win" : undefined, halts: reached !== "playing" };
  }

  #aim(): Reply | void {
    if (this.run.stage !== "playing") return;
    this.#isAiming = !this.#isAiming;
    return { text: this.#isAiming ? [aimInWords(this.aimedShots)] : [] };
  }

  #mark(by: number): Reply {
    this.#marked = clamp(this.#marked + by, 0, upgradesOnOffer(this.run).length - 1);
    return {};
  }

  #use(slot: number): Reply | void {
    const { stage, gadgets } = this.run;
    if (stage !== "playing") return;
    const gadget = gadgets[slot];
    if (!gadget) {
      throw new InputError(`No gadget ${slot + 1}: they lie on some fields, to be driven over`);
    }
    if (gadget === "shield") return this.#move(gadget, slot);
    if (slot === this.#armedSlot) return this.#disarm();
    this.#armedSlot = slot;
    return { text: [`${GADGET_PROMPTS[gadget]} ${slot + 1} puts it away.`] };
  }

  #disarm(): Reply {
    this.#armedSlot = undefined;
    return {};
  }

  #par(): Reply {
    if (!mayShowPar(this.run)) throw new InputError(PAR_REFUSAL);
    return { open: () => new ParReplay(this.#context, this.run) };
  }

  #share(): Reply {
    const code = isDecided(this.run) && makeCode(this.run);
    const line = this.shareLine ?? (code && watchCommand(code));
    if (!line) {
      throw new InputError(
        code === false ? "A run can be shared once it is won or over" : "This run has no code",
      );
    }
    return { copy: line.replace("★", "*"), question: { title: "To share", lines: [line] } };
  }

  #giveUp(): Reply | void {
    const { stage, mode, lives } = this.run;
    if (stage !== "playing") return stage === "destroyed" ? this.#next() : undefined;
    const retry = (): Reply => {
      const run = this.#scored.run = giveUp(this.run);
      this.#disarm();
      this.goOn();
      return { text: [deathInWords(run)], sound: "lose", halts: run.lives === 0 };
    };
    if (mode === "practice") return retry();
    const cost = lives > 1 ? "a life, and it starts again" : "your last life";
    return confirm("Give up", `Give this round up? That costs ${cost}.`, retry);
  }

  #askForNewRun(): Reply {
    const { course, stage, lives, mode } = this.run;
    if (mode === "practice") return this.#newRun(course);
    const ask = () => askSetup(this.#scored.records.ladder, course, (setup) => this.#newRun(setup));
    const hasNothingToLose = stage === "won" || stage === "ended" || lives === 0;
    if (hasNothingToLose) return ask();
    return confirm("New run", "End this run and start another?", ask);
  }

  #newRun({ tier, tank }: Setup): Reply {
    this.#scored.startOver(this.#context.newSeed(), { tier, tank });
    return this.#disarm();
  }
}

function greetingOf(scored: ScoredRun, keyOf: (key: string) => string): string[] {
  const newKey = keyOf("n");
  const { wasResumed, earlierAttempt, run, records: { ladder } } = scored;
  if (wasResumed) return [`Your run goes on. Press ${newKey} to end it and start another.`];
  if (earlierAttempt) {
    return [
      "Only your first attempt counts for today. This one is for fun.",
      dayInWords(earlierAttempt),
    ];
  }
  if (run.course.isDaily) {
    return [`${twistInWords(run.course)} Press ${keyOf("i")} to have it explained.`];
  }
  const hasChoice = run.mode === "free" && (ladder.tier > 1 || ladder.tanks.length > 1);
  return hasChoice ? [`Press ${newKey} to choose another tank or tier.`] : [];
}

/** The hints of a stage, by the names of their commands. */
function labelsOf(run: Run): Record<string, string | undefined> {
  const { stage, mode, lives, gadgets } = run;
  switch (stage) {
    case "playing":
      return {
        ...Object.fromEntries(DIRECTIONS.map((way) => [way, "drive"])),
        ...Object.fromEntries(
          gadgets.flatMap((held, slot) => held ? [[`gadget${slot + 1}`, "gadget"]] : []),
        ),
        fire: "fire",
        wait: "wait",
        aim: "aim",
        info: "info",
        retry: mode === "practice" ? "restart" : "give up",
      };
    case "choosing":
      return { gadget1: "pick", gadget2: "pick", gadget3: "pick", next: "take the marked one" };
    case "won":
      return { next: "go on without end", new: "new run", share: "share" };
  }
  const par = mayShowPar(run) ? "watch the par win" : undefined;
  if (stage === "ended") return { par, next: "play again", new: "new run", share: "share" };
  const isRetried = mode === "practice" || stage === "destroyed" && lives > 0;
  return { par, next: isRetried ? "try again" : "go on" };
}

/** Not while it would give away a round that is still to be won. */
function mayShowPar({ stage, lives, mode }: Run): boolean {
  return stage === "cleared" || lives === 0 || (stage === "destroyed" && mode === "practice");
}

function confirm(title: string, text: string, run: () => Reply): Reply {
  const answers = [
    { name: "yes", keys: "y", label: title.toLowerCase(), run },
    { name: "no", keys: "n escape", label: "play on" },
  ];
  return { question: { title, text, answers } };
}
