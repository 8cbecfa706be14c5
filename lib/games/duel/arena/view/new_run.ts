/** Choosing the tank and the tier of a new run, where more than one is open. */
import type { Reply } from "../../../../shell/scene.ts";
import type { Ladder } from "../rules/ladder.ts";
import type { Setup } from "../scored_run.ts";
import { capitalized, TANK_ENTRIES, TIER_NOTES } from "./glossary.ts";

/** Plain mode keeps those of the `last` run. */
export function askSetup(ladder: Ladder, last: Setup, start: (setup: Setup) => Reply): Reply {
  function ask(title: string, items: string[], selected: number, run: (index: number) => Reply) {
    if (items.length === 1) return run(0);
    const actions = [{ name: "choose", keys: "enter", label: "choose", run }];
    return { question: { title, items, selected, actions, unasked: () => start(last) } };
  }
  const tanks = ladder.tanks.map((tank) => `${capitalized(tank)}: ${TANK_ENTRIES[tank].use}`);
  const tiers = TIER_NOTES.slice(0, ladder.tier)
    .map((note, index) => `Tier ${index + 1}: ${index > 1 ? "and " : ""}${note}`);
  const held = Math.max(0, ladder.tanks.findIndex((tank) => tank === last.tank));
  return ask(
    "Which tank?",
    tanks,
    held,
    (tank) =>
      ask(
        "Which tier?",
        tiers,
        ladder.tier - 1,
        (tier) => start({ tank: ladder.tanks[tank], tier: tier + 1 }),
      ),
  );
}
