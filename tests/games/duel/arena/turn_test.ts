import { assert, assertEquals } from "@std/assert";
import * as fc from "fast-check";
import { ACTIONS, isCleared } from "../../../../lib/games/duel/arena/rules/battle.ts";
import { plansOf } from "../../../../lib/games/duel/arena/rules/enemies.ts";
import { makeMove } from "../../../../lib/games/duel/arena/rules/gadgets.ts";
import { makeRound } from "../../../../lib/games/duel/arena/rules/generator.ts";
import { threatsOf } from "../../../../lib/games/duel/arena/rules/threats.ts";
import { takeTurn } from "../../../../lib/games/duel/arena/rules/turn.ts";
import { after, battleOf, rowsOf } from "./battles.ts";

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

Deno.test("whatever the keys, the marks and plans that are shown come true", async () => {
  const starts = [11, 14, 15].map((number) => makeRound(3, number).start);
  const steps = fc.array(fc.constantFrom(...ACTIONS), { minLength: 40 });
  await fc.assert(
    fc.property(fc.constantFrom(...starts), steps, (start, actions) => {
      let battle = start;
      for (const action of actions) {
        const [threats, plans] = [threatsOf(battle), plansOf(battle)];
        const next = takeTurn(battle, action)?.battle;
        if (!next) continue;
        const isDead = next.state === "destroyed";
        if (action !== "fire") assertEquals(isDead, threats[next.player.cell] === "now");
        if (isDead) continue;
        const foreseen = [...battle.enemies, ...plans].map((enemy) => JSON.stringify(enemy));
        assert(next.enemies.every((enemy) => foreseen.includes(JSON.stringify(enemy))));
        const cells = [next.player, ...next.enemies].map(({ cell }) => cell);
        assertEquals(new Set(cells).size, cells.length);
        assert(cells.every((cell) => next.field.at(cell) === "floor"));
        battle = next;
      }
    }),
    { seed: 14, numRuns: 30 },
  );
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
