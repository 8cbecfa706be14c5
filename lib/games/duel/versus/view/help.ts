import type { Help } from "../../../../shell/scene.ts";

/** `who` ends it with what depends on who is playing. */
export function helpWith(who: string): Help {
  return {
    title: "Versus",
    about: [
      "Hit the other tank: the first to five rounds wins. Lasers fly slowly enough to dodge, turn " +
      "at mirrors, break bricks and set off barrels. Two that meet cancel, and your own can " +
      "destroy you. You have one in the air at a time.",
      "",
      "Your gun holds two charges, and each cell that you drive restores one. A lit cell is about " +
      "to get a pick-up: in the centre a shield, which takes one hit, and elsewhere speed. After " +
      `30 seconds the border closes in. ${who}`,
    ],
  };
}
