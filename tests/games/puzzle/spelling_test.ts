import { assertEquals } from "@std/assert";
import { definition as puzzle } from "../../../lib/games/puzzle/mod.ts";
import { PlainMode } from "../../../lib/shell/plain.ts";
import { startGame } from "../../support/scenes.ts";

Deno.test("plain mode reads a word key by key, however many its counts stand for", async () => {
  const { scene, context } = await startGame(puzzle, [], { plain: true });
  const told: string[] = [];
  const mode: PlainMode = new PlainMode(context, scene, await puzzle.transcript!(scene), {
    lines: [`r2${"L999".repeat(100_000)}`],
    print(lines) {
      told.push(...lines.flatMap((line) => /facing (\w+)/.exec(line)?.[1] ?? []));
      if (told.length === 4) mode.end();
    },
    prompt() {},
    printError() {},
  });
  await mode.run();
  assertEquals(told, ["up", "right", "right", "left"]);
});
