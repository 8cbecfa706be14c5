import { assertEquals } from "@std/assert";
import { makeRows, parseRows } from "../../../lib/games/duel/arena/rules/notation.ts";
import { impactOf, traceBeam } from "../../../lib/games/duel/rules/laser.ts";

/** Fires from the `@`, at a field without other tanks. */
function fired(...rows: string[]) {
  const battle = parseRows(rows);
  const beam = traceBeam(battle.field, battle.player, () => false);
  const { field, blast } = impactOf(battle.field, beam);
  return { rows: makeRows({ ...battle, field }), end: field.pointOf(beam.end), blast };
}

Deno.test("a laser stops at a wall, and breaks only the first bricks", () => {
  assertEquals(fired("@>. ##%%").rows, ["@>. ##%%"]);
  assertEquals(fired("@>. %%%%").rows, ["@>. . %%"]);
});

Deno.test("a swivel turns a laser as it stood, and flips once the shot is over", () => {
  const { rows, end } = fired("@>\\o", ". . ");
  assertEquals([rows[0], end], ["@>/o", { x: 2, y: 3 }]);
});

Deno.test("a swivel that is struck on both sides by one shot flips once", () => {
  const { rows, end } = fired(". . . ", "@>\\o\\ ", ". \\ / ");
  assertEquals([rows[1], end], ["@>/o\\ ", { x: 2, y: 0 }]);
});

Deno.test("a laser that comes round stops where it was fired", () => {
  assertEquals(fired("/ @>\\ ", "\\ . / ").end, { x: 2, y: 1 });
});

Deno.test("a blast sets off barrels and breaks bricks, and spares walls and mirrors", () => {
  const { rows, blast } = fired(". . %%##. . B ", "@>. B / . . . ", ". . . B %%%%. ");
  assertEquals(rows, [". . . ##. . B ", "@>. . / . . . ", ". . . . . %%. "]);
  assertEquals(blast.length, 10);
});
