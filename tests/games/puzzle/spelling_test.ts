import { assertEquals } from "@std/assert";
import { definition as puzzle } from "../../../lib/games/puzzle/mod.ts";
import { commandTable } from "../../../lib/shell/commands.ts";
import type { Game } from "../../../lib/shell/scene.ts";
import { testContext } from "../../support/scenes.ts";

Deno.test("plain mode spells a word key by key, however many its counts stand for", async () => {
  const game = await puzzle.card!.open(testContext()) as Game;
  const [first, second, third] = game.spell!(
    `r2${"L999".repeat(100_000)}`,
    commandTable([]),
    true,
  );
  assertEquals([first, second, third], ["right", "right", "left"]);
});
