import { assert, assertEquals, assertMatch, assertThrows } from "@std/assert";
import * as fc from "fast-check";
import { InputError } from "../../../../lib/core/input_error.ts";
import { printable } from "../../../../lib/core/text.ts";
import {
  addressOf,
  hasCode,
  newCode,
  parseAddress,
  parseUrl,
} from "../../../../lib/games/duel/versus/remote/addresses.ts";
import {
  LinkError,
  type Message,
  parseMessage,
  parseTicks,
} from "../../../../lib/games/duel/versus/remote/messages.ts";
import { Timeline } from "../../../../lib/games/duel/versus/rules/timeline.ts";

const ticket = "123e4567-e89b-42d3-a456-426614174000";
const SAMPLES: Message[] = [
  { type: "version", version: "1.0.0" },
  { type: "hello", name: "Zoë", back: { ticket, have: 3 } },
  { type: "welcome", name: "", ticket, have: 0, origin: { seed: 1, tick: 0 } },
  { type: "past", ticks: "wasd..f." },
  { type: "keys", ticks: "c.r." },
  { type: "hash", tick: 20, hash: 2 ** 32 - 1 },
  { type: "pause", isPaused: true },
  { type: "ping", at: 1 },
  { type: "pong", at: 1 },
  { type: "bye", why: "left" },
];

Deno.test("parseMessage reads every message back", () => {
  for (const message of SAMPLES) assertEquals(parseMessage(JSON.stringify(message)), message);
});

Deno.test("parseMessage gives a harmless message or a LinkError, whatever it gets", () => {
  const sample = fc.constantFrom(...SAMPLES);
  const text = fc.string({ unit: "binary" });
  const value = fc.oneof(fc.jsonValue(), text, fc.stringMatching(/^[wasdfcrx.]*\.$/));
  const inputs = fc.oneof(
    fc.anything(),
    text,
    fc.json(),
    fc.tuple(sample, fc.nat(), value).map(([message, at, changed]) => {
      const fields = [...Object.keys(message), "__proto__"];
      return JSON.stringify({ ...message, [fields[at % fields.length]!]: changed });
    }),
    fc.tuple(sample, fc.nat(80), fc.nat(3), text).map(([message, at, cut, put]) =>
      [...JSON.stringify(message)].toSpliced(at, cut, put).join("")
    ),
    fc.nat(2000).map((depth) => "[".repeat(depth) + "]".repeat(depth)),
  );
  let read = 0;
  fc.assert(
    fc.property(inputs, (input) => {
      try {
        const message = parseMessage(input);
        read++;
        for (const field of Object.values(message)) {
          if (typeof field === "string") assertEquals(printable(field), field);
          if (typeof field === "number") assertEquals(field >>> 0, field);
        }
        const timeline = "ticks" in message && new Timeline({ seed: 1, tick: 0 });
        if (timeline) {
          for (const side of [0, 1] as const) timeline.add(side, parseTicks(message.ticks));
        }
      } catch (error) {
        if (!(error instanceof LinkError)) throw error;
        assertMatch(error.message, /^the other side sent [ -~]+$/);
      }
    }),
    { seed: 1, numRuns: 5000 },
  );
  assert(read > 100);
});

Deno.test("a code is new each time, and only the whole of it matches", () => {
  const code = newCode();
  assertEquals(new Set(Array.from({ length: 100 }, newCode)).size, 100);
  const paths = [
    `/${code}`,
    `/tunnel/${code.toUpperCase()}/`,
    "/",
    `/${code}x`,
    `/${code.slice(0, -1)}u`,
  ];
  assertEquals(paths.map((path) => hasCode(path, code)), [true, true, false, false, false]);
});

Deno.test("hasCode takes a code as it is written down by ear", () => {
  const heard = ["/abcdefgh01234561", "/ABCD-EFGH-OI23-456L", "/abcd-efgh-0123-4567"];
  assertEquals(heard.map((path) => hasCode(path, "abcd-efgh-0123-4561")), [true, true, false]);
});

Deno.test("parseUrl takes a URL as people pass it on, and names what is wrong with another", () => {
  const url = "ws://[::1]:7447/abcd-efgh-0123-4567";
  const wrapped = ["_", " laserTank versus --join _\n", '"_"', "Run _.", "<_>", "(_),", "_?"];
  for (const line of wrapped) {
    for (const form of [url, url.slice("ws://".length)]) {
      assertEquals(parseUrl(line.replace("_", form)).href, url);
    }
  }
  assertThrows(() => parseUrl("ws:/127.0.0.1:7447/abcd-efgh-0123-4567"), InputError, "no URL");
  assertEquals(addressOf(parseUrl(url)), { hostname: "::1", port: 7447 });
  assertEquals(addressOf(parseUrl("https://a.example/abcd-efgh-0123-4567")).port, 443);
  assertThrows(() => parseUrl("127.0.0.1:7447"), InputError, "no URL");
  assertThrows(() => parseUrl(url.slice(0, -1)), InputError, "does not end in a code");
  assertEquals(parseAddress("--listen", "[::]:0"), { hostname: "::", port: 0 });
  for (const bad of ["7447", "a:65536", "a:", "::1:80"]) {
    assertThrows(() => parseAddress("--listen", bad), InputError, "must be ADDRESS:PORT");
  }
});
