import { assert, assertEquals } from "@std/assert";
import { EFFECTS } from "../../lib/sound/effects.ts";
import { type Player, playersOf } from "../../lib/sound/players.ts";
import { Speaker } from "../../lib/sound/speaker.ts";
import { SAMPLE_RATE, synthesise } from "../../lib/sound/synthesis.ts";
import { exists } from "../../lib/storage/files.ts";
import { testWithSh } from "../support/needs.ts";
import { scratchFolder } from "../support/program.ts";
import { pause } from "../support/pty.ts";

const MISSING: Player = { program: "no-such-player", args: [] };
const BROKEN: Player = { program: "false", args: [] };

/** A player that notes its process and the file that it is given, and then does `after`. */
function notingPlayer(after = "", stays = false) {
  const notes = `${scratchFolder()}/notes`;
  Deno.writeTextFileSync(notes, "");
  const note = `echo $$ "$0" >> "${notes}"`;
  const script = stays
    ? `while read path; do ${note.replace("$0", "$path")}; done`
    : `${note}; ${after}`;
  const played = () =>
    Deno.readTextFileSync(notes).split("\n").slice(0, -1).map((line) => line.split(" "));
  return { player: { program: "sh", args: ["-c", script], stays }, played };
}

async function until(condition: () => boolean): Promise<void> {
  for (let tries = 0; !condition(); tries++) {
    assert(tries < 3000, `Waited in vain for ${condition}`);
    await pause(10);
  }
}

function isRunning(pid: string): boolean {
  return new Deno.Command("sh", { args: ["-c", `kill -0 ${pid}`] }).outputSync().success;
}

Deno.test("every effect is short, audible, unclipped, without a click, and unlike the others", () => {
  const all = Object.entries(EFFECTS).map(([name, tones]) => {
    const samples = synthesise(tones);
    const peak = Math.max(...samples.map(Math.abs));
    assert(samples.length < SAMPLE_RATE && peak > 0.05 && peak < 1, name);
    assert(Math.abs(samples[0]!) + Math.abs(samples.at(-1)!) < 0.01, name);
    return samples.join();
  });
  assertEquals(new Set(all).size, all.length);
});

Deno.test("each system has its own players", () => {
  const programs = (os: string) => playersOf(os).map(({ program }) => program).join(" ");
  assertEquals(["linux", "darwin", "windows"].map(programs), [
    "pw-play paplay aplay",
    "afplay",
    "powershell",
  ]);
});

testWithSh("Speaker plays one sound for a burst, the most important", async () => {
  const { player, played } = notingPlayer();
  const speaker = new Speaker(() => {}, [MISSING, BROKEN, player]);
  for (let key = 0; key < 1000; key++) speaker.play(key === 500 ? "blast" : "step");
  await until(() => played().length > 0);
  await pause(100);
  speaker.close();
  assertEquals(played().map(([, path]) => path!.split("/").at(-1)), ["blast.wav"]);
});

testWithSh("Speaker runs two players at most, and leaves none and no file", async () => {
  const { player, played } = notingPlayer("exec sleep 600");
  const speaker = new Speaker(() => {}, [player]);
  for (const [index, sound] of (["step", "fire", "blast"] as const).entries()) {
    speaker.play(sound);
    await until(() => played().length > index);
  }
  const running = () => played().filter(([pid]) => isRunning(pid!)).length;
  await until(() => running() === 2);
  speaker.close();
  await until(() => running() === 0);
  assert(!exists(played()[0]![1]!));
});

testWithSh("Speaker keeps a player that is slow to start, and sends it lines", async () => {
  const { player, played } = notingPlayer("", true);
  const speaker = new Speaker(() => {}, [player]);
  for (const [index, sound] of (["step", "win"] as const).entries()) {
    speaker.play(sound);
    await until(() => played().length > index);
  }
  speaker.close();
  assertEquals(played()[0]![0], played()[1]![0]);
});

testWithSh("Speaker gives up a player that hangs, however often it plays", async () => {
  const [hung, working] = [notingPlayer("exec sleep 600"), notingPlayer()];
  const speaker = new Speaker(() => {}, [hung.player, working.player]);
  await until(() => {
    speaker.play("step");
    return working.played().length > 0;
  });
  await until(() => !hung.played().some(([pid]) => isRunning(pid!)));
  speaker.close();
});

Deno.test("Speaker says once that there is no player", async () => {
  const warnings: string[] = [];
  const speaker = new Speaker((warning) => warnings.push(warning), [MISSING, BROKEN]);
  speaker.play("step");
  await until(() => warnings.length > 0);
  speaker.play("win");
  await pause(20);
  speaker.close();
  assertEquals(warnings, ["Cannot play sound: that needs a working no-such-player or false"]);
});
