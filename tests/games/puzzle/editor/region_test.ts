import { assert, assertEquals, assertStringIncludes } from "@std/assert";
import { readPack, writePack } from "../../../../lib/games/puzzle/packs/pack_files.ts";
import { TANK_START } from "../../../../lib/games/puzzle/rules/pieces.ts";
import { sampleLevel } from "../formats/samples.ts";
import { at, cellsOf } from "../rules/scene.ts";
import { Author, corner, newPath } from "./author.ts";

/** The levels of a pack of those boards, after `work` and a save. */
async function edited(pictures: string[], work: (author: Author) => void) {
  const path = newPath();
  writePack(path, pictures.map((picture) => sampleLevel({ cells: cellsOf(picture) })));
  const author = await Author.open(path);
  work(author);
  author.press("ctrl+s");
  return [...readPack(path).levels()];
}

Deno.test("a region is copied from either corner, and pasted in another level, ground too", async () => {
  const [first, second] = await edited(["B>. .~T", "T### ####"], (author) => {
    author.goTo("B2").press("y", "up", "left");
    assertStringIncludes(author.text(), "Copy 2 x 2");
    author.press("enter", "v", "]", "right", "enter");
  });
  assertEquals([corner(first!, 3, 2), corner(second!, 4, 2)], ["B>. .~T", "TB># #.~#"]);
});

Deno.test("a cut and a paste are a step of undo each, and Escape pastes nothing", async () => {
  const [level] = await edited(["B%..T"], (author) => {
    author.goTo("A1").type("ydxsv sv u").press("down", "v", "escape");
    assert(!author.dialog);
  });
  assertEquals(corner(level!, 5, 4), "....T #B%## ##### #####");
});

Deno.test("a region turns with its pieces, moves the tank, and is cut off at the edge", async () => {
  const [level] = await edited([">qT"], (author) => {
    author.goTo("A1").type("ydd ").goTo("E1").type("vr ").goTo("P16").type("v ");
  });
  assertEquals(corner(level!, 5, 3), ">q.#v ####e ####T");
  assertEquals(level!.cells[at("P16")], level!.cells[at("E1")]);
  assertEquals(level!.cells.filter((piece) => piece === TANK_START).length, 1);
});

Deno.test("the mouse drags over a region, and puts it down", async () => {
  const [level] = await edited(["B%T ~*."], (author) => {
    assertStringIncludes(author.press("v").text(), "nothing to paste");
    author.press("y").drag("A1 B2").press("enter", "v").drag("H8 D1");
  });
  assertEquals(corner(level!, 5, 2), "B%TB% ~*.~*");
});
