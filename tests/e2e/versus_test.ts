import { assertEquals } from "@std/assert";
import { KEY, ptyTest } from "../support/pty.ts";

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
