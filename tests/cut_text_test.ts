/** Every screen of every game, in the smallest window and each key layout, shows its words whole. */
import { assert, assertEquals } from "@std/assert";
import { makeHighScores } from "../lib/games/puzzle/formats/high_scores.ts";
import { readPack, writePack } from "../lib/games/puzzle/packs/pack_files.ts";
import { folderOf } from "../lib/storage/paths.ts";
import { PuzzleGame } from "../lib/games/puzzle/scene.ts";
import { Replay } from "../lib/games/puzzle/replay/scene.ts";
import { LAYOUTS } from "../lib/shell/layouts.ts";
import type { Scene } from "../lib/shell/scene.ts";
import { levelOf, openPuzzle, packFile } from "./games/puzzle/play/table.ts";
import type { Look } from "../lib/terminal/style.ts";
import { Driver, FULL_COLOR, type TestContext, testContext } from "./support/scenes.ts";
import { cutText, tour } from "./support/tour.ts";
import { allGames } from "../lib/cli/games.ts";
import { mainMenu } from "../lib/cli/menu.ts";

/** An ellipsis that says "wait", and cuts nothing. */
const WAITING = /^((Thinking|Shortening|Looking for where it went wrong)…|…)$/;

/** A path may be of any length, and so loses its start. */
const LONG_PATH = /^….*lasertank-\w+/;

const ORDERS = ("help,help nav,srs,lrs,map,kst,vis,com 1,com 2,com 4,com 5,calls,spock,nav,,dam,," +
  "?,she 900,lrp 1,nav 3 1,pha 300,tor 5,nav to base,dock,sav one,saves,res,y,scores").split(",");

/** From the menu, to where no single key leads. A step is some keys, or a number of ticks. */
const PLAYS: Record<string, readonly (string | number)[]> = {
  arena: [
    "1",
    "1",
    ...repeated(12, ["up", "left", "down", "right"].flatMap((key) => [key, key, key, "enter"])),
  ],
  "arena, today's run": ["1", "2", "i", "escape", "f f f", ...repeated(3, ["r y"]), "c", "escape"],
  versus: ["1", "3", "enter", "enter", ...repeated(300, [40])],
  trek: [
    "3",
    ...[...ORDERS, "new war", ...ORDERS].flatMap((order) => [keysOf(order), "enter", "pagedown"]),
  ],
  twos: ["4", ...repeated(80, ["left", "down", "right", "up"]), "escape", "escape"],
};

/** In `fullLevel`: with the hint shown, won, won in the workshop, and lost. */
const OPENINGS = [["h"], ["up"], ["k", "up"], ["left", "left", "up", "up"]];

function keysOf(text: string): string {
  return [...text].map((key) => key === " " ? "space" : key).join(" ");
}

function repeated<T>(count: number, steps: readonly T[]): T[] {
  return Array(count).fill(steps).flat();
}

/** A level with a long hint, every tunnel and a huge record, that one key wins and another loses. */
function fullLevel(context: TestContext): Scene {
  const rows = ["~F", ".T", "", "0123456701234567"];
  const hint = "All that an author can say. ".repeat(8);
  const path = packFile([levelOf("One", rows, { hint }), levelOf("Two", ["TF"])]);
  const record = { moves: 65_535, shots: 65_535, initials: "WWWW" };
  Deno.writeFileSync(path.replace(".lvl", ".ghs"), makeHighScores([record, record]));
  return openPuzzle(context, path);
}

/** The offer to move in from a folder of two packs, and all that follows it. */
function onFolder(context: TestContext): Scene {
  const path = packFile();
  writePack(path.replace("small", "other"), [levelOf("Two", ["TF"])]);
  const record = { moves: 9, shots: 9, initials: "WWWW" };
  Deno.writeFileSync(path.replace(".lvl", ".ghs"), makeHighScores([record]));
  return new PuzzleGame(context, readPack(path), undefined, folderOf(path));
}

async function menu(context: TestContext): Promise<Scene> {
  return mainMenu(context, await allGames());
}

/** Boards in pixels take more columns than in text, and leave their panels fewer. */
const IN_PIXELS: Look = {
  ...FULL_COLOR,
  graphics: {
    protocol: "sixel",
    cell: { width: 10, height: 20 },
    colors: 256,
    hasPixelMouse: true,
  },
};

const CASES = [
  ...LAYOUTS.map((layout) => ({ name: `with the ${layout} keys`, layout, shown: FULL_COLOR })),
  { name: "in pixels", layout: LAYOUTS[0], shown: IN_PIXELS },
];

for (const { name, layout, shown } of CASES) {
  const start = async (open: (context: TestContext) => Scene | Promise<Scene>) => {
    const context = testContext({ look: shown });
    context.settings.assume({ layout });
    return new Driver(await open(context), undefined, shown).settled();
  };

  Deno.test(`no screen cuts its text at 80 x 24, ${name}`, async () => {
    const cut = new Map<string, string>();
    function look(driver: Driver): void {
      const [text] = cutText(() => driver.screen()).filter((text) =>
        !WAITING.test(text) && !LONG_PATH.test(text)
      );
      if (text !== undefined && !cut.has(text)) cut.set(text, driver.text());
    }
    assert(await tour(() => start(menu), look) > 80);
    for (const keys of OPENINGS) {
      const open = async () => (await start(fullLevel)).press(...keys);
      await tour(open, look, ({ scene }) => scene instanceof PuzzleGame || scene instanceof Replay);
    }
    const moving = await start(onFolder);
    look(moving);
    for (const key of "y escape escape l tab tab tab tab ctrl+s enter ]".split(" ")) {
      look(await (await moving.press(key).settled()).runJob());
    }
    for (const steps of Object.values(PLAYS)) {
      const driver = await start(menu);
      for (const step of steps) {
        if (typeof step === "number") look(driver.tick(step));
        else look(await driver.press(...step.match(/\S+/g) ?? []).settled());
      }
    }
    assertEquals([...cut.keys()], [], [...cut].flat().join("\n"));
  });
}
