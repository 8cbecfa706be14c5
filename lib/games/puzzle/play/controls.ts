/** The one way that keys reach an attempt, whether from the player, a paste or the solver. */
import { InputError } from "../../../core/input_error.ts";
import type { Command, Frame, Reply, Status } from "../../../shell/scene.ts";
import { type PuzzleEvent, reporting } from "../events.ts";
import type { Wins } from "../saves.ts";
import type { Position } from "../rules/position.ts";
import type { Win } from "../rules/score.ts";
import { changesNothing, playTurns } from "../turn.ts";
import type { LevelView } from "../view/level_view.ts";
import type { Caption, SidebarContent } from "../view/sidebar.ts";
import { soundOfKey } from "../view/sounds.ts";
import type { Attempt } from "./attempt.ts";
import { rideOut } from "./ride.ts";

/** Where a level is being played. */
export interface LevelHost {
  readonly view: LevelView;
  /** The ticks after which a ride stops and waits. By default it goes on until a key stops it. */
  longestRide?: number;
  /** The player has been asked, on any level. */
  hasAgreedToHelp?: boolean;
  commands(): Command[];
  caption(): Caption;
  /** The player's best on this level. It is missing where no score is kept. */
  wins?(): Wins;
  /** Returns what to tell the player. */
  onWin?(win: Win, helped: boolean): string[];
}

/** Something that one key will do, for as long as the player stays at this position. */
export interface Offer {
  readonly text: string;
  readonly label: string;
  /** It would lead to a worse score than the player has. */
  readonly isWorse?: boolean;
  run(): Reply;
}

export class Controls {
  readonly #sidebar: (status: Status) => SidebarContent;
  #offer?: Offer & { readonly position: Position };
  #announcedWin?: Position;

  constructor(
    readonly host: LevelHost,
    readonly attempt: Attempt,
    sidebar: (status: Status) => SidebarContent,
  ) {
    this.#sidebar = sidebar;
  }

  get offer(): Offer | undefined {
    const isCurrent = this.#offer?.position === this.attempt.position;
    return isCurrent && this.attempt.timeline.isSettled ? this.#offer : undefined;
  }

  /** Returns the step of a job that announces it. */
  makeOffer(offer: Offer): Reply {
    this.#offer = { ...offer, position: this.attempt.position };
    return reporting({ kind: "offered", text: offer.text, label: offer.label });
  }

  /** The position, if it can take a key now. */
  openPosition(): Position {
    const { position, isWon, timeline } = this.attempt;
    if (!timeline.isSettled) throw new InputError("The ride is not over: wait, undo or restart");
    if (isWon) throw new InputError("This level is won: go on, or restart");
    if (position.isOver) throw new InputError("This try is over: undo, or restart");
    return position;
  }

  /** Plays keys as one action, and shows them. */
  play(keys: string): Reply {
    const before = this.openPosition();
    if (keys === "") return {};
    const turns = playTurns(before, keys);
    const [turn, isOneKey] = [turns[0]!, keys.length === 1];
    const reply = {
      ...reporting(isOneKey ? { kind: "turn", turn } : { kind: "played", keys }),
      sound: soundOfKey(turn),
    };
    // A key held against a wall would otherwise leave steps that undo takes back to no effect.
    if (isOneKey && changesNothing(turn)) return reply;
    this.attempt.play(keys, turns);
    return { ...reply, frames: this.host.view.frames(turns, this.#sidebar) };
  }

  /** The steps of a job that sees a ride to its end. The last is a reply, since it may have won. */
  *ride(): Generator<Reply | void> {
    yield* rideOut(this.attempt.timeline, this.host.longestRide ?? Infinity);
    yield {};
  }

  /** Adds a new win to a reply, however it came about: by a key, a redo, a jump or a ride. */
  conclude(reply: Reply): Reply {
    const { attempt, host } = this;
    const { position, keys } = attempt;
    if (!attempt.isWon || position === this.#announcedWin) return reply;
    this.#announcedWin = position;
    attempt.solution = keys;
    const { moves, shots } = position;
    const words = host.onWin?.({ moves, shots, keys }, attempt.helped) ?? [];
    const said = (text: readonly string[] = []): PuzzleEvent => ({ kind: "said", text });
    return {
      ...reply,
      text: words,
      sound: "win",
      events: [...reply.events ?? [said(reply.text)], said(words)],
      frames: joined(reply.frames ?? [], host.view.celebration(position, this.#sidebar)),
    };
  }
}

function* joined(first: Iterable<Frame>, second: Iterable<Frame>): Generator<Frame> {
  yield* first;
  yield* second;
}
