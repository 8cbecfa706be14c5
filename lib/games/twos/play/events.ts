import type { Reply } from "../../../shell/scene.ts";
import type { Statistics } from "./statistics.ts";

/** What a screen shows in a dialog. Games are given by their summaries. */
export type TwosEvent =
  | { readonly kind: "asked to give up" }
  | { readonly kind: "asked to delete"; readonly game: string }
  | { readonly kind: "listed"; readonly games: readonly string[] }
  | { readonly kind: "counted"; readonly statistics: Statistics };

export interface TwosReply extends Reply {
  readonly events?: readonly TwosEvent[];
}
