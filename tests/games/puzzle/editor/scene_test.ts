import { assert, assertEquals, assertMatch, assertStringIncludes } from "@std/assert";
import * as fc from "fast-check";
import { editCopy } from "../../../../lib/games/puzzle/editor/scene.ts";
import { readPack, writePack } from "../../../../lib/games/puzzle/packs/pack_files.ts";
import type { Level } from "../../../../lib/games/puzzle/rules/level.ts";
import { scratchFolder } from "../../../support/program.ts";
import { BARE, testContext } from "../../../support/scenes.ts";
import { sampleLevel } from "../formats/samples.ts";
import { cellsOf } from "../rules/scene.ts";
import { Author, corner, namesIn, newPath, packOf } from "./author.ts";

/** The level that a new pack holds after `work` and a save. */
async function drawn(work: (author: Author) => void, file?: string): Promise<Level> {
  const path = newPath(file);
  const author = await Author.open(path);
  work(author);
  author.press("ctrl+s");
  return readPack(path).level(1);
}

function onCopyOf(picture: string): Author {
  return new Author(editCopy(testContext(), sampleLevel({ cells: cellsOf(picture) })));
}

Deno.test("the editor shows every family, its keys and the board's faults in 80 x 24", async () => {
  const author = await Author.open(newPath());
  author.look = BARE;
  const shown = [
    "pack.lvl",
    "Movable block",
    "Rotary mirror",
    "f fill",
    "Space paint",
    "Enter play",
  ];
  for (const text of [...shown, "u undo", "S save", "Esc leave", "Cannot be won", "no flag"]) {
    assertStringIncludes(author.text(), text);
  }
  assertMatch(author.text(), /^[ -~\n]*$/);
  assertStringIncludes(author.press("?").text(), "swap the first and second pieces");
});

Deno.test("the keyboard paints, erases, rotates and grabs pieces", async () => {
  const level = await drawn((author) => {
    author.goTo("A1").type("AA dMr r").press("right", "5", "space", "right", "tab", "space");
    author.goTo("A1").type("gs d d ax");
    author.goTo("A3").press("~", "shift+right", "shift+right", "X", "F", "right", "x");
  });
  assertEquals(corner(level, 5, 3), ">c56. >.>.. ~~~~.");
});

Deno.test("the mouse drags without gaps, has a second piece, and undoes a drag whole", async () => {
  const level = await drawn((author) => {
    author.clickOn("Water").clickOn("Bricks", "right").drag("A1 B1 E1").drag("A2 C2", "right");
    author.drag("A3 C3 E3").press("u").clickOn("Conveyor").drag("E2").drag("E2", "middle");
  });
  assertEquals(corner(level, 6, 3), "~~~~~. %%%.d. ......");
});

Deno.test("a shape takes two presses or one drag, and Escape drops it", async () => {
  const level = await drawn((author) => {
    author.goTo("A1").type("o ").goTo("D3").type(" ").goTo("B2").type("f~ ");
    author.clickOn("line").drag("A4 B4 D4").drag("E1").drag("E2");
    author.type("k ").goTo("P16").press("escape");
    assert(!author.dialog);
  });
  assertEquals(corner(level, 6, 5), "####~. #~~#~. ####.. ~~~~.. ......");
});

Deno.test("the board's panel shifts, mirrors and clears, and each can be undone", async () => {
  const level = await drawn((author) => {
    author.goTo("P1").type("AA mh").press("down", "right", "c", "u", "v", "u", "u", "U", "enter");
  });
  assertEquals(corner(level, 3, 2), "... .<.");
});

Deno.test("the details are held to a .lvl's limits while they are typed", async () => {
  const level = await drawn((author) => {
    author.press("e").type("n".repeat(31));
    assertStringIncludes(author.text(), "The limit is 30 characters");
    author.press("enter").type("Zoë Ж");
    assertStringIncludes(author.text(), 'A .lvl file cannot hold "Ж"');
    author.press("tab", "right", "right", "right", "down").type("One").press("enter");
    author.type("Two").press("up").type("!").press("down").type(" so".repeat(90));
    author.press("backspace", "enter").type("?").press("escape");
  });
  assertEquals([level.name, level.author, level.difficulty], ["n".repeat(30), "Zoë ", 4]);
  assertMatch(level.hint, /^One!\r\nTwo[ so]+\?$/);
  assertEquals(level.hint.length, 255);
});

Deno.test("a text pack takes any alphabet", async () => {
  const level = await drawn((author) => author.type("eТанк").press("escape"), "pack.ltp");
  assertEquals(level.name, "Танк");
});

Deno.test("opening and closing the details changes nothing, however odd they are", async () => {
  const path = newPath();
  writePack(path, [sampleLevel({ name: "a\x1b[2J", hint: "x\ny\r\r\n ", difficulty: 3 })]);
  const author = (await Author.open(path)).press("e", "tab", "tab", "tab", "up", "escape");
  assertMatch(author.rows()[0]!, /Saved$/);
});

Deno.test("a par outlives a new name, but not a new board", async () => {
  const path = newPath("pack.ltp");
  writePack(path, [sampleLevel({ par: { moves: 2, shots: 0 }, chapter: "One" })]);
  const author = (await Author.open(path)).press("e", "x", "escape", "ctrl+s");
  assertEquals(readPack(path).level(1).par, { moves: 2, shots: 0 });
  author.press("x", "ctrl+s");
  const { par, chapter } = readPack(path).level(1);
  assertEquals([par, chapter], [undefined, "One"]);
});

Deno.test("the list adds, copies, deletes, reorders and goes to levels", async () => {
  const path = packOf("a b c d");
  const author = await Author.open(path);
  author.press("l", "c", "+", "end", "x", "home", "m").answer("4").press("g").answer("9");
  assertStringIncludes(author.text(), 'Level "9" is out of range');
  author.press("g").answer("1").press("n", "e", "z", "escape", "enter", "ctrl+s");
  assertEquals(namesIn(path), "b z a c a");
  author.press("u", "u", "u", "u", "u", "u", "ctrl+s");
  assertEquals(namesIn(path), "a b c d");
});

Deno.test("the solver's verdict follows each change, and undo brings the old one back", async () => {
  const author = onCopyOf("T.%F");
  assertStringIncludes(author.text(), "Not known yet");
  assertStringIncludes(author.press("p").text(), "Cannot play a route: none is known yet");
  await author.runJob();
  assertStringIncludes(author.text(), "Can be won in 3 moves, 1 shot");
  await author.goTo("B1").type("~ ").runJob();
  assertStringIncludes(author.text(), "Cannot be won");
  assertStringIncludes(author.press("u").text(), "Can be won in 3 moves");
  assertEquals(author.session.job, undefined);

  const replay = await author.press("p").runJob();
  assertMatch(replay.text(), /flag|won|solved/i);
});

Deno.test("a running search goes on until the board changes", async () => {
  const author = onCopyOf("T.%F");
  const { job } = (await author.runJob(1)).session;
  for (const key of "tp") assert(job && author.press(key).session.job === job);
  assert(author.goTo("B1").type("~ ").session.job && job?.aborted);
});

Deno.test("Enter plays the level, and the search goes on after it", async () => {
  const author = onCopyOf("T.F");
  assertStringIncludes((await author.press("enter").settled()).text(), "back to the editor");
  assertStringIncludes(author.press("escape").text(), "Level editor");
  assert(author.session.job);
});

Deno.test("no run of keys and clicks breaks the editor", async () => {
  // Nothing here leads to a save, so no pack is written.
  const names = "up down left right space escape tab enter end shift+up delete".split(" ");
  const anyKey = fc.constantFrom(...names, ..."xXgrbiokfmuU[]nlcehvR+-TFA3tp?").map((key) =>
    ({ type: "key", key }) as const
  );
  const anyMouse = fc.record({
    type: fc.constant("mouse" as const),
    action: fc.constantFrom("press" as const, "drag" as const, "release" as const),
    button: fc.constantFrom("left" as const, "right" as const, "wheel-up" as const),
    x: fc.nat(90),
    y: fc.nat(30),
  });
  const anyInputs = fc.array(fc.oneof(anyKey, anyKey, anyMouse), { minLength: 50, maxLength: 50 });
  await fc.assert(
    fc.property(anyInputs, (inputs) => {
      const author = onCopyOf("T.F");
      for (const input of inputs) {
        author.input(input);
        assertStringIncludes(author.rows().join(""), "Level editor");
      }
    }),
    { seed: 1, numRuns: 12 },
  );
});

Deno.test("the comments in a level of a text pack outlive its editing", async () => {
  const path = packOf("a", "pack.ltp");
  Deno.writeTextFileSync(path, Deno.readTextFileSync(path).replace("name:", "# My idea\nname:"));
  const home = scratchFolder();
  (await Author.open(path, home)).type("xez").press("escape");
  (await Author.open(path, home)).press("enter", "ctrl+s");
  assertMatch(Deno.readTextFileSync(path), /# My idea\n[^]*"az"/);
});

Deno.test("the details stand beside the board where there is room, and a click edits them", async () => {
  const author = await Author.open(packOf("Ford"));
  assertMatch(author.rows()[0]!, /pack.lvl · 1 of 1 · Ford/);
  assert(!author.text().includes("Details"));
  author.size = { width: 80, height: 30 };
  assertStringIncludes(author.clickOn("Details").text(), "Level details");
});

Deno.test("a new pack's blank level is not offered as one to keep", async () => {
  const author = (await Author.open(newPath())).type("F S");
  assertEquals(author.prose().trim(), 'Save 1 level in "pack.lvl"?');
});
