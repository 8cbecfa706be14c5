import { assertEquals, assertStringIncludes } from "@std/assert";
import { withAdvice } from "../../lib/cli/advice.ts";
import { route } from "../../lib/cli/route.ts";

async function routed(line: string): Promise<string | undefined> {
  const chosen = await route(line.split(" "));
  return chosen && [`${chosen.name}:`, ...chosen.words].join(" ");
}

Deno.test("route finds a command by its name, wherever the flags stand", async () => {
  assertEquals(await routed("duel a.txt"), "duel: a.txt");
  assertEquals(await routed("--seed 7 --plain 2048"), "twos: --seed 7 --plain");
  assertEquals(await routed("--seed 7 --ascii"), undefined);
});

Deno.test("route knows a game by its arguments alone", async () => {
  const duels = [
    "10 20",
    "-1 20",
    "2048 20 1 1 w 5 10 n",
    "ten 20 1 1 w 5 10 n",
    "a.txt log",
    "a/b",
  ];
  for (const line of duels) assertEquals(await routed(line), `duel: ${line}`);
  for (const line of ["Tutor.LVL", "4.ltp --level 2"]) {
    assertEquals(await routed(line), `puzzle: ${line}`);
  }
});

Deno.test("route suggests a command for a slip, and only for a slip", async () => {
  assertStringIncludes((await routed("Puzle").catch(withAdvice))!, '"Puzle": did you mean puzzle?');
  assertStringIncludes((await routed("chess").catch(withAdvice))!, "see laserTank --help");
});

Deno.test("route takes any flag's value for a value, before a command or a pack", async () => {
  assertEquals(await routed("--time 1 solve builtin"), "solve: --time 1 builtin");
  assertEquals(
    await routed("--nodes 2048 --first solve a.lvl"),
    "solve: --nodes 2048 --first a.lvl",
  );
  assertEquals(await routed("--json verify a.lvl solve"), "verify: --json a.lvl solve");
  assertEquals(await routed("--time 1 a.lvl"), "puzzle: --time 1 a.lvl");
  assertEquals(await routed("--plain map.txt solve"), "duel: --plain map.txt solve");
});
