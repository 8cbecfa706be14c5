import { assert, assertEquals, assertMatch } from "@std/assert";
import { homeWithFixtures } from "../support/fixtures.ts";
import { answer, colorAt, pixelsAfter, repliesOf } from "../support/pixels.ts";
import { programCommand, runProgram, scratchFolder } from "../support/program.ts";
import { ptyTest } from "../support/pty.ts";

const CELL = { width: 8, height: 16 };

Deno.test("doctor without a terminal says so, and sends no query", async () => {
  const home = scratchFolder();
  const { code, stdout, stderr } = await runProgram(["doctor", "--json"], { home });
  const { terminal, graphics, reason, dataFolder } = JSON.parse(stdout);
  assertEquals([code, stderr], [0, ""]);
  assertEquals([terminal, graphics, reason, dataFolder], [
    null,
    "off",
    "there is no terminal",
    home,
  ]);
  assertMatch((await runProgram(["doctor"])).stdout, /^Graphics +off: there is no terminal$/m);
});

Deno.test("doctor opens every stored record, and names one that cannot be used", async () => {
  const home = homeWithFixtures("menu", "duel");
  Deno.writeTextFileSync(`${home}/duel/tally.json`, "{");
  const { stdout, stderr } = await runProgram(["doctor", "--json"], { home });
  assertEquals(JSON.parse(stdout).records, { sound: 1, unusable: 1 });
  assertMatch(stderr, /tally.json", which is kept: it is damaged/);
});

ptyTest("doctor examines the terminal even when its report goes to a file", async (start) => {
  const folder = scratchFolder();
  Deno.symlinkSync("/bin/true", `${folder}/paplay`);
  const script = `PATH=${folder} "$@" > ${folder}/report`;
  const pty = start(["doctor", "--json"], {
    command: ["sh", "-c", script, "sh", ...programCommand()],
  });
  answer(pty, () => "\x1bP>|Zellij(4301)\x1b\\\x1b[6;19;10t\x1b[?62;4c");
  assertEquals([await pty.exitCode(), pty.leftovers(), pty.text().trim()], [0, [], ""]);
  const report = JSON.parse(Deno.readTextFileSync(`${folder}/report`));
  assertEquals([report.terminal, report.graphics, report.cell, report.soundPlayer], [
    "Zellij",
    "off",
    { width: 10, height: 19 },
    "paplay",
  ]);
  assertMatch(report.reason, /^Zellij cannot tell/);
});

for (const protocol of ["kitty", "sixel"] as const) {
  ptyTest(`doctor draws its test card by ${protocol}, above the report`, async (start) => {
    const pty = start(["doctor"]);
    answer(
      pty,
      () => `\x1b[${pty.terminal.buffer.active.cursorY + 1};5R${repliesOf(protocol, CELL)}`,
    );
    assertEquals([await pty.exitCode(), pty.leftovers()], [0, []]);
    assertMatch(
      pty.text(),
      new RegExp(`^╭─ Test card[^]*╯\nlaserTank [^]*Graphics +${protocol}: `),
    );
    const pixels = await pixelsAfter(pty.output, { width: 80, height: 24 }, CELL);
    const top = pty.rows().findIndex((row) => row.includes("white frame")) * CELL.height;
    assertEquals(colorAt(pixels, 2 * CELL.width, top), [255, 255, 255, 255]);
    assert(colorAt(pixels, 2 * CELL.width, top - 1)[3] === 0);
  });
}

ptyTest("doctor does not wait for ever for a terminal that is silent", async (start) => {
  const pty = start(["doctor"]);
  pty.answers = false;
  assertEquals([await pty.exitCode(), pty.leftovers()], [0, []]);
  assertMatch(pty.text(), /off: the terminal does not answer/);
});
