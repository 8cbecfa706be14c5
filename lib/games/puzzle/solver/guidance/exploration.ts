/** The order that finds a solution: the model's guess at which child leads to a win. */
import type { Random } from "../../../../core/random.ts";
import type { Cell } from "../../rules/board.ts";
import { logOf, logSumOf, UNIT } from "../learned/arithmetic.ts";
import { deedOf } from "../learned/deeds.ts";
import { Features } from "../learned/features.ts";
import { builtInModel, type Model } from "../learned/trained_model.ts";
import { describeNode, NODE_TERM_COUNT } from "../learned/ranker.ts";
import { CHILD_TERM, CHILD_TERMS } from "../learned/terms.ts";
import { type Cost, MOVE } from "../moves/actions.ts";
import type { Changes } from "../moves/changes.ts";
import { type Family, MAX_CHILDREN } from "../search/family.ts";
import type { Wandering } from "../search/frontier.ts";
import { PagedMemory } from "../search/paged_memory.ts";
import type { Problem } from "../search/problem.ts";
import type { Expansion, Shortcut, Strategy } from "../search/strategy.ts";
import { Situation } from "./situation.ts";
import type { Stall } from "./stall.ts";
import type { Style } from "./styles.ts";
import { faded, FIELD, noteOf, withSurprise } from "./trail.ts";

/** Beyond this, the policy's logits are noise. */
const MAX_LOGIT = 12 * UNIT;

export class Exploration implements Strategy {
  readonly costsMatter: boolean;
  readonly memory = new PagedMemory();
  readonly wandering: Wandering | undefined;
  // What the model is given, which training also reads.
  protected readonly features: Features;
  protected readonly nodeTerms = new Int16Array(NODE_TERM_COUNT);
  /** Children that differ only in the tank's cell come in a row, and are judged as one choice. */
  protected choices = 0;
  protected readonly choiceOfChild = new Uint16Array(MAX_CHILDREN);
  // By choice.
  protected readonly layouts = new Int32Array(MAX_CHILDREN);
  protected readonly logits = new Int32Array(MAX_CHILDREN + 1);
  protected readonly terms = new Int16Array(MAX_CHILDREN * CHILD_TERMS);
  readonly #notes = new Int32Array(MAX_CHILDREN);
  readonly #ranks = new Int32Array(MAX_CHILDREN);
  #children = 0;
  readonly #situation: Situation;
  readonly #style: Style;
  readonly #model: Model;
  readonly #salt: number;

  constructor(problem: Problem, style: Style, random: Random, model: Model = builtInModel()) {
    this.costsMatter = style.thrift > 0;
    this.wandering = style.wandering > 0 ? { share: style.wandering, random } : undefined;
    this.#situation = new Situation(problem, this.memory, style.extraTolls);
    this.features = new Features(this.#situation, style.isMirrored);
    this.#style = style;
    this.#model = model;
    this.#salt = random.integer(0, 0x3fff_ffff) * 2 + 1;
  }

  get group(): number {
    return this.#situation.group;
  }

  get stall(): Stall {
    return this.#situation.stall;
  }

  enter(expansion: Expansion): Shortcut | undefined {
    this.choices = this.#children = 0;
    this.#situation.enter(expansion);
    this.features.describeNode();
    this.#model.policy.enter(this.features.ofNode);
    return this.#situation.milestones.shortcut;
  }

  /** Gives only the price of the moves. The rest depends on the siblings. */
  rank(changes: Changes, tank: Cell, cost: Cost): number {
    if (this.choices === 0 || changes.low !== this.layouts[this.choices - 1]) {
      this.addChoice(changes, tank);
    }
    this.choiceOfChild[this.#children++] = this.choices - 1;
    return this.#style.thrift * ((cost / MOVE) | 0);
  }

  leave({ size, ranks, notes }: Family): void {
    const { trail } = this.#situation;
    if (size > 0) this.#judgeChoices();
    trail.leave();
    for (let child = 0; child < size; child++) {
      const choice = this.choiceOfChild[child]!;
      ranks[child]! += this.#ranks[choice]!;
      notes[child] = this.#notes[choice]!;
    }
  }

  protected addChoice(changes: Changes, tank: Cell): void {
    const { terms } = this;
    const situation = this.#situation;
    const { board, milestones, novelty, trail } = situation;
    const choice = this.choices++;
    const effect = changes.low ^ trail.now[FIELD.layout]!;
    const deed = deedOf(changes, board);
    const age = trail.addChild(effect);
    this.features.describeChild(changes, tank, deed, age);
    const logit = this.#model.policy.logitOf(this.features.ofChild);
    this.layouts[choice] = changes.low;
    this.logits[choice] = logit;
    this.#notes[choice] = noteOf(changes.from, changes.to, changes.heading, deed);
    novelty.add(changes);
    const at = choice * CHILD_TERMS;
    terms[at + CHILD_TERM.logit] = Math.max(-MAX_LOGIT, Math.min(MAX_LOGIT, logit));
    terms[at + CHILD_TERM.inContext] = logOf(novelty.inContext);
    terms[at + CHILD_TERM.isNewInContext] = novelty.inContext === 0 ? UNIT : 0;
    terms[at + CHILD_TERM.isNewInGroup] = novelty.inGroup === 0 ? UNIT : 0;
    terms[at + CHILD_TERM.inPairs] = logOf(novelty.inPairs);
    terms[at + CHILD_TERM.isNewInPairs] = novelty.inPairs === 0 ? UNIT : 0;
    terms[at + CHILD_TERM.isUntriedHere] = situation.triedHere(effect) === 0 ? UNIT : 0;
    terms[at + CHILD_TERM.triedAnywhere] = logOf(situation.triedAnywhere(effect));
    terms[at + CHILD_TERM.needed] = milestones.experience.timesNeeded(effect) > 0 ? UNIT : 0;
    terms[at + CHILD_TERM.isSameObject] = changes.from === trail.to ? UNIT : 0;
    terms[at + CHILD_TERM.wasPossible] = (age & 1) * UNIT;
    terms[at + CHILD_TERM.isPlanned] = this.features.step > 0 ? UNIT : 0;
  }

  #judgeChoices(): void {
    const { choices, logits, terms } = this;
    const situation = this.#situation;
    const { now, parent } = situation.trail;
    const { ranker } = this.#model;
    const ofAny = logSumOf(logits, choices);
    logits[choices] = 0;
    const doubt = Math.min(MAX_LOGIT, Math.max(0, logSumOf(logits, choices + 1) - ofAny));
    now[FIELD.recentDoubt] = faded(parent[FIELD.recentDoubt]!, doubt);
    describeNode(situation, this.nodeTerms);
    const ofNode = ranker.ofNode(this.nodeTerms);
    for (let choice = 0, at = 0; choice < choices; choice++, at += CHILD_TERMS) {
      const surprise = Math.max(0, Math.min(MAX_LOGIT, ofAny - logits[choice]!));
      terms[at + CHILD_TERM.surprise] = surprise;
      this.#notes[choice] = withSurprise(this.#notes[choice]!, surprise);
      const liking = Math.imul(this.layouts[choice]! ^ now[FIELD.layout]!, this.#salt) >>> 24;
      this.#ranks[choice] = ofNode + ranker.ofChild(terms, choice) +
        ((liking * this.#style.whim) >> 8);
    }
  }
}
