/** The keys of versus, which are the same at one keyboard and on two machines. */
import { directionCommands } from "../../../shell/commands.ts";
import type { Command, CommandTable, KeyHint, Reply } from "../../../shell/scene.ts";
import type { Match } from "./rules/match.ts";
import { type Action, canFire, isIdle, type Side } from "./rules/round.ts";

const WAYS = ["up", "left", "down", "right"] as const;
const KEYPAD_DIGITS = { up: 8, right: 6, down: 2, left: 4 };

export class Controls {
  /** Where the terminal tells of releases: the keys that are down, the latest last. */
  #held: { readonly keys: Side; readonly action: Action }[] = [];
  readonly #tankOf: (keys: Side) => Side;
  readonly #press: (side: Side, action: Action) => void;

  /** `tankOf` says which tank Green's keys drive, and which Blue's. */
  constructor(tankOf: (keys: Side) => Side, press: (side: Side, action: Action) => void) {
    this.#tankOf = tankOf;
    this.#press = press;
  }

  /** `names` are what help calls the tanks that the two sets of keys drive. */
  commands(names: readonly [string, string]): Command[] {
    const [green, blue] = names;
    const steering = directionCommands({ help: `${green} turns or drives` }, () => {});
    return [
      ...WAYS.map((way) => ({
        name: `blue-${way}`,
        keys: `${way} ${KEYPAD_DIGITS[way]}`,
        help: `${blue} turns or drives`,
        ...this.#acting(1, way),
      })),
      { name: "blue-fire", keys: "enter 0", help: `${blue} fires`, ...this.#acting(1, "fire") },
      ...steering.map((command) => ({ ...command, ...this.#acting(0, command.name as Action) })),
      { name: "fire", keys: "f space", help: `${green} fires`, ...this.#acting(0, "fire") },
      { name: "wait", keys: ".", run: () => ({}) },
    ];
  }

  /** Call it before a tick. A tank with nothing to do gets the latest held key that it can use. */
  repeatHeld({ round }: Match, side: Side): void {
    if (!isIdle(round, side)) return;
    const held = this.#held.findLast(({ keys, action }) =>
      this.#tankOf(keys) === side && (action !== "fire" || canFire(round.fighters[side]!))
    );
    if (held) this.#press(side, held.action);
  }

  #acting(keys: Side, action: Action): Pick<Command, "run" | "hold"> {
    return {
      run: () => {
        this.#press(this.#tankOf(keys), action);
        return {};
      },
      hold: (isDown) => {
        this.#held = this.#held.filter((each) => each.keys !== keys || each.action !== action);
        if (isDown) this.#held.push({ keys, action });
      },
    };
  }
}

export function hintsOf(table: CommandTable, keys: Side): KeyHint[] {
  if (keys === 1) return [["← ↑ ↓ →", "drive"], ["Enter", "fire"]];
  const letters = WAYS.map((way) => table.keyOf(way)).join(" ");
  return [[letters, "drive"], [`${table.keyOf("fire")}, Space`, "fire"]];
}

/** A match is not saved, so a screen asks before it drops one with a score. */
export function giveUpFor({ wins: [green, blue], winner }: Match, run: () => Reply): Reply {
  if (green + blue === 0 || winner !== undefined) return run();
  const answers = [
    { name: "yes", keys: "y", label: "give it up", run },
    { name: "no", keys: "n escape", label: "play on" },
  ];
  const text = `Give this match up? Green has ${green} and Blue ${blue}.`;
  return { question: { title: "A match is under way", text, answers, unasked: run } };
}
