import { assertEquals, assertMatch, assertStringIncludes } from "@std/assert";
import { EXAMPLE } from "../games/duel/boards.ts";
import { testWithSignals } from "../support/needs.ts";
import { runProgram, spawnProgram } from "../support/program.ts";

Deno.test("help and version go to standard output, with exit code 0", async () => {
  const expected = {
    "--version": /^laserTank \d+\.\d+\.\d+\n$/,
    "--help": /Commands:\n {2}duel/,
    "help duel": /<row_size>[^]*--seed N/,
    "duel -h": /<row_size>[^]*--seed N/,
  };
  for (const [line, pattern] of Object.entries(expected)) {
    const { code, stdout, stderr } = await runProgram(line.split(" "));
    assertEquals([code, stderr], [0, ""]);
    assertMatch(stdout, pattern);
  }
});

Deno.test("no arguments and no terminal give the usage, with exit code 2", async () => {
  const { code, stdout, stderr } = await runProgram([]);
  assertEquals([code, stdout], [2, ""]);
  assertStringIncludes(stderr, "Usage:");
});

Deno.test("an error is one line, with no control code from the arguments", async () => {
  const cause = Deno.build.os === "windows"
    ? "the name is too long, or has a character that Windows does not allow"
    : "no such file";
  assertEquals(await runProgram(["\x1b]0;x\x07\n.txt"]), {
    code: 2,
    stdout: "",
    stderr: `laserTank: Cannot read "?]0;x??.txt": ${cause}\n`,
  });
});

Deno.test("plain mode refuses a line without end", async () => {
  const { code, stderr } = await runProgram(EXAMPLE.split(" "), { input: " ".repeat(1_100_000) });
  assertEquals(code, 2);
  assertStringIncludes(stderr, "longer than 1,000,000 characters");
});

Deno.test("the program ends quietly when the reader of its output has gone", async () => {
  const child = spawnProgram(EXAMPLE.split(" "));
  await child.stdout.cancel();
  await new Blob(["ad".repeat(5000)]).stream().pipeTo(child.stdin).catch(() => {});
  assertEquals([await new Response(child.stderr).text(), (await child.status).code], ["", 0]);
});

testWithSignals("plain mode ends on SIGTERM with 143", async () => {
  const child = spawnProgram(EXAMPLE.split(" "));
  const reader = child.stdout.getReader();
  await reader.read();
  reader.releaseLock();
  child.kill("SIGTERM");
  const { code, signal } = await child.output();
  await child.stdin.close();
  assertEquals([code, signal], [143, null]);
});
