/** Versus between two processes, through a relay on loopback. */
import { Random } from "../../../lib/core/random.ts";
import { TICK_MS } from "../../../lib/games/duel/versus/rules/round.ts";
import { scriptCommand } from "../../../tests/support/program.ts";
import { pause, Pty } from "../../../tests/support/pty.ts";
import { Relay } from "../../../tests/support/relay.ts";
import { projectPath } from "../../packages.ts";
import { atLeast, atMost, binary, type Figure, figure, median, respond } from "../benchmark.ts";
import type { Table } from "./masher.ts";

const CUT_EVERY_MS = 10_000;
const ONE_WAY_MS = 75;
const TIMING_NOISE_MS = 5;
const MASHING = { keyMs: 33, keys: 300 };

export async function* agreement(
  tables: number,
  matches: number,
  firstSeed: number,
): AsyncGenerator<Figure> {
  const host = startMasher("host", matches, firstSeed, tables);
  const urls = await host.next<string[]>();
  const relays = urls.map((url, table) => new Relay(url, [0, 150], table));
  const guest = startMasher("guest", matches, firstSeed, ...relays.map(({ url }) => url));
  const random = new Random(firstSeed);
  // A first call is not tried again, so no link is cut before it has carried a match's start.
  const cutter = setInterval(() => {
    const relay = random.pick(relays);
    if (relay.bytes[0]! > 1000) relay.cut();
  }, CUT_EVERY_MS / tables);
  try {
    const [ours, theirs] = await Promise.all([host.next<Table[]>(), guest.next<Table[]>()]);
    const agreed = ours.flatMap(({ results }, table) =>
      results.filter((result, match) => result === theirs[table]!.results[match])
    );
    const count = tables * matches;
    yield atLeast(`${count} matches of random keys: same result`, agreed.length, count);
    const news = [...ours, ...theirs].flatMap((table) => table.news);
    yield atMost("  hashes that differed", news.filter((line) => /differ/.test(line)).length, 0);
    yield figure(
      "  cuts that were mended",
      news.filter((line) => /link is back/.test(line)).length,
    );
  } finally {
    clearInterval(cutter);
    relays.forEach((relay) => relay.close());
    await Promise.all([host.stop(), guest.stop()]);
  }
}

function startMasher(...words: (string | number)[]) {
  const [executable, ...flags] = scriptCommand(projectPath("scripts/bench/versus/masher.ts"));
  const args = [...flags, ...words.map(String)];
  const child = new Deno.Command(executable!, { args, stdin: "piped", stdout: "piped" }).spawn();
  const reader = child.stdout.pipeThrough(new TextDecoderStream()).getReader();
  return {
    async next<T>(): Promise<T> {
      let line = "";
      while (!line.endsWith("\n")) {
        const { value } = await reader.read();
        if (value === undefined) throw new Error(`The ${words[0]} has ended early`);
        line += value;
      }
      return JSON.parse(line);
    },
    stop: () => child.stdin.close().then(() => child.status),
  };
}

export async function* keyToFrame(keys: number): AsyncGenerator<Figure> {
  const command = [await binary()];
  const alone = new Pty(["versus", "--seed", "1"], { command });
  const atOneKeyboard = await timeTurns(alone, keys).finally(() => alone.close());
  yield figure("own key to frame at one keyboard, median", atOneKeyboard, "ms");

  const host = new Pty(["versus", "--host", "--listen", "127.0.0.1:0", "--seed", "1"], { command });
  await host.waitFor("ws://");
  const relay = new Relay(/ws:\S+/.exec(host.text())![0], [ONE_WAY_MS, ONE_WAY_MS]);
  const guest = new Pty(["versus", "--join", relay.url], { command });
  try {
    const limit = atOneKeyboard + TIMING_NOISE_MS;
    yield atMost("  at a round trip of 150 ms", await timeTurns(guest, keys), limit, "ms");
    const [before, began] = [[...relay.bytes], performance.now()];
    const random = new Random(1);
    for (let key = 0; key < MASHING.keys; key++) {
      for (const pty of [host, guest]) await pty.send(random.pick([..."wasdf"]));
      await pause(MASHING.keyMs);
    }
    const seconds = (performance.now() - began) / 1000;
    for (const [way, name] of ["host", "guest"].entries()) {
      const rate = (relay.bytes[way]! - before[way]!) / seconds;
      yield atMost(`bytes a second to the ${name}, at 30 keys a second`, rate, 1999);
    }
  } finally {
    relay.close();
    await Promise.all([host.close(), guest.close()]);
  }
}

/** The tank turns up and down, on keys that are spread evenly over the time of a tick. */
async function timeTurns(pty: Pty, keys: number): Promise<number> {
  await pty.waitFor("Border closes in 29 s");
  const times: number[] = [];
  for (let key = 0; key < keys; key++) {
    times.push((await respond(pty, key % 2 ? "s" : "w")).firstMs);
    await pause((3 + key / keys) * TICK_MS);
  }
  return median(times);
}
