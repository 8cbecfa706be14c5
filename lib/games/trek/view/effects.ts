/** Replays an order's events on the scan, from the readout before it to the one after. */
import type { Sound } from "../../../sound/effects.ts";
import type { Marks } from "../art/picture.ts";
import type { Flash } from "../art/tile.ts";
import type { Report } from "../commands/command.ts";
import type { Event } from "../rules/events.ts";
import {
  courseBetween,
  distance,
  gridIndex,
  type Position,
  same,
  square,
  track,
} from "../rules/geometry.ts";
import type { Contact, Readout } from "./readout.ts";

const STEP_MS = 45;
const GLIDE_MS = 35;
const GLIDE_STEPS = [0.25, 0.5, 0.75, 1];
const FLASH_MS = 110;

/** A report, and how long the log was before its lines were added. */
export interface Cue {
  readonly report: Report;
  readonly logLength: number;
}

export interface Still {
  readonly ms: number;
  readonly sound?: Sound;
  readonly state: Readout;
  readonly marks: Marks;
  readonly logLength: number;
}

type Shot = Omit<Still, "logLength">;
/** Ends by returning the readout as the event leaves it. */
type Shots = Generator<Shot, Readout>;
type EventOf<Kind> = Extract<Event, { kind: Kind }>;

export function* stills(before: Readout, after: Readout, cues: readonly Cue[]): Generator<Still> {
  let state: Readout = { ...before, outlook: undefined };
  for (const { report, logLength } of cues) {
    const shots = replay(state, { ...after, outlook: undefined }, report);
    let next = shots.next();
    for (; !next.done; next = shots.next()) {
      if (next.value.state.scan) yield { ...next.value, logLength };
    }
    state = next.value;
  }
}

function* replay(state: Readout, after: Readout, report: Report): Shots {
  const ship = state.ship.sector;
  switch (report.kind) {
    case "moved":
      return yield* move(state, after, report);
    case "torpedo":
      return yield* torpedo(state, report);
    case "phaser hit":
      yield* beam(state, "phaser", ship, report.sector);
      return yield* strike(
        state,
        report.sector,
        report.fate === "fights" ? report.reading?.left : 0,
      );
    case "klingon hit":
      return yield* strike(state, report.sector, report.left);
    case "crashed":
      return yield* explode(state, report.sector);
    case "enemy fire":
      if (report.weapon === "phaser") yield* beam(state, "beam", report.from, ship);
      else yield* shot(state, "enemy shot", report.from, wayTo(report.from, ship));
      return yield* hitOnShip(state, report);
    case "attack":
      return yield* attack(state, report);
    case "manoeuvred":
      return yield* glide(state, report.from, report.to, report.cloaks ? "cloaked" : undefined);
    case "fled":
      yield* flash(state, report.from, "hit");
      return withContact(state, report.from, undefined);
    case "braced":
      yield* flash(state, ship, "hit");
      return { ...state, shields: report.shields };
    case "mine":
      yield* flash(state, ship, "blast");
      return { ...state, shields: report.shields };
    case "fleet arrived":
    case "commander arrived":
    case "returned":
    case "thrown clear": {
      const { scan, ship, condition, battle } = after;
      const next = { ...state, scan, ship, condition, battle };
      yield* flash(next, ship.sector, "hit");
      return next;
    }
    default:
      return state;
  }
}

function* move(state: Readout, after: Readout, { from, to, path }: EventOf<"moved">): Shots {
  if (state.battle && same(from.quadrant, to.quadrant)) {
    return yield* glide({ ...state, ship: to }, from.sector, to.sector);
  }
  const empty = withContact(state, from.sector, undefined);
  for (const sector of path) {
    const traces = [{ kind: "wake", from: from.sector, to: sector } as const];
    yield { ms: STEP_MS, state: withContact(empty, sector, { what: "ship" }), marks: { traces } };
  }
  // What happens on arrival is still to be shown.
  const { shields, damage } = state;
  return { ...after, shields, damage, ending: null };
}

/** Moves what is at `from`, which may turn into something else. */
function* glide(state: Readout, from: Position, to: Position, becomes?: Contact["what"]): Shots {
  const contact = state.scan?.[gridIndex(from)];
  const moved = contact && { ...contact, what: becomes ?? contact.what };
  const next = withContact(withContact(state, from, undefined), to, moved);
  for (const progress of GLIDE_STEPS) {
    yield { ms: GLIDE_MS, state: next, marks: { glide: { from, to, progress } } };
  }
  return next;
}

function* torpedo(state: Readout, { track, fate, dodgedTo }: EventOf<"torpedo">): Shots {
  const last = track.at(-1);
  yield* shot(state, "shot", track[0]!, track);
  if (!last || fate === "missed" || fate === "struck") return state;
  if (fate === "klingon" || fate === "base") return yield* explode(state, last);
  if (dodgedTo) return yield* glide(state, last, dodgedTo);
  yield* flash(state, last, "hit");
  return state;
}

function* attack(before: Readout, event: EventOf<"attack">): Shots {
  const { who, weapon, from, to, stop = from } = event;
  // A ghost uncloaks to fire.
  let state = withContact(before, from, { ...before.scan?.[gridIndex(from)], what: who });
  if (weapon === "beam") yield* beam(state, "beam", from, to);
  else if (weapon === "torpedo") yield* shot(state, "enemy shot", from, wayTo(from, to));
  else state = yield* glide(state, from, stop);
  return yield* hitOnShip(state, event);
}

function* hitOnShip(
  state: Readout,
  { hit, shields }: { hit: number | null; shields: number },
): Shots {
  if (hit !== null) yield* flash(state, state.ship.sector, "hit");
  return { ...state, shields };
}

function wayTo(from: Position, to: Position): Position[] {
  return track(from, courseBetween(from, to), distance(from, to));
}

function* beam(
  state: Readout,
  kind: "phaser" | "beam",
  from: Position,
  to: Position,
): Generator<Shot> {
  yield { ms: 1.5 * FLASH_MS, state, marks: { traces: [{ kind, from, to }] } };
}

function* shot(
  state: Readout,
  flash: Flash,
  from: Position,
  way: readonly Position[],
): Generator<Shot> {
  for (const sector of way) {
    const traces = [{ kind: "torpedo", from, to: sector } as const];
    yield { ms: STEP_MS, state, marks: { traces, flashes: [{ sector, flash }] } };
  }
}

/** `left` is the Klingon's energy afterwards, if it can be read. */
function* strike(state: Readout, sector: Position, left: number | undefined): Shots {
  if (left === 0) return yield* explode(state, sector);
  const contact = state.scan?.[gridIndex(sector)];
  const next = withContact(
    state,
    sector,
    contact && { ...contact, energy: contact.energy && left },
  );
  yield* flash(next, sector, "hit");
  return next;
}

function* flash(state: Readout, sector: Position, flash: "hit" | "blast"): Generator<Shot> {
  yield { ms: FLASH_MS, sound: flash, state, marks: { flashes: [{ sector, flash }] } };
}

function* explode(state: Readout, centre: Position): Shots {
  const cleared = withContact(state, centre, undefined);
  yield* flash(cleared, centre, "blast");
  const flashes = square(centre, 1).flat().map((sector) => ({ sector, flash: "sparks" } as const));
  yield { ms: FLASH_MS, state: cleared, marks: { flashes } };
  return cleared;
}

function withContact(state: Readout, sector: Position, contact: Contact | undefined): Readout {
  return { ...state, scan: state.scan?.with(gridIndex(sector), contact) };
}
