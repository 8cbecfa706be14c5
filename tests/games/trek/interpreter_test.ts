import { assert, assertEquals, assertStringIncludes } from "@std/assert";
import { commandsOf } from "../../../lib/games/trek/commands/table.ts";
import { label } from "../../../lib/games/trek/rules/geometry.ts";
import { assertPrints, assertRefused } from "./asserts.ts";
import { bridge, war } from "./teletype.ts";

Deno.test("Interpreter takes answers on one line or several, in any case", () => {
  const [stepwise, atOnce] = [bridge(), bridge()];
  const prompts = ["  Nav ", "3", "1.5"].map((text) => (stepwise.type(text), stepwise.prompt));
  assertEquals(prompts, ["COURSE ?", "WARP ?", "COMMAND ?"]);
  atOnce.type("nav\t3   1.5");
  assertEquals(stepwise.state, atOnce.state);
});

Deno.test("Interpreter asks again after anything but a plain decimal in range", () => {
  for (
    const answer of ["nan", "1e0", "0x1", "3abc", "1.2.3", "+1", ".", "-", "9.01", "-1", "0.5"]
  ) {
    const game = bridge();
    assertPrints(game.type(`nav ${answer} 1`), "use a course from 1 to 9");
    assertEquals([game.prompt, game.mission.timeLeft], ["COURSE ?", 4000]);
  }
});

Deno.test("COM reads its function as a number, like any other answer", () => {
  assertEquals(bridge().type("com 04", "com 4.0"), bridge().type("com 4", "com 4"));
  assertPrints(bridge().type("com 4.5"), "use 1 to 5");
});

Deno.test("Interpreter keeps the good answers before a bad one", () => {
  const game = bridge();
  game.type("nav 5 9", ".5");
  assertEquals([game.mission.timeLeft, label(game.mission.ship.sector)], [3900, "4,8"]);
});

Deno.test("Interpreter cancels on an empty answer or a zero, and refuses spare words", () => {
  const game = bridge({ klingons: { "1,1": 500 } });
  assertEquals(game.type(""), []);
  game.type("nav 1");
  assertRefused(game, "", "Cancelled");
  for (const text of ["nav 0", "nav 1 0", "tor -0.0"]) assertRefused(game, text, "Cancelled");
  assertRefused(game, "tor 1 2", `"2" is one answer too many`);
  assertRefused(game, "x".repeat(201), "more than 200 characters");
});

Deno.test("Interpreter takes QUIT at any prompt", () => {
  const game = bridge();
  game.type("nav 1");
  assertEquals(game.enter("quit"), [{ kind: "quit" }]);
  assertEquals(game.mission.ending, null);
});

Deno.test("HELP, ? and an unknown word print every command and the compass", () => {
  for (const text of ["help", "?", "xyzzy", "constructor"]) {
    assertPrints(
      bridge().type(text),
      ...commandsOf(bridge().mission).map(({ name }) => name),
      "5--E--1",
    );
  }
});

Deno.test("HELP explains each command with examples that the game understands", () => {
  for (const start of [bridge, () => war({ klingons: { "3,4": 500 } })]) {
    for (const command of commandsOf(start().mission)) {
      const { name, examples } = { ...command, ...start().mission.war && command.atWar };
      assertPrints(start().type(`help ${name.toLowerCase()}`), `${name}: `, examples[0]![0]);
      for (const [typed] of examples) {
        const printed = start().type(typed).join("\n");
        assert(!/is not a|too many|no command/.test(printed), `${typed}: ${printed}`);
      }
    }
  }
});

Deno.test("guide gives the cost and the goal of a move as it is typed", () => {
  const game = bridge({ stars: ["4,7"] });
  assertEquals(game.guide("nav")?.wantsCourse, true);
  assertEquals(game.guide("nav 5 4")?.text, "To quadrant 4,2, sector 4,4: 256.0 energy, 1 day.");
  assertStringIncludes(game.guide("nav to 2,6")!.text, "Course 3, warp 2 ");
  assertStringIncludes(game.guide("nav 1 1")!.text, "blocked by a star");
  game.type("nav 5");
  assertStringIncludes(game.guide("2")!.text, "32.0 energy");
});

Deno.test("guide warns of a move that would end the mission", () => {
  assertEquals(bridge({ state: { timeLeft: 99 } }).guide("nav 1 1")?.risky, true);
  assertEquals(bridge({ state: { energy: 140 } }).guide("nav 1 1")?.risky, true);
  assertEquals(bridge({ state: { energy: 141 } }).guide("nav 1 1")?.risky, undefined);
});

Deno.test("guide tells what a shot would hit", () => {
  const game = bridge({ base: "4,6", klingons: { "6,4": 900, "2,4": 300 } });
  assertStringIncludes(game.guide("tor 1")!.text, "OUR OWN STARBASE at 4,6");
  assertEquals(game.guide("tor at 6,4")!.path!.map(label), ["5,4", "6,4"]);
  assertStringIncludes(game.guide("pha ")!.text, "2000 would destroy");
  assertStringIncludes(game.guide("pha 1800")!.text, "Destroys 1 of 2, and 1 may surrender");
});

Deno.test("guide and completions are the same whatever damaged sensors hide", () => {
  const damage = { "SHORT RANGE SENSORS": 1 };
  const one = bridge({ damage, stars: ["4,5"], base: "5,5", klingons: { "6,4": 900 } });
  const other = bridge({ damage, stars: ["1,1"], base: "8,1", klingons: { "1,8": 300 } });
  for (const text of ["nav 1 1", "nav to 4,8", "nav at 5,4", "tor 7", "pha ", "pha 500", "tor "]) {
    assertEquals(one.guide(text), other.guide(text));
    assertEquals(one.completions(text), other.completions(text));
  }
});

Deno.test("guide does not give away what a landing party would find", () => {
  const game = bridge({ resource: { kind: "planet", rate: 1 }, damage: { PHASERS: 2 } });
  game.type("she 0");
  assertEquals(game.guide("tra 9 "), { text: "Beam down a landing party." });
});

Deno.test("completions offers commands, targets and saves", () => {
  const game = bridge({ klingons: { "6,4": 900, "2,4": 300 } });
  assertEquals(game.completions("l"), ["LRS ", "LRP ", "LSG "]);
  assertEquals(game.completions("tor "), ["TOR AT 2,4", "TOR AT 6,4"]);
  game.type("sav Ambush");
  assertEquals(game.completions("lsg a"), ["LSG ambush"]);
  game.type("tor");
  assertEquals(game.completions("at 6"), ["AT 6,4"]);
});

Deno.test("command 0 is help, as in the book", () => {
  assertEquals(bridge().type("0"), bridge().type("help"));
});
