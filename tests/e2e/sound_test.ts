/** Sound through ALSA's own player, on a null device that copies what it gets to a file. */
import { assert, assertEquals } from "@std/assert";
import { EFFECTS, type Sound } from "../../lib/sound/effects.ts";
import { SHORTEST_GAP_MS } from "../../lib/sound/speaker.ts";
import { makeWav, synthesise, WAV_HEADER_BYTES } from "../../lib/sound/synthesis.ts";
import { exists } from "../../lib/storage/files.ts";
import { EXAMPLE } from "../games/duel/boards.ts";
import { programCommand, scratchFolder } from "../support/program.ts";
import { KEY, pause, ptyTest, type StartPty } from "../support/pty.ts";

const CTRL_N = "\x0e";
const APLAY = (Deno.env.get("PATH") ?? "").split(":").map((folder) => `${folder}/aplay`).find(
  exists,
);

async function startDuel(start: StartPty, flags: string[], player?: string) {
  const home = scratchFolder();
  const heard = `${home}/heard.raw`;
  const device = `pcm.!default { type file slave.pcm { type null } file "${heard}" format raw }`;
  Deno.writeTextFileSync(`${home}/alsa.conf`, device);
  if (player) Deno.symlinkSync(player, `${home}/aplay`);
  const pty = start([...EXAMPLE.split(" "), ...flags], {
    command: ["env", `PATH=${home}`, `ALSA_CONFIG_PATH=${home}/alsa.conf`, ...programCommand()],
  });
  await pty.waitFor("action:");
  function hasHeard(sound: Sound): boolean {
    const wanted = makeWav(synthesise(EFFECTS[sound])).subarray(WAV_HEADER_BYTES);
    return exists(heard) &&
      Deno.readFileSync(heard).subarray(0, wanted.length).join() === wanted.join();
  }
  return { pty, heard, hasHeard };
}

if (APLAY) {
  ptyTest(
    "sound is off until asked for, and then reaches the device sample for sample",
    async (start) => {
      const { pty, heard, hasHeard } = await startDuel(start, [], APLAY);
      await pty.send("dd");
      await pty.waitFor("* >  ");
      assert(!exists(heard));
      await pty.send(CTRL_N);
      await pty.waitFor("Sound is on");
      await pty.waitFor(() => hasHeard("reward"));
      await pause(SHORTEST_GAP_MS); // A lesser sound is dropped until then.
      await pty.send("f");
      await pty.waitFor(() => hasHeard("fire"));
      await pty.send(KEY.ctrlC);
      assertEquals([await pty.exitCode(), pty.leftovers()], [130, []]);
    },
  );
}

ptyTest("--sound with no player says so once, and play goes on", async (start) => {
  const { pty } = await startDuel(start, ["--sound"]);
  await pty.send("d");
  await pty.waitFor("Cannot play sound");
  await pty.send("ddd");
  await pty.waitFor("*   >  ");
  assert(!pty.text().includes("Cannot play sound"));
});
