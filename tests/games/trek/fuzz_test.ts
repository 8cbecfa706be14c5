import { assert, assertEquals } from "@std/assert";
import * as fc from "fast-check";
import { advise } from "../../../lib/games/trek/advice/advise.ts";
import { COMMANDS } from "../../../lib/games/trek/commands/table.ts";
import { newMission } from "../../../lib/games/trek/rules/galaxy.ts";
import { GRID, gridIndex, label, onGrid } from "../../../lib/games/trek/rules/geometry.ts";
import {
  LENGTHS,
  LEVELS,
  type Mission,
  PROBE_MODELS,
} from "../../../lib/games/trek/rules/model.ts";
import { fromSnapshot, toSnapshot } from "../../../lib/games/trek/saves.ts";
import { timeUsed } from "../../../lib/games/trek/rules/status.ts";
import { mapDisplay } from "../../../lib/games/trek/text/displays.ts";
import { Teletype } from "./teletype.ts";

const SETUP = fc.record({
  seed: fc.nat(),
  level: fc.constantFrom(...LEVELS),
  probeModel: fc.constantFrom(...PROBE_MODELS),
  length: fc.constantFrom(undefined, undefined, undefined, ...LENGTHS),
});

const SUPPLIES = fc.record({
  timeLeft: fc.integer({ min: 0, max: 1600 }),
  energy: fc.integer({ min: 1, max: 35_000 }),
});

function decimals(min: number, max: number): fc.Arbitrary<string> {
  return fc.integer({ min: min * 100, max: max * 100 }).map((value) => String(value / 100));
}

function words(...parts: (string | fc.Arbitrary<string>)[]): fc.Arbitrary<string> {
  const each = parts.map((part) => typeof part === "string" ? fc.constant(part) : part);
  return fc.tuple(...each).map((all) => all.join(" "));
}

const POSITION = fc.constantFrom(...GRID.map(label));
const JUNK = fc.oneof(
  fc.string({ unit: "binary", maxLength: 8 }),
  fc.constantFrom("NaN", "Infinity", "1e309", "-0", "9".repeat(150), `0.${"0".repeat(99)}1`, ","),
  fc.constantFrom("to", "at", "base", "__proto__", "", "y"),
  decimals(-2, 12),
  POSITION,
);
const ORDER = fc.oneof(
  words("nav to", POSITION),
  words("nav", decimals(1, 9), decimals(0, 3)),
  words(fc.constantFrom("tor", "lrp"), decimals(1, 9)),
  words("tor at", POSITION),
  words(fc.constantFrom("pha", "she"), decimals(0, 1500)),
  words(fc.constantFrom("dam", "tra", "shu"), decimals(0, 3)),
  fc.constantFrom("lrs", "she 0", "she 1500", "nav to base", "com 5", "dock", "calls", ""),
);
const NOISE = fc.oneof(
  JUNK,
  words(fc.constantFrom(...COMMANDS.map(({ name }) => name)), JUNK),
  words(fc.constantFrom("nav", "com 3", "tor"), JUNK, JUNK),
);
const SCRIPT = fc.array(fc.oneof(ORDER, ORDER, NOISE), { minLength: 40, maxLength: 80 });

function assertSound(mission: Mission): void {
  const { quadrants, ship } = mission;
  const cells = mapDisplay(mission).slice(2).flatMap(({ text }) => text.match(/[\d*X]{3}/g)!);
  quadrants.forEach(({ stars, klingons, base, mapped, supernova }, index) => {
    const aboard = onGrid(ship.quadrant) && gridIndex(ship.quadrant) === index;
    const taken = [...stars, ...klingons.map(({ sector }) => sector)];
    taken.push(...(base ? [base] : []), ...(aboard ? [ship.sector] : []));
    assert(taken.every(onGrid) && new Set(taken.map(gridIndex)).size === taken.length);
    const code = supernova ? "XXX" : `${klingons.length}${base ? 1 : 0}${stars.length}`;
    assert(cells[index] === (mapped ? code : "***") && klingons.length <= 7);
    assert(!supernova || taken.length === stars.length);
  });
  const { built = 0, burnt = 0 } = mission.war ?? {};
  const alive = quadrants.flatMap(({ klingons }) => klingons);
  assertEquals(
    alive.length + mission.destroyed + mission.captured + burnt,
    mission.klingonsAtStart + built,
  );
  assertEquals(
    quadrants.filter(({ base }) => base).length + mission.basesLost,
    mission.basesAtStart,
  );
  const { energy, shields, torpedoes, damage } = mission;
  const amounts = [energy, shields, torpedoes, ...Object.values(damage)];
  assert([...amounts, ...alive.map((each) => each.energy - 1)].every(isCount));
  assert(
    isCount(mission.timeLeft) || mission.ending === "out of time" || mission.ending === "overrun",
  );
}

function isCount(value: number): boolean {
  return Number.isSafeInteger(value) && value >= 0;
}

Deno.test("no line of text breaks the game's invariants", async () => {
  const endings = new Set<string>();
  await fc.assert(
    fc.property(SETUP, SUPPLIES, SCRIPT, (setup, supplies, script) => {
      const game = new Teletype({ ...newMission(setup), ...supplies });
      for (const text of script) {
        const before = game.mission;
        const used = timeUsed(before);
        game.guide(text);
        game.completions(text);
        const printed = game.type(text).join("\n").replace(/".*"/g, "");
        assert(!/NaN|Infinity|undefined|[^\n\P{Cc}]/u.test(printed), printed);
        assertSound(game.mission);
        assert(game.mission !== before || timeUsed(game.mission) >= used);
        if (game.mission.ending) return void endings.add(game.mission.ending);
      }
    }),
    { seed: 1989, numRuns: 150 },
  );
  for (const ending of ["destroyed", "derelict", "out of time"]) {
    assert(endings.has(ending), ending);
  }
});

Deno.test("play after a load, and after any preview, is the same as play without", async () => {
  await fc.assert(
    fc.property(SETUP, fc.array(ORDER, { minLength: 30 }), (setup, script) => {
      const straight = new Teletype(newMission(setup));
      let reloaded = new Teletype(newMission(setup));
      for (const text of script) {
        reloaded.guide(text);
        assertEquals(reloaded.type(text, ""), straight.type(text, ""));
        if (straight.mission.ending) return;
        const stored = JSON.stringify(toSnapshot(reloaded.mission));
        reloaded = new Teletype(fromSnapshot(JSON.parse(stored)));
      }
    }),
    { seed: 1989, numRuns: 30 },
  );
});

Deno.test("whole wars keep the invariants, and go the same way from a save after every order", () => {
  const happened = new Set<string>();
  for (let seed = 1; seed <= 12; seed++) {
    const setup = {
      seed,
      level: "normal",
      probeModel: "background",
      length: LENGTHS[seed % 3],
    } as const;
    const straight = new Teletype(newMission(setup));
    for (let orders = 0; orders < 150 && !straight.mission.ending; orders++) {
      const loaded = new Teletype(
        fromSnapshot(JSON.parse(JSON.stringify(toSnapshot(straight.mission)))),
      );
      // Some captains dawdle, so that things fall.
      const dawdles = seed % 2 === 0 && orders % 3 === 0;
      const order = dawdles ? `nav ${orders % 8 + 1} 2` : advise(straight.mission).command;
      const reports = straight.enter(order);
      assertEquals(loaded.enter(order), reports);
      assertEquals(toSnapshot(loaded.mission), toSnapshot(straight.mission));
      assertSound(straight.mission);
      for (const { kind } of reports) happened.add(kind);
      straight.enter("");
    }
  }
  for (
    const kind of ["distress", "relieved", "fallen", "commander arrived", "supernova", "tracked"]
  ) {
    assert(happened.has(kind), kind);
  }
});
