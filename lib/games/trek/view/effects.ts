/** Replays an order's events on the scan, from the readout before it to the one after. */
import { AMBER, BAD, RED } from "../../../shell/theme.ts";
import type { Sound } from "../../../sound/effects.ts";
import type { Style } from "../../../terminal/style.ts";
import type { Report } from "../commands/command.ts";
import type { Event } from "../rules/events.ts";
import {
  courseBetween,
  distance,
  gridIndex,
  type Position,
  round,
  same,
  square,
  track,
} from "../rules/geometry.ts";
import type { Mark } from "./scan.ts";
import type { Contact, Readout } from "./readout.ts";
import { CYAN } from "./styles.ts";

const STEP_MS = 45;
const BEAM_MS = 20;
const FLASH_MS = 110;

const OUR_BEAM: Style = { fg: CYAN, bold: true };
const TORPEDO: Style = { fg: AMBER, bold: true };
const BLAST: Style = { fg: RED, bold: true, inverse: true };
/** By course, from 1. */
const STROKES = ["─", "/", "│", "\\"];

/** A report, and how long the log was before its lines were added. */
export interface Cue {
  readonly report: Report;
  readonly logLength: number;
}

export interface Still {
  readonly ms: number;
  readonly sound?: Sound;
  readonly state: Readout;
  readonly marks: readonly Mark[];
  readonly logLength: number;
}

type Shot = Omit<Still, "logLength">;
/** Ends by returning the readout as the event leaves it. */
type Shots = Generator<Shot, Readout>;
type EventOf<Kind> = Extract<Event, { kind: Kind }>;

export function* stills(before: Readout, after: Readout, cues: readonly Cue[]): Generator<Still> {
  let state = before;
  for (const { report, logLength } of cues) {
    const shots = replay(state, after, report);
    let next = shots.next();
    for (; !next.done; next = shots.next()) {
      if (next.value.state.scan) yield { ...next.value, logLength };
    }
    state = next.value;
  }
}

function* replay(state: Readout, after: Readout, report: Report): Shots {
  switch (report.kind) {
    case "moved":
      return yield* move(state, after, report);
    case "torpedo":
      return yield* torpedo(state, report);
    case "phaser hit":
      yield* beam(state, state.ship.sector, report.sector, OUR_BEAM);
      if (report.fate !== "fights") return yield* explode(state, report.sector);
      yield* flash(state, report.sector, { ...BAD, inverse: true });
      return state;
    case "enemy fire":
      yield* beam(state, report.from, state.ship.sector, BAD, report.weapon);
      if (report.hit !== null) yield* flash(state, state.ship.sector, BLAST);
      return { ...state, shields: report.shields };
    case "mine":
      yield* flash(state, state.ship.sector, BLAST, "#");
      return { ...state, shields: report.shields };
    case "fleet arrived":
    case "commander arrived":
    case "thrown clear": {
      const { scan, ship, condition } = after;
      const next = { ...state, scan, ship, condition };
      yield* flash(next, ship.sector, BLAST);
      return next;
    }
    default:
      return state;
  }
}

function* move(state: Readout, after: Readout, { from, path }: EventOf<"moved">): Shots {
  const empty = withContact(state, from.sector, undefined);
  for (const [index, sector] of path.entries()) {
    const wake = trail([from.sector, ...path.slice(0, index)], "•", { fg: CYAN });
    yield { ms: STEP_MS, state: withContact(empty, sector, { what: "ship" }), marks: wake };
  }
  // What happens on arrival is still to be shown.
  const { shields, damage } = state;
  return { ...after, shields, damage, ending: null };
}

function* torpedo(state: Readout, { track, fate, dodgedTo }: EventOf<"torpedo">): Shots {
  const last = track.at(-1);
  for (const [index, sector] of track.entries()) {
    const head: Mark = { sector, glyph: "○", style: TORPEDO };
    yield {
      ms: STEP_MS,
      state,
      marks: [...trail(track.slice(0, index), "•", { fg: AMBER }), head],
    };
  }
  if (!last || fate === "missed") return state;
  if (fate === "klingon" || fate === "commander" || fate === "base") {
    return yield* explode(state, last);
  }
  if (dodgedTo) {
    return withContact(
      withContact(state, last, undefined),
      dodgedTo,
      state.scan?.[gridIndex(last)],
    );
  }
  yield* flash(state, last, { ...TORPEDO, inverse: true });
  return state;
}

function* beam(
  state: Readout,
  from: Position,
  to: Position,
  style: Style,
  weapon = "phaser",
): Generator<Shot> {
  const course = courseBetween(from, to);
  const path = track(from, course, distance(from, to)).filter((sector) => !same(sector, to));
  const stroke = STROKES[(round(course) - 1) % STROKES.length]!;
  for (let length = 1; length <= path.length; length++) {
    const marks = weapon === "phaser"
      ? trail(path.slice(0, length), stroke, style)
      : trail(path.slice(length - 1, length), "○", style);
    const lingers = weapon === "phaser" && length === path.length;
    yield { ms: lingers ? FLASH_MS : weapon === "phaser" ? BEAM_MS : STEP_MS, state, marks };
  }
}

/** A `glyph` makes it an explosion. */
function* flash(state: Readout, sector: Position, style: Style, glyph?: string): Generator<Shot> {
  yield { ms: FLASH_MS, sound: glyph ? "blast" : "hit", state, marks: [{ sector, style, glyph }] };
}

function* explode(state: Readout, sector: Position): Shots {
  const cleared = withContact(state, sector, undefined);
  yield* flash(cleared, sector, BLAST, "#");
  const sparks = square(sector, 1).flat();
  yield { ms: FLASH_MS, state: cleared, marks: trail(sparks, "+", TORPEDO) };
  return cleared;
}

function trail(sectors: readonly Position[], glyph: string, style: Style): Mark[] {
  return sectors.map((sector) => ({ sector, glyph, style, behind: true }));
}

function withContact(state: Readout, sector: Position, contact: Contact | undefined): Readout {
  return { ...state, scan: state.scan?.with(gridIndex(sector), contact) };
}
