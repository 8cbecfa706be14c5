import { assertEquals, assertStringIncludes } from "@std/assert";
import { InputError } from "../../lib/core/input_error.ts";
import { drawHints } from "../../lib/shell/drawing.ts";
import { questionText } from "../../lib/shell/questions.ts";
import type { Question } from "../../lib/shell/scene.ts";
import { Screen } from "../../lib/terminal/screen.ts";
import { BARE, Driver, playPlain } from "../support/scenes.ts";
import { Toy } from "./toy.ts";

function asked(question: Question, width = 80, height = 24): Driver {
  const minimumSize = { width: 1, height: 1 };
  const toy = Object.assign(new Toy({ a: { question } }), { minimumSize, draw() {} });
  return new Driver(toy, { width, height }, BARE).press("a");
}

function say(text: string) {
  return { text: [text] };
}

const CHOICE: Question = {
  title: "Sure",
  text: "Really?",
  answers: [
    { name: "yes", keys: "y", label: "yes", run: () => say("go") },
    { name: "no", keys: "n", label: "no" },
  ],
};
const LINE: Question = {
  title: "Name",
  text: "Who?",
  noun: "name",
  maxLength: 2,
  accept(name) {
    if (name === "A") throw new InputError("Too short");
    return say(`name ${name}`);
  },
};
const LIST: Question = {
  title: "Letters",
  items: [..."abcdefgh"],
  actions: [
    { name: "open", keys: "enter", label: "open", run: (index) => say(`open ${index}`) },
    { name: "delete", keys: "x", label: "delete", run: (index) => say(`delete ${index}`) },
  ],
};

Deno.test("a page lines up keys, in the dialog and in plain text", () => {
  const page: Question = {
    title: "Help",
    lines: [{ heading: "Keys" }, ["f", "fire"], ["Esc", "go"]],
  };
  assertEquals(questionText(page), ["Keys", "f    fire", "Esc  go"]);
  assertEquals(asked(page, 29, 5).rows(), [
    "  +- Help ----------------+",
    "  | Keys                  |",
    "  | f    fire             |",
    "  | Esc  go               |",
    "  +- Any key closes this -+",
  ]);
  assertEquals(asked(page).press("down").dialog, undefined);
});

Deno.test("a page scrolls to each end and no further", () => {
  const page = asked({ title: "Long", lines: [..."abcdefgh"] }, 40, 5);
  const visible = (): string => page.rows().join("").match(/(?<=\| )\w/g)!.join("");
  assertEquals(visible(), "abc");
  const steps = { up: "abc", down: "bcd", pagedown: "efg", end: "fgh", home: "abc" };
  for (const [key, letters] of Object.entries(steps)) {
    page.press(key);
    assertEquals(visible(), letters);
  }
  assertEquals(page.press("x").dialog, undefined);
});

Deno.test("a page outlives the release of the click that opened it", () => {
  const page = asked({ title: "Help", lines: ["text"] });
  assertStringIncludes(page.mouse("release", 0, 0).text(), "text");
  assertEquals(page.mouse("press", 0, 0).dialog, undefined);
});

Deno.test("a choice waits for one of its keys, in either case", () => {
  const outcomes = ["x", "Y", "n", "escape"].map((key) => {
    const { dialog, notice } = asked(CHOICE).press(key);
    return dialog ? "stay" : notice?.text ?? "close";
  });
  assertEquals(outcomes, ["stay", "go", "close", "close"]);
  assertStringIncludes(asked(CHOICE).text(), "y yes  n no  Esc cancel");
});

Deno.test("a line says why a key or the whole was refused, and keeps what was typed", () => {
  const line = asked(LINE).press("A", "enter");
  assertStringIncludes(line.text(), "Too short");
  assertStringIncludes(line.press("l", "x").text(), "The limit is 2 characters");
  assertEquals([line.press("enter").notice?.text, line.dialog], ["name Al", undefined]);
  assertEquals(asked(LINE).press("escape").dialog, undefined);
});

Deno.test("a list scrolls, and takes an action's key, a number or a click", () => {
  const list = () => asked(LIST, 60, 7);
  assertStringIncludes(list().press("end").text(), "8  h");
  const outcomes = [
    list().press("down", "enter"),
    list().press("end", "x"),
    list().press("3"),
    list().mouse("press", 30, list().rows().findIndex((row) => row.includes("2  b"))),
  ];
  assertEquals(outcomes.map(({ notice }) => notice?.text), [
    "open 1",
    "delete 7",
    "open 2",
    "open 1",
  ]);
});

Deno.test("plain mode puts every kind of question", async () => {
  const toy = new Toy({ c: { question: CHOICE }, d: { question: LINE }, e: { question: LIST } });
  const { output } = await playPlain(toy, ["c y d", "Al", "e 2 e delete 3"]);
  assertEquals(output.filter((line) => !/^\d/.test(line)), [
    ...["Really?", "Type yes (yes) or no (no).", "go", "Who?", "name Al"],
    ...["Type a number.", "open 1", "Type a number.", "delete 2"],
  ]);
});

Deno.test("every dialog can be drawn in a window of any size", () => {
  const page: Question = { title: "Page", lines: ["some text", ["a long key", "and its action"]] };
  for (const question of [page, CHOICE, { ...LINE, initial: "abc" }, LIST]) {
    for (const side of [1, 2, 3, 5, 9]) {
      assertEquals(asked(question, side, side).rows().length, side);
    }
  }
});

Deno.test("drawHints keeps the last two hints when room is short", () => {
  const screen = Screen.blank({ width: 24, height: 1 }, BARE);
  drawHints(screen, 0, 0, [["a", "one"], ["b", "two"], ["?", "help"], ["q", "quit"]]);
  assertEquals(screen.rows(), ["a one  ? help  q quit"]);
});
