import { alternatives } from "../core/text.ts";
import { isForUser } from "../storage/file_errors.ts";
import { joinPath } from "../storage/paths.ts";
import { makeTemporaryFolder, removeQuietly, writeTemporary } from "../storage/writing.ts";
import { EFFECTS, type Sound } from "./effects.ts";
import { type Player, PlayerProcesses, playersOf } from "./players.ts";
import { makeWav, synthesise } from "./synthesis.ts";

/** Within this time of a sound, only a more important one is played. */
export const SHORTEST_GAP_MS = 70;
const BY_IMPORTANCE = Object.keys(EFFECTS);

/** Plays sounds after the frame that they belong to. It drops them rather than queue them. */
export class Speaker {
  readonly #players: PlayerProcesses;
  readonly #warn: (message: string) => void;
  readonly #files = new Map<Sound, string>();
  #folder?: string;
  #latest?: Sound;
  #latestAt = -Infinity;
  #timer?: ReturnType<typeof setTimeout>;

  constructor(warn: (message: string) => void, players: Player[] = playersOf(Deno.build.os)) {
    const names = alternatives(players.map(({ program }) => program));
    this.#warn = warn;
    this.#players = new PlayerProcesses(players, () => {
      warn(`Cannot play sound: that needs a working ${names}`);
    });
  }

  play(sound: Sound): void {
    const isCrowded = this.#timer || performance.now() < this.#latestAt + SHORTEST_GAP_MS;
    if (isCrowded && BY_IMPORTANCE.indexOf(sound) <= BY_IMPORTANCE.indexOf(this.#latest!)) return;
    this.#latest = sound;
    this.#timer ??= setTimeout(() => this.#playLatest());
  }

  /** Stops any sound, and removes its files. */
  close(): void {
    clearTimeout(this.#timer);
    this.#players.stop();
    if (this.#folder) removeQuietly(this.#folder);
    this.#folder = undefined;
  }

  #playLatest(): void {
    this.#timer = undefined;
    this.#latestAt = performance.now();
    try {
      this.#players.play(this.#fileOf(this.#latest!));
    } catch (error) {
      if (!isForUser(error)) throw error;
      this.#warn("Cannot play sound: the folder for temporary files cannot be written");
    }
  }

  #fileOf(sound: Sound): string {
    if (!this.#files.has(sound)) {
      const path = joinPath(this.#folder ??= makeTemporaryFolder(), `${sound}.wav`);
      writeTemporary(path, makeWav(synthesise(EFFECTS[sound])));
      this.#files.set(sound, path);
    }
    return this.#files.get(sound)!;
  }
}
