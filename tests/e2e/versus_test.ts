import { assertEquals, assertMatch } from "@std/assert";
import { KEY, ptyTest } from "../support/pty.ts";
import { Relay } from "../support/relay.ts";

ptyTest("versus runs on the clock, and a small window or a dialog pauses it", async (start) => {
  const pty = start(["versus", "--seed", "1"]);
  await pty.waitFor("Border closes in 29 s");
  await pty.resize(40, 10);
  await pty.waitFor("too small");
  await pty.resize(80, 24);
  await pty.waitFor("Paused");
  await pty.send("p");
  await pty.waitFor("p pause");
  await pty.send("?");
  await pty.waitFor("Hit the other tank");
  await pty.send("x");
  await pty.waitFor("Paused");
  await pty.send(KEY.escape);
  assertEquals([await pty.exitCode(), pty.leftovers()], [0, []]);
});

ptyTest("versus asks for the focus and for releases, and puts both back", async (start) => {
  const pty = start(["versus", "--seed", "1"]);
  let flags = 0;
  pty.terminal.parser.registerCsiHandler(
    { prefix: "=", final: "u" },
    ([set]) => !!(flags = Number(set)),
  );
  pty.terminal.parser.registerCsiHandler(
    { prefix: "?", final: "u" },
    () => !!pty.send(`\x1b[?${flags}u`),
  );
  await pty.waitFor(() => flags === 31 && pty.terminal.modes.sendFocusMode);
  await pty.send("\x1b[O");
  await pty.waitFor("Paused");
  const from = pty.output.length;
  await pty.send("\x1b[122;5u");
  await pty.waitFor(() => pty.output.includes("1049l", from));
  assertMatch(pty.output.slice(from), /1004l.*=5u[^]*<u[^]*1049l/);
  pty.signal("SIGCONT");
  await pty.waitFor(() => pty.output.includes("=31u", from));
  await pty.send("\x1b[99;5u");
  assertEquals([await pty.exitCode(), pty.leftovers(), flags], [130, [], 5]);
});

ptyTest(
  "two programs play through a relay, mend a cut, and give their terminals back",
  async (start) => {
    const host = start(["versus", "--host", "--listen", "127.0.0.1:0"]);
    await host.waitFor("ws://");
    const relay = new Relay(/ws:\S+/.exec(host.text())![0], [10, 30]);
    try {
      const guest = start(["versus", "--join", relay.url], {
        env: { HTTP_PROXY: relay.url.replace("ws", "http"), NO_PROXY: "", no_proxy: "" },
      });
      await guest.waitFor(/Delay \d+ ms.*Border closes/);
      relay.isDown = true;
      relay.cut();
      for (const pty of [host, guest]) await pty.waitFor("The link is lost");
      relay.isDown = false;
      await host.waitFor("is back");
      await host.send(KEY.ctrlC);
      await guest.waitFor("Your host has left");
      await guest.send(KEY.escape);
      assertEquals([await host.exitCode(), host.leftovers()], [130, []]);
      assertEquals([await guest.exitCode(), guest.leftovers()], [0, []]);
    } finally {
      relay.close();
    }
  },
);
