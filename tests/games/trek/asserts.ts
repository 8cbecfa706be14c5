import { assert, assertEquals, assertStringIncludes } from "@std/assert";
import type { Teletype } from "./teletype.ts";

export function assertPrints(lines: readonly string[], ...expected: string[]): void {
  for (const text of expected) assertStringIncludes(lines.join("\n"), text);
}

export function assertOmits(lines: readonly string[], text: string): void {
  assert(!lines.join("\n").includes(text), `Did not expect "${text}" in:\n${lines.join("\n")}`);
}

/** The command gives one message, changes nothing, rolls no dice and asks nothing more. */
export function assertRefused(game: Teletype, command: string, reason: string): void {
  const before = game.state;
  const lines = game.type(command);
  assertStringIncludes(lines.at(-1) ?? "", reason);
  assertEquals(game.state, before);
  assertEquals(game.prompt, "COMMAND ?");
}
