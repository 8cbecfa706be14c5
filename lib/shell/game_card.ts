// LEGACY: this whole file
export interface GameOptions {
  readonly seed?: number;
  readonly resume: boolean;
}

import type { Game, Transcript } from "./scene.ts";

export function legacyTranscript(game: Game): Transcript {
  return {
    describe: () => game.describe(),
    prompt: game.prompt?.bind(game),
    spell: game.spell?.bind(game),
    unknown: game.unknown?.bind(game),
    enter: game.enter?.bind(game),
  };
}
