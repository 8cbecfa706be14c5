import { assertEquals, assertStringIncludes, assertThrows } from "@std/assert";
import { withAdvice } from "../../lib/cli/advice.ts";
import { Arguments, type Flag } from "../../lib/shell/arguments.ts";
import { InputError } from "../../lib/core/input_error.ts";

const FLAGS: readonly Flag[] = [
  { name: "seed", value: "N", help: "" },
  { name: "name", value: "TEXT", help: "" },
  { name: "plain", help: "" },
  { name: "no-animation", help: "" },
];

function parse(line: string): Arguments {
  return new Arguments(
    "toy",
    { flags: FLAGS, usage: ["toy PACK [LOG]"] },
    line.match(/\S+/g) ?? [],
  );
}

Deno.test("Arguments keeps operands exactly as they were typed", () => {
  const words = ["true", "1e1", "0x5", "-1", "7", "007", "-.5", "-"];
  assertEquals(parse(words.join(" ")).operands, words);
  assertEquals(parse(`--plain ${words.join(" ")} --seed 3`).operands, words);
  assertEquals(parse("a --plain -- --seed -x").operands, ["a", "--seed", "-x"]);
});

Deno.test("Arguments.has tells switches, negative ones included", () => {
  const switches = (line: string) => ["plain", "no-animation"].map((name) => parse(line).has(name));
  assertEquals(switches(""), [false, false]);
  assertEquals(switches("--plain false --plain"), [true, false]);
  assertEquals(switches("--no-animation a"), [false, true]);
});

Deno.test("Arguments reads a value after a space or an equals sign, and takes the last", () => {
  const names = ["", "--name 1e1", "--name=a=b", "--name -1", "--name a --name=b", "--name true"];
  assertEquals(names.map((line) => parse(line).text("name")), [
    undefined,
    "1e1",
    "a=b",
    "-1",
    "b",
    "true",
  ]);
  assertEquals(parse("--name BIG").choice("name", ["big"]), "big");
});

Deno.test("Arguments names a bad flag or value", async () => {
  const refusals = {
    "--sed 3": 'Unknown option "--sed": did you mean --seed?',
    "-x": 'Unknown option "-x": see laserTank help toy',
    "--__proto__.x=1": "Unknown option",
    "--no-plain": "Unknown option",
    "--plain=yes": "--plain takes no value",
    "--seed": "--seed needs a value",
    "--seed= 3": "--seed needs a value",
    "--seed --plain": "--seed needs a value",
    "--seed -1": '--seed "-1" is out of range',
    "--seed=0x5": '--seed "0x5" is not a whole number',
  };
  for (const [line, message] of Object.entries(refusals)) {
    const error = assertThrows(
      () => parse(line).wholeNumber("seed", { min: 0, max: 9 }),
      InputError,
    );
    assertStringIncludes(await withAdvice(error), message);
  }
});

Deno.test("Arguments.expect names what is missing or too much", () => {
  assertEquals(parse("a b").expect(["PACK"], 1), ["a", "b"]);
  assertThrows(() => parse("").expect(["PACK"], 1), InputError, "Missing PACK: use laserTank toy");
  assertThrows(() => parse("a b c").expect(["PACK"], 1), InputError, 'Unexpected "c"');
});
