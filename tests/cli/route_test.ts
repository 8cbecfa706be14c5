import { assertEquals, assertThrows } from "@std/assert";
import { route } from "../../lib/cli/route.ts";
import { InputError } from "../../lib/core/input_error.ts";

function routed(line: string): string | undefined {
  const chosen = route(line.split(" "));
  return chosen && [`${chosen.entry.name}:`, ...chosen.words].join(" ");
}

Deno.test("route finds a command by its name, wherever the flags stand", () => {
  assertEquals(routed("duel a.txt"), "duel: a.txt");
  assertEquals(routed("--seed 7 --plain 2048"), "twos: --seed 7 --plain");
  assertEquals(routed("--seed 7 --ascii"), undefined);
});

Deno.test("route knows a game by its arguments alone", () => {
  const duels = [
    "10 20",
    "-1 20",
    "2048 20 1 1 w 5 10 n",
    "ten 20 1 1 w 5 10 n",
    "a.txt log",
    "a/b",
  ];
  for (const line of duels) assertEquals(routed(line), `duel: ${line}`);
  for (const line of ["Tutor.LVL", "4.ltp --level 2"]) {
    assertEquals(routed(line), `puzzle: ${line}`);
  }
});

Deno.test("route suggests a command for a slip, and only for a slip", () => {
  assertThrows(() => routed("Puzle"), InputError, '"Puzle": did you mean puzzle?');
  assertThrows(() => routed("chess"), InputError, "see laserTank --help");
});

Deno.test("route takes any flag's value for a value, before a command or a pack", () => {
  assertEquals(routed("--time 1 solve builtin"), "solve: --time 1 builtin");
  assertEquals(routed("--nodes 2048 --first solve a.lvl"), "solve: --nodes 2048 --first a.lvl");
  assertEquals(routed("--json verify a.lvl solve"), "verify: --json a.lvl solve");
  assertEquals(routed("--time 1 a.lvl"), "puzzle: --time 1 a.lvl");
  assertEquals(routed("--plain map.txt solve"), "duel: --plain map.txt solve");
});
