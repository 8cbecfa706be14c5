import { assert, assertEquals } from "@std/assert";
import type { GraphicsChoice } from "../../lib/terminal/graphics/capabilities.ts";
import { type BoardForm, Survey } from "../../lib/terminal/survey.ts";
import { pixelOptionsOf, ScriptedTerminal } from "./stand_ins.ts";

/** The reply to each query, both without their Escape. */
type Replies = Record<string, string>;

const named = (version: string) => ({ "[>0q": `P>|${version}\x1b\\` });
const LOADS_KITTY = { _G: "_Gi=31;OK\x1b\\" };
const CELL = { "[16t": "[6;20;10t" };
const MOUSE = { "[?1016$p": "[?1016;2$y" };
const SIXEL = { ...CELL, "[c": "[?62;4c" };
const KITTY = { ...LOADS_KITTY, ...CELL, ...MOUSE, "[?u": "[?0u", "[c": "[?62;c" };
const XTERM = {
  ...named("XTerm(379)"),
  ...MOUSE,
  "[?1;1;0S": "[?1;0;1024S",
  "[?2;1;0S": "[?2;0;480;312S",
  "[c": "[?63;1;2;4;6;9;15;16;22;28c",
};
const ZELLIJ = { ...named("Zellij(4301)"), ...SIXEL, "[?u": "[?0u" };

interface Setting {
  choice?: GraphicsChoice;
  form?: BoardForm;
  env?: Record<string, string>;
  window?: { width: number; height: number };
}

async function surveyed(replies: Replies, setting: Setting = {}) {
  const { choice = "auto", form, env, window = { width: 80, height: 24 } } = setting;
  const survey = new Survey({ ...pixelOptionsOf(choice, env), switchedTo: () => form });
  const reply = (query: string) => replies[query] ? `\x1b${replies[query]}` : "";
  const terminal = new ScriptedTerminal(window, reply, survey.take.bind(survey));
  await survey.identity.ask(terminal, {});
  if (survey.isCurious) await survey.capabilities.ask(terminal);
  return { survey, sent: terminal.output };
}

async function found(replies: Replies, setting?: Setting): Promise<string> {
  const { graphics } = (await surveyed(replies, setting)).survey.verdict();
  if (!graphics) return "text";
  const { protocol, cell, colors, hasPixelMouse, isPinned } = graphics;
  return `${protocol} ${cell.width}x${cell.height} ${colors}` + (hasPixelMouse ? " mouse" : "") +
    (isPinned ? " pinned" : "");
}

Deno.test("Survey gives each terminal what works in it", async () => {
  const pinned = { "[?80$p": "[?80;1$y" };
  const retina = { "[14t": "[4;440;570t", "[?2;1;0S": "[?2;0;1120;816S", "[c": "[?62;4c" };
  const cases: [Replies, string][] = [
    [{ ...KITTY, ...named("kitty(0.40.1)") }, "kitty 10x20 256 mouse"],
    [{ ...KITTY, ...named("kitty(0.26.5)") }, "kitty 10x20 256"],
    [{ ...KITTY, ...named("kitty(0.9.0)") }, "kitty 10x20 256"],
    [XTERM, "sixel 6x13 256 mouse"],
    [{ ...XTERM, ...pinned }, "sixel 6x13 256 mouse pinned"],
    [{ ...XTERM, ...pinned, ...named("XTerm(366)") }, "sixel 6x13 256 mouse"],
    [{ ...LOADS_KITTY, ...CELL, "[c": "[?62;4;9;22c" }, "sixel 10x20 256"],
    [{ ...LOADS_KITTY, ...SIXEL, ...named("xterm.js(6.1.0)") }, "sixel 10x20 256"],
    [{ ...LOADS_KITTY, ...MOUSE, ...retina, ...named("iTerm2 3.6.1") }, "sixel 14x34 256"],
    [{ ...CELL, "[c": "[?61;4;6;7;14;21;22;23;24;28;32;42c" }, "sixel 10x20 256"],
    [{ ...LOADS_KITTY, "[14t": "[4;408;560t", "[c": "[?62c" }, "kitty 7x17 256"],
    [{ ...LOADS_KITTY, ...SIXEL, "[?1;1;0S": "[?1;0;128S" }, "sixel 10x20 128"],
  ];
  for (const [replies, expected] of cases) assertEquals(await found(replies), expected);
});

Deno.test("Survey keeps to text where pixels are missing or in doubt", async () => {
  const cases: Replies[] = [
    ZELLIJ,
    { ...SIXEL, ...named("tmux 3.4") },
    { ...SIXEL, ...KITTY, ...named("Newcomer 1.0") },
    { ...KITTY, ...named("xterm.js(6.1.0)") },
    { ...CELL, "[c": "[?1;2c" },
    { ...CELL, "[c": "[?4;6c" },
    { ...CELL, "[c": "[?64;14;24;42c" },
    { ...KITTY, _G: "_Gi=31;ENOTSUPPORTED\x1b\\" },
    { "[c": "[?62;4c" },
    { ...SIXEL, "[16t": "[6;0;0t", "[14t": "[4;0;0t" },
    { ...SIXEL, "[16t": "[6;99999;99999t" },
    { ...SIXEL, "[?1;1;0S": "[?1;0;16S" },
  ];
  for (const replies of cases) assertEquals(await found(replies), "text", JSON.stringify(replies));
});

Deno.test("Survey measures the characters of an xterm that is too large to give its size", async () => {
  const window = { width: 150, height: 40 };
  for (let height = 8; height <= 60; height++) {
    const cell = { width: Math.ceil(height / 2), height };
    const largest = [cell.width * window.width, height * window.height].map((side) =>
      Math.min(side, 1000)
    );
    const replies: Replies = { ...XTERM, "[?2;1;0S": `[?2;0;${largest.join(";")}S` };
    const survey = new Survey(pixelOptionsOf("auto"));
    let rulers: RegExpMatchArray[] | undefined;
    const terminal: ScriptedTerminal = new ScriptedTerminal(window, (query) => {
      if (query !== "[6n") return replies[query] ? `\x1b${replies[query]}` : "";
      const [, across, down] = (rulers ??= [...terminal.output.matchAll(/"1;1;(\d+);(\d+)/g)])
        .shift()!;
      return `\x1b[${Math.ceil(+down! / cell.height)};${Math.ceil(+across! / cell.width) + 1}R`;
    }, survey.take.bind(survey));
    await survey.identity.ask(terminal, { isAscii: true });
    await survey.capabilities.ask(terminal);
    assertEquals(survey.verdict().graphics?.cell, cell);
  }
});

Deno.test("Survey believes a name before an environment that was inherited", async () => {
  const env = { ZELLIJ: "0", TMUX: "/tmp/socket" };
  assertEquals([await found(SIXEL, { env }), await found(XTERM, { env })], [
    "text",
    "sixel 6x13 256 mouse",
  ]);
});

Deno.test("Survey sends kitty's query to none that could take it for a title", async () => {
  const old = { "[c": "[?1;2c" };
  for (const replies of [old, { ...old, ...named("tmux 3.3a") }, { "[c": "[?6c" }, ZELLIJ]) {
    for (const form of [undefined, "pixels"] as const) {
      const { sent } = await surveyed(replies, { form, env: { TERM: "xterm-256color" } });
      assert(!sent.includes("_G"), JSON.stringify(replies));
    }
  }
});

Deno.test("Survey obeys a choice, and a switch to pixels takes the terminal's word", async () => {
  assertEquals(await found({}, { choice: "sixel" }), "sixel 10x20 256");
  assertEquals(await found(XTERM, { choice: "kitty" }), "kitty 6x13 256 mouse");
  assertEquals(await found(KITTY, { choice: "off" }), "text");
  assertEquals(await found(KITTY, { choice: "kitty", form: "text" }), "text");
  assertEquals(await found(ZELLIJ, { choice: "off", form: "pixels" }), "sixel 10x20 256");
  assertEquals(await found({ "[c": "[?1;2c" }, { form: "pixels" }), "text");
});

Deno.test("Survey names a terminal without its release", async () => {
  const nameOf = async (replies: Replies) =>
    (await surveyed(replies, { env: { TERM: "linux" } })).survey.identity.name;
  assertEquals(await Promise.all([XTERM, named("VTE(8001)"), { "[c": "[?6c" }].map(nameOf)), [
    "xterm",
    "VTE",
    "linux 6",
  ]);
});

Deno.test("Survey uses kitty's keyboard protocol where offered, but in no multiplexer", async () => {
  const all = await Promise.all([KITTY, XTERM, ZELLIJ].map((replies) => surveyed(replies)));
  assertEquals(all.map(({ survey }) => survey.identity.hasNumberedKeys), [true, false, false]);
});

Deno.test("Survey falls back to ASCII where any sign is wider than a column", async () => {
  const lookAt = async (column: number) =>
    (await surveyed({ "[6n": `[3;${column}R` })).survey.textLook;
  assertEquals(await Promise.all([5, 6, 9, 12].map(lookAt)), [
    {},
    { ascii: true, keepsWide: true },
    { ascii: true, keepsWide: true },
    { ascii: true, keepsWide: false },
  ]);
});
