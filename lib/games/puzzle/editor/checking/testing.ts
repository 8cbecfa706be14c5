import { InputError } from "../../../../core/input_error.ts";
import { grouped, quote } from "../../../../core/text.ts";
import type { Command, Reply } from "../../../../shell/scene.ts";
import type { GameContext } from "../../../../shell/definition.ts";
import { MAX_NUMBER } from "../../formats/fields.ts";
import { isHelp, ownerOf, signatureOf, UNSIGNED } from "../../formats/signature.ts";
import { compareScores, type Win } from "../../rules/score.ts";
import { scoreText } from "../../wording.ts";
import { type Check, Checker } from "./checker.ts";
import type { PackDocument } from "../document.ts";
import { type NamedRecording, recordingsOfLevel } from "../files/players_recordings.ts";
import { proofWarning } from "./warnings.ts";
import { blankLevel, type Workspace } from "../files/workspace.ts";

/** Trying the level in hand: by the solver, and by its author, whose win becomes its proof. */
export class Testing {
  showsLinesOfFire = false;
  readonly #context: GameContext;
  readonly #document: PackDocument;
  readonly #onProof: () => void;
  readonly #checker: Checker;

  /** `onProof` is called from a trial, while the editor is not in front and so is not saved. */
  constructor(context: GameContext, workspace: Workspace, onProof: () => void) {
    this.#context = context;
    this.#document = workspace.document;
    this.#checker = new Checker(() => recordingsInHand(workspace));
    this.#onProof = onProof;
  }

  get check(): Check {
    return this.#checker.of(this.#document.level);
  }

  get commands(): Command[] {
    return [
      {
        name: "watch",
        keys: "p",
        label: "watch",
        heading: "Testing",
        help: "watch the solver's route, which may be an unmeant shortcut",
        run: () => this.#watchRoute(),
      },
      {
        name: "play",
        keys: "enter",
        label: "play",
        help: "play the level. Your win is kept with it, as its proof",
        run: () => this.#play(),
      },
      {
        name: "proof",
        keys: "P",
        label: "proof",
        help: "watch your proof, play on from its end, or forget it",
        run: () => this.check.offer ? this.#offer(this.check.offer) : this.#askAboutProof(),
      },
      {
        name: "search",
        keys: "c",
        label: "search longer",
        help: "search for longer, after the solver ran out of time",
        run: () => this.#checker.extend(this.#document.level),
      },
      {
        name: "fire",
        keys: "t",
        help: "show or hide the anti-tanks' lines of fire",
        run: () => this.#toggleLinesOfFire(),
      },
    ];
  }

  #toggleLinesOfFire(): Reply {
    this.showsLinesOfFire = !this.showsLinesOfFire;
    return { text: [`Lines of fire are ${this.showsLinesOfFire ? "shown" : "hidden"}`] };
  }

  #play(keys?: string): Reply {
    const onWin = (win: Win, helped: boolean) => [this.#keep(win, helped)];
    const options = { keys, onWin, helped: this.#isProofHelp };
    const { level } = this.#document;
    return {
      open: async () =>
        new (await import("../../play/trial.ts")).Trial(this.#context, level, options),
    };
  }

  /** Whether playing on from the proof would be help. */
  get #isProofHelp(): boolean {
    return this.#isHelp(this.#document.level.prover);
  }

  #isHelp(prover: string | undefined): boolean {
    const owner = ownerOf(prover, this.#context.settings.current.name);
    return owner === "help" || owner === "stranger";
  }

  /** A proof that still wins gives way only to an unaided win, which must beat an unaided proof. */
  #keep(win: Win, helped: boolean): string {
    const old = this.check.proof?.win;
    const wasHelped = isHelp(this.#document.level.prover);
    if (old && (helped || (!wasHelped && compareScores(old, win) <= 0))) {
      return `Your proof of ${scoreText(old)} stays.`;
    }
    if (win.keys.length > MAX_NUMBER) return `A proof has at most ${grouped(MAX_NUMBER)} keys.`;
    const prover = signatureOf(blankLevel(this.#context.settings.current.name).author, helped);
    this.#document.edit({ ...this.#document.level, proof: win.keys, prover });
    this.#onProof();
    return `This win is now the level's proof${helped ? ", marked as won with help" : ""}.`;
  }

  #watchRoute(): Reply {
    const { finding } = this.check;
    if ("keys" in finding) return this.#watch(finding.keys, "The solver's route", true);
    const reason = finding.status === "impossible" ? "there is none" : "none is known yet";
    throw new InputError(`Cannot play a route: ${reason}`);
  }

  #watch(keys: string, heading: string, isHelped: boolean): Reply {
    const { level } = this.#document;
    const trial = {
      helped: isHelped,
      onWin: (win: Win, helped: boolean) => [this.#keep(win, helped)],
    };
    return {
      open: async () =>
        (await import("../../replay/scene.ts")).replayScene(
          this.#context,
          level,
          keys,
          heading,
          trial,
        ),
    };
  }

  /** It keeps its signature, so a stranger's stays a stranger's. */
  #offer(recording: NamedRecording & Win): Reply {
    const { file, keys } = recording;
    const prover = recording.author.trim() || UNSIGNED;
    const use = (): Reply => {
      this.#document.edit({ ...this.#document.level, proof: keys, prover });
      return { text: [`${quote(file)} is now the level's proof`] };
    };
    const answers = [
      { name: "yes", keys: "y", label: "make it the proof", run: use },
      {
        name: "watch",
        keys: "enter",
        label: "watch",
        run: () => this.#watch(keys, file, this.#isHelp(prover)),
      },
      ...this.check.proof
        ? [{ name: "old", keys: "o", label: "old proof", run: () => this.#askAboutProof() }]
        : [],
    ];
    const signed = prover === UNSIGNED ? "" : `, signed ${quote(prover)},`;
    const text = `${quote(file)}${signed} lies beside the pack, and wins in ${
      scoreText(recording)
    }.`;
    return { question: { title: "A proof?", text, answers } };
  }

  #askAboutProof(): Reply {
    const { proof } = this.check;
    const { proof: keys, ...unproved } = this.#document.level;
    if (!proof || !keys) throw new InputError("This level has no proof yet: play it, and win");
    const forget = (): Reply => {
      this.#document.edit(unproved);
      return { text: ["The proof is forgotten. Undo brings it back"] };
    };
    const answers = [
      {
        name: "watch",
        keys: "enter",
        label: "watch",
        run: () => this.#watch(keys, "Your proof", this.#isProofHelp),
      },
      ...proof.win ? [] : [
        { name: "mend", keys: "m", label: "mend it", run: () => this.#play(proof.keys) },
      ],
      { name: "forget", keys: "x", label: "forget it", run: forget },
    ];
    const facts = [
      proof.win ? `It wins in ${scoreText(proof.win)}` : undefined,
      proof.isDone ? proofWarning(this.check)?.text : "It is being checked",
      proof.win ? undefined : "To mend it, you play on from its end, where undo goes back along it",
    ];
    const text = facts.flatMap((fact) => fact ? `${fact}.` : []).join(" ");
    return { question: { title: "Your proof", text, answers } };
  }
}

/** A level that is not in the file yet has none. */
function recordingsInHand({ source: { path, pack }, document }: Workspace): NamedRecording[] {
  const saved = document.originOf(document.entries[document.index]!);
  const number = saved && ("pack" in saved ? saved.number : document.savedNumber(saved));
  return path && pack && number && pack.has(number) ? recordingsOfLevel(pack, number) : [];
}
