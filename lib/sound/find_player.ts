import { joinPath } from "../storage/paths.ts";
import { makeTemporaryFolder, removeQuietly, writeTemporary } from "../storage/writing.ts";
import { playersOf, workingPlayer } from "./players.ts";
import { makeWav, SAMPLE_RATE } from "./synthesis.ts";

/** The program that would play our sounds. It is found by playing a moment of silence. */
export async function findPlayer(): Promise<string | undefined> {
  const folder = makeTemporaryFolder();
  try {
    const path = joinPath(folder, "silence.wav");
    writeTemporary(path, makeWav(new Float32Array(SAMPLE_RATE / 10)));
    return (await workingPlayer(playersOf(Deno.build.os), path))?.program;
  } finally {
    removeQuietly(folder);
  }
}
