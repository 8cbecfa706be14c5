/** The built-in levels. */
import firstSteps from "./01_first_steps.ltp" with { type: "text" };
import bridges from "./02_bridges.ltp" with { type: "text" };
import underFire from "./03_under_fire.ltp" with { type: "text" };
import mirrors from "./04_mirrors.ltp" with { type: "text" };
import glassworks from "./05_glassworks.ltp" with { type: "text" };
import conveyors from "./06_conveyors.ltp" with { type: "text" };
import ice from "./07_ice.ltp" with { type: "text" };
import tunnels from "./08_tunnels.ltp" with { type: "text" };
import combinedArms from "./09_combined_arms.ltp" with { type: "text" };
import theLastCampaign from "./10_the_last_campaign.ltp" with { type: "text" };
import secondThoughts from "./11_second_thoughts.ltp" with { type: "text" };
import foolsGold from "./12_fools_gold.ltp" with { type: "text" };
import noQuarter from "./13_no_quarter.ltp" with { type: "text" };

/** The text of each chapter's pack, in playing order. */
export const CHAPTERS: readonly string[] = [
  firstSteps,
  bridges,
  underFire,
  mirrors,
  glassworks,
  conveyors,
  ice,
  tunnels,
  combinedArms,
  theLastCampaign,
  secondThoughts,
  foolsGold,
  noQuarter,
];
