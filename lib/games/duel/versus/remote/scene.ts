/** Versus against a friend on another machine, as the shell plays it. */
import { InputError } from "../../../../core/input_error.ts";
import { QUIT } from "../../../../shell/commands.ts";
import type { GameContext } from "../../../../shell/definition.ts";
import type { Command, Job, Reply, Scene, Status } from "../../../../shell/scene.ts";
import type { Screen } from "../../../../terminal/screen.ts";
import { Controls, giveUpFor, hintsOf } from "../controls.ts";
import type { Match } from "../rules/match.ts";
import { otherSide, SIDES, TICK_MS } from "../rules/round.ts";
import { LETTERS, MOST_KEYS_A_TICK, type Press } from "../rules/timeline.ts";
import { helpWith } from "../view/help.ts";
import { drawLobby } from "../view/lobby.ts";
import { drawVersus } from "../view/match_screen.ts";
import { soundOf } from "../view/picture.ts";
import { endingOf } from "../view/wording.ts";
import { type Address, JOIN_COMMAND } from "./addresses.ts";
import { Guest } from "./guest.ts";
import { Host } from "./host.ts";
import type { Peer } from "./peer.ts";

/** Play stops when the other side's keys are a second late. */
const MOST_LEAD = 20;
/** A side that is further than this from where the delay puts it changes its pace by a tenth. */
const SLACK_TICKS = 1.5;
/** After a stop of this many ticks, both players are told, and get a count. */
const NOTICED_STOP = 5;
const LOBBY_TICK_MS = 200;
const NEWS_TICKS = 80;
const COPIED = "Copied, if this terminal allows it.";

export function hostMatch(context: GameContext, address?: Address): RemoteScene {
  const { name } = context.settings.current;
  return new RemoteScene(context, new Host(name, context.newSeed(), address));
}

export function joinMatch(context: GameContext, url: URL): RemoteScene {
  return new RemoteScene(context, new Guest(context.settings.current.name, url));
}

export class RemoteScene implements Scene {
  readonly help = helpWith("Both sets of keys drive your tank, and a pause stops both players.");
  readonly peer: Peer;
  /** Plain mode has no clock, and waits for the other side in this. */
  job?: Job;
  readonly #context: GameContext;
  readonly #controls: Controls;
  /** What is on the screen: the settled match, and then this side's own keys. */
  #shown: Match;
  #isInLobby = true;
  /** The letters of the tick to come. */
  #pressed = "";
  #stoppedTicks = 0;
  #hasAskedForRematch = false;
  #news = { text: "", ticksLeft: 0 };

  constructor(context: GameContext, peer: Peer) {
    this.#context = context;
    this.peer = peer;
    this.#shown = peer.timeline.guess(peer.side);
    this.#controls = new Controls(() => peer.side, (_, action) => this.#press(action));
  }

  get tickMs(): number | undefined {
    const { ending, lead, delayMs } = this.peer;
    if (ending && this.#news.text === `${ending}.`) return undefined;
    if (this.#isInLobby) return LOBBY_TICK_MS;
    const excess = delayMs === undefined ? 0 : lead - delayMs / 2 / TICK_MS;
    return Math.abs(excess) <= SLACK_TICKS ? TICK_MS : TICK_MS + Math.sign(excess) * TICK_MS / 10;
  }

  /** What a host's friend could run. */
  get joinLines(): string[] {
    return this.peer instanceof Host ? this.peer.urls.map((url) => `${JOIN_COMMAND} ${url}`) : [];
  }

  get commands(): Command[] {
    const { peer } = this;
    const leave = {
      ...QUIT,
      keys: "escape",
      run: () => peer.ending ? { done: true } : giveUpFor(this.#shown, () => ({ done: true })),
    };
    const line = this.joinLines[0];
    const copy = {
      name: "copy",
      keys: "c",
      label: this.#freshNews === COPIED ? "copied" : "copy the line",
      help: "copy the line that your friend runs",
      run: () => {
        this.#news = { text: COPIED, ticksLeft: NEWS_TICKS };
        return { copy: line };
      },
    };
    const { isOver } = this.#shown;
    const togglePause = () => {
      peer.isPaused = !peer.isPaused && this.#canPause;
      return {};
    };
    const rematch = { name: "rematch", keys: "r", label: "rematch", run: () => this.#askAgain() };
    const go = { name: "go", keys: "enter space", label: "go on", run: togglePause };
    const label = this.#canPause && peer.isLinked && !peer.isPaused ? "pause" : undefined;
    return [
      ...line && !peer.isLinked ? [copy] : [],
      ...isOver && peer.isLinked ? [rematch] : [],
      ...peer.isPaused && peer.isLinked ? [go] : [],
      ...this.#controls.commands(["your tank", "your tank"]),
      { name: "pause", keys: "p", label, help: "pause, or go on", run: togglePause },
      leave,
    ];
  }

  /** Resolves once it has met the other side. Throws an `InputError` if it never will. */
  async met(): Promise<this> {
    while (this.peer.otherName === undefined && !this.peer.ending) await this.peer.changed;
    if (this.peer.otherName === undefined) throw new InputError(this.peer.ending);
    this.#catchUp();
    return this;
  }

  /** Sends the keys that were pressed, and lets that many ticks pass. */
  pass(ticks: number): void {
    this.peer.play(Array.from({ length: ticks }, (_, tick) => tick === 0 ? this.#pressed : ""));
    this.#pressed = "";
  }

  pause(): void {
    this.peer.isPaused = this.#canPause;
  }

  tick(): Reply {
    const { peer } = this;
    const text = peer.takeNews().at(-1);
    if (text) this.#news = { text, ticksLeft: NEWS_TICKS };
    else this.#news.ticksLeft--;
    if (this.#isStopped) this.#stoppedTicks++;
    else this.#play();

    const before = this.#shown;
    const match = this.#catchUp();
    this.#hasAskedForRematch &&= match.isOver;
    if (peer.lead > MOST_LEAD) return {};
    if (!match.isOver || before.isOver) return { sound: soundOf(before, match) };
    peer.isPaused = false;
    return { sound: match.winner === peer.side ? "win" : "lose", halts: true };
  }

  draw(screen: Screen, status: Status): void {
    const { peer } = this;
    if (this.#isInLobby) {
      const joining = peer instanceof Guest ? peer.url.host : undefined;
      const lobby = { lines: this.joinLines, joining, news: this.#news.text };
      return drawLobby(screen, { ...lobby, hasFailed: peer.ending !== undefined }, status);
    }
    const isOwn = (side: number) => side === peer.side;
    const other = peer.otherName || peer.other.toLowerCase();
    drawVersus(screen, {
      match: this.#shown,
      artSize: this.#context.settings.current.artSize,
      names: SIDES.map((side) => isOwn(side) ? peer.name || "you" : other),
      keys: SIDES.map((side) => isOwn(side) ? hintsOf(status.table, side) : []),
      you: peer.side,
      banner: this.#banner,
      message: this.#message,
      delayMs: peer.delayMs,
    }, status);
  }

  close(): Promise<void> {
    return this.peer.close();
  }

  /** The reason is then on the terminal, and in the exit code. */
  finish(): Promise<void> | undefined {
    const { ending, isFailure } = this.peer;
    return isFailure ? Promise.reject(new InputError(ending)) : undefined;
  }

  get #freshNews(): string | undefined {
    return this.#news.ticksLeft > 0 ? this.#news.text : undefined;
  }

  get #canPause(): boolean {
    return this.peer.otherName !== undefined && !this.peer.ending && !this.#shown.isOver;
  }

  get #isStopped(): boolean {
    const { isLinked, isPaused, isOtherPaused, lead } = this.peer;
    return !isLinked || lead >= MOST_LEAD || (isPaused || isOtherPaused) && !this.#shown.isOver;
  }

  get #banner(): readonly string[] | undefined {
    const { ending, loss, other, isLinked, isPaused, isOtherPaused, side } = this.peer;
    if (ending) return this.#shown.isOver ? undefined : ["The match is off", `${ending}.`];
    if (!isLinked) {
      const next = side === 0 ? "The line below lets your friend back in." : "Calling again.";
      // Such as why the friend's next try was turned away.
      const news = this.#freshNews ?? loss;
      const since = news && news !== loss ? [news] : [];
      return this.#shown.isOver ? undefined : ["Paused", `${loss ?? ""} ${next}`.trim(), ...since];
    }
    if (isPaused) return ["Paused"];
    if (this.#shown.isOver) return undefined;
    if (isOtherPaused) return ["Paused", `${other} has paused.`];
    return this.#stoppedTicks >= NOTICED_STOP
      ? ["Paused", "Waiting for the other side."]
      : undefined;
  }

  get #message(): string | undefined {
    const { timeline, side, other, isLinked, ending, loss } = this.peer;
    if (!isLinked && !this.#shown.isOver) return this.joinLines[0] ?? "";
    if (!isLinked) return ending ? `${ending}.` : this.#freshNews ?? loss;
    if (this.#hasAskedForRematch) return "The rematch starts when you have both asked for it.";
    if (timeline.settled.eager[otherSide(side)]) return `${other} wants a rematch.`;
    return endingOf(this.#shown) ? undefined : this.#freshNews;
  }

  /** A guest that is further ahead than play allows has rejoined, and is shown what it missed. */
  #catchUp(): Match {
    const { timeline, lead, side, otherName } = this.peer;
    this.#isInLobby = otherName === undefined;
    return this.#shown = lead > MOST_LEAD ? timeline.settled.match.copy() : timeline.guess(side);
  }

  #press(press: Press): void {
    const hasRoom = this.#pressed.length < MOST_KEYS_A_TICK - 1;
    const isHeard = this.job !== undefined || !this.#isStopped && !this.#shown.isOver;
    if (hasRoom && isHeard) this.#pressed += LETTERS[press];
  }

  #askAgain(): Reply {
    this.#hasAskedForRematch = true;
    this.#pressed = LETTERS.rematch;
    return {};
  }

  #play(): void {
    const { peer } = this;
    if (this.#stoppedTicks >= NOTICED_STOP && !this.#shown.isOver) this.#pressed = LETTERS.count;
    this.#stoppedTicks = 0;
    if (this.#pressed === "" && this.#shown.isUnderWay) {
      this.#controls.repeatHeld(this.#shown, peer.side);
    }
    // Once a match is over, time passes only to settle what a player has asked for.
    if (!peer.timeline.settled.match.isOver || this.#pressed !== "" || peer.lead < 0) this.pass(1);
  }
}
