import { assertEquals, assertRejects, assertStringIncludes } from "@std/assert";
import { withAdvice } from "../../lib/cli/advice.ts";
import { Arguments, type Flag } from "../../lib/shell/arguments.ts";
import { InputError } from "../../lib/core/input_error.ts";

const FLAGS: readonly Flag[] = [
  { name: "seed", value: "N", help: "" },
  { name: "name", value: "TEXT", help: "" },
  { name: "plain", help: "" },
  { name: "no-animation", help: "" },
];

function parse(line: string): Promise<Arguments> {
  return Arguments.parse(
    "toy",
    { flags: FLAGS, usage: ["toy PACK [LOG]"] },
    line.match(/\S+/g) ?? [],
  );
}

Deno.test("Arguments keeps operands exactly as they were typed", async () => {
  const words = ["true", "1e1", "0x5", "-1", "7", "007", "-.5", "-"];
  assertEquals((await parse(words.join(" "))).operands, words);
  assertEquals((await parse(`--plain ${words.join(" ")} --seed 3`)).operands, words);
  assertEquals((await parse("a --plain -- --seed -x")).operands, ["a", "--seed", "-x"]);
});

Deno.test("Arguments.has tells switches, negative ones included", async () => {
  const switches = (line: string) =>
    parse(line).then((args) => ["plain", "no-animation"].map((name) => args.has(name)));
  assertEquals(await switches(""), [false, false]);
  assertEquals(await switches("--plain false --plain"), [true, false]);
  assertEquals(await switches("--no-animation a"), [false, true]);
});

Deno.test("Arguments reads a value after a space or an equals sign, and takes the last", async () => {
  const names = ["", "--name 1e1", "--name=a=b", "--name -1", "--name a --name=b", "--name true"];
  assertEquals((await Promise.all(names.map(parse))).map((args) => args.text("name")), [
    undefined,
    "1e1",
    "a=b",
    "-1",
    "b",
    "true",
  ]);
  assertEquals((await parse("--name BIG")).choice("name", ["big"]), "big");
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
    const error = await assertRejects(
      async () => (await parse(line)).wholeNumber("seed", { min: 0, max: 9 }),
      InputError,
    );
    assertStringIncludes(await withAdvice(error), message);
  }
});

Deno.test("Arguments.expect names what is missing or too much", async () => {
  assertEquals((await parse("a b")).expect(["PACK"], 1), ["a", "b"]);
  await assertRejects(
    async () => (await parse("")).expect(["PACK"], 1),
    InputError,
    "Missing PACK: use laserTank toy",
  );
  await assertRejects(
    async () => (await parse("a b c")).expect(["PACK"], 1),
    InputError,
    'Unexpected "c"',
  );
});
