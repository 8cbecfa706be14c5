/** Tag, the game to copy: catch the quarry, which moves on every tick. */
import { centered } from "../../../lib/shell/drawing.ts";
import type { Game } from "../../../lib/shell/definition.ts";
import { RESUME_FLAG, SEED_FLAG } from "../../../lib/shell/flags.ts";
import { CHASE_FORMAT } from "./saves.ts";
import type { TagScene } from "./scene.ts";

export const definition: Game<void, TagScene> = {
  summary: "Play tag",
  usage: ["tag [options]"],
  about: ["Catch the quarry three times. The chase is saved as you play."],
  flags: [SEED_FLAG, RESUME_FLAG],
  examples: ["tag --seed 7"],
  card: {
    title: "Tag",
    blurb: "Catch what will not keep still",
    overview: (context) => ({
      progress: context.inProgress({ format: CHASE_FORMAT }) ? "A chase is on" : "",
      drawPreview: (screen) =>
        screen.region(centered(screen, { width: 3, height: 1 })).write(0, 0, "@ *"),
    }),
    open: (context) => context.start(definition, undefined),
  },
  formats: () => Promise.resolve([CHASE_FORMAT]),
  options: (args) => void args.expect([]),
  start: async (context) => new (await import("./scene.ts")).TagScene(context),
  transcript: async (scene) => (await import("./transcript.ts")).transcriptOf(scene),
};
