/**
 * A scripted Startrek captain. It imports nothing from the game: it types commands, and knows only
 * what they print.
 */

/** Types a line, and returns what the game prints. */
export type Teletype = (line: string) => string;

export interface Spot {
  readonly row: number;
  readonly column: number;
}

const QUADRANTS: readonly Spot[] = Array.from({ length: 64 }, (_, index) => ({
  row: Math.floor(index / 8) + 1,
  column: index % 8 + 1,
}));
const GAME_OVER = /^(VICTORY|DESTROYED|DERELICT|OUT OF TIME|RESIGNED|OVERRUN):/m;
const LONGEST_JUMP = 4.5;
const RESERVE = 450;
const FULL_FIREPOWER = 7;

/** In a war, whether to go where the distress calls come from. Nothing else differs. */
export type Duty = "answers calls" | "ignores calls";

/** Takes the place of the routine in battle. Given the scan, it gives an order, or none to leave. */
export type Tactics = (scan: string) => string | undefined;

class GameOver extends Error {}

/** It can neither move nor resign. */
export class Stuck extends Error {}

export class Captain {
  readonly #teletype: Teletype;
  /** The code of each quadrant, as last seen. */
  readonly #chart = new Map<string, number>();
  #status = "";
  #damage = "";
  readonly #duty?: Duty;
  /** Quadrants that a supernova has closed, or soon will. */
  readonly #doomed = new Set<string>();

  readonly #tactics?: Tactics;

  /** Without a `duty`, the mission is taken to be by the book. */
  constructor(teletype: Teletype, duty?: Duty, tactics?: Tactics) {
    this.#tactics = tactics;
    this.#teletype = teletype;
    this.#duty = duty;
  }

  /** Plays to the end of the mission. */
  play(): void {
    try {
      for (;;) this.#takeTurn();
    } catch (error) {
      if (!(error instanceof GameOver)) throw error;
    }
  }

  #type(line: string): string {
    const printed = this.#teletype(line);
    if (GAME_OVER.test(printed)) throw new GameOver();
    return printed;
  }

  #figure(name: string): number {
    return Number(new RegExp(`${name} +([\\d.]+)`).exec(this.#status)![1]);
  }

  #broken(...systems: string[]): boolean {
    return systems.some((system) => this.#damage.includes(system));
  }

  get #position(): Spot {
    return spot(/QUADRANT (\d,\d)/.exec(this.#status)![1]!);
  }

  #takeTurn(): void {
    this.#status = this.#type("SRS");
    this.#damage = this.#type("DAM 0");
    if (/CONDITION +RED/.test(this.#status)) return this.#fight();
    const own = name(this.#position);
    this.#chart.set(own, (this.#chart.get(own) ?? 0) % 100);
    const essentials = ["WARP", "SENSORS", "COMPUTER"];
    if (this.#broken(...essentials)) {
      this.#raiseShields(50);
      if (/works for/.test(this.#type("DAM 0.5"))) return;
    }
    this.#scan();
    const calls = this.#duty ? this.#readWarNews() : [];
    const rescue = calls.find((at) => this.#klingonsIn(at) + 1 <= this.#firepower);
    const unready = calls.length > 0 && this.#firepower < FULL_FIREPOWER;
    const base = !rescue && (unready || this.#needsSupplies()) ? this.#nearestBase() : undefined;
    const goal = rescue ?? base ?? this.#bestGoal();
    const hop = this.#firstHop(goal);
    this.#raiseShields(30 + 4 * (distance(hop, this.#position) + 1) ** 3);
    // In a war the computer's choice, the nearest base that is not under siege, may be out of reach.
    const byComputer = hop === base && (!this.#duty || distance(hop, this.#position) === 0);
    if (!this.#go(byComputer ? "TO BASE" : `TO ${name(hop)}`)) this.#drift();
  }

  #scan(): void {
    const codes = this.#type("LRS").match(/(?<= )[\d*X]{3}/g) ?? [];
    const { row, column } = this.#position;
    codes.forEach((code, index) => {
      const at = { row: row + Math.floor(index / 3) - 1, column: column + index % 3 - 1 };
      if (code !== "***") this.#chart.set(name(at), Number(code) || 0);
    });
  }

  /** Brings the chart up to date, and returns the calls to be answered, starbases first. */
  #readWarNews(): Spot[] {
    const codes = this.#type("MAP").match(/[\d*X]{3}/g) ?? [];
    codes.forEach((code, index) => {
      if (code === "XXX") this.#doomed.add(name(QUADRANTS[index]!));
      if (code !== "***") this.#chart.set(name(QUADRANTS[index]!), Number(code) || 0);
    });
    const news = this.#type("CALLS");
    const listed = (what: string) =>
      [...news.matchAll(new RegExp(`${what} IN (\\d,\\d)`, "g"))].map((match) => match[1]!);
    for (const quadrant of listed("SUPERNOVA")) this.#doomed.add(quadrant);
    if (this.#duty === "ignores calls") return [];
    return [...listed("STARBASE"), ...listed("PLANET")].map(spot);
  }

  get #openQuadrants(): Spot[] {
    return QUADRANTS.filter((at) => !this.#doomed.has(name(at)));
  }

  get #totalEnergy(): number {
    return this.#figure("ENERGY") + this.#figure("SHIELDS");
  }

  /** Roughly how many Klingons the ship could take on. */
  get #firepower(): number {
    const energy = this.#totalEnergy - 700;
    const byTorpedo = Math.min(this.#figure("TORPEDOES") * 0.75, energy / 250);
    return byTorpedo + (energy - byTorpedo * 250) / 1100;
  }

  #klingonsIn(quadrant: Spot): number {
    return Math.floor((this.#chart.get(name(quadrant)) ?? 0) / 100);
  }

  #needsSupplies(): boolean {
    const groups = QUADRANTS.map((at) => this.#klingonsIn(at)).filter((count) => count > 0);
    const wanted = groups.length > 0 ? Math.min(...groups) : 1;
    return this.#firepower <
      Math.max(wanted, Math.min(this.#duty ? 3 : 2, this.#figure("KLINGONS LEFT")));
  }

  #nearestBase(): Spot | undefined {
    const bases = QUADRANTS.filter((at) => (this.#chart.get(name(at)) ?? 0) % 100 >= 10);
    return best(bases, (at) => -distance(at, this.#position) - 3 * this.#klingonsIn(at));
  }

  /** Weighs Klingons that can be beaten, and unseen space, against the length of the trip. */
  #bestGoal(): Spot {
    const from = this.#position;
    const firepower = this.#firepower;
    const unseen = QUADRANTS.filter((at) => !this.#chart.has(name(at)));
    return best(this.#openQuadrants.filter((at) => distance(at, from) > 0), (at) => {
      const klingons = this.#klingonsIn(at);
      if (klingons > Math.max(0, firepower)) return -klingons;
      const news = unseen.filter((other) => distance(at, other) < 1.5).length;
      return ((klingons > 0 ? 12 : 0) + news) / (1 + distance(at, from) ** 3 / 40);
    })!;
  }

  /** The goal itself, or a quiet stop on the way if one jump would cost too much. */
  #firstHop(goal: Spot): Spot {
    const from = this.#position;
    const reach = Math.min(LONGEST_JUMP, Math.max(1.5, Math.cbrt(this.#totalEnergy / 20)));
    if (distance(from, goal) <= reach) return goal;
    const stops = this.#openQuadrants.filter((at) =>
      distance(at, from) > 0 && distance(at, from) <= reach
    );
    return best(
      stops,
      (at) => -(distance(from, at) ** 3) - distance(at, goal) ** 3 - 100 * this.#klingonsIn(at),
    )!;
  }

  /** Tries a move, taking the computer's advice if the way is blocked. */
  #go(where: string): boolean {
    const printed = this.#type(`NAV ${where}`);
    const detour = /first (NAV AT \d,\d)/.exec(printed);
    return /Now in/.test(detour ? this.#type(detour[1]!) : printed);
  }

  /** Lets a day go by, on any course that is open. */
  #drift(): void {
    for (let course = 1; course <= 8; course++) {
      if (/Now in/.test(this.#type(`NAV ${course} 0.1`))) return;
    }
    this.#type("RES Y");
    throw new Stuck(this.#status);
  }

  /** Puts all the energy in the shields, but for `reserve`. */
  #raiseShields(reserve: number): void {
    this.#type(`SHE ${Math.floor(Math.max(0, this.#totalEnergy - reserve))}`);
    this.#status = this.#type("SRS");
  }

  #fight(): void {
    if (!this.#tactics) return this.#fightByRoutine();
    const order = this.#tactics(this.#status);
    if (order) this.#type(order);
    else this.#retreat();
  }

  #fightByRoutine(): void {
    const targets = [...this.#type("KST").matchAll(/^(\d,\d) +([\d.]+) .* (\d+)%/gm)]
      .map(([, sector, energy, share]) => ({
        sector: sector!,
        cost: Number(energy) / (Number(share) - 1) * 100,
      }))
      .sort((a, b) => b.cost - a.cost);
    const count = targets.length || 2;
    const cornered = this.#broken("SHIELDS") && this.#figure("SHIELDS") < 130 * count;
    const blind = this.#duty && targets.length === 0;
    if ((cornered || blind) && !this.#broken("WARP")) return this.#retreat();
    if (targets.length > this.#firepower + 2 && !this.#broken("WARP")) return this.#retreat();
    const volley = Math.ceil((targets[0]?.cost ?? 600) * (targets.length || 1));
    const spare = this.#totalEnergy - RESERVE;
    const mayPhaser = !this.#broken("PHASERS") && volley < spare;
    const cheap = volley / count < 500 && volley < spare / 2;
    if (!(mayPhaser && cheap)) {
      this.#raiseShields(50);
      if (targets.some(({ sector }) => this.#torpedo(sector))) return;
    }
    if (!mayPhaser) return this.#retreat();
    this.#raiseShields(volley + 50);
    this.#type(`PHA ${volley}`);
  }

  /** Fires if the scan shows nothing but empty space on the way. */
  #torpedo(sector: string): boolean {
    const rows = [...this.#status.matchAll(/^\d {2}((?:\S ){7}\S)/gm)].map((row) =>
      row[1]!.split(" ")
    );
    const shipRow = rows.findIndex((row) => row.includes("E"));
    const ship = { row: shipRow + 1, column: rows[shipRow]!.indexOf("E") + 1 };
    const target = spot(sector);
    const length = distance(ship, target);
    for (let step = 1; step < length; step++) {
      const row = Math.round(ship.row + (target.row - ship.row) * step / length);
      const column = Math.round(ship.column + (target.column - ship.column) * step / length);
      if ("*B".includes(rows[row - 1]![column - 1]!)) return false;
    }
    return /TRACK/.test(this.#type(`TOR AT ${sector}`));
  }

  #retreat(): void {
    this.#raiseShields(50);
    const { row, column } = this.#position;
    const courses = [column < 8 && 1, row > 1 && 3, column > 1 && 5, row < 8 && 7];
    const flee = (course: number | false) => course && /Now in/.test(this.#type(`NAV ${course} 1`));
    if (this.#broken("WARP") || !courses.some(flee)) {
      this.#drift();
    }
  }
}

export function spot(text: string): Spot {
  return { row: Number(text[0]), column: Number(text[2]) };
}

export function name({ row, column }: Spot): string {
  return `${row},${column}`;
}

export function distance(a: Spot, b: Spot): number {
  return Math.hypot(a.row - b.row, a.column - b.column);
}

export function best<T>(choices: readonly T[], merit: (choice: T) => number): T | undefined {
  return choices.map((choice) => ({ choice, merit: merit(choice) }))
    .sort((a, b) => b.merit - a.merit)[0]?.choice;
}
