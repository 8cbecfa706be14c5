/** The duel: the classic game under its own name, and the modes that grow out of it. */
import type { Game } from "../../shell/definition.ts";
import { definition as classic } from "./classic/mod.ts";

export const definition: Game = {
  ...classic,
  card: {
    title: "The duel",
    blurb: "Outwit tanks by laser and mirror",
    overview: async (context) => (await import("./menu.ts")).overview(context),
    open: async (context) => (await import("./menu.ts")).openMenu(context),
  },
  subcommands: {
    arena: () => import("./arena/mod.ts"),
    versus: () => import("./versus/mod.ts"),
  },
};
