import { assert, assertEquals } from "@std/assert";
import * as fc from "fast-check";
import {
  ACTIONS,
  isCleared,
  isLost,
  isOver,
} from "../../../../lib/games/duel/arena/rules/battle.ts";
import { courseOf } from "../../../../lib/games/duel/arena/rules/course.ts";
import { plansOf } from "../../../../lib/games/duel/arena/rules/enemies.ts";
import { makeMove } from "../../../../lib/games/duel/arena/rules/gadgets.ts";
import { makeRound } from "../../../../lib/games/duel/arena/rules/generator.ts";
import { TANKS, UPGRADES } from "../../../../lib/games/duel/arena/rules/builds.ts";
import { withBuild } from "../../../../lib/games/duel/arena/rules/setup.ts";
import { threatsOf } from "../../../../lib/games/duel/arena/rules/threats.ts";
import { nextArrival, takeTurn } from "../../../../lib/games/duel/arena/rules/turn.ts";
import { after, battleOf, battleOn, built, rowsOf } from "./battles.ts";

function play(keys: string, ...rows: string[]): string[] {
  return rowsOf(after(battleOf(...rows), keys));
}

Deno.test("a blocked drive is no turn, and waiting is one", () => {
  const battle = battleOf("@>##T^");
  assertEquals(takeTurn(battle, "right"), undefined);
  assertEquals(rowsOf(after(battle, ".")), ["@>##T>"]);
});

Deno.test("the player fires first, and a round is cleared when no enemy is left", () => {
  assert(isCleared(after(battleOf("@>. S<"), "f")));
  assertEquals(play(".", "@>. S<"), ["X . S<"]);
  assert(!isCleared(after(battleOf("@>B S^"), "f")));
});

Deno.test("an enemy sees through everything but a wall, and hits what comes first", () => {
  assertEquals(takeTurn(battleOf("@^##S<"), "wait")!.shots, []);
  assertEquals(play(".", "@^%%S<"), ["@^. S<"]);
  assertEquals(play(".", "@^. S^S<"), ["@^. . S<"]);
  assert(isCleared(after(battleOf("@^. . B S<"), ".")));
});

Deno.test("enemies fire in order, and one that is destroyed first does not", () => {
  assertEquals(play(".", "S>S>. @^"), ["S>. . @^"]);
  assertEquals(play(".", "@^. S<S<"), ["X . S<S<"]);
});

Deno.test("an enemy that fires does not carry out its plan", () => {
  assertEquals(play(".", "@^%%T<"), ["@^. T<"]);
});

Deno.test("a patrol drives on, and turns about when blocked", () => {
  const rows = ["P>. B ", "####@v"];
  assertEquals([".", "..", "..."].map((keys) => play(keys, ...rows)[0]), [
    ". P>B ",
    ". P<B ",
    "P<. B ",
  ]);
});

Deno.test("a plan fails if its cell has been taken", () => {
  assertEquals(play(".", "P>. P<", "@v####")[0], ". P>P<");
});

Deno.test("a hunter takes a shortest path, and faces the player once it has a straight shot", () => {
  const rows = ["H>##@^", ". . . "];
  assertEquals(play(".", ...rows), ["Hv##@^", ". . . "]);
  assertEquals(play("......", ...rows), [". ##@^", ". . H^"]);
  assertEquals(play(".......", ...rows)[0], ". ##X ");
  assertEquals(play("..", "H^##@^"), ["H^##@^"]);
});

Deno.test("a pursuer goes round an enemy that never drives off", () => {
  const rows = (pursuer: string) => [`${pursuer}>S^. . `, ". ####@>", ". . . . "];
  const wait = ".".repeat(12);
  for (const pursuer of "HFK") {
    assertEquals(after(battleOn(built(), ...rows(pursuer)), wait).state, "destroyed", pursuer);
  }
  assertEquals(play(wait, ...rows("H")), rows("H"), "a round of free shots plays as it was");
});

Deno.test("a sniper alone aims and sees by way of mirrors", () => {
  assertEquals(play(".", "N^. | ", ". . @<"), ["N>. | ", ". . @<"]);
  assertEquals(play("..", "N^. | ", ". . @<")[1], ". . X ");
  assertEquals(play("..", "S>. | ", ". . @<")[1], ". . @<");
});

Deno.test("a guard is unharmed from the front, but not from the side or by a blast", () => {
  assertEquals(play("f", "@>. G<"), ["X . G<"]);
  assertEquals(play(".", "@>. G^"), ["@>. G<"]);
  assertEquals(play("f", "@>. G^"), ["@>. . "]);
  assertEquals(play("f", "@>. B G<"), ["@>. . . "]);
});

Deno.test("threats mark death on this turn, and where the plans will bring it next", () => {
  const battle = battleOf("T>. . ", ". . . ", ". . @^");
  assertEquals(rowsOf(battle, threatsOf(battle)), ["T>x x ", "! . . ", "! . @^"]);
  const lure = battleOf("S>. . B . . ", "##########@^");
  assertEquals(rowsOf(lure, threatsOf(lure))[0], "S>x x B x ! ");
});

Deno.test("a shield takes every hit of one turn, and is then gone", () => {
  const raised = makeMove(battleOf("S>@^S<"), "shield")!.battle;
  assertEquals(makeMove(raised, "shield"), undefined);
  assertEquals(["a", "aw"].map((keys) => after(raised, keys).state), ["alive", "destroyed"]);
  assertEquals(after(makeMove(battleOf("@^##S<"), "shield")!.battle, "..").state, "shielded");
});

Deno.test("a sidestep leaves a line of fire in one turn, without turning", () => {
  const battle = battleOf("@>. G<", ". . . ");
  assertEquals(rowsOf(makeMove(battle, "sidestep down")!.battle), [". . G<", "@>. . "]);
  assertEquals(makeMove(battle, "sidestep up"), undefined);
});

Deno.test("a mirror is set down ahead, to send a shot the way that was chosen", () => {
  const battle = battleOf("@>. ", ". Sv");
  assert(isCleared(after(makeMove(battle, "mirror down")!.battle, "f")));
  assertEquals(rowsOf(makeMove(battle, "mirror up")!.battle)[0], "@>/ ");
  assertEquals(makeMove(battle, "mirror left"), undefined);
  assertEquals(makeMove(battleOf("@>##S^"), "mirror up"), undefined);
});

Deno.test("a piercing shot goes through walls and every enemy, and is turned by mirrors", () => {
  const { battle } = makeMove(battleOf("@>##G<%%| ", ". . . . Sv"), "pierce")!;
  assertEquals(rowsOf(battle), ["@>##. %%| ", ". . . . . "]);
  assertEquals(makeMove(battleOf("/ @>##| ", "| . S^/ "), "pierce")!.battle.state, "destroyed");
});

Deno.test("a shot takes a charge, which only driving restores, and an empty gun is no turn", () => {
  const battle = battleOn(built(), "@>. . . ##S>");
  const charges = ["f", "ff", "ff.wd", "ffd", "ffddd"].map((keys) => after(battle, keys).charges);
  assertEquals(charges, [1, 0, 0, 1, 2]);
  assertEquals(takeTurn(after(battle, "ff"), "fire"), undefined);
});

Deno.test("a laser pushes a crate, which shoves a tank, crushes it or sinks it", () => {
  assertEquals(play("f", "@>[]. ##S>"), ["@>. []##S>"]);
  assertEquals(play("f", "@>[]T^. "), ["@>. []T^"]);
  assertEquals(play("f", "@>[]G<##"), ["@>. []##"]);
  assertEquals(play("f", "@>[]G<~~"), ["@>. []~~"]);
  assertEquals(play("f", "@>[]~~##S>"), ["@>. . ##S>"]);
});

Deno.test("a crate hides the player, and water stops tanks but not lasers", () => {
  assertEquals(takeTurn(battleOf("@^[]S<"), "wait")!.shots, []);
  assertEquals(takeTurn(battleOf("@>~~S^"), "right"), undefined);
  assertEquals(play("f", "@>~~S^"), ["@>~~. "]);
});

Deno.test("a wedge turns a laser on its glass, and is pushed from behind", () => {
  assertEquals(play("f", "@>|]", ". Sv"), ["@>|]", ". . "]);
  assertEquals(play("f", "@>[|. ", ". Sv. "), ["@>. [|", ". Sv. "]);
});

Deno.test("an arrival is marked for two turns, and never comes if its cell is taken", () => {
  const { field } = battleOf("@>[]. ", "######", "Sv. . ");
  const gates = [{ cell: field.cellAt({ x: 3, y: 1 }), facing: "up" } as const];
  const battle = battleOn(
    { arrivals: { first: 3, gates, kinds: ["hunter"] } },
    "@>[]. ",
    "######",
    "Sv. . ",
  );
  assertEquals(["", ".", ".."].map((keys) => nextArrival(after(battle, keys))?.kind), [
    undefined,
    "hunter",
    "hunter",
  ]);
  assertEquals(["...", "..f"].map((keys) => rowsOf(after(battle, keys))[0]), ["@>[]H^", "@>. []"]);
});

Deno.test("a flanker keeps off the line of a charged gun, and takes it once the gun is empty", () => {
  const battle = battleOn(built(), "@>. . ", "####F^");
  assertEquals(rowsOf(after(battle, "f..")), ["@>. . ", "####F^"]);
  assertEquals(rowsOf(after(battle, "ff.")), ["@>. F^", "####. "]);
});

Deno.test("where the gun covers every way, a flanker comes up to its line", () => {
  const battle = battleOn(built(), "@v########", ". . . . F<");
  assertEquals(rowsOf(after(battle, ".....")), ["@v########", ". F<. . . "]);
});

Deno.test("a pair of flankers reaches the player's row and column on one turn", () => {
  const rows = [". . ##. F^", "##. ####. ", ". @^. . . ", ". . ####. ", ". . . . F<"];
  const battle = battleOn(built(), ...rows);
  assertEquals(rowsOf(after(battle, "..")).slice(1), [
    "##. ####Fv",
    ". @^. . . ",
    ". . ####. ",
    ". . F<. . ",
  ]);
  assertEquals(rowsOf(after(battle, "...")).slice(2), [". @^. . Fv", ". . ####. ", ". F<. . . "]);
});

Deno.test("a sapper blows up beside the player, and when it is hit", () => {
  assertEquals(play("..", "@^. K<"), ["X . . "]);
  assertEquals(play("f", "@>. K<Sv%%"), ["@>. . . %%"]);
});

Deno.test("a shell lands two turns after it is fired, on whichever tank is there", () => {
  assertEquals(["...", "....", "...d"].map((keys) => play(keys, "@>. ##M^")[0]), [
    "@>. ##M^",
    "X . ##M^",
    ". @>##M^",
  ]);
  assertEquals(play("...d", "@>. ##M^M^"), [". X ##M^M^"]);
});

Deno.test("a boss is never hurt the same way twice, and a hit costs it its turn", () => {
  const battle = battleOn({ goal: { kind: "boss" } }, "@>. W<");
  assertEquals([after(battle, "f").enemies[0]!.scars, after(battle, "f").state], [
    ["straight"],
    "alive",
  ]);
  assertEquals([after(battle, "ff").enemies[0]!.scars, after(battle, "ff").state], [
    ["straight"],
    "destroyed",
  ]);
});

Deno.test("a flag is won by living on it, a core by a bank shot, and a siege by time and kills", () => {
  const flag = (...rows: string[]) =>
    isCleared(after(battleOn({ goal: { kind: "flag", cell: 6 } }, ...rows), "d"));
  assertEquals([flag("@>. ", ". Sv"), flag("@>. ", ". S^")], [true, false]);
  const core = (...rows: string[]) =>
    isCleared(after(battleOn({ goal: { kind: "cores", cells: [10] } }, ...rows), "f"));
  assertEquals([core("@>| ", ". <>"), core(". . ", "@><>")], [true, false]);
  const siege = (...rows: string[]) =>
    battleOn({ goal: { kind: "defend", cell: 6, turns: 3 } }, ...rows);
  assertEquals(["..", "...", "f"].map((keys) => isCleared(after(siege("$$@>Sv"), keys))), [
    false,
    true,
    true,
  ]);
  assert(isLost(after(siege("$$. K<", "######", "@^. . "), "..")));
});

Deno.test("whatever the build and the keys, the marks and plans that are shown come true", async () => {
  const starts = [1, 2].flatMap((seed) =>
    [6, 9, 10, 13, 15].map((number) => makeRound(courseOf(seed), number).start)
  );
  const builds = fc.record({
    tank: fc.constantFrom(...TANKS),
    upgrades: fc.subarray([...UPGRADES]),
  });
  const steps = fc.array(fc.constantFrom(...ACTIONS), { minLength: 40 });
  await fc.assert(
    fc.property(fc.constantFrom(...starts), builds, steps, (start, build, actions) => {
      let battle = withBuild(start, build);
      for (const action of actions) {
        const [threats, plans] = [threatsOf(battle), plansOf(battle)];
        const turn = takeTurn(battle, action);
        if (!turn) continue;
        const { battle: next, shots } = turn;
        // The marks are for the field as it stands, which the player's own shot or ram changes.
        if (shots.every(({ by }) => by) && battle.state === "alive") {
          const threat = threats[next.player.cell];
          assertEquals(next.state === "destroyed", threat === "now");
          if (!isOver(next)) {
            assertEquals(after(next, ".").state === "destroyed", threat === "next");
          }
        }
        if (isOver(next)) continue;
        const foreseen = [...battle.enemies, ...plans, nextArrival(battle)].map((enemy) =>
          JSON.stringify(enemy)
        );
        const wereHit = shots.some(({ hits }) => hits.length > 0);
        assert(wereHit || next.enemies.every((enemy) => foreseen.includes(JSON.stringify(enemy))));
        const cells = [next.player, ...next.enemies].map(({ cell }) => cell);
        assertEquals(new Set(cells).size, cells.length);
        assert(cells.every((cell) => next.field.at(cell) === "floor"));
        battle = next;
      }
    }),
    { seed: 14, numRuns: 40 },
  );
});
