import { assertEquals } from "@std/assert";
import type { TankName, Upgrade } from "../../../../lib/games/duel/arena/rules/builds.ts";
import { after, battleOn, built, rowsOf } from "./battles.ts";

function play(upgrades: Upgrade[], keys: string, rows: string[], tank?: TankName) {
  return after(battleOn(built(upgrades, tank), ...rows), keys);
}

/** The keys, the field before, and the field after. */
const EFFECTS: Partial<Record<Upgrade, [string, string[], string[]]>> = {
  splitter: ["f", ["@>| Sv", "##Sv##"], ["@>| . ", "##. ##"]],
  lance: ["f", ["@>SvSv"], ["@>. . "]],
  tailgun: ["f", ["Sv@>Sv"], [". @>. "]],
  arc: ["f", ["@>Sv##", "####Sv"], ["@>. ##", "####. "]],
  drill: ["f", ["@>%%##G<"], ["@>. ##. "]],
  ram: ["d", ["@>G<"], ["@>. "]],
  recoil: ["f", [". @>Sv"], ["@>. . "]],
  stasis: ["f", ["@>Sv##T^"], ["@>. ##T^"]],
  fireproof: ["f", ["@>B Sv"], ["@>. . "]],
  aegis: [".", ["@^S<"], ["@^S<"]],
};

Deno.test("each upgrade does what the plain tank cannot", () => {
  for (const [upgrade, [keys, rows, expected]] of Object.entries(EFFECTS)) {
    assertEquals(rowsOf(play([upgrade as Upgrade], keys, rows)), expected, upgrade);
    assertEquals(rowsOf(play([], keys, rows)).join() === expected.join(), false, upgrade);
  }
});

Deno.test("four upgrades give charges, each in its own way", () => {
  const rows = [". @>| ", "####Sv", "Sv####"];
  const charges = (keys: string, ...upgrades: Upgrade[]) => play(upgrades, keys, rows).charges;
  assertEquals([charges("f"), charges("f", "capacitor"), charges("f", "salvage")], [1, 3, 2]);
  assertEquals([charges("fw"), charges("fw", "flywheel"), charges("f", "recoil")], [1, 2, 2]);
});

Deno.test("a jammer's kill puts the next arrival off", () => {
  const arrivals = { first: 4, gates: [{ cell: 9, facing: "up" }], kinds: ["hunter"] } as const;
  const wait = (...upgrades: Upgrade[]) =>
    after(battleOn({ ...built(upgrades), arrivals }, "@>SvSv. "), "f").arrivalIn;
  assertEquals([wait(), wait("jammer")], [3, 5]);
});

Deno.test("upgrades combine, and no laser that one adds harms the player", () => {
  const rows = ["Sv@>Sv| SvSv", "######Sv####"];
  assertEquals(play(["lance", "splitter", "tailgun"], "f", rows).enemies, []);
  assertEquals(rowsOf(play(["tailgun"], "f", ["B @>Sv"])), ["B @>. "]);
});

Deno.test("a splitter forks at a wall too, and salvage raises the shield after a trick", () => {
  assertEquals(play(["splitter"], "f", ["##Sv", "@>. ", "##S>"]).enemies, []);
  assertEquals(play(["salvage"], "f", ["@>| ", "##Sv"]).state, "shielded");
  assertEquals(play(["salvage"], "f", ["@>Sv"]).state, "alive");
  assertEquals(play(["salvage", "arc"], "f", ["@>SvSv"]).state, "shielded", "an arc is a blast");
});

Deno.test("the scout drives without turning first, and the prism's straight shot shoves", () => {
  assertEquals(rowsOf(play([], "d", ["@^. ##Sv"], "scout")), [". @>##Sv"]);
  assertEquals(["f", "ff"].map((keys) => rowsOf(play([], keys, ["@>Sv. "], "prism"))[0]), [
    "@>. Sv",
    "@>. . ",
  ]);
});
