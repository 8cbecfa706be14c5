/** A run of the arena as the shell plays it. */
import { InputError } from "../../../core/input_error.ts";
import { commandTable } from "../../../shell/commands.ts";
import type { Command, Game, Job, Reply, Status } from "../../../shell/scene.ts";
import type { GameContext } from "../../../shell/definition.ts";
import { Screen } from "../../../terminal/screen.ts";
import type { Look } from "../../../terminal/style.ts";
import { commandsOf, type Controls, mayShowPar } from "./commands.ts";
import type { KeptRun } from "./kept_run.ts";
import { ParReplay } from "./par_replay.ts";
import type { Move } from "./rules/gadgets.ts";
import type { Round } from "./rules/generator.ts";
import { makeKeys } from "./rules/notation.ts";
import { end, gadgetsOnOffer, goOn, loseLife, play, takeGadget } from "./rules/run.ts";
import { describeRun } from "./text/description.ts";
import { GADGET_PROMPTS, lessonOfRound } from "./text/glossary.ts";
import { helpOf } from "./text/help.ts";
import { aimInWords, deathInWords, moveInWords } from "./text/narration.ts";
import { askRecords } from "./text/scores.ts";
import { aimOf, armedIn, drawRun, framesOf, type RunScreen, soundOf } from "./view/run_screen.ts";

export interface ArenaSetup {
  readonly first: KeptRun;
  /** Lines that are said once at the start. */
  readonly greeting: readonly string[];
  another(): KeptRun;
}

export class ArenaGame implements Game {
  readonly help: Game["help"];
  readonly #context: GameContext;
  readonly #setup: ArenaSetup;
  #kept: KeptRun;
  #isAiming = false;
  /** Of the gadget that the next key uses. */
  #armedSlot?: number;
  /** Of the gadgets on offer. */
  #marked = 0;
  /** Plain mode goes straight on to the next round, and can still show this one's par win. */
  #lastCleared?: Round;

  readonly #controls: Controls = {
    steer: (way) => {
      if (this.#kept.run.stage === "choosing" && !this.#context.plain) {
        return this.#mark(way === "left" || way === "up" ? 0 : 1);
      }
      const armed = armedIn(this.#screen());
      return this.#move(armed === "sidestep" || armed === "mirror" ? `${armed} ${way}` : way);
    },
    fire: () => this.#move(armedIn(this.#screen()) === "pierce" ? "pierce" : "fire"),
    wait: () => this.#move("wait"),
    aim: () => this.#aim(),
    gadget: (slot) => this.#kept.run.stage === "choosing" ? this.#pick(slot) : this.#use(slot),
    next: () => this.#next(),
    showPar: () => this.#showPar(),
    giveUp: () => this.#giveUp(),
    newRun: () => this.#askForNewRun(),
    showBest: () => askRecords(this.#kept.records),
  };

  constructor(context: GameContext, setup: ArenaSetup) {
    this.#context = context;
    this.#setup = setup;
    this.#kept = setup.first;
    this.help = helpOf(context.plain);
  }

  get commands(): Command[] {
    const cancel = { name: "cancel", keys: "escape", run: () => this.#disarm() };
    return [
      ...this.#armedSlot === undefined ? [] : [cancel],
      ...commandsOf(this.#kept.run, this.#controls),
    ];
  }

  /** Plain mode would wait for it, and practice has no next round. */
  get job(): Job | undefined {
    return this.#context.plain || this.#kept.run.mode === "practice" ? undefined : this.#kept.job;
  }

  start(): Reply {
    const halts = this.#kept.run.stage === "choosing";
    const { greeting } = this.#setup;
    return this.#onward(
      { text: this.#context.plain ? greeting : [greeting.join("\n")], halts },
      true,
    );
  }

  draw(screen: Screen, status: Status): void {
    drawRun(screen, this.#screen(), status);
  }

  describe(): string[] {
    return describeRun(this.#kept.run, this.#kept.shareLine);
  }

  save(): void {
    this.#kept.save();
  }

  /** The line to share stays on the terminal, to be copied. */
  lastPicture(look: Look): Screen | undefined {
    const line = this.#kept.shareLine;
    if (!line) return undefined;
    const screen = Screen.blank({ width: line.length, height: 1 }, look);
    screen.write(0, 0, line);
    return screen;
  }

  #screen(): RunScreen {
    const { id, run, records } = this.#kept;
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

  /** Between rounds a screen ignores it, so that a key too many does not spill into the next. */
  #move(move: Move, slot = this.#armedSlot): Reply | void {
    if (this.#context.plain && this.#kept.run.stage === "choosing") this.#pick(0);
    const before = this.#kept.run;
    if (before.stage !== "playing") return;
    const run = play(before, move, slot);
    if (!run && move === "shield") throw new InputError("Your shield is already up");
    if (!run && move.startsWith("mirror")) {
      throw new InputError("A mirror needs the cell ahead free, and sends a shot to one side");
    }
    if (!run) return { text: ["The way is blocked. That took no turn."], sound: "bump" };
    this.#kept.run = run;
    this.#armedSlot = undefined;
    if (run.stage === "cleared") this.#lastCleared = run.attempt.round;
    const frames = framesOf(before, this.#screen(), this.#context.look());
    const halts = run.stage === "destroyed";
    return this.#onward({ text: moveInWords(run), frames, sound: soundOf(run), halts });
  }

  /**
   * Plain mode has nothing to look at after a round, so it goes on at once, with the lesson. Only a
   * death halts it: a line may hold several wins.
   */
  #onward(reply: Reply, isNewRound = false): Reply {
    if (!this.#context.plain) return reply;
    const { stage, mode } = this.#kept.run;
    if (stage === "cleared" && mode === "practice") return { ...reply, done: true };
    if (stage === "cleared" || stage === "destroyed") this.#goOn();
    const { attempt, stage: reached } = this.#kept.run;
    const lesson = reached === "playing" && (isNewRound || stage === "cleared")
      ? [lessonOfRound(attempt.round.number, commandTable(this.commands))]
      : [];
    return {
      text: [...reply.text ?? [], ...lesson],
      done: reached === "ended",
      halts: stage === "destroyed",
    };
  }

  #goOn(): void {
    this.#kept.run = goOn(this.#kept.run, () => this.#kept.nextRound());
  }

  #next(): Reply | void {
    const { stage } = this.#kept.run;
    if (stage === "playing") return;
    if (stage === "choosing") return this.#pick(this.#marked);
    if (stage === "ended") return this.#newRun();
    this.#goOn();
    const reached = this.#kept.run.stage;
    const halts = reached !== "playing" && !this.#context.plain;
    return { sound: reached === "won" ? "win" : undefined, halts };
  }

  #aim(): Reply | void {
    if (this.#kept.run.stage !== "playing") return;
    this.#isAiming = this.#context.plain || !this.#isAiming;
    return { text: this.#isAiming ? [aimInWords(aimOf(this.#screen()))] : [] };
  }

  #mark(index: number): Reply {
    this.#marked = index;
    return {};
  }

  #pick(index: number): Reply | void {
    const gadget = gadgetsOnOffer(this.#kept.run)[index];
    if (!gadget) return;
    this.#marked = 0;
    this.#kept.run = takeGadget(this.#kept.run, gadget, this.#kept.nextRound());
    // The key that picks a gadget is also one that uses it up.
    return this.#onward({ sound: "reward", halts: true }, true);
  }

  #use(slot: number): Reply | void {
    const { stage, gadgets } = this.#kept.run;
    if (stage !== "playing") return;
    const gadget = gadgets[slot];
    if (!gadget) throw new InputError(`No gadget ${slot + 1}: you get one every third round`);
    if (gadget === "shield") return this.#move(gadget, slot);
    if (slot === this.#armedSlot) return this.#disarm();
    this.#armedSlot = slot;
    return { text: [`${GADGET_PROMPTS[gadget]} ${slot + 1} puts it away.`] };
  }

  #disarm(): Reply {
    this.#armedSlot = undefined;
    return {};
  }

  #showPar(): Reply {
    const { run } = this.#kept;
    const round = this.#context.plain ? this.#lastCleared : mayShowPar(run) && run.attempt.round;
    if (!round) throw new InputError("The par win is shown once you have cleared the round");
    return {
      printed: [`The par win of round ${round.number}: ${makeKeys(round.win)}`],
      open: () => new ParReplay(this.#context, run),
    };
  }

  #giveUp(): Reply | void {
    const { stage, mode, lives } = this.#kept.run;
    if (stage !== "playing") return stage === "destroyed" ? this.#next() : undefined;
    const giveUp = (): Reply => {
      const run = this.#kept.run = loseLife(this.#kept.run);
      this.#disarm();
      this.#goOn();
      return this.#onward({ text: [deathInWords(run)], sound: "lose", halts: run.lives === 0 });
    };
    if (mode === "practice") return giveUp();
    const cost = lives > 1 ? "a life, and it starts again" : "your last life";
    return confirm("Give up", `Give this round up? That costs ${cost}.`, giveUp);
  }

  #askForNewRun(): Reply {
    const { stage, lives, mode } = this.#kept.run;
    if (stage === "won" || stage === "ended" || lives === 0 || mode === "practice") {
      return this.#newRun();
    }
    return confirm("New run", "End this run and start another?", () => this.#newRun());
  }

  #newRun(): Reply {
    this.#kept.run = end(this.#kept.run);
    this.#kept.save();
    this.#kept = this.#setup.another();
    return this.#onward(this.#disarm(), true);
  }
}

function confirm(title: string, text: string, run: () => Reply): Reply {
  const answers = [
    { name: "yes", keys: "y", label: title.toLowerCase(), run },
    { name: "no", keys: "n escape", label: "play on" },
  ];
  return { question: { title, text, answers } };
}
