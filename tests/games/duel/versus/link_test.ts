/** Hosts, guests and strangers, all in this process and on loopback. */
import { assert, assertEquals, assertMatch, assertThrows } from "@std/assert";
import { InputError } from "../../../../lib/core/input_error.ts";
import { VERSION } from "../../../../lib/core/version.ts";
import { parseUrl } from "../../../../lib/games/duel/versus/remote/addresses.ts";
import { Guest } from "../../../../lib/games/duel/versus/remote/guest.ts";
import { Host } from "../../../../lib/games/duel/versus/remote/host.ts";
import { closeQuietly, writeAll } from "../../../../lib/games/duel/versus/remote/link.ts";
import type { Peer } from "../../../../lib/games/duel/versus/remote/peer.ts";
import { Door } from "../../../../lib/games/duel/versus/remote/sockets.ts";
import { Relay } from "../../../support/relay.ts";
import { linkTest, LOOPBACK, until } from "./links.ts";

const VERSION_MESSAGE = JSON.stringify({ type: "version", version: VERSION });
const HELLO = JSON.stringify({ type: "hello", name: "Mallory" });
const encode = (text: string) => new TextEncoder().encode(text);

async function hears(peer: Peer, wanted: RegExp): Promise<void> {
  let news = "";
  await until(() => wanted.test(news += peer.takeNews().join("\n")), () => `${wanted} in ${news}`);
}

async function agree(host: Peer, guest: Peer, tick: number): Promise<void> {
  await until(() => [host, guest].every(({ timeline }) => timeline.settledTicks === tick));
  assertEquals(guest.timeline.settled, host.timeline.settled);
}

function mash(peer: Peer, ticks: number): void {
  peer.play(Array.from({ length: ticks }, (_, tick) => "wwffdd.saaf"[tick % 11]!.replace(".", "")));
}

/** A caller that writes its own bytes. With a path, it first asks for a WebSocket there. */
async function call(host: Host, path?: string): Promise<Deno.Conn> {
  const wire = await Deno.connect({ ...LOOPBACK, port: Number(new URL(host.urls[0]!).port) });
  const headers = "Host: x\r\nUpgrade: websocket\r\nConnection: Upgrade\r\n" +
    "Sec-WebSocket-Version: 13\r\nSec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==";
  if (path) await writeAll(wire, encode(`GET ${path} HTTP/1.1\r\n${headers}\r\n\r\n`));
  return wire;
}

/** Masked with zeros. `first` is the frame's first byte: by default, a whole text. */
function frame(text: string, first = 0x81): Uint8Array {
  const { length } = encode(text);
  const size = length < 126 ? [0x80 | length] : [0xfe, length >> 8, length & 0xff];
  return new Uint8Array([first, ...size, 0, 0, 0, 0, ...encode(text)]);
}

/** Resolves once the other end has hung up. */
function allFrom(wire: Deno.Conn): Promise<string> {
  return new Response(wire.readable).text().catch(() => "").finally(() => closeQuietly(wire));
}

linkTest("two sides trade names and keys, mend a cut, and agree", async (keep) => {
  const host = keep(new Host("Ann", 1, LOOPBACK));
  const relay = keep(new Relay(host.urls[0]!, [0, 20]));
  const guest = keep(new Guest("Bo\x1b[2J", parseUrl(relay.url)));
  await until(() => host.isLinked && guest.isLinked);
  assertEquals([host.otherName, guest.otherName], ["Bo?[2J", "Ann"]);
  for (const peer of [host, guest]) mash(peer, 100);
  await agree(host, guest, 100);
  for (const peer of [host, guest]) mash(peer, 100);
  relay.cut();
  await hears(host, /link is lost: the connection broke[^]*is back/);
  await agree(host, guest, 200);
});

linkTest("a second guest is refused, until the first has left its match to it", async (keep) => {
  const host = keep(new Host("", 1, LOOPBACK));
  const url = parseUrl(host.urls[0]!);
  const first = keep(new Guest("", url));
  await until(() => first.isLinked);
  await hears(keep(new Guest("", url)), /Cannot join 127.0.0.1:\d+: the match already has a guest/);
  for (let tick = 100; tick <= 500; tick += 100) {
    for (const peer of [host, first]) mash(peer, 100);
    await agree(host, first, tick);
  }
  await first.close();
  await hears(host, /Your guest has left/);
  const next = keep(new Guest("", url));
  await agree(host, next, 500);
  await host.close();
  await hears(next, /Your host has left/);
  assert(!next.isFailure);
});

linkTest("strangers learn nothing, are dropped, and cost the guest nothing", async (keep) => {
  const host = keep(new Host("Ann", 1, LOOPBACK));
  const crowd = await Promise.all(Array.from({ length: 100 }, () => call(host)));
  const guest = keep(new Guest("", parseUrl(host.urls[0]!)));
  await until(() => guest.isLinked);
  assertEquals(
    await allFrom(await call(host, "/0000-0000-0000-0000")),
    "HTTP/1.1 404 Not Found\r\nContent-Length: 0\r\nConnection: close\r\n\r\n",
  );
  await hears(host, /Turned a connection away: it had the wrong code/);
  for (const junk of ["\x1b[2J\0\xff", `GET /${"x".repeat(9000)}`]) {
    const wire = await call(host);
    await writeAll(wire, encode(junk));
    assertEquals(await allFrom(wire), "");
  }
  await hears(host, /it is not this game/);
  const mute = await call(host, new URL(host.urls[0]!).pathname);
  assertEquals(new Set(await Promise.all(crowd.map(allFrom))), new Set([""]));
  await allFrom(mute);
  await hears(host, /silent for 5 seconds/);
  for (const peer of [host, guest]) mash(peer, 50);
  await agree(host, guest, 50);
  assertEquals([host.loss, guest.loss], [undefined, undefined]);
});

linkTest(
  "a guest that misbehaves is dropped with the reason, and the next gets in",
  async (keep) => {
    const host = keep(new Host("", 1, LOOPBACK));
    const seated = (...more: Uint8Array[]) => [frame(VERSION_MESSAGE), frame(HELLO), ...more];
    const times = (count: number, bytes: Uint8Array) => Array(count).fill(bytes);
    const offences: [Uint8Array[], RegExp][] = [
      [[frame('{"type":"version","version":"0.0.1"}')], RegExp(`0.0.1, and this is ${VERSION}`)],
      [[frame(HELLO)], /sent "hello" out of turn/],
      [seated(frame("\x1b]0;title\x07")), /none of this game's/],
      [seated(frame("text", 0x82)), /no text/],
      [seated(frame("x".repeat(1001))), /over 1,000 characters/],
      [seated(frame("", 0xff)), /no WebSocket's/],
      [seated(frame('{"type":"past","ticks":"f."}')), /"past" out of turn/],
      [seated(frame(`{"type":"keys","ticks":"${".".repeat(300)}"}`)), /ran ahead/],
      [seated(frame('{"type":"hash","tick":20,"hash":1}')), /differ on the state/],
      [seated(...times(5000, frame('{"type":"ping","at":1}'))), /over 20 KB a second/],
      [
        seated(frame("x", 0x01), ...times(200, frame("x".repeat(60_000), 0))),
        /over 20 KB a second/,
      ],
    ];
    for (const [pieces, reason] of offences) {
      const wire = await call(host, new URL(host.urls[0]!).pathname);
      await wire.read(new Uint8Array(1));
      const answer = allFrom(wire);
      for (const [index, piece] of pieces.entries()) {
        if (index === seated().length) await until(() => host.isLinked);
        await writeAll(wire, piece).catch(() => {});
      }
      await hears(host, reason);
      closeQuietly(wire);
      await answer;
    }
    const guest = keep(new Guest("", parseUrl(host.urls[0]!)));
    await until(() => guest.isLinked && host.isLinked);
  },
);

linkTest("a guest gives up on a host that misbehaves, and says why", async (keep) => {
  const ticket = crypto.randomUUID();
  const welcome = (more: object) => JSON.stringify({ type: "welcome", name: "", ticket, ...more });
  const origin = { seed: 1, tick: 0 };
  const offences: [string[], RegExp][] = [
    [['{"type":"version","version":"9.9"}'], RegExp(`has laserTank 9.9, and this is ${VERSION}`)],
    [[VERSION_MESSAGE, welcome({ have: 0 })], /lost count/],
    [[VERSION_MESSAGE, welcome({ have: 4e9, origin })], /lost count/],
    [[VERSION_MESSAGE, welcome({ have: 0, origin }), "{"], /link is lost.*none of this game's/],
    [["x".repeat(5_000_000)], /over 20 KB a second/],
  ];
  for (const [messages, reason] of offences) {
    const server = Deno.serve({ ...LOOPBACK, onListen() {} }, (request) => {
      const { socket, response } = Deno.upgradeWebSocket(request);
      socket.onopen = () => messages.forEach((message) => socket.send(message));
      return response;
    });
    keep({ close: () => server.shutdown() });
    const guest = keep(
      new Guest("", parseUrl(`ws://127.0.0.1:${server.addr.port}/0000-0000-0000-0000`)),
    );
    await hears(guest, reason);
    assert(guest.isFailure);
  }
});

linkTest("two sides whose states differ both say so", async (keep) => {
  const host = keep(new Host("", 1, LOOPBACK));
  const guest = keep(new Guest("", parseUrl(host.urls[0]!)));
  await until(() => guest.isLinked);
  guest.timeline.settled.match.wins = [0, 4];
  for (const peer of [host, guest]) mash(peer, 40);
  for (const peer of [host, guest]) await hears(peer, /differ on the state of the match/);
});

linkTest(
  "a host asks for port 7447 on every address, or else any port, unless it is told",
  async (keep) => {
    const asked: string[] = [];
    // Whatever is asked for, this listens on loopback.
    const listen = (({ hostname, port }: Deno.ListenOptions) => {
      asked.push(`${hostname}:${port}`);
      if (port !== 0) throw new Deno.errors.AddrInUse();
      return Deno.listen(LOOPBACK);
    }) as unknown as typeof Deno.listen;
    const events = { onLink() {}, onRefusal() {} };
    const told = Deno.env.get;
    Deno.env.get = () => undefined;
    try {
      keep(new Door(undefined, "code", events, listen));
    } finally {
      Deno.env.get = told;
    }
    await keep(new Door(undefined, "code", events, listen)).close();
    assertEquals(asked, ["0.0.0.0:7447", "0.0.0.0:0", "127.0.0.1:0"]);
    const refusal = assertThrows(
      () => new Door({ ...LOOPBACK, port: 9 }, "code", events, listen),
      InputError,
    );
    assertMatch(
      refusal.message,
      /Cannot listen on 127.0.0.1:9: another program is using that port/,
    );
  },
);
