/**
 * One end of many matches at once, with random keys and as fast as the links allow.
 * `host MATCHES FIRST_SEED TABLES` prints its URLs, and `guest MATCHES FIRST_SEED URL...` joins
 * them. Both then print their results, and leave when their input ends.
 */
import { Random } from "../../../lib/core/random.ts";
import { parseUrl } from "../../../lib/games/duel/versus/remote/addresses.ts";
import { Guest } from "../../../lib/games/duel/versus/remote/guest.ts";
import { Host } from "../../../lib/games/duel/versus/remote/host.ts";
import type { Peer } from "../../../lib/games/duel/versus/remote/peer.ts";
import { TICK_MS } from "../../../lib/games/duel/versus/rules/round.ts";
import { LETTERS } from "../../../lib/games/duel/versus/rules/timeline.ts";
import { rest } from "../../../lib/shell/slices.ts";

const MOST_LEAD = 150;
const PATIENCE_MS = 60_000;
const KEYS = [..."wasdf", "ww", "aa", "ss", "dd", "f", "", "", "", "", "", ""];

export interface Table {
  /** Each match's seed, score, and last round in full. */
  readonly results: string[];
  readonly news: string[];
}

async function play(peer: Peer, matches: number, random: Random): Promise<Table> {
  const table: Table = { results: [], news: [] };
  let noted: unknown;
  let linkedAt = performance.now();
  while (table.results.length < matches && performance.now() < linkedAt + PATIENCE_MS) {
    if (peer.isLinked) linkedAt = performance.now();
    await rest(TICK_MS);
    table.news.push(...peer.takeNews());
    const { match } = peer.timeline.settled;
    if (match.isOver && noted !== match) {
      noted = match;
      table.results.push(JSON.stringify([match.seed, match.wins, match.roundNumber, match.round]));
      peer.play([LETTERS.rematch]);
    } else if (peer.isLinked && peer.lead < MOST_LEAD / 2) {
      const length = random.integer(1, MOST_LEAD - Math.max(0, peer.lead));
      peer.play(Array.from({ length }, () => random.pick(KEYS)));
    }
  }
  return table;
}

if (import.meta.main) {
  const [role, matches, firstSeed, ...more] = Deno.args;
  const seed = Number(firstSeed);
  const peers = role === "guest" ? more.map((url) => new Guest("", parseUrl(url))) : Array.from(
    { length: Number(more[0]) },
    (_, table) => new Host("", seed + table, { hostname: "127.0.0.1", port: 0 }),
  );
  if (role === "host") console.log(JSON.stringify(peers.map((peer) => (peer as Host).urls[0])));
  Deno.stdin.read(new Uint8Array(1)).then(() => Deno.exit());
  const tables = peers.map((peer, table) =>
    play(peer, Number(matches), new Random(2 * (seed + table) + peer.side))
  );
  console.log(JSON.stringify(await Promise.all(tables)));
}
